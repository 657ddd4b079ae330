// Package food declares what the hero eats and drinks.
package food

import (
	"fmt"
	"strings"

	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/stat"
)

// Plain is served on floors 1 to 10. A feast, of three points in one attribute, is Rare.
var Plain = []*card.Card{
	dish("Beef", stat.Common, plus(stat.STR, 1)),
	dish("Sausage", stat.Uncommon, plus(stat.STR, 2), plus(stat.INT, -1)),
	dish("Meat Shank", stat.Rare, plus(stat.STR, 3)),
	dish("Pear", stat.Common, plus(stat.DEX, 1)),
	dish("Salad", stat.Uncommon, plus(stat.DEX, 2), plus(stat.STR, -1)),
	dish("Broccoli", stat.Rare, plus(stat.DEX, 3)),
	dish("Candy", stat.Common, plus(stat.INT, 1)),
	dish("Chocolate", stat.Uncommon, plus(stat.INT, 2), plus(stat.DEX, -1)),
	dish("Lollipop", stat.Rare, plus(stat.INT, 3)),
	dish("Burger", stat.Uncommon, plus(stat.STR, 1), plus(stat.DEX, 1)),
	dish("Cake", stat.Uncommon, plus(stat.DEX, 1), plus(stat.INT, 1)),
	dish("Fish N Chips", stat.Uncommon, plus(stat.INT, 1), plus(stat.STR, 1)),
}

// Golden is all that is served beyond Death.
var Golden = []*card.Card{
	golden("Golden Steak", "Hits that are not critical deal 10% more, on top of every other bonus.", stat.Times(stat.NonCritDamage, 110)),
	golden("Golden Candy", "+2.5% critical chance.", plus(stat.Crit, 2.5)),
	golden("Golden Pear", "Attack 2.5% faster, on top of every other bonus.", stat.Times(stat.AttackSpeed, 102.5)),
	golden("Golden Meat Shank", "+15 equip load.", plus(stat.EquipLoad, 15)),
	golden("Golden Broccoli", "+15% critical damage.", plus(stat.CritDamage, 15)),
	golden("Golden Lollipop", "2.5% of the mana that weapons drain comes straight back.", plus(stat.ManaRefund, 2.5)),
	golden("Ambrosia", "+1 to whichever of STR, DEX and INT is highest.", stat.Mod{Stat: stat.STR, Amount: plus(stat.STR, 1).Amount, Highest: true}),
	golden("Golden Croissant", "Companions deal 10% more, on top of every other bonus.", stat.Times(stat.CompanionDamage, 110)),
	golden("Golden Cherries", "Triggered effects deal 10% more, on top of every other bonus.", stat.Times(stat.TriggerDamage, 110)),
	golden("Golden Clover", "+2.5% lucky hit chance.", plus(stat.LuckyHit, 2.5)),
}

var plus = stat.Plus

// plates tell which attribute a dish raises first.
var plates = [stat.Count]card.Element{stat.STR: card.Blood, stat.DEX: card.Venom, stat.INT: card.Frost}

func dish(name string, rarity stat.Rarity, mods ...stat.Mod) *card.Card {
	var parts []string
	for _, m := range mods {
		parts = append(parts, strings.Replace(fmt.Sprintf("%+d %v", m.Amount.Whole(), m.Stat), "-", "−", 1))
	}
	return meal(name, strings.Join(parts, ", ")+".", rarity, plates[mods[0].Stat], mods)
}

func golden(name, text string, mod stat.Mod) *card.Card {
	return meal(name, text, stat.Legendary, card.Holy, []stat.Mod{mod})
}

func meal(name, text string, rarity stat.Rarity, plate card.Element, mods []stat.Mod) *card.Card {
	return &card.Card{
		Item: combat.Item{ID: card.ID("food", name), Mods: mods}, Name: name, Text: text, Rarity: rarity,
		Icon: served(name, plate), Gift: card.Gift{EXP: 1},
	}
}

// served returns the icon of something to eat or drink, whose picture is named after it.
func served(name string, plate card.Element) card.Icon {
	return card.Icon{Picture: strings.NewReplacer("/", "_", "-", "_").Replace(card.ID("food", name)), Element: plate}
}
