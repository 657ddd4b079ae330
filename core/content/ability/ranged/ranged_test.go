package ranged_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

// arrowless are the trees and nodes that fire nothing.
var arrowless = []string{
	"Trap", "Mark Target", "Decoy", "Laser Precision", "Artillery Platform", "Healing Turret", "Resurrection Beacon",
}

func TestArrowPowersApplyToEveryNodeThatFiresArrows(t *testing.T) {
	const foes = `"ticks": 400, "enemies": [{"x": 110, "count": 12}, {"x": -80, "count": 4}]`
	for _, node := range content.Abilities {
		if node.Group != card.Ranged {
			continue
		}
		plain := len(Of(Cast(t, node.ID, foes), trial.Shot))
		if plain == 0 {
			if !slices.Contains(arrowless, node.Name) && !slices.Contains(arrowless, node.Path()[0].Name) {
				t.Errorf("%s fires nothing", node.ID)
			}
			continue
		}
		if more := len(Of(Cast(t, node.ID, `"stats": {"extra_shots": 1}, `+foes), trial.Shot)); more <= plain {
			t.Errorf("%s fires %d arrows, and %d with an extra one", node.ID, plain, more)
		}
		var powered bool
		Watch(t, node.ID, `"stats": {"pierce": 30, "bounce": 9, "homing": 90, "shot_speed": 200}, `+foes, func(f *combat.Fight) {
			for _, s := range f.Shots {
				m := f.Book().Missiles()[s.Missile]
				powered = powered || s.Speed == 2*m.Speed && s.Pierce >= 25 && s.Bounce >= 8 && s.Homing >= 90
			}
		})
		if !powered {
			t.Errorf("%s fires no arrow with the hero's speed, pierce, bounce and homing", node.ID)
		}
	}
}
