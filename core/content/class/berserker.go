package class

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/gear"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

// Rage is what the Berserker builds in a melee.
var Rage = &Status{Name: "rage", Look: "class_rage", MaxStacks: 8, Mods: []stat.Mod{stat.Plus(stat.AttackSpeed, 6)}}

var Berserker = calling{
	Name: "Berserker", Text: "Was told to wear armor, and ate the messenger's lunch.",
	Mechanic: "Swings and wounds build Rage for {rage}: +{attack_speed} attack speed, up to {stacks} times. At full Rage a swing heals {heal} of your health, at most every {cooldown}.",
	Stats:    stat.Values{stat.MaxHP: 175, stat.Armor: 12, stat.Dodge: 5, stat.STR: 3, stat.EquipLoad: 26},
	Gear:     outfit{gear.ThrowingAxes, gear.Greataxe}, Draws: melee,
	Triggers: []Trigger{
		{On: combat.OnSwing, Do: Each{Gain(Rage, 4*Second), If{When: Full{Rage}, Do: Throttle{
			Rest: &Status{Name: "sated"}, Cooldown: Second, Do: Self{Do: Mend{Share: 3 * Percent}},
		}}}},
		{On: combat.OnHurt, Do: Gain(Rage, 4*Second)},
	},
}.declare()
