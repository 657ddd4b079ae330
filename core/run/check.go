package run

import (
	"cmp"
	"errors"
	"slices"

	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/world"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// maxCount is far beyond what any run reaches in rounds, levels or orbs, and maxAmount in gold.
const maxCount, maxAmount = 100_000, 1_000_000_000_000

var errImpossible = errors.New("the run holds impossible values")

// check refuses a saved state that no run could have reached, and that could stall or panic later.
func (s *State) check() error {
	if err := cmp.Or(s.Check(), allOfKind(slices.Concat(s.Owned, s.Banished)), s.checkGear()); err != nil {
		return err
	}
	counts := []int{
		s.Round, s.Level - 1, s.Crowns, s.Picks, s.Orbs, s.Dice, s.Banishes, len(s.Owned),
		s.EXP, s.Ranked, s.Chests, s.Meals, s.Obsidian, s.Tales, s.Hunters, len(s.Felled),
	}
	gate := content.Gate(s.Gate)
	throughGate := s.Floor() > world.DeathFloor || s.Floor() == world.DeathFloor && s.BossRound() && s.Passed && s.Stage == Opening
	if slices.Min(counts) < 0 || slices.Max(counts) > maxCount || min(s.Tick, s.HP, s.Gold, s.Kills, s.Soul, s.Spent, s.Elites) < 0 ||
		max(s.Gold, s.Soul) > maxAmount || s.XP < 0 || s.GoldOwed < 0 || s.GoldOwed >= fixed.One ||
		max(s.Good, s.Lawful) > stat.Pole || min(s.Good, s.Lawful) < -stat.Pole ||
		throughGate && (gate == nil || gate.To == nil) || !slices.Contains([]Stage{Fighting, Clearing, Opening, Over}, s.Stage) {
		return errImpossible
	}
	if s.Offer != nil {
		return s.checkOffer(s.Offer)
	}
	return nil
}

func (s *State) checkGear() error {
	for place, worn := range s.Worn {
		if worn.ID == "" {
			continue
		}
		if err := cmp.Or(allOfKind([]string{worn.ID}, "weapon", "gear"), allOfKind(worn.Enchantments, "enchantment")); err != nil {
			return err
		}
		if !slices.Contains(new(Build).Fits(content.Card(worn.ID)), card.Place(place)) || len(worn.Enchantments) > 2*len(s.Worn) {
			return errImpossible
		}
	}
	return nil
}

func (s *State) checkOffer(o *Offer) error {
	var owed bool
	var kinds []string
	switch between := s.Stage == Opening; o.Deck {
	case Cards:
		owed, kinds = s.Picks > 0, []string{"boon", "ability", "passive", "empower", "reward", "power"}
	case Powers:
		owed, kinds = s.Orbs > 0, []string{"power", "reward"}
	case Chest:
		owed = s.Chests > 0
	case Food:
		owed, kinds = s.Meals > 0, []string{"food"}
	case Traits:
		owed, kinds = between && s.Ranked < MaxRank, []string{"trait", "reward"}
	case Armory, Shop:
		owed = between
	case Event, Outcome, Mercy:
		owed, kinds = between && o.Topic != "", []string{"option"}
	case Doors:
		owed, kinds = between && !s.BossRound(), []string{"door"}
	case Gates:
		owed = between && slices.Equal(o.Cards, idsOf(s.gates()))
	}
	if err := cmp.Or(allOfKind(o.ids()), allOfKind(o.Cards, kinds...)); err != nil {
		return err
	}
	priced := o.Deck == Shop || o.Deck == Armory || o.Deck == Chest
	if !owed || len(o.Cards) == 0 || len(o.Cards) > MostCards || priced && len(o.Wares) != len(o.Cards) || !priced && len(o.Wares) > 0 ||
		o.Restocks < 0 || o.Restocks > maxCount || slices.ContainsFunc(o.Wares, func(w Ware) bool { return w.Price < 0 || w.Price > maxCount }) {
		return errors.New("the run has an impossible offer")
	}
	return nil
}
