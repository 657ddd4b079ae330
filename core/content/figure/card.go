package figure

import (
	"cmp"
	"strings"

	"cindercrown/core/combat"
	"cindercrown/core/content/card"
)

// Card finishes the declaration of a card of some kind: its id follows from its name, its text gets its
// numbers, and a trigger that names no power works with the better weapon's hit.
func Card(kind string, c card.Card) *card.Card {
	c.ID = card.ID(kind, c.Name)
	for i := range c.Triggers {
		c.Triggers[i].Power = cmp.Or(c.Triggers[i].Power, combat.OfBest)
	}
	c.Text, c.Figures = Describe(c.ID, c.Text, &c.Item)
	return &c
}

// Gifted is [Card] for one whose text goes on to say what its gift does.
func Gifted(kind string, c card.Card) *card.Card {
	c.Text = strings.TrimSpace(c.Text + " " + c.Gift.String())
	return Card(kind, c)
}
