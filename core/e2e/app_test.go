//go:build display

package e2e

import (
	"testing"

	"cindercrown/core/screen/screentest"
	"cindercrown/core/ui"
)

func TestTheScreensOfThePhoneApps(t *testing.T) {
	for _, view := range []ui.View{
		ui.NewView(360, 780, 2, ui.Insets{Top: 44, Bottom: 30}),
		ui.NewView(780, 360, 2, ui.Insets{Left: 44, Right: 44, Bottom: 20}),
		ui.NewView(320, 568, 2, ui.Insets{Top: 44, Bottom: 20}),
	} {
		screentest.TourApp(t, view, func(p *screentest.Phone, name string) { shoot(t, p, "app-"+name) })
	}
}
