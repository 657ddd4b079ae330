// Package event declares the meetings behind an event's door. Each is a card whose branches are its
// options, and each has a rule to keep and a way to break it, neither of which costs gold.
package event

import (
	"slices"
	"strings"

	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/content/figure"
	"cindercrown/core/stat"
)

// All lists every event.
var All = slices.Concat(common, later)

// Mercy is the question that a downed mini-boss asks.
var Mercy = meeting("mercy", "At Your Mercy", "The champion drops its weapon, and waits to see what you are.", "swords", card.Blood,
	option{"Spare", "It limps away.", gift{HealPercent: 20, Good: 1}, nil, nil},
	option{"Execute", "Its purse is heavy.", gift{Gold: 30, Good: -1}, nil, nil},
)

type gift = card.Gift

// option is an answer. Its modifiers last the run, and its text names their numbers. The gift is given
// at once, and then one of the outcomes, if there are any, each as likely as the next.
type option struct {
	Name, Text string
	Gift       gift
	Mods       []stat.Mod
	Outcomes   []option
}

func mods(m ...stat.Mod) []stat.Mod { return m }

func event(name, text, glyph string, element card.Element, options ...option) *card.Card {
	return meeting("event", name, text, glyph, element, options...)
}

func meeting(kind, name, text, glyph string, element card.Element, options ...option) *card.Card {
	c := &card.Card{Item: combat.Item{ID: card.ID(kind, name)}, Name: name, Text: text, Icon: card.Icon{Glyph: glyph, Element: element}}
	_, slug, _ := strings.Cut(c.ID, "/")
	for _, o := range options {
		c.Branches = append(c.Branches, o.card("option/"+slug, c.Icon))
	}
	return c
}

func (o option) card(under string, icon card.Icon) *card.Card {
	c := figure.Gifted(under, card.Card{Item: combat.Item{Mods: o.Mods}, Name: o.Name, Text: o.Text, Gift: o.Gift, Icon: icon})
	if len(o.Outcomes) > 0 {
		c.Icon.Badge = "dice"
	}
	for _, outcome := range o.Outcomes {
		c.Branches = append(c.Branches, outcome.card(c.ID, icon))
	}
	return c
}

// Cards returns the events and Mercy, each before its options and their outcomes.
func Cards() (all []*card.Card) {
	var add func(cards ...*card.Card)
	add = func(cards ...*card.Card) {
		for _, c := range cards {
			all = append(all, c)
			add(c.Branches...)
		}
	}
	add(All...)
	add(Mercy)
	return all
}
