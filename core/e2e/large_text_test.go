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
	pictured := strings.Fields("home hero world mastery level doors shop chest event hud pause codex results settings-Play settings-Screen credits")
	smallest, landscape := ui.NewView(320, 568, 2, ui.Insets{}), ui.NewView(780, 360, 2, ui.Insets{})
	screentest.TourAll(t, smallest, func(p *screentest.Phone, name string) {
		if !slices.Contains(pictured, name) {
			return
		}
		p.Game.Settings.TextGrowth = 50
		for _, p.View = range []ui.View{landscape, smallest} {
			p.Resize(p.View)
			shoot(t, p, "large-"+name)
		}
		p.Game.Settings.TextGrowth = 0
	})
}
