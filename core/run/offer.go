package run

import (
	"slices"

	"cindercrown/core/content/boon"
	"cindercrown/core/content/card"
	"cindercrown/core/content/power"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// OfferSize is how many cards an offer lays out.
const OfferSize = 3

// Deck is what an offer is drawn from.
type Deck string

const (
	Powers Deck = "powers" // from an orb
	Cards  Deck = "cards"  // from a level
)

// Offer is a choice of cards, by id.
type Offer struct {
	Deck   Deck     `cbor:"deck"`
	Cards  []string `cbor:"cards"`
	Locked string   `cbor:"locked"` // the first locked card drawn, shown greyed out
}

// Offer draws different cards that the hero can take and that are not banished. With too few left,
// it makes up the number with leftovers.
func (b *Build) Offer(deck Deck, rand *fixed.Rand, banished []string) Offer {
	return b.offerBeside(nil, deck, rand, banished)
}

// offerBeside is [Build.Offer] without some cards that are on the table already.
func (b *Build) offerBeside(shown []string, deck Deck, rand *fixed.Rand, banished []string) Offer {
	d := b.dealer(deck, banished, shown)
	offer := Offer{Deck: deck}
	for range OfferSize {
		if c := d.deal(rand); c != nil {
			offer.Cards = append(offer.Cards, c.ID)
		}
	}
	for _, c := range boon.Leftovers[:min(OfferSize-len(offer.Cards), len(boon.Leftovers))] {
		offer.Cards = append(offer.Cards, c.ID)
	}
	if d.locked != nil {
		offer.Locked = d.locked.ID
	}
	return offer
}

// dealer draws cards without putting them back, which gives the same odds as drawing again whenever
// a maxed or repeated card comes up.
type dealer struct {
	build    *Build
	odds     stat.Odds
	piles    [stat.Rarities]pile
	upgrades pile
	locked   *card.Card
}

type pile struct {
	cards   []*card.Card
	weights []fixed.Num
}

func (p *pile) add(c *card.Card, weight fixed.Num) {
	p.cards, p.weights = append(p.cards, c), append(p.weights, weight)
}

// draw takes a card out of the pile, or returns nil if it is empty.
func (p *pile) draw(rand *fixed.Rand) *card.Card {
	i := rand.Pick(p.weights)
	if i < 0 {
		return nil
	}
	p.weights[i] = 0
	return p.cards[i]
}

func (b *Build) dealer(deck Deck, banished, shown []string) *dealer {
	cards, odds := power.All, stat.PowerOdds
	d, stats, without := &dealer{build: b}, b.Stats(), slices.Concat(banished, shown)
	if deck == Cards {
		cards, odds = b.novelties(), stat.CardOdds
		for _, c := range b.upgrades(banished) {
			if !slices.Contains(without, c.ID) {
				d.upgrades.add(c, fixed.One)
			}
		}
	}
	d.odds = odds.WithLuck(stats[stat.Luck])
	for _, c := range cards {
		if b.maxed(c, &stats) || slices.Contains(without, c.ID) {
			continue
		}
		weight := fixed.One
		if b.ownsFamily(c.Family) {
			weight *= 2
		}
		d.piles[c.Rarity].add(c, weight)
	}
	return d
}

// upgradeChance is how often a level's card is an upgrade, when there is one.
const upgradeChance = 40 * fixed.One

// deal returns an upgrade or a new card, or nil once nothing is left.
func (d *dealer) deal(rand *fixed.Rand) *card.Card {
	if len(d.upgrades.cards) > 0 && rand.Chance(upgradeChance) {
		if c := d.upgrades.draw(rand); c != nil {
			return c
		}
	}
	if c := d.dealNew(rand); c != nil {
		return c
	}
	return d.upgrades.draw(rand)
}

// dealNew rolls a rarity and then draws within it.
func (d *dealer) dealNew(rand *fixed.Rand) *card.Card {
	for rarity := rand.Pick(d.odds[:]); rarity >= 0; rarity = rand.Pick(d.odds[:]) {
		for c := d.piles[rarity].draw(rand); c != nil; c = d.piles[rarity].draw(rand) {
			if d.build.Missing(c) == "" {
				return c
			}
			if d.locked == nil {
				d.locked = c
			}
		}
		d.odds[rarity] = 0
	}
	return nil
}
