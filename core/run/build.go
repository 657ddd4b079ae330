package run

import (
	"fmt"
	"slices"

	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/boon"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// Build is a hero outside any fight: what they are, hold and have taken.
type Build struct {
	Class   *class.Class
	Base    stat.Sheet
	Worn    [card.Places]Piece
	Cards   []*card.Card // in the order taken, repeated for each stack
	Planted []Planting
	Level   int
	Manual  [combat.ActiveSlots]bool // the slots whose auto-cast is off
}

// NewBuild returns a class as it starts.
func NewBuild(c *class.Class) Build {
	b := Build{Class: c, Base: c.Stats, Level: 1}
	for place, gear := range c.Gear {
		b.Worn[place].Card = gear
	}
	return b
}

// Loadout returns the build as a fight takes it.
func (b *Build) Loadout() combat.Loadout {
	l := combat.Loadout{Class: &b.Class.Kind, Base: b.Base}
	b.dress(&l)
	for _, c := range b.Cards {
		if b.Asleep(c) {
			continue
		}
		if c.Empowers == nil {
			l.Items = append(l.Items, &c.Item)
		} else if node := b.Highest(c.Empowers.Ladder); node != nil {
			l.Boosts = append(l.Boosts, &node.Item)
		}
	}
	for slot, node := range b.Actives() {
		l.Actives[slot] = combat.Slotted{Item: &node.Item, Manual: b.Manual[slot]}
	}
	return l
}

// Stats returns the hero's stats, after caps.
func (b *Build) Stats() stat.Sheet { return b.Loadout().Stats() }

// With returns the build as it would be with one more card.
func (b *Build) With(c *card.Card) *Build {
	with := *b
	with.Cards = append(slices.Clip(b.Cards), c)
	return &with
}

// Stacks returns how many times the hero has taken a card.
func (b *Build) Stacks(c *card.Card) int {
	n := 0
	for _, owned := range b.Cards {
		if owned == c {
			n++
		}
	}
	return n
}

// Highest returns the best card owned on a ladder, or nil.
func (b *Build) Highest(ladder string) *card.Card {
	var best *card.Card
	for _, c := range b.Cards {
		if ladder != "" && c.Ladder == ladder && (best == nil || c.Rung > best.Rung) {
			best = c
		}
	}
	return best
}

// maxed reports that taking a card is impossible or would change nothing: it is at its stack limit,
// below a tier that the hero owns, or only raises stats that are at their caps.
func (b *Build) maxed(c *card.Card, stats *stat.Sheet) bool {
	if best := b.Highest(c.Ladder); b.Stacks(c) >= c.MaxStack || best != nil && best.Rung >= c.Rung {
		return true
	}
	return c.Tier == 0 && len(c.Triggers) == 0 && len(c.Mods) > 0 &&
		!slices.ContainsFunc(c.Mods, func(m stat.Mod) bool { return stats[m.Stat] < m.Stat.Cap() })
}

// PowerBonus returns how much of a stat comes from powers, which is all that prerequisites count.
func (b *Build) PowerBonus(s stat.Stat) fixed.Num {
	var sum fixed.Num
	for _, c := range b.Cards {
		for _, m := range c.Mods {
			if m.Stat == s && c.Kind() == "power" {
				sum += m.Amount
			}
		}
	}
	return sum
}

// Missing says what the hero lacks to unlock a card, or is empty if nothing.
func (b *Build) Missing(c *card.Card) string {
	needs := c.Needs
	if b.Asleep(c) {
		return fmt.Sprint("Needs ", needs.Kit)
	}
	if needs.Card != nil && b.Stacks(needs.Card) == 0 {
		return "Needs " + needs.Card.Name
	}
	if needs.Bonus == 0 {
		return ""
	}
	if have := b.PowerBonus(needs.Stat); have < fixed.Int(needs.Bonus) {
		return fmt.Sprintf("Needs +%d %v from powers (you have +%v)", needs.Bonus, needs.Stat, have)
	}
	return ""
}

func (b *Build) ownsFamily(family string) bool {
	return family != "" && slices.ContainsFunc(b.Cards, func(c *card.Card) bool { return c.Family == family })
}

// Actives returns the ability in each slot that is filled: the furthest node of each tree, in the
// order in which the trees were taken.
func (b *Build) Actives() []*card.Card { return b.trees(false, combat.ActiveSlots) }

// PassiveSlots is how many passive trees the hero can have.
const PassiveSlots = 3

// Passives is [Build.Actives] for the passive slots.
func (b *Build) Passives() []*card.Card { return b.trees(true, PassiveSlots) }

func (b *Build) trees(passive bool, slots int) (nodes []*card.Card) {
	for _, c := range b.Cards {
		if c.Tier == 1 && (c.Group == card.Passive) == passive && len(nodes) < slots {
			nodes = append(nodes, b.Highest(c.Ladder))
		}
	}
	return nodes
}

// HasRoomFor reports whether a slot is free for a tree.
func (b *Build) HasRoomFor(tree *card.Card) bool {
	if tree.Group == card.Passive {
		return len(b.Passives()) < PassiveSlots
	}
	return len(b.Actives()) < combat.ActiveSlots
}

// Planting is the level at which a passive tree was taken. One that is not listed was there from level 1.
type Planting struct {
	Tree  string `cbor:"tree"`
	Level int    `cbor:"level"`
}

// ripening is how many levels after its base a passive's branches are first offered.
const ripening = 2

func (b *Build) ripe(node *card.Card) bool {
	return b.Level >= tierLevels[node.Tier+1] && !slices.ContainsFunc(b.Planted, func(p Planting) bool {
		return p.Tree == node.Ladder && b.Level < p.Level+ripening
	})
}

// The level from which each tier of an ability is offered.
var tierLevels = [...]int{2: 3, 3: 8}

// upgrades returns the branches that the hero's level allows, and the Empower of each finished tree.
// A tree whose every branch is banished is finished too.
func (b *Build) upgrades(banished []string) []*card.Card {
	var cards []*card.Card
	for _, node := range b.Trees() {
		if slices.ContainsFunc(node.Branches, func(c *card.Card) bool { return !slices.Contains(banished, c.ID) }) {
			if b.ripe(node) {
				cards = append(cards, node.Branches...)
			}
		} else if empower := content.EmpowerOf(node); b.Stacks(empower) < empower.MaxStack {
			cards = append(cards, empower)
		}
	}
	return cards
}

// novelties returns the boons, and while a slot is free the trees that the class draws.
func (b *Build) novelties() []*card.Card {
	cards := slices.Clone(boon.All)
	for _, c := range content.Abilities {
		if c.Tier == 1 && (c.Group == card.Passive || slices.Contains(b.Class.Draws, c.Group)) && b.HasRoomFor(c) {
			cards = append(cards, c)
		}
	}
	return cards
}
