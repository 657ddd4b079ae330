package bench

import (
	"slices"

	"cindercrown/core/content"
	"cindercrown/core/content/boon"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/content/gear"
	"cindercrown/core/fixed"
	"cindercrown/core/lab/yardstick"
	"cindercrown/core/run"
	"cindercrown/core/stat"
)

const (
	// BuildLimit is how many times the bare loop's tick at 10,000 enemies a build's p99 may be.
	BuildLimit = 5
	// BuildWarmUp is long enough for the crowd to close in, and for every ability to be cast.
	BuildWarmUp = 300

	// A run has some 30 levels and 100 powers by floor 12.
	drawnLevels, drawnPowers, drawnTraits = 50, 150, 6
	drawnLuck, drawnAttribute             = 300, 50
)

// Budget times the bare loop, and returns the most that a build's p99 may be, in µs.
func Budget() float64 {
	return BuildLimit * Thread.Measure(yardstick.New(10_000, 2000), WarmUp, 200, func() {}).MedianUS
}

// DrawBuild returns the build of a seed: any class in any gear, with any trees and the crowns of eleven
// floors, who has taken a card at random from each of the game's own offers. Half have 500 Agility.
func DrawBuild(seed uint64) run.Build {
	rand := fixed.Stream(seed, "build")
	b := run.NewBuild(class.All[fixed.Below(&rand, len(class.All))])
	b.Base[stat.Agility] = min(fixed.Between(&rand, b.Base[stat.Agility], 2*stat.Agility.Cap()), stat.Agility.Cap())
	b.Base[stat.Luck] = fixed.Int(fixed.Below[int64](&rand, drawnLuck))
	for _, attribute := range stat.Attributes {
		b.Base[attribute] += fixed.Int(fixed.Below[int64](&rand, drawnAttribute))
	}
	dress(&b, &rand)
	plant(&b, &rand)
	b.Cards = append(b.Cards, slices.Repeat([]*card.Card{boon.Crown}, deepFloor-1)...)
	take := func(deck run.Deck) {
		if ids := b.Offer(deck, &rand, nil).Cards; len(ids) > 0 {
			b.Cards = append(b.Cards, content.Card(ids[fixed.Below(&rand, len(ids))]))
		}
	}
	for ; b.Level < drawnLevels; b.Level++ {
		take(run.Cards)
	}
	for range fixed.Between(&rand, drawnPowers/5, drawnPowers) {
		take(run.Powers)
	}
	for range drawnTraits {
		take(run.Traits)
	}
	return b
}

// dress tries on as many pieces as there are, at random, and then as many enchantments.
func dress(b *run.Build, rand *fixed.Rand) {
	for _, enchanting := range [...]bool{false, true} {
		pieces := slices.DeleteFunc(slices.Clone(content.Gear), func(c *card.Card) bool {
			return gear.ForTraining(c) || (c.Kind() == "enchantment") != enchanting
		})
		for range pieces {
			c := pieces[fixed.Below(rand, len(pieces))]
			if places := b.Fits(c); len(places) > 0 {
				*b = *b.Wearing(run.Piece{Card: c}, places[fixed.Below(rand, len(places))])
			}
		}
	}
}

// plant fills the slots with trees, each as likely as the next. Offers would favour the few that are rarest.
func plant(b *run.Build, rand *fixed.Rand) {
	for range 2 * len(content.Abilities) {
		c := content.Abilities[fixed.Below(rand, len(content.Abilities))]
		if c.Tier == 1 && b.Stacks(c) == 0 && b.HasRoomFor(c) && (c.Group == card.Passive || slices.Contains(b.Class.Draws, c.Group)) {
			b.Cards = append(b.Cards, c)
		}
	}
}

// Contents lists what a build holds, each thing once.
func Contents(b *run.Build) []string {
	ids := []string{b.Class.ID}
	for _, p := range b.Worn {
		if p.Card != nil {
			ids = append(ids, p.ID)
		}
		for _, e := range p.Enchantments {
			ids = append(ids, e.ID)
		}
	}
	for _, c := range b.Cards {
		if (c.Tier == 0 || c == b.Highest(c.Ladder)) && !slices.Contains(ids, c.ID) {
			ids = append(ids, c.ID)
		}
	}
	return ids
}
