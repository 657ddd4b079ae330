package main

import (
	"errors"
	"fmt"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

const charset = " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~" +
	"×·…−–—’“”•°" +
	"£¥€₩₪₱₴₹₺₽čëł" // for the stores' prices

// emUnits is the size at which fonts are read. It is Roboto's own grid, so nothing is rounded.
const emUnits fixed.Int26_6 = 2048 << 6

func toEm(v fixed.Int26_6) float32 { return float32(v) / float32(emUnits) }

// face is a rasterised font on its way to the atlas.
type face struct {
	capHeight float32
	glyphs    []glyph // in the order of charset
}

type glyph struct {
	*picture
	char    rune
	advance float32
	kern    map[rune]float32
}

func rasteriseFace(ttf []byte) (face, error) {
	f, err := sfnt.Parse(ttf)
	if err != nil {
		return face{}, err
	}
	var buf sfnt.Buffer
	metrics, err := f.Metrics(&buf, emUnits, font.HintingNone)
	if err != nil {
		return face{}, err
	}
	ids := map[rune]sfnt.GlyphIndex{}
	for _, r := range charset {
		if ids[r], err = f.GlyphIndex(&buf, r); err != nil {
			return face{}, err
		}
		if ids[r] == 0 {
			return face{}, fmt.Errorf("no glyph for %q", r)
		}
	}
	out := face{capHeight: toEm(metrics.CapHeight)}
	for _, r := range charset {
		g, err := rasteriseGlyph(f, &buf, r, ids)
		if err != nil {
			return face{}, fmt.Errorf("glyph %q: %w", r, err)
		}
		out.glyphs = append(out.glyphs, g)
	}
	return out, nil
}

func rasteriseGlyph(f *sfnt.Font, buf *sfnt.Buffer, r rune, ids map[rune]sfnt.GlyphIndex) (glyph, error) {
	advance, err := f.GlyphAdvance(buf, ids[r], emUnits, font.HintingNone)
	if err != nil {
		return glyph{}, err
	}
	segments, err := f.LoadGlyph(buf, ids[r], emUnits, nil)
	if err != nil {
		return glyph{}, err
	}
	g := glyph{picture: distanceField(segments), char: r, advance: toEm(advance), kern: map[rune]float32{}}
	for next, id := range ids {
		kern, err := f.Kern(buf, ids[r], id, emUnits, font.HintingNone)
		if err != nil && !errors.Is(err, sfnt.ErrNotFound) {
			return glyph{}, err
		}
		if kern != 0 {
			g.kern[next] = toEm(kern)
		}
	}
	return g, nil
}
