package trial

import (
	"fmt"
	"maps"
	"slices"

	"cindercrown/core/combat"
	"cindercrown/core/content"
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
	for slot, typed := range [combat.Slots]string{combat.Ranged: s.Ranged, combat.Melee: s.Melee} {
		if err := arm(&b, combat.Slot(slot), typed); err != nil {
			return b, fmt.Errorf("%v: %w", combat.Slot(slot), err)
		}
	}
	for i, typed := range s.Give {
		if err := give(&b, typed); err != nil {
			return b, fmt.Errorf("give[%d]: %w", i, err)
		}
	}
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

func arm(b *run.Build, slot combat.Slot, typed string) error {
	switch catalog.Clean(typed) {
	case "":
		return nil
	case "none":
		b.Weapons[slot] = nil
		return nil
	}
	id, err := catalog.ID("weapon", typed, "weapon")
	if err != nil {
		return err
	}
	w := content.Weapon(id)
	if w.Slot != slot {
		return fmt.Errorf("%s is a %v weapon", id, w.Slot)
	}
	b.Weapons[slot] = w
	return nil
}

func give(b *run.Build, typed string) error {
	id, err := catalog.ID("thing to give", typed, "power", "boon", "reward", "weapon")
	if err != nil {
		return err
	}
	if w := content.Weapon(id); w != nil {
		b.Weapons[w.Slot] = w
		return nil
	}
	c := content.Card(id)
	if c.MaxStack > 0 && b.Stacks(c) >= c.MaxStack {
		return fmt.Errorf("%s is past its stack limit of %d", id, c.MaxStack)
	}
	b.Cards = append(b.Cards, c)
	b.Base[stat.Gold] = fixed.Add(b.Base[stat.Gold], fixed.Int(c.Gold))
	return nil
}
