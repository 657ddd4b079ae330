package render

import (
	"cmp"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
)

// family is how the kinds that share a death sound walk and die.
type family struct {
	gait   *gait
	demise *demise
	bits   canvas.Color // what flies off it as it dies
	splat  canvas.Color // what it leaves on the floor, if anything
	burn   card.Element // of the edge along which it dissolves
}

// families are by [combat.Kind.Dies].
var families = map[string]*family{
	"":          {gait: marching, demise: toppling, bits: canvas.Hex(0xc0362c), splat: canvas.Hex(0x5c1418)},
	"die_bug":   {gait: scuttling, demise: keeling, bits: canvas.Hex(0xb8c84a), splat: canvas.Hex(0x4a5220)},
	"die_plant": {gait: hopping, demise: popping, bits: canvas.Hex(0xc8e070), splat: canvas.Hex(0x5a6c2c)},
	"die_bone":  {gait: rattling, demise: shattering, bits: canvas.Hex(0xf1e4c3), splat: canvas.Hex(0x6c6452)},
	"die_ice":   {gait: waddling, demise: shattering, bits: canvas.Hex(0xc8f4ff), splat: canvas.Hex(0x5c7c98)},
	"die_metal": {gait: stomping, demise: shattering, bits: canvas.Gold.Glow(1), splat: canvas.Hex(0x140e14)},
	"die_shade": {gait: floating, demise: dissolving, bits: canvas.Violet.Glow(1), burn: card.Shadow},
	"die_demon": {gait: loping, demise: dissolving, bits: canvas.Ember.Glow(1), splat: canvas.Hex(0x180a0c), burn: card.Fire},
	"die_angel": {gait: floating, demise: dissolving, bits: canvas.Cream.Glow(1), burn: card.Holy},
}

// dismissed is how every ally goes, so that none is taken for a kill.
var dismissed = &family{demise: dissolving, bits: canvas.Friend.Glow(1), burn: card.Frost}

func familyOf(kind *combat.Kind) *family { return cmp.Or(families[kind.Dies], families[""]) }
