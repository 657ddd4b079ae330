// Package door declares the doors that follow a wave, and what the merchants behind some of them sell
// besides gear.
package door

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/content/figure"
	"cindercrown/core/stat"
)

var (
	Food     = door("Food", "A meal, for lasting stats and EXP towards your next rank.", "reward_food", card.Venom, stat.Rare)
	Gear     = door("Gear", "An armory. Take one of three pieces.", "reward_gear", card.Steel, stat.Rare)
	Shop     = door("Shop", "Gear, healing and dice, for gold.", "reward_shop", card.Storm, stat.Uncommon)
	Tavern   = door("Tavern", "Strong drink, cheese and a hot stew.", "reward_tavern", card.Fire, stat.Uncommon)
	Event    = door("Event", "Someone, or something, waits with a question.", "reward_event", card.Shadow, stat.Uncommon)
	Champion = door("Mini-Boss", "A champion joins the next wave. Down it before it flees for an orb, a chest, and a say in its fate.", "reward_champion", card.Blood, stat.Epic)
	Gold     = figure.Gifted("door", card.Card{
		Name: "Gold", Text: "A strongbox.", Icon: card.Icon{Picture: "reward_gold", Element: card.Holy}, Gift: card.Gift{Gold: 60},
	})

	Angelic  = merchant("Angelic Shop", "Relics that grow with Good.", "reward_angelic", card.Holy, card.Angelic)
	Infernal = merchant("Infernal Shop", "Bargains that grow with Evil.", "reward_infernal", card.Blood, card.Infernal)
	Order    = merchant("Order Merchant", "Sound defences, for the Lawful.", "reward_order", card.Frost, card.Order)
	Chaos    = merchant("Chaos Merchant", "Wild chances, for the Chaotic.", "reward_chaos", card.Fire, card.Chaos)
	Ethereal = merchant("Ethereal Shop", "Wares from the far side of Death.", "reward_ethereal", card.Shadow, card.Ethereal)

	// All lists every door.
	All = []*card.Card{Food, Gear, Gold, Shop, Tavern, Event, Champion, Angelic, Infernal, Order, Chaos, Ethereal}
)

func door(name, text, picture string, element card.Element, rarity stat.Rarity) *card.Card {
	return &card.Card{
		Item: combat.Item{ID: card.ID("door", name)}, Name: name, Text: text, Rarity: rarity, Icon: card.Icon{Picture: picture, Element: element},
	}
}

func merchant(name, text, picture string, element card.Element, creed card.Creed) *card.Card {
	c := door(name, text, picture, element, stat.Legendary)
	c.Creed = creed
	return c
}
