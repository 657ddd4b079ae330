package class

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/content/gear"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

var Hellknight = calling{
	Name: "Hellknight", Text: "Thrown out of the Hells for leaving marks on the floor.", Tier: infernal,
	Mechanic: "The ground you tread burns for {lasts}, setting foes alight for {burn_rate} a second. Killing a burning foe heals {heal} of your health, at most every {cooldown}.",
	Stats:    stat.Values{stat.MaxHP: 140, stat.Armor: 8, stat.Dodge: 5, stat.Mana: 3, stat.STR: 2, stat.EquipLoad: 36, stat.Piercing: 15},
	Gear:     outfit{card.Bow: gear.Javelin, card.Hand: gear.Flameblade, card.Body: gear.PlateMail}, Draws: melee,
	Triggers: []Trigger{
		Periodically(Second/3, Place{Zone: &Zone{
			Look: "class_hellfire", Shape: Circle(30 * Px), Lasts: 3 * Second, Every: Second / 2, Merges: true, Most: 10,
			Pulse: Fester(Burn, 35, 2*Second),
		}}),
		{On: combat.OnKill, If: TargetHas{Status: Burn}, Do: Throttle{
			Rest: &Status{Name: "stoked"}, Cooldown: Second, Do: Self{Do: Mend{Share: 2 * Percent}},
		}},
	},
}.declare()
