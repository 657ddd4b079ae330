package trial

import (
	"fmt"
	"slices"

	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/trait"
	"cindercrown/core/fixed"
	"cindercrown/core/lab/catalog"
	"cindercrown/core/run"
	"cindercrown/core/stat"
)

// giver adds to a build.
type giver struct {
	*run.Build
	brought map[*card.Card]bool // the nodes that came as ancestors, and may still be named once
	filled  [card.Places]bool   // by what was given, and not by the class
}

// giveAll gives things in order, but enchantments last, so that none is lost with a weapon that is replaced.
func giveAll(b *run.Build, typed []string) error {
	cards := make([]*card.Card, len(typed))
	for i := range typed {
		id, err := catalog.ID("thing to give", typed[i], "power", "boon", "reward", "weapon", "ability", "passive", "empower",
			"food", "trait", "gear", "enchantment", "booze", "perk")
		if err != nil {
			return fmt.Errorf("give[%d]: %w", i, err)
		}
		cards[i] = content.Card(id)
	}
	g := giver{Build: b, brought: map[*card.Card]bool{}}
	for _, enchanting := range []bool{false, true} {
		for i, c := range cards {
			if (c.Kind() == "enchantment") != enchanting {
				continue
			}
			if err := g.give(c); err != nil {
				return fmt.Errorf("give[%d]: %w", i, err)
			}
		}
	}
	return nil
}

func (g *giver) give(c *card.Card) error {
	switch kind := c.Kind(); {
	case kind == "weapon" || kind == "gear":
		return g.wear(c)
	case kind == "enchantment":
		return g.enchant(c)
	case kind == "trait" && len(g.OfKind(kind)) == trait.Most:
		return fmt.Errorf("%s is past the limit of %d traits", c.ID, trait.Most)
	case g.TooTipsyFor(c):
		return fmt.Errorf("%s is past the tipsiness limit", c.ID)
	case g.brought[c]:
		delete(g.brought, c)
		return nil
	}
	if err := g.giveAncestors(c); err != nil {
		return err
	}
	if c.MaxStack > 0 && g.Stacks(c) >= c.MaxStack {
		return fmt.Errorf("%s is past its stack limit of %d", c.ID, c.MaxStack)
	}
	g.Cards = append(g.Cards, c)
	g.Base[stat.Gold] = fixed.Add(g.Base[stat.Gold], fixed.Int(c.Gift.Gold))
	return nil
}

// wear puts a piece in the first of its places that nothing given has filled.
func (g *giver) wear(c *card.Card) error {
	for _, place := range g.Fits(c) {
		if !g.filled[place] {
			g.Worn[place], g.filled[place] = run.Piece{Card: c}, true
			return nil
		}
	}
	return fmt.Errorf("%s finds all its slots full", c.ID)
}

// enchant lays an enchantment on the first weapon with a socket free. It prefers one that was given, and
// above that one of the kind that it asks for; but that is a prerequisite, which giving skips.
func (g *giver) enchant(c *card.Card) error {
	weapons := []card.Place{card.Bow, card.Hand, card.OffHand}
	given := slices.DeleteFunc(g.Fits(c), func(place card.Place) bool { return !g.filled[place] })
	for _, place := range slices.Concat(given, g.Fits(c), weapons) {
		p := g.Worn[place]
		if p.Card == nil || p.Weapon == nil || len(p.Enchantments) >= g.Sockets(p.Card) || slices.Contains(p.Enchantments, c) {
			continue
		}
		// A fight tells weapons apart by their ids, and no run deals a second copy of one that is held.
		if place != card.Bow && g.Worn[card.Hand].Card == g.Worn[card.OffHand].Card {
			return fmt.Errorf("%s cannot be laid on just one of two copies of %s", c.ID, p.ID)
		}
		*g.Build = *g.Wearing(run.Piece{Card: c}, place)
		return nil
	}
	return fmt.Errorf("%s finds no weapon with a slot free", c.ID)
}

func (g *giver) giveAncestors(c *card.Card) error {
	if c.Empowers != nil && g.Stacks(c.Empowers) == 0 {
		return fmt.Errorf("%s needs %s", c.ID, c.Empowers.ID)
	}
	if c.Tier == 0 {
		return nil
	}
	for _, node := range c.Path() {
		switch owned := g.Highest(c.Ladder); {
		case g.Stacks(node) > 0:
		case owned != node.Parent:
			return fmt.Errorf("%s is on a branch that %s has closed", c.ID, owned.ID)
		case owned == nil && !g.HasRoomFor(node):
			return fmt.Errorf("%s finds all its slots full", c.ID)
		case node != c:
			g.Cards, g.brought[node] = append(g.Cards, node), true
		}
	}
	return nil
}
