package render

import "cindercrown/core/canvas"

// scenery is how one place looks.
type scenery struct {
	floors, litter, clutter      []*canvas.Sprite
	seal, pillar, lamp, ornament *canvas.Sprite
	walls                        walls
	mood
}

// mood is what a place's sprites do not say.
type mood struct {
	light   canvas.Color // of its lamps
	burns   bool         // its lamps are open fires
	wash    canvas.Color // lies on its floor in patches
	cast    canvas.Color // tints its walls, which a sibling may share
	outside canvas.Color // tints what lies beyond them
	weather []drift
}

var keepScenery = &scenery{
	floors:  sprites("floor_a", "floor_b", "floor_c"),
	litter:  sprites("decal_moss", "decal_rubble", "decal_bones", "decal_crack", "decal_rubble", "decal_moss"),
	clutter: sprites("prop_barrel", "prop_crate", "prop_barrel", "prop_spikes"),
	seal:    canvas.Named("decal_seal"), pillar: canvas.Named("prop_pillar"),
	lamp: canvas.Named("prop_brazier"), ornament: canvas.Named("prop_totem"),
	walls: wallsOf("keep"),
	mood: mood{
		light: canvas.Hex(0xff8a3c), burns: true, wash: canvas.Hex(0x6a3420), cast: canvas.White, outside: canvas.Hex(0x3c3450),
		weather: []drift{embers(190)},
	},
}

// sceneries are by the look that a place names.
var sceneries = map[string]*scenery{
	"keep": keepScenery,
	"cellars": sceneryOf("cellars", "keep", mood{
		light: canvas.Hex(0xe0b858), wash: canvas.Hex(0x1c6870), cast: canvas.Hex(0xa8f0e0), outside: canvas.Hex(0x24404c),
		weather: []drift{drips, ripples(170), mist(0x5a8a88)},
	}),
	"rotwood": sceneryOf("rotwood", "rotwood", mood{
		light: canvas.Hex(0x9ad84a), wash: canvas.Hex(0x3c7a34), cast: canvas.White, outside: canvas.Hex(0x303c50),
		weather: []drift{motes(0xd0f070, 90), fallingLeaves},
	}),
	"hollow": sceneryOf("hollow", "hollow", mood{
		light: canvas.Hex(0xb8c070), wash: canvas.Hex(0x505068), cast: canvas.White, outside: canvas.Hex(0x282438),
		weather: []drift{gossamer, mist(0x8a7ca8)},
	}),
	"frostvault": sceneryOf("frostvault", "frostvault", mood{
		light: canvas.Hex(0x68d8d8), wash: canvas.Hex(0x4a78b0), cast: canvas.White, outside: canvas.Hex(0x181e34),
		weather: []drift{snow(58, 2.4, 0.5), snow(120, 4, 0.9)},
	}),
	"mines": sceneryOf("mines", "mines", mood{
		light: canvas.Hex(0xa068f0), wash: canvas.Hex(0x8a5a30), cast: canvas.White, outside: canvas.Hex(0x483c5c),
		weather: []drift{glints(0xd0a8ff, 95), motes(0xc0a080, 150)},
	}),
	"forge": sceneryOf("forge", "forge", mood{
		light: canvas.Hex(0xff7a24), wash: canvas.Hex(0xb0440c), cast: canvas.White, outside: canvas.Hex(0x604444),
		weather: []drift{embers(80), ash},
	}),
	"foundry": sceneryOf("foundry", "forge", mood{
		light: canvas.Hex(0xd8d070), wash: canvas.Hex(0x3c48a8), cast: canvas.Color{R: 0.9, G: 1.1, B: 1.35, A: 1}, outside: canvas.Hex(0x283050),
		weather: []drift{rain, ripples(130)},
	}),
	"ossuary": sceneryOf("ossuary", "ossuary", mood{
		light: canvas.Hex(0xf0b860), wash: canvas.Hex(0x686040), cast: canvas.White, outside: canvas.Hex(0x383444),
		weather: []drift{ash, mist(0x9a9478)},
	}),
	"crypt": sceneryOf("crypt", "ossuary", mood{
		light: canvas.Hex(0x50e0a0), wash: canvas.Hex(0x188070), cast: canvas.Color{R: 0.6, G: 0.95, B: 1.1, A: 1}, outside: canvas.Hex(0x1c3c54),
		weather: []drift{ripples(100), bubbles, mist(0x48a890)},
	}),
	"shadow": sceneryOf("shadow", "shadow", mood{
		light: canvas.Hex(0x9058f0), wash: canvas.Hex(0x5028a8), cast: canvas.White, outside: canvas.Hex(0x484064),
		weather: []drift{gloom, motes(0xb488f8, 110)},
	}),
	"hells": sceneryOf("hells", "hells", mood{
		light: canvas.Hex(0xff6420), burns: true, wash: canvas.Hex(0xb03808), cast: canvas.White, outside: canvas.Hex(0x684038),
		weather: []drift{embers(62), gloom},
	}),
	"heavens": sceneryOf("heavens", "heavens", mood{
		light: canvas.Hex(0xe8c068), wash: canvas.Hex(0x887850), cast: canvas.White, outside: canvas.Hex(0xa8a4c0),
		weather: []drift{sunbeams, feathers, glints(0xffe8a0, 140)},
	}),
	"abyss": sceneryOf("abyss", "abyss", mood{
		light: canvas.Hex(0x38d0b0), wash: canvas.Hex(0x343098), cast: canvas.White, outside: canvas.Hex(0x303858),
		weather: []drift{glints(0xa0f0e8, 85), motes(0x8080f0, 130)},
	}),
}

// sceneryOf gathers the sprites that are named after a look.
func sceneryOf(look, masonry string, m mood) *scenery {
	floor, decal, prop := "floor_"+look, "decal_"+look, "prop_"+look
	return &scenery{
		floors:  sprites(floor+"_a", floor+"_b"),
		litter:  sprites(decal+"_a", decal+"_b", decal+"_c"),
		clutter: sprites(prop+"_a", prop+"_b"),
		seal:    canvas.Named("seal_" + look), pillar: canvas.Named(prop + "_pillar"),
		lamp: canvas.Named(prop + "_lamp"), ornament: canvas.Named(prop + "_pillar"),
		walls: wallsOf(masonry), mood: m,
	}
}

func sprites(names ...string) []*canvas.Sprite {
	all := make([]*canvas.Sprite, len(names))
	for i, name := range names {
		all[i] = canvas.Named(name)
	}
	return all
}
