package run

import (
	"fmt"
	"slices"

	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// Build is a hero outside any fight: what they are, hold and have taken.
type Build struct {
	Class   *class.Class
	Base    stat.Sheet
	Weapons [combat.Slots]*combat.Weapon
	Cards   []*card.Card // in the order taken, repeated for each stack
}

// NewBuild returns a class as it starts.
func NewBuild(c *class.Class) Build { return Build{Class: c, Base: c.Stats, Weapons: c.Weapons} }

// Loadout returns the build as a fight takes it.
func (b *Build) Loadout() combat.Loadout {
	l := combat.Loadout{Class: &b.Class.Kind, Base: b.Base, Weapons: b.Weapons}
	for _, c := range b.Cards {
		l.Items = append(l.Items, &c.Item)
	}
	return l
}

// Stats returns the hero's stats, after caps.
func (b *Build) Stats() stat.Sheet { return b.Loadout().Stats() }

// With returns the build as it would be with one more card.
func (b *Build) With(c *card.Card) *Build {
	with := *b
	with.Cards = append(slices.Clip(b.Cards), c)
	return &with
}

// Stacks returns how many times the hero has taken a card.
func (b *Build) Stacks(c *card.Card) int {
	n := 0
	for _, owned := range b.Cards {
		if owned == c {
			n++
		}
	}
	return n
}

// Highest returns the best card owned on a ladder, or nil.
func (b *Build) Highest(ladder string) *card.Card {
	var best *card.Card
	for _, c := range b.Cards {
		if ladder != "" && c.Ladder == ladder && (best == nil || c.Rung > best.Rung) {
			best = c
		}
	}
	return best
}

// maxed reports that taking a card is impossible or would change nothing: it is at its stack limit,
// below a tier that the hero owns, or only raises stats that are at their caps.
func (b *Build) maxed(c *card.Card, stats *stat.Sheet) bool {
	if best := b.Highest(c.Ladder); b.Stacks(c) >= c.MaxStack || best != nil && best.Rung >= c.Rung {
		return true
	}
	return len(c.Triggers) == 0 && len(c.Mods) > 0 &&
		!slices.ContainsFunc(c.Mods, func(m stat.Mod) bool { return stats[m.Stat] < m.Stat.Cap() })
}

// PowerBonus returns how much of a stat comes from powers, which is all that prerequisites count.
func (b *Build) PowerBonus(s stat.Stat) fixed.Num {
	var sum fixed.Num
	for _, c := range b.Cards {
		for _, m := range c.Mods {
			if m.Stat == s && c.Kind() == "power" {
				sum += m.Amount
			}
		}
	}
	return sum
}

// Missing says what the hero lacks to unlock a card, or is empty if nothing.
func (b *Build) Missing(c *card.Card) string {
	needs := c.Needs
	if needs.Card != nil && b.Stacks(needs.Card) == 0 {
		return "Needs " + needs.Card.Name
	}
	if needs.Bonus == 0 {
		return ""
	}
	if have := b.PowerBonus(needs.Stat); have < fixed.Int(needs.Bonus) {
		return fmt.Sprintf("Needs +%d %v from powers (you have +%v)", needs.Bonus, needs.Stat, have)
	}
	return ""
}

func (b *Build) ownsFamily(family string) bool {
	return family != "" && slices.ContainsFunc(b.Cards, func(c *card.Card) bool { return c.Family == family })
}
