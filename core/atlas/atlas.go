// Package atlas reads the baked sprites and fonts that are embedded in the game.
// It knows nothing of the GPU: package canvas uploads the pictures that a frame shows.
package atlas

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"cindercrown/assets"
	"cindercrown/core/atlas/index"
)

// Sprite is one picture.
type Sprite struct {
	index.Cell
	Number int // in [Atlas.All]
}

// Atlas finds sprites and glyphs. It is safe for concurrent use.
type Atlas struct {
	Black, Medium *Font
	// All holds every sprite and glyph, in the same order at each load.
	All []*Sprite

	named map[string]*Sprite
}

// Load reads the embedded index. It decodes no picture.
func Load() (*Atlas, error) {
	var idx index.Index
	if err := json.Unmarshal([]byte(assets.AtlasIndex), &idx); err != nil {
		return nil, fmt.Errorf("atlas: %s: %w", index.File, err)
	}
	a := &Atlas{named: make(map[string]*Sprite, len(idx.Sprites))}
	for _, name := range slices.Sorted(maps.Keys(idx.Sprites)) {
		a.named[name] = a.add(idx.Sprites[name])
	}
	a.Black, a.Medium = a.addFont(idx.Black), a.addFont(idx.Medium)
	return a, nil
}

func (a *Atlas) add(cell index.Cell) *Sprite {
	s := &Sprite{cell, len(a.All)}
	a.All = append(a.All, s)
	return s
}

// Sprite finds a sprite by the name of its source file, without ".svg".
func (a *Atlas) Sprite(name string) (*Sprite, bool) {
	s, ok := a.named[name]
	return s, ok
}

// NewDecoder returns a decoder for the embedded pictures.
func NewDecoder() *index.Decoder { return index.NewDecoder(assets.AtlasTexels) }
