//go:build display

package e2e

import (
	"testing"

	"cindercrown/core/content/card"
	"cindercrown/core/content/mastery"
	"cindercrown/core/run"
	"cindercrown/core/screen/screentest"
	"cindercrown/core/ui"
)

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
