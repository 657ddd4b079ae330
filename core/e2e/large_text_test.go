//go:build display

package e2e

import (
	"slices"
	"strings"
	"testing"

	"cindercrown/core/screen/screentest"
	"cindercrown/core/ui"
)

func TestGalleryWithLargeText(t *testing.T) {
	pictured := strings.Fields("home hero cinders level shop chest hud stats settings-Play settings-Comfort")
	screentest.TourAll(t, ui.NewView(320, 568, 2, ui.Insets{}), func(p *screentest.Phone, name string) {
		if slices.Contains(pictured, name) {
			p.Game.Settings.TextGrowth = 50
			p.Resize(p.View)
			shoot(t, p, "large-"+name)
			p.Game.Settings.TextGrowth = 0
		}
	})
}
