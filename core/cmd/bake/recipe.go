package main

import "strings"

// recipe says how a tree of sources becomes sprites. A scale is in texels to the SVG unit.
type recipe struct {
	folders map[string]float64 // the scale of each
	scales  map[string]float64 // sprites that need another than their folder's
	copies  []copying
}

// copying makes a further sprite of some sources, named with a prefix.
type copying struct {
	prefix string
	of     []string // names, or patterns for path.Match
	scale  float64
	style  style
}

type style int

const (
	asDrawn style = iota
	asRim         // a white silhouette
	asItem        // laid diagonally if it is long, and trimmed, to fill a square plate
)

const arenaScale, interfaceScale, posterScale = 0.75, 1.5, 1.75

var gameRecipe = recipe{
	folders: map[string]float64{
		"world": arenaScale, "bosses": arenaScale, "ground": arenaScale,
		"ui": interfaceScale, "regalia": interfaceScale, "halls": interfaceScale, "food": interfaceScale, "items": interfaceScale,
		"melee": interfaceScale, "ranged": interfaceScale, "global": interfaceScale,
		"title": posterScale, "map": posterScale, "pack": posterScale,
	},
	scales: map[string]float64{"ui_rays": 0.75, "map_backdrop": 1.25, "boss_death": 1.7},
	copies: []copying{
		{"rim_", []string{"hero_*"}, arenaScale, asRim},
		{"item_", []string{"weapon_*", "offhand_*"}, interfaceScale, asItem},
		{"big_", []string{
			"hero_wanderer", "hero_knight", "hero_ranger", "hero_mage", "hero_thief", "hero_berserker", "hero_wraith",
			"hero_chronomancer", "hero_warlock", "hero_hellknight", "hero_paladin", "hero_seraph",
			"hero_fox", "hero_witch", "hero_clockwork",
			"enemy_grunt_[ab]", "enemy_archer_a", "enemy_shaman_a", "enemy_shield_a", "enemy_runner_a", "enemy_bomber_a",
			"weapon_sword", "pickup_crown", "pickup_chest",
		}, posterScale, asDrawn},
	},
}

// tiles reports whether a sprite is laid edge to edge with others.
func tiles(name string) bool {
	return strings.HasPrefix(name, "floor_") || strings.HasPrefix(name, "wall")
}
