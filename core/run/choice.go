package run

import (
	"errors"
	"slices"

	"cindercrown/core/content"
	"cindercrown/core/content/boon"
	"cindercrown/core/content/door"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const (
	startingDice     = 2
	startingBanishes = 2
	// SkipGold is what passing up a level's cards, or gear that was found, pays.
	SkipGold = 10
)

// Verb is what can be done about an offer.
type Verb uint8

const (
	Take   Verb = iota // in a shop, buy
	Reroll             // cards or traits, with an Ethereal Die
	Skip               // cards or gear; leave a shop or an event
	Banish             // a level's card
	// SwitchAuto turns a slot's auto-cast off or on. It needs no offer.
	SwitchAuto
	RerollRare // cards or traits, with an Obsidian Die
	Steal      // one ware, which closes the shop
	Restock    // a common shop
	Forget     // one of [Build.Trees], in a common shop
	verbs
)

// Choice is a player's answer to an offer.
type Choice struct {
	Verb Verb
	Card int // index into the offer; or the slot to switch, or the tree to forget
	Fit  int // for gear, an index into [Build.Fits]
}

// ErrChoice is returned for a choice that is not open.
var ErrChoice = errors.New("that choice is not open")

// Can reports whether a choice is open.
func (r *Run) Can(c Choice) bool {
	o := r.Offer
	switch {
	case c.Card < 0 || c.Fit < 0:
		return false
	case c.Verb == SwitchAuto:
		return c.Card < len(r.Build.Actives())
	case o == nil:
		return false
	case c.Verb == Forget:
		return o.Topic == door.Shop.ID && c.Card < len(r.Build.Trees()) && r.Price(c) <= r.Gold
	case c.Card >= len(o.Cards):
		return false
	}
	switch c.Verb {
	case Take:
		return r.usable(c) && r.Price(c) <= r.Gold
	case Steal:
		return o.Deck == Shop && r.usable(c)
	case Reroll:
		return (o.Deck == Cards || o.Deck == Traits) && r.Dice > 0
	case RerollRare:
		return (o.Deck == Cards || o.Deck == Traits) && r.Obsidian > 0
	case Skip:
		return slices.Contains([]Deck{Cards, Armory, Chest, Shop, Event}, o.Deck)
	case Banish:
		return o.Deck == Cards && r.Banishes > 0 && !slices.Contains(boon.Leftovers, content.Card(o.Cards[c.Card]))
	case Restock:
		return o.Topic == door.Shop.ID && r.Price(c) <= r.Gold
	}
	return false
}

// usable reports that a card is still there, and that the hero has a place or the stomach for it.
func (r *Run) usable(c Choice) bool {
	o := r.Offer
	taken := content.Card(o.Cards[c.Card])
	places := len(r.Build.Fits(taken))
	if taken.Kind() != "enchantment" {
		places = max(places, 1)
	}
	return c.Fit < places && (len(o.Wares) == 0 || !o.Wares[c.Card].Sold) && !r.Build.TooTipsyFor(taken)
}

// Choices lists every answer to the open offer: those that take a card first, and then the rest by verb.
func (r *Run) Choices() (open []Choice) {
	if r.Offer == nil {
		return nil
	}
	for verb := range verbs {
		cards, fits := 1, 1
		switch verb {
		case SwitchAuto:
			continue
		case Take, Steal:
			cards, fits = len(r.Offer.Cards), len(r.Worn)
		case Banish:
			cards = len(r.Offer.Cards)
		case Forget:
			cards = len(r.Build.Trees())
		}
		for i := range cards * fits {
			if c := (Choice{verb, i / fits, i % fits}); r.Can(c) {
				open = append(open, c)
			}
		}
	}
	return open
}

// Choose answers the open offer.
func (r *Run) Choose(c Choice) error {
	if !r.Can(c) {
		return ErrChoice
	}
	switch o := r.Offer; c.Verb {
	case Take:
		r.accept(c)
	case Skip:
		if o.Deck != Shop && o.Deck != Event {
			r.Gold += SkipGold
		}
		r.closeOffer()
	case Reroll:
		r.Dice--
		r.deal(o.Deck, nil, o.Cards)
	case RerollRare:
		r.Obsidian--
		r.deal(o.Deck, &stat.ObsidianOdds, o.Cards)
	case Banish:
		r.banish(c.Card)
	case SwitchAuto:
		r.Manual[c.Card] = !r.Manual[c.Card]
		r.equip()
	case Steal:
		r.closeOffer()
		r.acquire(o.Piece(c.Card), c.Fit)
		r.take(door.Wanted)
	case Restock:
		r.Gold -= r.Price(c)
		r.Offer = r.stock(door.Shop)
		r.Offer.Restocks = o.Restocks + 1
	case Forget:
		r.Gold -= r.Price(c)
		r.forget(c.Card)
	}
	r.settle()
	r.openNext()
	return nil
}

func (r *Run) accept(c Choice) {
	o := r.Offer
	p := o.Piece(c.Card)
	if o.Deck == Shop {
		r.Gold, r.Spent = r.Gold-r.Price(c), r.Spent+r.Price(c)
		o.Wares[c.Card].Sold = true
		r.acquire(p, c.Fit)
		return
	}
	switch o.Deck {
	case Doors:
		r.closeOffer()
		r.enter(p.Card)
	case Gates:
		r.closeOffer()
		r.pass(content.Gate(p.ID))
	default:
		r.acquire(p, c.Fit)
		r.closeOffer()
	}
	if o.Deck == Event && len(p.Branches) > 0 {
		rand := fixed.Stream(r.Seed, "gamble", int64(r.Round))
		r.Offer = &Offer{Deck: Outcome, Topic: o.Topic, Cards: []string{p.Branches[fixed.Below(&rand, len(p.Branches))].ID}}
	}
}

// banish takes a card out of the run and deals another in its place.
func (r *Run) banish(slot int) {
	r.Banishes--
	r.Banished = append(r.Banished, r.Offer.Cards[slot])
	next := r.Build.dealer(Cards, nil, r.Banished, r.Offer.Cards).offer(Cards, &r.OfferRand)
	offer := *r.Offer
	offer.Cards = slices.Delete(slices.Clone(offer.Cards), slot, slot+1)
	if i := slices.IndexFunc(next.Cards, func(id string) bool { return !slices.Contains(offer.Cards, id) }); i >= 0 {
		offer.Cards = slices.Insert(offer.Cards, slot, next.Cards[i])
	}
	r.Offer = &offer
}
