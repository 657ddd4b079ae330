package class

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/gear"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

var (
	resolve = &Status{Name: "resolve", Look: "class_resolve", MaxStacks: 4, Mods: []stat.Mod{stat.Plus(stat.Armor, 3)}}
	// Slammed is borne for a while after the Knight's slam.
	Slammed = &Status{Name: "slammed"}

	steel = Each{Gain(resolve, 6*Second), If{When: Full{resolve}, Do: Throttle{Rest: Slammed, Cooldown: 2 * Second, Do: Each{
		Clear{Status: resolve},
		Strike{Shape: Circle(3 * Tile), Cue: &Cue{Look: "class_slam", Sound: "slam"}, Do: Damage(120).And(Lay(Stun, Second))},
	}}}}
)

var Knight = calling{
	Name: "Knight", Text: "Has never taken a step back, and would not know how.",
	Mechanic: "Each block, wound and second beside a foe builds Resolve: +{armor} armor. At {stacks}, you slam foes within {radius} for {damage} and stun them for {stun}, at most every {cooldown}.",
	Stats:    stat.Values{stat.MaxHP: 190, stat.Armor: 10, stat.Dodge: 5, stat.STR: 2, stat.EquipLoad: 44, stat.Piercing: 12},
	Gear:     outfit{gear.Crossbow, gear.Longsword, gear.KiteShield, gear.PlateMail}, Draws: melee,
	Triggers: []Trigger{
		Periodically(Second, If{When: Foes{Count: 1, Within: 2 * Tile}, Do: steel}),
		{On: combat.OnBlock, Do: steel},
		{On: combat.OnHurt, Do: steel},
	},
}.declare()
