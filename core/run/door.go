package run

import (
	"slices"

	"cindercrown/core/content/card"
	"cindercrown/core/content/door"
	"cindercrown/core/content/event"
	"cindercrown/core/content/mastery"
	"cindercrown/core/content/world"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const (
	// The first leanFloors have one food door between them, and from feastFloor a meal serves two.
	leanFloors, feastFloor = 3, 5
	thirdDoorChance        = 50 * fixed.One
)

// Doors returns those that follow this wave. Every floor has an event, and from the second a mini-boss
// and a shop; the event, the mini-boss and the food never shut each other out.
func (s *State) Doors() []*card.Card {
	floor, wave := s.Floor(), s.Round%roundsPerFloor
	rand := fixed.Stream(s.Seed, "doors", int64(floor))
	lean := fixed.Stream(s.Seed, "lean")

	firsts := []*card.Card{door.Event, door.Food}
	if floor <= leanFloors && floor != 1+fixed.Below(&lean, leanFloors) {
		firsts[1] = door.Tavern
	}
	shuffle(&rand, firsts)
	seconds := []*card.Card{door.Gear, door.Shop, door.Gold}
	shuffle(&rand, seconds)
	// A mini-boss joins the next wave, so its door never comes before the boss.
	firsts = slices.Insert(firsts, fixed.Below(&rand, WavesPerFloor-1), door.Champion)
	merchant := s.merchant((wave + fixed.Below(&rand, WavesPerFloor)) % WavesPerFloor)

	doors := []*card.Card{firsts[wave], seconds[wave]}
	spare := []*card.Card{door.Gear, door.Gold, door.Tavern, door.Shop, door.Event}
	if floor >= feastFloor {
		spare = append(spare, door.Food)
	}
	if floor == 1 { // there is no build to face a champion with yet, and no gold to shop with
		tooSoon := func(d *card.Card) bool { return d == door.Champion || d == door.Shop }
		doors, spare = slices.DeleteFunc(doors, tooSoon), slices.DeleteFunc(spare, tooSoon)
	}
	rand = fixed.Stream(s.Seed, "spare doors", int64(s.Round))
	wanted := 2
	if rand.Chance(thirdDoorChance) || s.points(mastery.ThirdDoor) > 0 {
		wanted = 3
	}
	if merchant != nil {
		doors = append(doors, merchant)
	}
	shuffle(&rand, spare)
	for _, d := range spare {
		if len(doors) < wanted && !slices.Contains(doors, d) {
			doors = append(doors, d)
		}
	}
	shuffle(&rand, doors)
	return doors
}

// merchant returns the door of the merchant who takes one of a floor's three turns, or nil.
func (s *State) merchant(turn int) *card.Card {
	switch {
	case turn == 0 && s.Good == stat.Pole && s.Opens(world.AngelicTier):
		return door.Angelic
	case turn == 0 && s.Good == -stat.Pole && s.Opens(world.InfernalTier):
		return door.Infernal
	case turn == 1 && s.Lawful == stat.Pole:
		return door.Order
	case turn == 1 && s.Lawful == -stat.Pole:
		return door.Chaos
	case turn == 2 && s.Floor()%2 == 1 && s.Floor() > 1 && s.Opens(world.EtherealTier) && s.points(mastery.EtherealShop) > 0:
		return door.Ethereal
	}
	return nil
}

func shuffle[T any](rand *fixed.Rand, s []T) {
	for i := len(s) - 1; i > 0; i-- {
		j := fixed.Below(rand, i+1)
		s[i], s[j] = s[j], s[i]
	}
}

// enter goes through a door.
func (r *Run) enter(d *card.Card) {
	switch d {
	case door.Gold:
		r.give(d.ID, d.Gift)
	case door.Food:
		r.serve()
	case door.Champion:
		r.Champion = true
	case door.Gear:
		r.open(Armory)
	case door.Event:
		r.Offer = r.eventOffer()
	default:
		if d == door.Tavern && r.points(mastery.Innkeeper) > 0 {
			r.heal(mastery.Innkeeper.ID, 25)
		}
		r.Offer = r.stock(d)
	}
}

// serve owes the hero a food reward.
func (r *Run) serve() {
	if r.Meals++; r.Floor() >= feastFloor {
		r.Meals++
	}
}

// eventOffer lays out an event that the run has not had, until it has had them all.
func (r *Run) eventOffer() *Offer {
	events := slices.DeleteFunc(slices.Clone(event.All), func(e *card.Card) bool { return !r.Opens(e.Needs.Tier) })
	rand := fixed.Stream(r.Seed, "events")
	shuffle(&rand, events)
	e := events[r.Tales%len(events)]
	r.Tales++
	return &Offer{Deck: Event, Topic: e.ID, Cards: idsOf(e.Branches)}
}
