package main

import "strings"

// page says how one folder of sources becomes one PNG.
type page struct {
	name   string             // of the folder and the PNG
	scale  float64            // texels to the SVG unit
	scales map[string]float64 // sprites that need another scale
	copies map[string]string  // further sprites, each to its source on any page
	rims   map[string]string  // likewise, but baked as white silhouettes
	// held lists the prefixes of what the hero holds. Each such sprite is copied, for cards, as item_*.
	held  []string
	fonts bool
}

var pages = []page{
	{
		name:  "world",
		scale: 0.75,
		rims: map[string]string{
			"rim_hero_wanderer":     "hero_wanderer",
			"rim_hero_knight":       "hero_knight",
			"rim_hero_ranger":       "hero_ranger",
			"rim_hero_mage":         "hero_mage",
			"rim_hero_thief":        "hero_thief",
			"rim_hero_berserker":    "hero_berserker",
			"rim_hero_wraith":       "hero_wraith",
			"rim_hero_chronomancer": "hero_chronomancer",
			"rim_hero_warlock":      "hero_warlock",
			"rim_hero_hellknight":   "hero_hellknight",
			"rim_hero_paladin":      "hero_paladin",
			"rim_hero_seraph":       "hero_seraph",
			"rim_hero_fox":          "hero_fox",
			"rim_hero_witch":        "hero_witch",
			"rim_hero_clockwork":    "hero_clockwork",
			"rim_hero_avatar":       "hero_avatar",
			"rim_hero_beast":        "hero_beast",
		},
	},
	// What lies flat under a fight, or around it, and so is never sorted among the creatures.
	{name: "ground", scale: 0.75},
	{
		name:   "ui",
		scale:  1.5,
		scales: map[string]float64{"ui_rays": 0.75},
		copies: map[string]string{"big_hero_wanderer": "hero_wanderer"},
		fonts:  true,
	},
	{
		name:  "title",
		scale: 1.75,
		copies: map[string]string{
			"big_hero_knight":   "hero_knight",
			"big_weapon_sword":  "weapon_sword",
			"big_pickup_crown":  "pickup_crown",
			"big_enemy_grunt_a": "enemy_grunt_a",
			"big_enemy_grunt_b": "enemy_grunt_b",
			"big_enemy_archer":  "enemy_archer_a",
			"big_enemy_shaman":  "enemy_shaman_a",
			"big_enemy_shield":  "enemy_shield_a",
			"big_enemy_runner":  "enemy_runner_a",
			"big_enemy_bomber":  "enemy_bomber_a",
		},
	},
	{
		name:  "heroes",
		scale: 1.75,
		copies: map[string]string{
			"big_hero_ranger":       "hero_ranger",
			"big_hero_mage":         "hero_mage",
			"big_hero_thief":        "hero_thief",
			"big_hero_berserker":    "hero_berserker",
			"big_hero_wraith":       "hero_wraith",
			"big_hero_chronomancer": "hero_chronomancer",
			"big_hero_warlock":      "hero_warlock",
			"big_hero_hellknight":   "hero_hellknight",
			"big_hero_paladin":      "hero_paladin",
			"big_hero_seraph":       "hero_seraph",
		},
	},
	{
		name:  "pack",
		scale: 1.75,
		copies: map[string]string{
			"big_hero_fox":       "hero_fox",
			"big_hero_witch":     "hero_witch",
			"big_hero_clockwork": "hero_clockwork",
		},
	},
	{name: "bosses", scale: 0.75},
	{name: "regalia", scale: 1.5},
	{name: "map", scale: 1.75, scales: map[string]float64{"map_backdrop": 1.25}},
	// Doors, gates, keepers and wares.
	{name: "halls", scale: 1.5, copies: map[string]string{"reward_chest": "pickup_chest"}},
	{name: "food", scale: 1.5},
	{name: "items", scale: 1.5, held: []string{"weapon_", "offhand_"}},
	// The glyphs of the ability trees; the passives' are with the global ones.
	{name: "melee", scale: 1.5},
	{name: "global", scale: 1.5},
	{name: "ranged", scale: 1.5},
}

// tiles reports whether a sprite is laid edge to edge with others.
func tiles(name string) bool {
	return strings.HasPrefix(name, "floor_") || strings.HasPrefix(name, "wall")
}
