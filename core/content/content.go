// Package content gathers everything that the packages below it declare, and finds it by id.
package content

import (
	"slices"
	"sync"

	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/ability/global"
	"cindercrown/core/content/ability/melee"
	"cindercrown/core/content/ability/passive"
	"cindercrown/core/content/ability/ranged"
	"cindercrown/core/content/boon"
	"cindercrown/core/content/boss"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/content/door"
	"cindercrown/core/content/enemy"
	"cindercrown/core/content/event"
	"cindercrown/core/content/food"
	"cindercrown/core/content/gear"
	"cindercrown/core/content/mastery"
	"cindercrown/core/content/power"
	"cindercrown/core/content/trait"
	"cindercrown/core/content/world"
	"cindercrown/core/effect"
)

// Abilities lists every node of every tree, each before its branches, and each tree's Empower.
var Abilities = slices.Concat(melee.Trees.Cards(), ranged.Trees.Cards(), global.Trees.Cards(), passive.Trees.Cards())

// Traits lists every trait, and Gear every weapon, wearable and enchantment.
var Traits, Gear = trait.All(), gear.All()

// Cards lists everything that can be taken.
var Cards = slices.Concat(power.All, boon.All, Abilities, boon.Leftovers, []*card.Card{boon.Crown},
	Traits, Gear, food.Plain, food.Golden, food.Booze, []*card.Card{food.Cheese, door.Wanted},
	door.All, event.Cards(), mastery.Cards(), worldCards())

func worldCards() (all []*card.Card) {
	for _, w := range door.Wares {
		all = append(all, w.Card)
	}
	for _, g := range world.Gates {
		all = append(all, g.Card)
	}
	for _, c := range world.Cinders {
		all = append(all, c.Card)
	}
	return all
}

// Enemies lists every kind of enemy, and then every boss.
var Enemies = slices.Concat(enemy.All, boss.All)

// Book numbers all content for package combat.
var Book = sync.OnceValue(func() *combat.Book {
	return combat.NewBook(Cards, class.All, class.Trainee, Enemies, enemy.Affixes, enemy.Marching, boss.Fury, world.Places, effect.Shared)
})

var cardsByID = sync.OnceValue(func() map[string]*card.Card {
	byID := map[string]*card.Card{}
	for _, c := range Cards {
		byID[c.ID] = c
	}
	return byID
})

// Card returns the card with this id, or nil.
func Card(id string) *card.Card { return cardsByID()[id] }

// EmpowerOf returns the card that empowers a node's tree.
func EmpowerOf(node *card.Card) *card.Card { return Card(ability.EmpowerID(node)) }

// Enemy returns the kind of enemy or boss with this id, or nil.
func Enemy(id string) *combat.Kind {
	return find(Enemies, func(k *combat.Kind) bool { return k.ID == id })
}

// Cinder returns the Cinder with this id, or nil.
func Cinder(id string) *world.Cinder {
	return find(world.Cinders, func(c *world.Cinder) bool { return c.ID == id })
}

// Gate returns the gate with this id, or nil.
func Gate(id string) *world.Gate {
	return find(world.Gates, func(g *world.Gate) bool { return g.ID == id })
}

// Killer returns the enemy, boss or hazard with this id, or nil.
func Killer(id string) *combat.Kind { return Book().Kind(Book().Source(id)) }

// Class returns the playable class with this id, or nil.
func Class(id string) *class.Class {
	return find(class.All, func(c *class.Class) bool { return c.ID == id })
}

func find[T any](all []*T, match func(*T) bool) *T {
	if i := slices.IndexFunc(all, match); i >= 0 {
		return all[i]
	}
	return nil
}

// Name returns what players call the thing with this id.
func Name(id string) string {
	source := Book().Source(id)
	switch {
	case Card(id) != nil:
		return Card(id).Name
	case Book().Kind(source) != nil:
		return Book().Kind(source).Name
	}
	return id
}
