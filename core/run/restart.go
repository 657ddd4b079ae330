package run

import (
	"slices"
	"strings"

	"cindercrown/core/codec"
	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/door"
	"cindercrown/core/content/world"
	"cindercrown/core/fixed"
)

// Remains is what a fight has earned and the run does not hold yet, in terms that outlive the content.
type Remains struct {
	Ticks  fixed.Ticks `cbor:"ticks"`
	Damage []Tally     `cbor:"damage"`

	// The loot on the floor.
	Gems   int64 `cbor:"gems"`
	Coins  int64 `cbor:"coins"`
	Orbs   int64 `cbor:"orbs"`
	Chests int64 `cbor:"chests"`
}

func remainsOf(f *combat.State) Remains {
	var loot [combat.Loots]int64
	for _, p := range f.Pickups {
		loot[p.Loot] += int64(p.Value)
	}
	m := Remains{Ticks: f.Tick, Gems: loot[combat.Gem], Coins: loot[combat.Coin], Orbs: loot[combat.Orb], Chests: loot[combat.Chest]}
	for source, amount := range f.Dealt {
		if amount != 0 {
			m.Damage = append(m.Damage, Tally{content.Book().ID(combat.Source(source)), amount})
		}
	}
	return m
}

// Restart continues a run without its saved fight. The loot on the floor is paid. A round that was won
// stays won; any other starts again, which restarted reports, and pays no timed drop a second time.
func Restart(s *Snapshot) (r *Run, restarted bool, err error) {
	m := &s.Remains
	if m.Ticks < 0 || !soundTallies(m.Damage) || !inRange(maxAmount, m.Gems, m.Coins) || !inRange(maxListed, m.Orbs, m.Chests) {
		return nil, false, errImpossible
	}
	r = &Run{State: codec.Clone(s.State)}
	offer, before := r.Offer, r.Director
	r.Offer = nil
	r.forgetUnknown()
	if err := r.wake(); err != nil {
		return nil, false, err
	}
	r.startRound()
	r.claim(m, &before)
	if offer != nil && r.Stage != Over {
		r.reopen(offer)
	}
	r.openNext()
	return r, r.Stage == Fighting, nil
}

// claim carries over what the lost fight had earned.
func (r *Run) claim(m *Remains, before *Director) {
	d := &r.Director
	d.ChestFound = before.ChestFound
	if m.Ticks > 0 || before.PaidUntil > 0 {
		d.Owed, d.LootRand, d.PaidUntil = before.Owed, before.LootRand, max(m.Ticks, before.PaidUntil)
	}
	for _, t := range m.Damage {
		if source := content.Book().Source(t.Source); source != combat.NoSource {
			r.Fight.Dealt[source] = t.Amount
		}
	}
	r.collect(combat.Gem, m.Gems)
	r.collect(combat.Coin, m.Coins)
	r.collect(combat.Orb, m.Orbs)
	for range m.Chests {
		r.collect(combat.Chest, 1)
	}
	if before.BossFell {
		r.crown()
	}
	if r.Stage == Clearing || r.Stage == Fighting && before.BossFell {
		r.finishRound()
		r.Timeline[len(r.Timeline)-1].Ticks = int64(m.Ticks)
	}
	r.inform()
	r.Fight.SetGold(r.Gold)
}

func unknown(id string) bool { return content.Card(id) == nil }

// forgetUnknown drops what another version had and this one lacks, and owes the hero a new choice for
// each card lost. Refusing the run for it would cost the player far more.
func (s *State) forgetUnknown() {
	for _, id := range s.Owned {
		if unknown(id) {
			s.refund(id)
		}
	}
	for _, ids := range []*[]string{&s.Owned, &s.Banished, &s.Perks, &s.Cinders, &s.Withheld} {
		*ids = slices.DeleteFunc(*ids, unknown)
	}
	for place := range s.Worn {
		worn := &s.Worn[place]
		worn.Enchantments = slices.DeleteFunc(worn.Enchantments, unknown)
		if !worn.fits(card.Place(place)) && content.Class(s.Class) != nil {
			*worn = s.StartingGear()[place]
		}
	}
	if s.Gate != "" && unknown(s.Gate) {
		s.Gate = world.BeyondDeath[len(world.BeyondDeath)-1].ID
	}
}

func (s *State) refund(id string) {
	switch kind, _, _ := strings.Cut(id, "/"); kind {
	case "power":
		s.Orbs++
	case "boon", "ability", "passive", "empower":
		s.Picks++
	case "trait":
		s.Ranked = max(s.Ranked-1, 0)
	case "food":
		s.Meals++
	}
}

// reopen puts a saved offer back if it still stands. If not, one that a door had led to is laid out
// anew; the rest are still owed, and come by themselves.
func (r *Run) reopen(o *Offer) {
	if o.Deck == Shop {
		o.dropUnknownWares()
	}
	switch {
	case r.checkOffer(o) == nil:
		r.Offer = o
	case r.Stage != Opening:
	case o.Deck == Shop:
		r.Offer = r.stock(door.Shop)
	case o.Deck == Armory:
		r.open(Armory)
	case o.Deck == Event || o.Deck == Outcome:
		r.Offer = r.eventOffer()
	}
}

func (o *Offer) dropUnknownWares() {
	cards, wares := o.Cards, o.Wares
	o.Cards, o.Wares = nil, nil
	for i, id := range cards[:min(len(cards), len(wares))] {
		if w := wares[i]; !unknown(id) {
			w.Enchantments = slices.DeleteFunc(w.Enchantments, unknown)
			o.Cards, o.Wares = append(o.Cards, id), append(o.Wares, w)
		}
	}
}
