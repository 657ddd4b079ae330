package food

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/content/figure"
	"cindercrown/core/stat"
)

// Booze is what taverns pour. Each drink is a point of tipsiness, and lasts the run.
var Booze = []*card.Card{
	figure.Card("booze", card.Card{
		Name: "Orc Grog", Text: "Deal {damage_bonus} more damage, but take {damage_taken} more.",
		Item: combat.Item{Mods: []stat.Mod{plus(stat.Damage, 30), plus(stat.Taken, 15)}},
		Icon: card.Icon{Glyph: "potion", Element: card.Fire},
	}),
}

// Cheese makes room for one more drink.
var Cheese = figure.Card("booze", card.Card{
	Name: "Cheese", Text: "Lines the stomach: your tipsiness limit rises by {tolerance}.",
	Item: combat.Item{Mods: []stat.Mod{plus(stat.Tolerance, 1)}},
	Icon: card.Icon{Glyph: "potion", Element: card.Holy},
})
