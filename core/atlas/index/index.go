// Package index is the format of the file that says where everything is on the atlas pages.
// It stands apart from package atlas so that the baker builds without an atlas to embed.
package index

import "image"

// File is the name of the index, which is JSON and lies beside the pages.
const File = "index.json"

// Index describes a whole atlas.
type Index struct {
	Pages         []Page
	Sprites       map[string]Cell
	Black, Medium Font
}

// Page is one PNG of the atlas.
type Page struct {
	File string
	Size image.Point
}

// Cell places one picture. It converts to atlas.Sprite, which documents the fields.
type Cell struct {
	Page                   int
	Rect                   image.Rectangle
	MinX, MinY, MaxX, MaxY float32
}

// Font holds one face. Its lengths are in em.
type Font struct {
	Spread, CapHeight float32
	Glyphs            map[rune]Glyph
}

// Glyph is one character of a Font.
type Glyph struct {
	Cell
	Advance float32
	Kern    map[rune]float32 `json:",omitempty"` // by the rune that follows
}
