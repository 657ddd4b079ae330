package class

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/gear"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

// Feathers are what the Seraph grows while unhurt.
var Feathers = &Status{Name: "feathers", Look: "class_feathers", MaxStacks: 6, Mods: []stat.Mod{stat.Plus(stat.Damage, 5)}}

var Seraph = calling{
	Name: "Seraph", Text: "Came down to see what all the noise was.", Tier: angelic,
	Mechanic: "Each second you grow a feather: +{damage_bonus} damage. With all {stacks}, light smites a foe every {cooldown} for {damage}. A wound sheds them all and throws foes back.",
	Stats:    stat.Values{stat.MaxHP: 110, stat.Dodge: 15, stat.Speed: 160, stat.DEX: 1, stat.INT: 1, stat.Accuracy: 12},
	Gear:     outfit{gear.SunBow, gear.Spear}, Draws: hybrid,
	Triggers: []Trigger{
		Periodically(Second, Gain(Feathers, RestOfWave)),
		Whenever(And{Full{Feathers}, Foes{Count: 1, Within: 8 * Tile}}, Throttle{
			Rest: &Status{Name: "smote"}, Cooldown: 2 * Second, Do: Pick{Reach: 8 * Tile, By: combat.AtToughest, OverWalls: true, Do: Each{
				Show{Cue: &Cue{Look: "class_smite", Sound: "beam"}}, Damage(120).As(combat.Holy),
			}},
		}),
		{On: combat.OnHurt, If: CasterHas{Status: Feathers}, Do: Each{
			Clear{Status: Feathers},
			Strike{Shape: Circle(3 * Tile), Cue: &Cue{Look: "class_moult", Sound: "nova"}, Do: Push{Distance: 2 * Tile}},
		}},
	},
}.declare()
