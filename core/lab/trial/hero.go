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
	for slot, typed := range [combat.Slots]string{combat.Ranged: s.Ranged, combat.Melee: s.Melee} {
		if err := arm(&b, combat.Slot(slot), typed); err != nil {
			return b, fmt.Errorf("%v: %w", combat.Slot(slot), err)
		}
	}
	brought := map[*card.Card]bool{}
	for i, typed := range s.Give {
		if err := give(&b, typed, brought); err != nil {
			return b, fmt.Errorf("give[%d]: %w", i, err)
		}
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

// give adds to a build. brought holds the nodes that came as ancestors, and may still be named once.
func give(b *run.Build, typed string, brought map[*card.Card]bool) error {
	id, err := catalog.ID("thing to give", typed, "power", "boon", "reward", "weapon", "ability", "passive", "empower")
	if err != nil {
		return err
	}
	if w := content.Weapon(id); w != nil {
		b.Weapons[w.Slot] = w
		return nil
	}
	c := content.Card(id)
	if brought[c] {
		delete(brought, c)
		return nil
	}
	if err := giveAncestors(b, c, brought); err != nil {
		return err
	}
	if c.MaxStack > 0 && b.Stacks(c) >= c.MaxStack {
		return fmt.Errorf("%s is past its stack limit of %d", id, c.MaxStack)
	}
	b.Cards = append(b.Cards, c)
	b.Base[stat.Gold] = fixed.Add(b.Base[stat.Gold], fixed.Int(c.Gold))
	return nil
}

func giveAncestors(b *run.Build, c *card.Card, brought map[*card.Card]bool) error {
	if c.Empowers != nil && b.Stacks(c.Empowers) == 0 {
		return fmt.Errorf("%s needs %s", c.ID, c.Empowers.ID)
	}
	if c.Tier == 0 {
		return nil
	}
	for _, node := range c.Path() {
		switch owned := b.Highest(c.Ladder); {
		case b.Stacks(node) > 0:
		case owned != node.Parent:
			return fmt.Errorf("%s is on a branch that %s has closed", c.ID, owned.ID)
		case owned == nil && !b.HasRoomFor(node):
			return fmt.Errorf("%s finds all its slots full", c.ID)
		case node != c:
			b.Cards, brought[node] = append(b.Cards, node), true
		}
	}
	return nil
}
