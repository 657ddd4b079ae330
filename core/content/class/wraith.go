package class

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/gear"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

const haunt = Second * 3 / 2

// Ghostly is the Wraith's form after a roll.
var Ghostly = &Status{Name: "ghostly", Look: "class_ghostly", Flags: combat.Phasing, Mods: []stat.Mod{stat.Plus(stat.Dodge, 35)}}

var Wraith = calling{
	Name: "Wraith", Text: "Died on floor ten, and took it personally.", Tier: ethereal,
	Mechanic: "A roll turns you ghostly for {ghostly}: +{dodge} dodge, and you drift through foes, dealing {damage} void damage and chilling them.",
	Stats:    stat.Values{stat.MaxHP: 75, stat.Dodge: 20, stat.Stamina: 4, stat.Mana: 3, stat.ManaRegen: 140, stat.INT: 1, stat.DEX: 1, stat.EquipLoad: 22},
	Gear:     outfit{gear.SpiritLantern, gear.Scythe}, Draws: hybrid,
	Triggers: []Trigger{{On: combat.OnRoll, Do: Each{Gain(Ghostly, haunt), Place{Zone: &Zone{
		Shape: Circle(Tile), Lasts: haunt, Follows: true, Once: true, Most: 1,
		Pulse: Damage(150).As(combat.Void).And(Lay(Chill, 2*Second), Show{Cue: &Cue{Look: "class_haunt"}}),
	}}}}},
}.declare()
