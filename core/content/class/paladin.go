package class

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/gear"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

const hallowReach = 3 * Tile

var (
	// Consecrated is borne from one consecration until the next is due, and Hallowed by whoever stands in it.
	Consecrated = &Status{Name: "consecrated"}
	Hallowed    = &Status{Name: "hallowed", Look: "class_hallowed", Mods: []stat.Mod{stat.Plus(stat.Armor, 15)}}
)

var Paladin = calling{
	Name: "Paladin", Text: "Forgives everyone, shortly afterwards.", Tier: angelic,
	Mechanic: "Every {cooldown}, with a foe near, you hallow the ground for {lasts}. Each second it deals {damage} holy damage, and heals you {heal} while you stand in it, with +{armor} armor.",
	Stats:    stat.Values{stat.MaxHP: 200, stat.Armor: 12, stat.Dodge: 5, stat.STR: 2, stat.EquipLoad: 28, stat.Accuracy: 15, stat.Piercing: 12},
	Gear:     outfit{gear.Sling, gear.Mace, gear.Buckler}, Draws: melee,
	Triggers: []Trigger{Whenever(Foes{Count: 1, Within: hallowReach}, Throttle{
		Rest: Consecrated, Cooldown: 8 * Second, Do: Each{Show{Cue: &Cue{Sound: "good"}}, Place{Zone: &Zone{
			Look: "class_hallow", Shape: Circle(hallowReach), Lasts: 5 * Second, Every: Second,
			Pulse: Damage(35).As(combat.Holy),
			Beat:  Strike{Shape: Circle(hallowReach), From: AtAim, Friends: true, Do: Each{Mend{Share: 2 * Percent}, Lay(Hallowed, Second+1)}},
		}}},
	})},
}.declare()
