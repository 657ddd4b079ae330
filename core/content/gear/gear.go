// Package gear declares what the hero holds and wears, and the enchantments of weapons.
package gear

import (
	"cmp"
	"slices"
	"strings"

	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/content/figure"
	"cindercrown/core/stat"
)

// piece is a weapon or other gear. Its text names its numbers as an ability's does.
type piece struct {
	Name, Text string
	Rarity     stat.Rarity
	Icon       card.Icon
	Weight     float64
	Kit        card.Kit // what it counts as, beyond what follows from its weapon
	Creed      card.Creed
	Mods       []stat.Mod
	Triggers   []combat.Trigger
}

// sockets is how many enchantments a weapon of each rarity holds.
var sockets = [stat.Rarities]int{1, 1, 2, 2, 3}

var declared []*card.Card

func (p piece) declare(kind string, place card.Place, w *combat.Weapon) *card.Card {
	if p.Weight > 0 {
		p.Mods = append(p.Mods, stat.Plus(stat.Weight, p.Weight))
	}
	c := figure.Card(kind, card.Card{
		Item: combat.Item{Mods: p.Mods, Triggers: p.Triggers, Weapon: w}, Name: p.Name, Text: p.Text,
		Rarity: p.Rarity, Icon: p.Icon, Place: place, Kit: p.Kit, Creed: p.Creed,
	})
	declared = append(declared, c)
	return c
}

// largeCopy starts the name of the copy for cards that the baker makes of whatever the hero holds.
const largeCopy = "item_"

// sprite returns the name of the piece's drawing, such as weapon_frost_staff.
func (p piece) sprite(prefix string) string {
	return strings.NewReplacer("/", "_", "-", "_").Replace(card.ID(prefix, p.Name))
}

// weapon declares a weapon.
func weapon(p piece, w combat.Weapon) *card.Card {
	w.Look = cmp.Or(w.Look, p.sprite("weapon"))
	p.Icon.Picture = largeCopy + w.Look
	if p.Kit |= [...]card.Kit{card.RangedWeapon, card.MeleeWeapon}[w.Slot]; w.Drain > 0 {
		p.Kit |= card.ManaWeapon
	}
	c := p.declare("weapon", card.Place(w.Slot), &w)
	c.Sockets = sockets[p.Rarity]
	return c
}

// wearable declares an armor or a charm.
func wearable(place card.Place, p piece) *card.Card {
	p.Icon.Picture = p.sprite("gear")
	return p.declare("gear", place, nil)
}

// shield declares a shield.
func shield(p piece) *card.Card {
	p.Kit |= card.Shield
	p.Icon.Picture = largeCopy + p.sprite("offhand")
	return p.declare("gear", card.OffHand, nil)
}

// ShieldLook returns the sprite that a shield has in the hero's hand.
func ShieldLook(c *card.Card) string { return strings.TrimPrefix(c.Icon.Picture, largeCopy) }

// enchantment declares one for the weapons that have any of its kit. Its triggers on an attack or a hit
// answer only to the weapon that bears it, and work with that weapon's hit. Its modifiers count for all
// that the hero does.
func enchantment(p piece) *card.Card { //nolint:unparam // the result lets it be declared as a variable
	p.Icon.Badge = "rune"
	c := p.declare("enchantment", 0, nil)
	for i := range c.Triggers {
		c.Triggers[i].Power = combat.OfCause
	}
	return c
}

// All returns everything, by kind, place, rarity and name.
func All() []*card.Card {
	return slices.SortedFunc(slices.Values(declared), func(a, b *card.Card) int {
		return cmp.Or(cmp.Compare(b.Kind(), a.Kind()), cmp.Compare(a.Place, b.Place), cmp.Compare(a.Rarity, b.Rarity), cmp.Compare(a.Name, b.Name))
	})
}

// ForTraining reports whether a weapon is one of those that never drop in a run.
func ForTraining(c *card.Card) bool { return c == TrainingBow || c == TrainingSword }
