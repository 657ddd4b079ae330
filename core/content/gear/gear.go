// Package gear declares what the hero holds and wears, and the enchantments of weapons.
package gear

import (
	"cmp"
	"slices"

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

// weapon declares a weapon.
func weapon(p piece, w combat.Weapon) *card.Card {
	w.Look = cmp.Or(w.Look, [...]string{"weapon_bow", "weapon_sword"}[w.Slot])
	p.Icon.Glyph = [...]string{"bow", "sword"}[w.Slot]
	if p.Kit |= [...]card.Kit{card.RangedWeapon, card.MeleeWeapon}[w.Slot]; w.Drain > 0 {
		p.Kit |= card.ManaWeapon
	}
	c := p.declare("weapon", card.Place(w.Slot), &w)
	c.Sockets = sockets[p.Rarity]
	return c
}

// wearable declares a shield, an armor or a charm.
func wearable(place card.Place, p piece) *card.Card {
	p.Icon.Glyph = "shield"
	return p.declare("gear", place, nil)
}

// enchantment declares one for the weapons that have any of its kit. Its triggers on an attack or a hit
// answer only to the weapon that bears it, and its modifiers count for all that the hero does.
func enchantment(p piece) *card.Card { return p.declare("enchantment", 0, nil) }

// All returns everything, by kind, place, rarity and name.
func All() []*card.Card {
	return slices.SortedFunc(slices.Values(declared), func(a, b *card.Card) int {
		return cmp.Or(cmp.Compare(b.Kind(), a.Kind()), cmp.Compare(a.Place, b.Place), cmp.Compare(a.Rarity, b.Rarity), cmp.Compare(a.Name, b.Name))
	})
}

// ForTraining reports whether a weapon is one of those that never drop in a run.
func ForTraining(c *card.Card) bool { return c == TrainingBow || c == TrainingSword }
