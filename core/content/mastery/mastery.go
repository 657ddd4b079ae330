// Package mastery declares the perks that crowns buy, and what a point of mastery costs.
package mastery

import (
	"slices"

	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/content/figure"
	"cindercrown/core/stat"
)

// MostPoints is all the points that there are to spend.
const MostPoints = 30

// Cost returns the mastery that fills the bar for a point, the first being 1.
func Cost(point int) int64 { return 28 + 12*int64(point) }

// Points returns the points that so much mastery has earned, and what is left towards the next.
func Points(mastery int64) (points int, left int64) {
	for points < MostPoints && mastery >= Cost(points+1) {
		points++
		mastery -= Cost(points)
	}
	return points, mastery
}

// Branch is an arm of the map.
type Branch uint8

const (
	North Branch = iota
	East
	South
	West
	Branches
)

func (b Branch) String() string { return [Branches]string{"North", "East", "South", "West"}[b] }

// Focus says what the branch is about.
func (b Branch) Focus() string {
	return [Branches]string{"Survival and economy", "Loot and gambling", "Weapons and enchantments", "Combat and rewards"}[b]
}

// Type is how a node is bought.
type Type string

const (
	Linear Type = "linear" // a point at a time, up to its card's MaxStack
	Choice Type = "choice" // one of its perks closes the others for good
	Unlock Type = "unlock"
)

// Node is a place on the map. It opens once a point has been spent on the one that it follows.
type Node struct {
	Branch Branch
	Type   Type
	Perks  []*card.Card // one, unless it is a choice
	After  *Node        // nil next to the middle
}

// NodeOf returns the node of the perk with this id, or nil.
func NodeOf(id string) *Node {
	for _, n := range Nodes {
		if slices.ContainsFunc(n.Perks, func(c *card.Card) bool { return c.ID == id }) {
			return n
		}
	}
	return nil
}

// CanBuy reports whether a perk can be added to those owned, which are repeated for each point, points aside.
func CanBuy(owned []string, id string) bool {
	n := NodeOf(id)
	if n == nil || n.After != nil && n.After.Spent(owned) == 0 {
		return false
	}
	return n.Spent(owned) < n.Perks[0].MaxStack
}

// Spent returns how many of the owned points are in the node.
func (n *Node) Spent(owned []string) (points int) {
	for _, id := range owned {
		if slices.ContainsFunc(n.Perks, func(c *card.Card) bool { return c.ID == id }) {
			points++
		}
	}
	return points
}

// perk declares one that is bought once. Its gift is given as each run starts.
func perk(name, text, glyph string, gift card.Gift, mods ...stat.Mod) *card.Card {
	return figure.Card("perk", card.Card{
		Item: combat.Item{Mods: mods}, Name: name, Text: text, MaxStack: 1, Gift: gift, Icon: card.Icon{Glyph: glyph},
	})
}

func linear(points int, c *card.Card) *Node {
	c.MaxStack = points
	return &Node{Type: Linear, Perks: []*card.Card{c}}
}

func choice(perks ...*card.Card) *Node { return &Node{Type: Choice, Perks: perks} }

func unlock(c *card.Card) *Node { return &Node{Type: Unlock, Perks: []*card.Card{c}} }

// branch joins nodes into an arm: a first, and from it two paths.
func branch(b Branch, element card.Element, first *Node, paths ...[]*Node) []*Node {
	all := []*Node{first}
	for _, path := range paths {
		after := first
		for _, n := range path {
			n.After, after = after, n
		}
		all = append(all, path...)
	}
	for _, n := range all {
		n.Branch = b
		for _, c := range n.Perks {
			c.Icon.Element = element
		}
	}
	return all
}
