package door

import (
	"cmp"

	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/content/figure"
	"cindercrown/core/stat"
)

// Ware is something on sale that is used up at once.
type Ware struct {
	*card.Card
	Price int64
}

var (
	Salve     = ware("Salve", "", "ware_salve", card.Blood, 25, card.Gift{HealPercent: 40})
	Stew      = ware("Hot Stew", "", "ware_hot_stew", card.Fire, 15, card.Gift{HealPercent: 25})
	Orb       = ware("Bottled Orb", "A power orb, which opens as you leave.", "ware_bottled_orb", card.Shadow, 60, card.Gift{Orbs: 1})
	SoulHeart = ware("Soul Heart", "One heart that is lost before your HP, and never healed.", "ui_soul_heart", card.Frost, 20, card.Gift{SoulHearts: 1})
	Die       = ware("Ethereal Die", "Rerolls cards or traits.", "ware_ethereal_die", card.Frost, 20, card.Gift{Dice: 1})
	Obsidian  = ware("Obsidian Die", "Rerolls cards or traits towards the rare.", "ware_obsidian_die", card.Shadow, 35, card.Gift{Obsidian: 1})
	Candle    = ware("Black Candle", "", "ware_black_candle", card.Shadow, 15, card.Gift{Banishes: 1})

	// Sundries are those of which a shop has two, beside its salve.
	Sundries = []Ware{Orb, SoulHeart, Die, Obsidian, Candle}
	// Wares lists them all.
	Wares = append([]Ware{Salve, Stew}, Sundries...)
)

func ware(name, text, picture string, element card.Element, price int64, gift card.Gift) Ware {
	return Ware{figure.Card("ware", card.Card{Name: name, Text: cmp.Or(text, gift.String()), Icon: card.Icon{Picture: picture, Element: element}, Gift: gift}), price}
}

// Wanted is what comes of each theft.
var Wanted = figure.Gifted("reward", card.Card{
	Name: "Wanted", Text: "Prices are {prices} higher for the rest of the run.",
	Item: combat.Item{Mods: []stat.Mod{stat.Plus(stat.Prices, 25)}}, Gift: card.Gift{Hunters: 2, Lawful: -1},
	Icon: card.Icon{Glyph: "cloak", Element: card.Blood, Badge: "warning"},
})
