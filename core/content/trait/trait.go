// Package trait declares what the hero chooses at each rank.
package trait

import (
	"cmp"
	"slices"

	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/content/figure"
	"cindercrown/core/stat"
)

// Most is how many traits a hero can have: one for each rank.
const Most = 6

// trait is a rule or a bonus. Its text names its numbers as an ability's does.
type trait struct {
	Name, Text string
	Rarity     stat.Rarity // never Uncommon
	Icon       card.Icon
	Mods       []stat.Mod
	Triggers   []combat.Trigger
	Needs      card.Needs
	Gift       card.Gift
}

var declared []*card.Card

// declare is called by each file, so that a new file touches no other.
func declare(group card.Group, traits ...trait) {
	for _, t := range traits {
		declared = append(declared, figure.Card("trait", card.Card{
			Item: combat.Item{Mods: t.Mods, Triggers: t.Triggers}, Name: t.Name, Text: t.Text,
			Rarity: t.Rarity, MaxStack: 1, Icon: t.Icon, Group: group, Needs: t.Needs, Gift: t.Gift,
		}))
	}
}

// All returns every trait, by group and name.
func All() []*card.Card {
	return slices.SortedFunc(slices.Values(declared), func(a, b *card.Card) int {
		return cmp.Or(cmp.Compare(b.Group, a.Group), cmp.Compare(a.Name, b.Name))
	})
}

// forClass declares traits that only one class is offered.
func forClass(c *class.Class, traits ...trait) {
	for _, t := range traits {
		t.Needs.Class, t.Icon.Element = c.ID, card.Holy
		declare(card.OfClass, t)
	}
}

// forKit declares traits that sleep without some gear.
func forKit(kit card.Kit, traits ...trait) {
	for _, t := range traits {
		t.Needs.Kit, t.Icon.Element = kit, card.Steel
		declare(card.Conditional, t)
	}
}
