package trial

import (
	"fmt"
	"maps"
	"slices"

	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/fixed"
	"cindercrown/core/lab/catalog"
	"cindercrown/core/run"
	"cindercrown/core/stat"
)

// startingHP is the one key of Scenario.Stats that is not a stat.
const startingHP = "hp"

// Build checks the scenario and returns its hero.
func (s *Scenario) Build() (run.Build, error) {
	if err := s.check(); err != nil {
		return run.Build{}, err
	}
	b := run.NewBuild(class.Trainee)
	if s.Class != "" {
		id, err := catalog.ID("class", s.Class, "class")
		if err != nil {
			return b, fmt.Errorf("class: %w", err)
		}
		b = run.NewBuild(content.Class(id))
	}
	if err := s.setStats(&b.Base); err != nil {
		return b, fmt.Errorf("stats: %w", err)
	}
	for place, typed := range [...]string{card.Bow: s.Ranged, card.Hand: s.Melee, card.OffHand: s.OffHand} {
		if err := arm(&b, card.Place(place), typed); err != nil {
			return b, fmt.Errorf("%s: %w", card.Place(place).Key(), err)
		}
	}
	if err := giveAll(&b, s.Give); err != nil {
		return b, err
	}
	for i, c := range s.Casts {
		if c.Slot < 0 || c.Slot >= len(b.Actives()) {
			return b, fmt.Errorf("casts[%d]: the hero has no ability in slot %d", i, c.Slot)
		}
	}
	for slot := range b.Manual {
		b.Manual[slot] = !s.Autocast
	}
	b.Level = s.Level
	return b, nil
}

func (s *Scenario) setStats(base *stat.Sheet) error {
	var keys []string
	for st := range stat.Count {
		keys = append(keys, st.Key())
	}
	keys = append(keys, startingHP)
	seen := map[string]bool{}
	for _, typed := range slices.Sorted(maps.Keys(s.Stats)) {
		key, err := catalog.Match("stat", typed, keys)
		switch {
		case err != nil:
			return err
		case seen[key]:
			return fmt.Errorf("%s is set twice", key)
		case key != startingHP:
			base[slices.Index(keys, key)] = fixed.Of(s.Stats[typed])
		}
		seen[key] = true
	}
	return nil
}

// wound lowers the hero's health to what the scenario starts with.
func (s *Scenario) wound(hero *combat.Body) error {
	for typed, hp := range s.Stats {
		if catalog.Clean(typed) != startingHP {
			continue
		}
		if err := between(startingHP, hp, 1, float64(hero.HP)); err != nil {
			return fmt.Errorf("stats: %w", err)
		}
		hero.HP = int64(hp)
	}
	return nil
}

// arm sets a place to the gear that is named for it.
func arm(b *run.Build, place card.Place, typed string) error {
	switch catalog.Clean(typed) {
	case "":
		return nil
	case "none":
		b.Worn[place] = run.Piece{}
		return nil
	}
	id, err := catalog.ID("weapon", typed, "weapon", "gear")
	if err != nil {
		return err
	}
	c := content.Card(id)
	if !slices.Contains(b.Fits(c), place) {
		return fmt.Errorf("%s is a %s %s", id, c.Place.Key(), c.Kind())
	}
	b.Worn[place] = run.Piece{Card: c}
	return nil
}
