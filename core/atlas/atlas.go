// Package atlas reads the baked sprites and fonts that are embedded in the game.
// It knows nothing of the GPU: the renderer uploads the pages that it decodes.
package atlas

import (
	"encoding/json"
	"fmt"
	"image"

	"cindercrown/assets"
	"cindercrown/core/atlas/index"
)

const dir = "atlas/"

// Sprite is one picture on a page.
type Sprite struct {
	Page int
	// Rect is in texels on the page, without padding.
	Rect image.Rectangle
	// What Rect covers, y down: in SVG units about the pivot or, for a glyph,
	// in em about the pen on the baseline.
	MinX, MinY, MaxX, MaxY float32
}

// Atlas finds sprites and glyphs on the pages. It is safe for concurrent use.
type Atlas struct {
	Black, Medium *Font

	pages   []index.Page
	sprites map[string]*Sprite
}

// Load reads the embedded index. It decodes no page.
func Load() (*Atlas, error) {
	data, err := assets.Atlas.ReadFile(dir + index.File)
	if err != nil {
		return nil, fmt.Errorf("atlas: %w", err)
	}
	var idx index.Index
	if err := json.Unmarshal(data, &idx); err != nil {
		return nil, fmt.Errorf("atlas: %s: %w", index.File, err)
	}
	a := &Atlas{
		Black:   newFont(idx.Black),
		Medium:  newFont(idx.Medium),
		pages:   idx.Pages,
		sprites: make(map[string]*Sprite, len(idx.Sprites)),
	}
	for name, cell := range idx.Sprites {
		a.sprites[name] = new(Sprite(cell))
	}
	return a, nil
}

// Sprite finds a sprite by the name of its source file, without ".svg".
func (a *Atlas) Sprite(name string) (*Sprite, bool) {
	s, ok := a.sprites[name]
	return s, ok
}

// Pages returns the number of pages.
func (a *Atlas) Pages() int { return len(a.pages) }

// PageSize returns the size of a page in texels, without decoding it.
func (a *Atlas) PageSize(page int) image.Point { return a.pages[page].Size }

// Decode returns a new copy of a page's pixels, premultiplied by alpha.
func (a *Atlas) Decode(page int) (*image.RGBA, error) {
	if page < 0 || page >= len(a.pages) {
		return nil, fmt.Errorf("atlas: no page %d", page)
	}
	return index.ReadPNG(assets.Atlas, dir+a.pages[page].File)
}
