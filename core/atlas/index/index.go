// Package index is the format of the atlas's two files. It stands apart from package atlas so that
// the baker builds without an atlas to embed.
package index

import "image"

const (
	// File is the name of the index, which is JSON.
	File = "index.json"
	// TexelFile holds one deflate stream for each picture, of its RGBA rows, premultiplied by alpha.
	TexelFile = "texels.bin"
)

// MaxSide is the most texels that a picture may be wide or high.
const MaxSide = 1022

// Index describes a whole atlas.
type Index struct {
	Sprites       map[string]Cell
	Black, Medium Font
}

// Cell describes one picture.
type Cell struct {
	From, To int             // its bytes in the texel file
	Size     image.Point     // in texels
	Drawn    image.Rectangle // the texels outside are clear, even when filtered at half size
	// What it covers, y down: in SVG units about the pivot or, for a glyph, in em about the pen on
	// the baseline.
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
