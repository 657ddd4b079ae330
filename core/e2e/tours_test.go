//go:build display

package e2e

import (
	"slices"
	"strings"
	"testing"

	"cindercrown/core/content/card"
	"cindercrown/core/content/mastery"
	"cindercrown/core/run"
	"cindercrown/core/screen/screentest"
	"cindercrown/core/ui"
)

func TestGalleryBetweenRuns(t *testing.T) {
	for _, size := range [][2]float32{{360, 780}, {780, 360}} {
		screentest.TourHome(t, ui.NewView(size[0], size[1], 2, ui.Insets{}), func(p *screentest.Phone, name string) { shoot(t, p, name) })
	}
}

func TestRunGallery(t *testing.T) {
	for _, view := range []ui.View{ui.NewView(360, 780, 2, ui.Insets{}), ui.NewView(780, 360, 2, ui.Insets{})} {
		screentest.TourRun(t, view, func(p *screentest.Phone, name string) { shoot(t, p, "run-"+name) })

		p := screentest.Midway(t, view, func(s *run.State) {
			s.Round, s.Orbs, s.Chests, s.EXP, s.Perks = 11, 2, 1, 6, []string{mastery.Shortcut.ID}
			s.Worn[card.Bow].ID, s.Worn[card.Body].ID = "weapon/ember-wand", "gear/archmage-robe"
		})
		p.Wait(100)
		shoot(t, p, "run-hud")
	}
}

func TestTheScreensOfThePhoneApps(t *testing.T) {
	for _, view := range []ui.View{
		ui.NewView(360, 780, 2, ui.Insets{Top: 44, Bottom: 30}),
		ui.NewView(780, 360, 2, ui.Insets{Left: 44, Right: 44, Bottom: 20}),
		ui.NewView(320, 568, 2, ui.Insets{Top: 44, Bottom: 20}),
	} {
		screentest.TourApp(t, view, func(p *screentest.Phone, name string) { shoot(t, p, "app-"+name) })
	}
}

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
