// Package ability turns a declared tree of abilities into cards. The trees are in the packages below it.
package ability

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/content/figure"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// Node is one ability of a tree. It keeps what its parent declares unless it declares its own: see
// [combat.Ability] for the fields that say how it is cast.
type Node struct {
	Name string
	// Text names its numbers as {damage} or {stun}, and they are read from the declaration.
	Text string
	Icon card.Icon // a Tier 2 adds a badge to its tree's glyph, and a Tier 3 has a glyph of its own

	Cooldown fixed.Ticks
	Charges  int32
	Stamina  int32
	Reach    fixed.Length
	Aim      combat.Aim
	When     combat.Condition

	// A node that declares its own Cast declares the rest of this group afresh.
	Cast   combat.Effect
	Holds  *combat.Status
	Roots  bool
	Moves  bool
	Travel fixed.Length

	// These are always on, and add to the parent's, unless the node Replaces both.
	Mods     []stat.Mod
	Triggers []combat.Trigger
	Replaces bool

	Branches []Node
}

// Tree is a base ability and all that it can become.
type Tree struct {
	Rarity stat.Rarity
	Base   Node
}

// Empowers is how many times a finished tree can be made stronger.
const Empowers = 5

var powerOf = map[card.Group]combat.Basis{card.Melee: combat.OfMelee, card.Ranged: combat.OfRanged, card.Global: combat.OfBest, card.Passive: combat.OfBest}

// Grove is the trees of one group. Each tree's file adds it, so that a new tree touches no other.
type Grove struct {
	Group card.Group
	trees []Tree
}

// Add plants a tree.
func (g *Grove) Add(t Tree) { g.trees = append(g.trees, t) }

// Cards returns every node, by the name of its tree and before its branches, and after each tree its Empower.
func (g *Grove) Cards() []*card.Card {
	var all []*card.Card
	for _, t := range slices.SortedFunc(slices.Values(g.trees), func(a, b Tree) int { return cmp.Compare(a.Base.Name, b.Base.Name) }) {
		base := len(all)
		all = t.Base.grow(all, &card.Card{Rarity: t.Rarity, Group: g.Group}, &Node{})
		all = append(all, empower(all[base]))
	}
	return all
}

func (n Node) grow(all []*card.Card, parent *card.Card, from *Node) []*card.Card {
	n.inherit(from)
	c := &card.Card{
		Item: combat.Item{ID: card.ID(kindOf(parent.Group), n.Name), Mods: n.Mods, Triggers: n.Triggers, Rung: parent.Tier + 1},
		Name: n.Name, Icon: n.Icon, Rarity: parent.Rarity, MaxStack: 1, Group: parent.Group, Tier: parent.Tier + 1,
	}
	if c.Ladder = c.ID; c.Tier > 1 {
		c.Parent, c.Ladder, c.ID = parent, parent.Ladder, card.ID(parent.Ladder, n.Name)
		parent.Branches = append(parent.Branches, c)
	}
	if c.Group != card.Passive {
		c.Active = &combat.Ability{
			Cooldown: n.Cooldown, Charges: n.Charges, Stamina: n.Stamina, Reach: n.Reach, Aim: n.Aim, When: n.When,
			Power: powerOf[c.Group], Cast: n.Cast, Holds: n.Holds, Roots: n.Roots, Moves: n.Moves, Travel: n.Travel,
		}
	}
	for i := range c.Triggers {
		c.Triggers[i].Power = cmp.Or(c.Triggers[i].Power, powerOf[c.Group])
	}
	c.Text, c.Figures = figure.Describe(c.ID, n.Text, &c.Item)

	all = append(all, c)
	for _, branch := range n.Branches {
		all = branch.grow(all, c, &n)
	}
	return all
}

func kindOf(g card.Group) string {
	if g == card.Passive {
		return "passive"
	}
	return "ability"
}

func (n *Node) inherit(parent *Node) {
	n.Icon.Glyph, n.Icon.Element = cmp.Or(n.Icon.Glyph, parent.Icon.Glyph), cmp.Or(n.Icon.Element, parent.Icon.Element)
	n.Cooldown, n.Charges, n.Stamina = cmp.Or(n.Cooldown, parent.Cooldown), cmp.Or(n.Charges, parent.Charges), cmp.Or(n.Stamina, parent.Stamina)
	n.Reach, n.Aim = cmp.Or(n.Reach, parent.Reach), cmp.Or(n.Aim, parent.Aim, combat.AtNearest)
	if n.When == nil {
		n.When = parent.When
	}
	if n.Cast == nil {
		n.Cast, n.Holds, n.Roots, n.Moves, n.Travel = parent.Cast, parent.Holds, parent.Roots, parent.Moves, parent.Travel
	}
	if !n.Replaces {
		n.Mods, n.Triggers = slices.Concat(parent.Mods, n.Mods), slices.Concat(parent.Triggers, n.Triggers)
	}
}

// EmpowerID returns the id of the card that empowers a node's tree.
func EmpowerID(node *card.Card) string {
	return "empower/" + strings.ReplaceAll(strings.TrimPrefix(node.Ladder, "ability/"), "/", "-")
}

func empower(base *card.Card) *card.Card {
	return &card.Card{
		Item: combat.Item{ID: EmpowerID(base)},
		Name: "Empower " + base.Name, Rarity: base.Rarity, MaxStack: Empowers, Empowers: base,
		Text: fmt.Sprintf("Its damage, healing, bonuses and control grow by %d%%.", combat.BoostPercent),
		Icon: card.Icon{Glyph: base.Icon.Glyph, Element: base.Icon.Element, Badge: "rank4"},
	}
}
