// Package card describes what a player can be offered and take.
package card

import (
	"strings"

	"cindercrown/core/combat"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// Card is an item as a player meets it.
type Card struct {
	combat.Item
	Name, Text string
	Rarity     stat.Rarity
	MaxStack   int
	Family     string // cards of a family that the hero owns are drawn more often
	Icon       Icon
	Needs      Needs
	Figure     Figure

	// Where an ability stands in its tree, and the numbers that its text names.
	Group    Group
	Tier     int
	Parent   *Card
	Branches []*Card // also an event's options, and the equally likely outcomes of a gamble
	Figures  []Figure
	// Empowers is the base of the finished tree that this card makes stronger.
	Empowers *Card

	// Of gear: where it is worn, what it counts as, and how many enchantments a weapon holds. An
	// enchantment's Kit is what a weapon must have some of to take it; zero is any weapon.
	Place   Place
	Kit     Kit
	Sockets int
	// Creed names the alignment whose merchant alone sells it, or Ethereal. The rest is found anywhere.
	Creed Creed

	Gift Gift
}

// Kind returns the first part of the card's id, such as "power" or "trait".
func (c *Card) Kind() string {
	kind, _, _ := strings.Cut(c.ID, "/")
	return kind
}

// Group is a family of ability trees, or of traits.
type Group string

const (
	Melee  Group = "melee"
	Ranged Group = "ranged"
	Global Group = "global"
	// Passive trees are never cast. They have slots of their own, and every class draws them.
	Passive Group = "passive"

	STR         Group = "str"
	DEX         Group = "dex"
	INT         Group = "int"
	OfClass     Group = "class"
	Conditional Group = "conditional"
)

// Path returns the nodes from an ability's base down to it.
func (c *Card) Path() []*Card {
	if c.Parent == nil {
		return []*Card{c}
	}
	return append(c.Parent.Path(), c)
}

// Needs is what unlocks a card.
type Needs struct {
	Stat  stat.Stat
	Bonus int64 // of Stat, from powers alone
	Card  *Card
	Class string // the id of the class that a trait belongs to
	Tier  int    // the world tier from which it is found
	Kit   Kit    // all that a trait needs to be awake
}

// Figure is a number that a card shows and that is no stat, such as a trigger's chance.
type Figure struct {
	Key    string // what an ability's text calls it
	Label  string
	Amount fixed.Num
	Unit   string
	Lower  bool // less is better
}

func (f Figure) String() string { return f.Amount.String() + f.Unit }

// Icon is a glyph (what it does) in an element's colours, with a badge (how it differs).
type Icon struct {
	Glyph   string
	Element Element
	Badge   string
	Picture string // a sprite in its own colours, in place of the glyph
}

// Element is the colouring of an icon.
type Element uint8

const (
	Steel Element = iota + 1
	Fire
	Frost
	Storm
	Venom
	Shadow
	Holy
	Blood
)

var slug = strings.NewReplacer(" ", "-", "'", "", "’", "")

// ID returns the id of a thing with this kind and name: "power/double-shot".
func ID(kind, name string) string {
	return kind + "/" + slug.Replace(strings.ToLower(name))
}

// Fill writes an amount into a text's {n}, so that a card cannot say one number and do another.
// A {s} becomes the plural's s.
func Fill(text string, amount fixed.Num) string {
	plural := "s"
	if amount == fixed.One {
		plural = ""
	}
	return strings.NewReplacer("{n}", amount.String(), "{s}", plural).Replace(text)
}
