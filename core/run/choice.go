package run

import (
	"errors"
	"slices"

	"cindercrown/core/content"
	"cindercrown/core/content/boon"
	"cindercrown/core/content/card"
	"cindercrown/core/fixed"
)

const (
	startingDice     = 2
	startingBanishes = 2
	// SkipGold is what passing up a level's cards pays.
	SkipGold = 10
)

// Verb is what can be done about an offer. Only level-up cards can be rerolled, skipped or banished.
type Verb uint8

const (
	Take Verb = iota
	Reroll
	Skip
	Banish
	// SwitchAuto turns a slot's auto-cast off or on. It needs no offer.
	SwitchAuto
)

// Choice is a player's answer to an offer.
type Choice struct {
	Verb Verb
	Card int // index into the offer, to take or banish; or the slot to switch
}

// ErrChoice is returned for a choice that is not open.
var ErrChoice = errors.New("that choice is not open")

// Can reports whether a choice is open.
func (r *Run) Can(c Choice) bool {
	if c.Verb == SwitchAuto {
		return c.Card >= 0 && c.Card < len(r.Build.Actives())
	}
	if r.Offer == nil || c.Card < 0 || c.Card >= len(r.Offer.Cards) {
		return false
	}
	levelUp := r.Offer.Deck == Cards
	switch c.Verb {
	case Take:
		return true
	case Reroll:
		return levelUp && r.Dice > 0
	case Skip:
		return levelUp
	case Banish:
		return levelUp && r.Banishes > 0 && !slices.Contains(boon.Leftovers, content.Card(r.Offer.Cards[c.Card]))
	}
	return false
}

// Choose answers the open offer.
func (r *Run) Choose(c Choice) error {
	if !r.Can(c) {
		return ErrChoice
	}
	switch c.Verb {
	case Take:
		r.take(content.Card(r.Offer.Cards[c.Card]))
		r.closeOffer()
	case Skip:
		r.Gold += SkipGold
		r.closeOffer()
	case Reroll:
		r.Dice--
		r.open(Cards)
	case Banish:
		r.banish(c.Card)
	case SwitchAuto:
		r.Manual[c.Card] = !r.Manual[c.Card]
		r.Build.Manual = r.Manual
		r.Fight.Equip(r.Build.Loadout())
	}
	return nil
}

func (r *Run) take(c *card.Card) {
	if !slices.Contains(boon.Leftovers, c) {
		r.Owned, r.Build.Cards = append(r.Owned, c.ID), append(r.Build.Cards, c)
		r.Fight.Equip(r.Build.Loadout())
	}
	if c.Group == card.Passive && c.Tier == 1 {
		r.Planted = append(r.Planted, Planting{c.ID, r.pickLevel()})
		r.Build.Planted = r.Planted
	}
	r.Gold += c.Gift.Gold
	r.heal(c.ID, c.Gift.HealPercent)
}

func (r *Run) heal(source string, percent int64) {
	hero := r.Fight.HeroBody()
	r.Fight.Heal(content.Book().Source(source), hero, fixed.Int(r.Fight.MaxHP(hero)).Percent(fixed.Int(percent)).Whole())
	r.HP = hero.HP
}

// banish takes a card out of the run and deals another in its place.
func (r *Run) banish(slot int) {
	r.Banishes--
	r.Banished = append(r.Banished, r.Offer.Cards[slot])
	next := r.Build.offerBeside(r.Offer.Cards, Cards, &r.OfferRand, r.Banished)
	offer := *r.Offer
	offer.Cards = slices.Delete(slices.Clone(offer.Cards), slot, slot+1)
	if i := slices.IndexFunc(next.Cards, func(id string) bool { return !slices.Contains(offer.Cards, id) }); i >= 0 {
		offer.Cards = slices.Insert(offer.Cards, slot, next.Cards[i])
	}
	r.Offer = &offer
}

func (r *Run) closeOffer() {
	if r.Offer.Deck == Cards {
		r.Picks--
	} else {
		r.Orbs--
	}
	r.Offer = nil
	r.openNext()
}

// openNext lays out the next offer that is owed: a level's at once, an orb's after the wave.
func (r *Run) openNext() {
	switch {
	case r.Picks > 0:
		r.open(Cards)
	case r.Orbs > 0 && r.Stage == Opening:
		r.open(Powers)
	}
}

// pickLevel is the level whose card is being chosen, which may be behind the hero's.
func (s *State) pickLevel() int { return s.Level - max(s.Picks-1, 0) }

func (r *Run) open(deck Deck) {
	r.Build.Level = r.pickLevel()
	offer := r.Build.Offer(deck, &r.OfferRand, r.Banished)
	r.Offer = &offer
}
