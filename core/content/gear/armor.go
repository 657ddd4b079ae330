package gear

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

// Flat defences grow with Strength, which every crown raises, or with health, as the horde's blows do.

var LeatherJerkin = wearable(card.Body, piece{
	Name: "Leather Jerkin", Text: "+{armor} armor and +{dodge} dodge. Light enough for anybody.",
	Icon: on(card.Venom), Weight: 3, Mods: []stat.Mod{stat.Plus(stat.Armor, 7), stat.Plus(stat.Dodge, 7)},
})

var PlateMail = wearable(card.Body, piece{
	Name: "Plate Mail", Text: "+{armor} armor and +{plating} plating, with {plating2} more for every {each} Strength.",
	Rarity: stat.Uncommon, Icon: on(card.Steel), Weight: 10, Kit: card.Plate,
	Mods: []stat.Mod{stat.Plus(stat.Armor, 15), stat.Plus(stat.Plating, 1), stat.Plus(stat.Plating, 1).ForEach(15, stat.Strength, 0)},
})

var ApprenticeRobe = wearable(card.Body, piece{
	Name: "Apprentice Robe", Text: "+{mana_bonus} mana, and mana comes back {mana_regen} faster.",
	Icon: on(card.Frost), Weight: 1, Kit: card.Robe, Mods: []stat.Mod{stat.Plus(stat.Mana, 2), stat.Plus(stat.ManaRegen, 25)},
})

var _ = wearable(card.Body, piece{
	Name: "Chain Hauberk", Text: "+{armor2} armor, and {armor3} more per step of Lawful. For {braced} after a wound, {armor} more.",
	Icon: on(card.Frost), Weight: 7, Kit: card.Plate,
	Mods:     []stat.Mod{stat.Plus(stat.Armor, 8), perStep(stat.Lawful, stat.Armor, 2)},
	Triggers: when(combat.OnHurt, Gain(&Status{Name: "braced", Mods: []stat.Mod{stat.Plus(stat.Armor, 10)}}, 2*Second)),
})

var _ = wearable(card.Body, piece{
	Name: "Pilgrim's Habit", Text: "Each fight brings a soul heart, up to {most}. +{healing} healing. +{holy_damage} holy damage per step of Good.",
	Rarity: stat.Uncommon, Icon: on(card.Holy), Weight: 2, Kit: card.Robe,
	Mods:     []stat.Mod{stat.Plus(stat.Healing, 20), perStep(stat.Good, stat.HolyDamage, 8)},
	Triggers: when(combat.OnStart, Ensoul{Most: 2}),
})

var _ = wearable(card.Body, piece{
	Name: "Night Cloak", Text: "+{dodge} dodge. Rolls deal {damage} void damage within {radius}. +{void_damage} void damage per step of Evil.",
	Rarity: stat.Rare, Icon: on(card.Steel), Weight: 2,
	Mods:     []stat.Mod{stat.Plus(stat.Dodge, 8), perStep(stat.Evil, stat.VoidDamage, 8)},
	Triggers: when(combat.OnRoll, nova(3*Tile, "gear_void_nova", Damage(150).As(combat.Void))),
})

var _ = wearable(card.Body, piece{
	Name: "Bearskin", Text: "+{max_hp} max HP, and your companions deal {companion_damage} more damage.",
	Rarity: stat.Rare, Icon: on(card.Fire), Weight: 6, Mods: []stat.Mod{stat.Times(stat.MaxHP, 120), stat.Plus(stat.CompanionDamage, 40)},
})

var _ = wearable(card.Body, piece{
	Name: "Archmage Robe", Text: "+{mana_bonus} mana and {mana_refund} mana refund. When hurt above {above} mana, spend {mana} on a shield of {shield} HP, every {cooldown}.",
	Rarity: stat.Epic, Icon: on(card.Storm), Weight: 2, Kit: card.Robe,
	Mods:     []stat.Mod{stat.Plus(stat.Mana, 5), stat.Plus(stat.ManaRefund, 25)},
	Triggers: []Trigger{{On: combat.OnHurt, If: ManaAbove{Share: 40 * Percent}, Do: paced("archmage robe", 6*Second, Spend{Mana: 2, Do: Self{Do: Shield{Share: 15 * Percent}}})}},
})
