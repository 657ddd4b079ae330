package run

import (
	"cindercrown/core/content/event"
	"cindercrown/core/stat"
)

// openNext lays out the next offer that is owed, unless one is open: a level's at once, and the rest
// after the fight, with the way on last.
func (r *Run) openNext() {
	switch {
	case r.Waiting():
	case r.Picks > 0:
		r.open(Cards)
	case r.Stage != Opening:
	case r.Downed:
		r.Offer = &Offer{Deck: Mercy, Topic: event.Mercy.ID, Cards: idsOf(event.Mercy.Branches)}
	case !r.Passed && r.BossRound() && len(r.gates()) == 1: // the run ends here, so its spoils would be a chore
		r.Offer = &Offer{Deck: Gates, Cards: idsOf(r.gates())}
	case r.Orbs > 0:
		r.open(Powers)
	case r.Chests > 0:
		r.open(Chest)
	case r.Meals > 0:
		r.open(Food)
	case r.traitOwed():
		r.open(Traits)
	case r.Passed:
	case !r.BossRound():
		r.Offer = &Offer{Deck: Doors, Cards: idsOf(r.Doors())}
	case len(r.gates()) > 0:
		r.Offer = &Offer{Deck: Gates, Cards: idsOf(r.gates())}
	}
}

// closeOffer settles what the open offer was owed for.
func (r *Run) closeOffer() {
	switch r.Offer.Deck {
	case Cards:
		r.Picks--
	case Powers:
		r.Orbs--
	case Chest:
		r.Chests--
	case Food:
		r.Meals--
	case Traits:
		r.Ranked++
	case Mercy:
		r.Downed = false
	case Doors, Gates:
		r.Passed = true
	}
	r.Offer = nil
}

// pickLevel is the level whose card is being chosen, which may be behind the hero's.
func (s *State) pickLevel() int { return max(s.Level-max(s.Picks-1, 0), 1) }

func (r *Run) open(deck Deck) { r.deal(deck, nil, nil) }

// deal lays out an offer, with the deck's own odds unless others are given. Traits that were shown
// before a reroll do not come straight back.
func (r *Run) deal(deck Deck, odds *stat.Odds, shown []string) {
	o := Offer{Deck: deck}
	switch deck {
	case Armory, Chest:
		count := OfferSize
		if deck == Chest {
			count = 1
		}
		for _, p := range r.findGear(count) {
			o.add(p, 0)
		}
		r.Offer = &o
		return
	case Food:
		o.Cards = menu(r.Floor(), &r.GearRand)
	case Traits:
		o = r.Build.dealer(deck, odds, nil, shown).offer(deck, &r.OfferRand)
	default:
		r.Build.Level = r.pickLevel()
		o = r.Build.dealer(deck, odds, r.Banished, nil).offer(deck, &r.OfferRand)
	}
	o.Cards = o.Cards[:min(len(o.Cards), OfferSize-r.harder.Fewer)]
	r.Offer = &o
}
