package trial

import (
	"fmt"
	"maps"
	"slices"

	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/content/trait"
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

// enchant lays an enchantment on the first weapon that takes it and has a socket free.
func enchant(b *run.Build, c *card.Card) error {
	for _, place := range b.Fits(c) {
		if weapon := b.Worn[place]; len(weapon.Enchantments) < b.Sockets(weapon.Card) {
			*b = *b.Wearing(run.Piece{Card: c}, place)
			return nil
		}
	}
	return fmt.Errorf("%s finds no weapon that takes it and has a slot free", c.ID)
}

// give adds to a build. brought holds the nodes that came as ancestors, and may still be named once.
func give(b *run.Build, typed string, brought map[*card.Card]bool) error {
	id, err := catalog.ID("thing to give", typed, "power", "boon", "reward", "weapon", "ability", "passive", "empower",
		"food", "trait", "gear", "enchantment", "booze", "perk")
	if err != nil {
		return err
	}
	c := content.Card(id)
	switch kind := c.Kind(); {
	case kind == "weapon" || kind == "gear":
		b.Worn[c.Place] = run.Piece{Card: c}
		return nil
	case kind == "enchantment":
		return enchant(b, c)
	case kind == "trait" && len(b.OfKind(kind)) == trait.Most:
		return fmt.Errorf("%s is past the limit of %d traits", id, trait.Most)
	case b.TooTipsyFor(c):
		return fmt.Errorf("%s is past the tipsiness limit", id)
	case brought[c]:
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
	b.Base[stat.Gold] = fixed.Add(b.Base[stat.Gold], fixed.Int(c.Gift.Gold))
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
