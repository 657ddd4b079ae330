package gear

import (
	"cindercrown/core/content/card"
	"cindercrown/core/stat"
)

var LeatherJerkin = wearable(card.Body, piece{
	Name: "Leather Jerkin", Text: "+{armor} armor and +{dodge} dodge. Light enough for anybody.",
	Icon: on(card.Venom), Weight: 3, Mods: []stat.Mod{stat.Plus(stat.Armor, 5), stat.Plus(stat.Dodge, 5)},
})

var PlateMail = wearable(card.Body, piece{
	Name: "Plate Mail", Text: "+{armor} armor and +{plating} plating, with {plating2} more for every {each} Strength.",
	Rarity: stat.Uncommon, Icon: on(card.Steel), Weight: 10, Kit: card.Plate,
	Mods: []stat.Mod{stat.Plus(stat.Armor, 15), stat.Plus(stat.Plating, 1), stat.Plus(stat.Plating, 1).ForEach(15, stat.Strength, 0)},
})

var ApprenticeRobe = wearable(card.Body, piece{
	Name: "Apprentice Robe", Text: "+{mana_bonus} mana, and mana comes back {mana_regen} faster.",
	Icon: on(card.Shadow), Weight: 1, Kit: card.Robe, Mods: []stat.Mod{stat.Plus(stat.Mana, 2), stat.Plus(stat.ManaRegen, 25)},
})
