package main

import (
	"image"
	"testing"

	"eliasnaur.com/font/roboto/robotoblack"
	"eliasnaur.com/font/roboto/robotomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Overlapping contours would fail this too: they leave a crease of 0.5 inside a glyph.
func TestDistanceFieldsAgreeWithAnOrdinaryRasteriser(t *testing.T) {
	const texel = 255 / (2 * spread) // levels of alpha
	for _, ttf := range [][]byte{robotoblack.TTF, robotomedium.TTF} {
		baked, err := rasteriseFace(ttf)
		if err != nil {
			t.Fatal(err)
		}
		f, err := opentype.Parse(ttf)
		if err != nil {
			t.Fatal(err)
		}
		reference, err := opentype.NewFace(f, &opentype.FaceOptions{Size: emTexels, DPI: 72})
		if err != nil {
			t.Fatal(err)
		}
		for _, g := range baked.glyphs {
			if !borderIsClear(g.pixels) {
				t.Errorf("%q reaches its border", g.char)
			}
			r, mask, _, _, _ := reference.Glyph(fixed.P(g.pivot.X, g.pivot.Y), g.char)
			for y := range g.size().Y {
				for x := range g.size().X {
					cover := mask.(*image.Alpha).AlphaAt(x-r.Min.X, y-r.Min.Y).A
					a := g.pixels.RGBAAt(x, y).A
					if cover == 255 && a < 128+texel/4 || cover == 0 && a > 128-texel/4 {
						t.Fatalf("%q at (%d, %d): alpha %d where coverage is %d", g.char, x, y, a, cover)
					}
				}
			}
		}
	}
}
