package run

import (
	"slices"

	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/food"
	"cindercrown/core/content/mastery"
	"cindercrown/core/content/trait"
	"cindercrown/core/content/world"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// MaxRank is the last rank. Each brings a trait, the first too.
const MaxRank = trait.Most

// Rank returns the hero's rank, the EXP towards the next, and what that costs; both are zero at the last.
func (s *State) Rank() (rank, exp, cost int) {
	for rank, exp = 1, s.EXP; rank < MaxRank; rank++ {
		if cost = 1; s.points(mastery.Shortcut) > 0 {
			cost = rank + 1
		}
		if exp < cost {
			return rank, exp, cost
		}
		exp -= cost
	}
	return MaxRank, 0, 0
}

func (r *Run) traitOwed() bool {
	rank, _, _ := r.Rank()
	return r.Ranked < rank
}

// An attribute's traits weigh 1, and up to leaning more by the attribute's share of all three. The few
// traits of the hero's class and gear weigh more, or they would seldom be seen.
const leaning, classWeight, gearWeight = 6, 8 * fixed.One, 3 * fixed.One

func (b *Build) traitWeight(c *card.Card, s *stat.Sheet) fixed.Num {
	switch c.Group {
	case card.OfClass:
		return classWeight
	case card.Conditional:
		return gearWeight
	}
	attribute := stat.Attributes[slices.Index([]card.Group{card.STR, card.DEX, card.INT}, c.Group)]
	return fixed.One + (leaning*fixed.One).MulDiv(s[attribute], s[stat.STR]+s[stat.DEX]+s[stat.INT]+2*fixed.One)
}

// traitDealer deals the traits that the hero could use now.
func (b *Build) traitDealer(odds stat.Odds, without []string) *dealer {
	d, stats := b.newDealer(odds), b.Stats()
	for _, c := range content.Traits {
		if b.Stacks(c) == 0 && !b.Asleep(c) && (c.Needs.Class == "" || c.Needs.Class == b.Class.ID) && !slices.Contains(without, c.ID) {
			d.piles[c.Rarity].add(c, b.traitWeight(c, &stats))
		}
	}
	return d
}

// menu returns different foods. The feasts of three points are rare at first, and then common.
func menu(floor int, rand *fixed.Rand) (ids []string) {
	weights := stat.Odds{stat.Common: 10, stat.Uncommon: 8, stat.Rare: 2, stat.Legendary: 1}
	if floor >= feastFloor {
		weights[stat.Common], weights[stat.Rare] = 2, fixed.Num(min(25*(floor-feastFloor+1), 50))
	}
	foods := food.Plain
	if floor > world.DeathFloor {
		foods = food.Golden
	}
	var p pile
	for _, c := range foods {
		p.add(c, weights[c.Rarity])
	}
	for range OfferSize {
		ids = append(ids, p.draw(rand).ID)
	}
	return ids
}
