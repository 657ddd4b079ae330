package run

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"

	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/world"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// These are far beyond what any run reaches in levels or orbs, in gold, and in rounds or cards.
const maxCount, maxAmount, maxListed = 100_000, 1_000_000_000_000, 5000

var (
	errImpossible = errors.New("the run holds impossible values")
	errOffer      = errors.New("the run has an impossible offer")

	gearKinds = []string{"weapon", "gear", "enchantment"}
)

// check refuses a saved state that no run could have reached, and that could stall or panic later.
func (s *State) check() error {
	if err := cmp.Or(s.Check(), allOfKind(slices.Concat(s.Owned, s.Banished)), s.checkGear()); err != nil {
		return err
	}
	counts := []int{s.Level - 1, s.Picks, s.Orbs, s.Dice, s.Banishes, s.EXP, s.Chests, s.Meals, s.Obsidian, s.Tales, s.Hunters}
	listed := []int{s.Round, s.Crowns, s.Ranked, len(s.Owned), len(s.Banished), len(s.Planted), len(s.Felled), len(s.Timeline)}
	amounts := []int64{s.Tick, s.HP, s.Gold, s.Kills, s.Soul, s.Spent, s.Elites}
	if !inRange(maxCount, counts...) || !inRange(maxListed, listed...) || !inRange(math.MaxInt64/2, amounts...) || !inRange(maxAmount, s.Gold, s.Soul) ||
		s.XP < 0 || !inRange(fixed.One-1, s.GoldOwed) || !inRange(2*stat.Pole, s.Good+stat.Pole, s.Lawful+stat.Pole) ||
		!soundTallies(s.Damage) || slices.ContainsFunc(s.Timeline, Sample.impossible) ||
		slices.ContainsFunc(slices.Concat(s.Felled, []string{s.Gate, s.Ending, s.KilledBy}), func(id string) bool { return len(id) > MaxID }) ||
		s.lacksGate() || !slices.Contains([]Stage{Fighting, Clearing, Opening, Over}, s.Stage) {
		return errImpossible
	}
	return nil
}

// MaxID is the length in bytes that no id reaches.
const MaxID = 80

func inRange[T ~int | ~int32 | ~int64](most T, values ...T) bool {
	return slices.Min(values) >= 0 && slices.Max(values) <= most
}

func soundTallies(tallies []Tally) bool {
	return len(tallies) <= maxListed && !slices.ContainsFunc(tallies, func(t Tally) bool { return t.Amount < 0 || len(t.Source) > MaxID })
}

func (s Sample) impossible() bool { return min(s.Tick, s.Ticks, s.Damage, s.HP, s.MaxHP) < 0 }

// lacksGate reports that the run is beyond Death, or on its way there, through no gate that leads anywhere.
func (s *State) lacksGate() bool {
	gate := content.Gate(s.Gate)
	through := s.Floor() > world.DeathFloor || s.Floor() == world.DeathFloor && s.BossRound() && s.Passed && s.Stage != Over
	return through && (gate == nil || gate.To == nil)
}

func (s *State) checkGear() error {
	for place, worn := range s.Worn {
		if !worn.fits(card.Place(place)) {
			return errors.New("the run has impossible gear")
		}
	}
	return nil
}

func (w Worn) fits(place card.Place) bool {
	if w.ID == "" {
		return len(w.Enchantments) == 0
	}
	return allOfKind([]string{w.ID}, "weapon", "gear") == nil && w.holdsItsEnchantments() &&
		slices.Contains(new(Build).Fits(content.Card(w.ID)), place)
}

func (w Worn) holdsItsEnchantments() bool {
	return len(w.Enchantments) == 0 ||
		content.Card(w.ID).Weapon != nil && len(w.Enchantments) <= 2*int(card.Places) && allOfKind(w.Enchantments, "enchantment") == nil
}

// checkOffer refuses an offer that is not owed, or that could not be answered.
func (r *Run) checkOffer(o *Offer) error {
	var owed bool
	var kinds []string
	var topic string // its kind
	switch between := r.Stage == Opening; o.Deck {
	case Cards:
		owed, kinds = r.Picks > 0, []string{"boon", "ability", "passive", "empower", "reward", "power"}
	case Powers:
		owed, kinds = r.Orbs > 0, []string{"power", "reward"}
	case Chest:
		owed, kinds = r.Chests > 0, gearKinds
	case Food:
		owed, kinds = r.Meals > 0, []string{"food"}
	case Traits:
		owed, kinds = between && r.Ranked < MaxRank, []string{"trait", "reward"}
	case Armory:
		owed, kinds = between, gearKinds
	case Shop:
		owed, topic = between, "door"
	case Mercy:
		owed, kinds, topic = between, []string{"option"}, "mercy"
	case Event, Outcome:
		owed, kinds, topic = between, []string{"option"}, "event"
	case Doors:
		owed, kinds = between && !r.BossRound(), []string{"door"}
	case Gates:
		owed = between && slices.Equal(o.Cards, idsOf(r.gates()))
	}
	if err := cmp.Or(allOfKind(o.ids()), allOfKind(o.Cards, kinds...)); err != nil {
		return err
	}
	if about, _, _ := strings.Cut(o.Topic, "/"); about != topic {
		owed = false
	}
	priced := o.Deck == Shop || o.Deck == Armory || o.Deck == Chest
	if !owed || len(o.Cards) == 0 || len(o.Cards) > MostCards || priced && len(o.Wares) != len(o.Cards) || !priced && len(o.Wares) > 0 ||
		!inRange(maxCount, o.Restocks) {
		return errOffer
	}
	for i, w := range o.Wares {
		useless := o.Deck != Shop && len(r.Build.Fits(content.Card(o.Cards[i]))) == 0
		if useless || !inRange(maxCount, w.Price) || !(Worn{o.Cards[i], w.Enchantments}).holdsItsEnchantments() {
			return errOffer
		}
	}
	return nil
}
