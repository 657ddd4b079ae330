package run

import (
	"cmp"
	"slices"

	"cindercrown/core/content/boon"
	"cindercrown/core/content/card"
	"cindercrown/core/content/power"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// OfferSize is how many cards an offer lays out, and MostCards the most that a shop or the gates do.
const OfferSize, MostCards = 3, 6

// Deck is what an offer is drawn from.
type Deck string

const (
	Powers  Deck = "powers" // from an orb
	Cards   Deck = "cards"  // from a level
	Traits  Deck = "traits" // from a rank
	Food    Deck = "food"
	Chest   Deck = "chest"  // one piece of gear
	Armory  Deck = "armory" // three
	Doors   Deck = "doors"
	Shop    Deck = "shop" // any merchant, and the tavern
	Event   Deck = "event"
	Outcome Deck = "outcome" // what came of an event's gamble
	Mercy   Deck = "mercy"
	Gates   Deck = "gates"
)

// Offer is a choice of cards, by id.
type Offer struct {
	Deck   Deck     `cbor:"deck"`
	Cards  []string `cbor:"cards"`
	Locked string   `cbor:"locked"` // the first locked card drawn, shown greyed out

	Topic    string `cbor:"topic"` // the merchant's door, or the event
	Wares    []Ware `cbor:"wares"` // beside Cards, for gear and shops
	Restocks int    `cbor:"restocks"`
}

// Offer draws different powers, cards or traits that the hero can take and that are not banished.
func (b *Build) Offer(deck Deck, rand *fixed.Rand, banished []string) Offer {
	if deck == Traits && len(b.OfKind("trait")) >= MaxRank {
		return Offer{Deck: deck, Cards: []string{}}
	}
	return b.dealer(deck, nil, banished, nil).offer(deck, rand)
}

// offer deals an offer. With too few cards left, it makes up the number with leftovers.
func (d *dealer) offer(deck Deck, rand *fixed.Rand) Offer {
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

func (b *Build) newDealer(odds stat.Odds) *dealer {
	return &dealer{build: b, odds: odds.WithLuck(b.Stats()[stat.Luck])}
}

// dealer deals powers, cards or traits, without those on the table already. Odds, if given, replace
// the deck's own.
func (b *Build) dealer(deck Deck, odds *stat.Odds, banished, shown []string) *dealer {
	without := slices.Concat(banished, shown)
	if deck == Traits {
		return b.traitDealer(*cmp.Or(odds, &stat.TraitOdds), without)
	}
	cards, stats, d := power.All, b.Stats(), b.newDealer(stat.PowerOdds)
	if deck == Cards {
		cards, d = b.novelties(), b.newDealer(*cmp.Or(odds, &stat.CardOdds))
		for _, c := range b.upgrades(banished) {
			if !slices.Contains(without, c.ID) {
				d.upgrades.add(c, fixed.One)
			}
		}
	}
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
