// Package power declares the 97 powers, in families of rising rarity.
package power

import (
	"fmt"
	"slices"

	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// All lists every power. On-hit triggers fire in this order, so execute comes before vorpal.
var All = cards(slices.Concat(attributes, offence, defence, arrows, sword, onHit))

// family is a row of powers that do the same thing by different amounts.
type family struct {
	Name     string
	Text     string // {n} is the tier's amount
	MaxStack int
	Glyph    string
	Element  card.Element
	// A tier adds its amount to Stat, or has the Trigger made from it, shown under Label and Unit.
	Stat        stat.Stat
	Trigger     func(amount fixed.Num) combat.Trigger
	Label, Unit string
	// HighestOnly makes the best tier owned the only one that counts.
	HighestOnly bool
	Tiers       []tier
}

type tier struct {
	Name   string
	Rarity stat.Rarity
	Amount float64
	Text   string // in place of the family's
	// What unlocks it: a bonus from powers, or an earlier tier of the family.
	Needs card.Needs
	After string
}

func bonus(s stat.Stat, amount int64) card.Needs { return card.Needs{Stat: s, Bonus: amount} }

// five returns one tier of each rarity.
func five(names [stat.Rarities]string, amounts [stat.Rarities]float64) []tier {
	tiers := make([]tier, stat.Rarities)
	for r := range stat.Rarities {
		tiers[r] = tier{Name: names[r], Rarity: r, Amount: amounts[r]}
	}
	return tiers
}

// graded is five, named from Minor to Godlike.
func graded(name string, amounts [stat.Rarities]float64) []tier {
	return five([...]string{"Minor " + name, name, "Major " + name, "Superior " + name, "Godlike " + name}, amounts)
}

// lastNeeds locks the last of the tiers.
func lastNeeds(needs card.Needs, tiers []tier) []tier {
	tiers[len(tiers)-1].Needs = needs
	return tiers
}

func cards(families []family) []*card.Card {
	var all []*card.Card
	for _, f := range families {
		for rung, t := range f.Tiers {
			c := f.card(rung, t)
			if t.After != "" {
				c.Needs.Card = all[slices.IndexFunc(all, func(o *card.Card) bool { return o.Name == t.After })]
			}
			all = append(all, c)
		}
	}
	return all
}

func (f family) card(rung int, t tier) *card.Card {
	amount := fixed.Of(t.Amount)
	if t.Text == "" {
		t.Text = f.Text
	}
	c := &card.Card{
		Item: combat.Item{ID: card.ID("power", t.Name)},
		Name: t.Name, Text: card.Fill(t.Text, amount),
		Rarity: t.Rarity, MaxStack: f.MaxStack, Family: f.Name, Needs: t.Needs,
		Icon: card.Icon{Glyph: f.Glyph, Element: f.Element, Badge: fmt.Sprint("rank", rung+1)},
	}
	if f.Trigger != nil {
		c.Triggers = []combat.Trigger{f.Trigger(amount)}
		c.Figure = card.Figure{Label: f.Label, Amount: amount, Unit: f.Unit}
	} else {
		c.Mods = []stat.Mod{stat.Plus(f.Stat, t.Amount)}
	}
	if f.HighestOnly {
		c.Ladder, c.Rung = f.Name, rung
	}
	return c
}
