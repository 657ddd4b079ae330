package boon

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const draughtHeal, purseGold, crownHeal = 30, 25, 30

// Leftovers fill an offer that has run out of cards. They can be taken any number of times.
var Leftovers = []*card.Card{{
	Item: combat.Item{ID: "reward/heal"}, Name: "Healing Draught", Gift: card.Gift{HealPercent: draughtHeal},
	Text:   card.Fill("Heal {n}% of your maximum HP.", draughtHeal*fixed.One),
	Figure: card.Figure{Label: "Heals", Amount: draughtHeal * fixed.One, Unit: "%"},
	Icon:   card.Icon{Glyph: "potion", Element: card.Blood},
}, {
	Item: combat.Item{ID: "reward/gold"}, Name: "Purse", Gift: card.Gift{Gold: purseGold},
	Text:   card.Fill("Pocket {n} gold.", purseGold*fixed.One),
	Figure: card.Figure{Label: "Gold", Amount: purseGold * fixed.One},
	Icon:   card.Icon{Glyph: "coins", Element: card.Holy},
}}

// Crown is what a boss leaves. It is never offered.
var Crown = &card.Card{
	Item: combat.Item{ID: "reward/crown", Mods: []stat.Mod{stat.Plus(stat.Agility, 15), stat.Plus(stat.Strength, 30)}},
	Name: "Crown", Rarity: stat.Legendary, Gift: card.Gift{HealPercent: crownHeal},
	Text: card.Fill("Taken from a boss. It gives Agility and Strength, and heals {n}% of your HP.", crownHeal*fixed.One),
	Icon: card.Icon{Glyph: "helm", Element: card.Holy, Badge: "rank5"},
}
