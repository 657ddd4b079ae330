package atlas

import (
	"maps"
	"slices"
	"unicode/utf8"

	"cindercrown/core/atlas/index"
)

// Glyph is one character of a Font. A space has no texels.
type Glyph struct {
	*Sprite
	Advance float32 // em
}

// Font is a face baked as a signed distance field. Its texels are white, with
// alpha 0.5 + d/(2*Spread) at a distance of d em inside the outline.
type Font struct {
	Spread, CapHeight float32 // em

	ascii  [utf8.RuneSelf]*Glyph // spares nearly all text a map lookup
	glyphs map[rune]*Glyph
	kerns  map[[2]rune]float32
}

func (a *Atlas) addFont(src index.Font) *Font {
	f := &Font{
		Spread:    src.Spread,
		CapHeight: src.CapHeight,
		glyphs:    make(map[rune]*Glyph, len(src.Glyphs)),
		kerns:     map[[2]rune]float32{},
	}
	for _, r := range slices.Sorted(maps.Keys(src.Glyphs)) {
		g := src.Glyphs[r]
		f.glyphs[r] = &Glyph{a.add(g.Cell), g.Advance}
		for next, kern := range g.Kern {
			f.kerns[[2]rune{r, next}] = kern
		}
	}
	for r := range f.ascii {
		f.ascii[r] = f.find(rune(r))
	}
	return f
}

// Glyph returns the glyph of r, or that of '?' if the font lacks it.
func (f *Font) Glyph(r rune) *Glyph {
	if r >= 0 && r < utf8.RuneSelf {
		return f.ascii[r]
	}
	return f.find(r)
}

func (f *Font) find(r rune) *Glyph {
	if g, ok := f.glyphs[r]; ok {
		return g
	}
	return f.glyphs['?']
}

// Has reports whether the font has a glyph for r.
func (f *Font) Has(r rune) bool { return f.glyphs[r] != nil }

// Kern returns what to add to the pen between a and b, in em.
func (f *Font) Kern(a, b rune) float32 { return f.kerns[[2]rune{a, b}] }
