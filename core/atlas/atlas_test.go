package atlas_test

import (
	"image"
	"strings"
	"testing"

	"cindercrown/core/atlas"
)

func load(t *testing.T) *atlas.Atlas {
	t.Helper()
	a, err := atlas.Load()
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func decode(t *testing.T, a *atlas.Atlas, page int) *image.RGBA {
	t.Helper()
	img, err := a.Decode(page)
	if err != nil {
		t.Fatal(err)
	}
	return img
}

func sprite(t *testing.T, a *atlas.Atlas, name string) *atlas.Sprite {
	t.Helper()
	s, ok := a.Sprite(name)
	if !ok {
		t.Fatalf("no sprite %s", name)
	}
	return s
}

// texel finds the texel that shows a point given in the sprite's own units.
func texel(s *atlas.Sprite, x, y float32) (int, int) {
	return s.Rect.Min.X + int((x-s.MinX)/(s.MaxX-s.MinX)*float32(s.Rect.Dx())),
		s.Rect.Min.Y + int((y-s.MinY)/(s.MaxY-s.MinY)*float32(s.Rect.Dy()))
}

func TestPagesDecodePremultipliedAtTheirStatedSize(t *testing.T) {
	a := load(t)
	for page := range a.Pages() {
		img := decode(t, a, page)
		if img.Rect.Size() != a.PageSize(page) {
			t.Errorf("page %d is %v, want %v", page, img.Rect.Size(), a.PageSize(page))
		}
		for i, v := range img.Pix {
			if v > img.Pix[i|3] {
				t.Fatalf("page %d: texel %d is brighter than its alpha", page, i/4)
			}
		}
	}
	for _, page := range []int{-1, a.Pages()} {
		if _, err := a.Decode(page); err == nil {
			t.Errorf("decoded page %d", page)
		}
	}
}

func TestUnknownSpriteIsAbsent(t *testing.T) {
	if _, ok := load(t).Sprite("hero_wanderer.svg"); ok {
		t.Error("found a sprite by its file name")
	}
}

func TestRimIsWhiteUnderAllOfTheHero(t *testing.T) {
	a := load(t)
	hero, rim := sprite(t, a, "hero_wanderer"), sprite(t, a, "rim_hero_wanderer")
	img := decode(t, a, hero.Page)
	for y := hero.MinY; y < hero.MaxY; y++ {
		for x := hero.MinX; x < hero.MaxX; x++ {
			if img.RGBAAt(texel(hero, x, y)).A == 255 && img.RGBAAt(texel(rim, x, y)).B < 250 {
				t.Fatalf("no rim under (%v, %v)", x, y)
			}
		}
	}
}

func TestFonts(t *testing.T) {
	a := load(t)
	img := decode(t, a, a.Black.Glyph('H').Page)
	for name, f := range map[string]*atlas.Font{"black": a.Black, "medium": a.Medium} {
		t.Run(name, func(t *testing.T) {
			for r := rune(-1); r < 0x2300; r++ {
				want := ' ' <= r && r <= '~' || strings.ContainsRune("×·…−–—’“”•°£¥€₩₪₱₴₹₺₽čëł", r)
				if f.Has(r) != want {
					t.Errorf("Has(%q) = %v", r, !want)
				}
				if got := f.Glyph(r) == f.Glyph('?'); got != (!want || r == '?') {
					t.Errorf("Glyph(%q) is '?': %v", r, got)
				}
			}
			if space := f.Glyph(' '); !space.Rect.Empty() || space.Advance < 0.2 {
				t.Errorf("space = %+v", space)
			}
			if f.Kern('A', 'V') >= 0 || f.Kern('1', '1') != 0 {
				t.Errorf("AV kerns by %v and 11 by %v", f.Kern('A', 'V'), f.Kern('1', '1'))
			}
			if n := testing.AllocsPerRun(10, func() { f.Glyph('a'); f.Glyph('×'); f.Glyph('世'); f.Kern('T', 'o') }); n != 0 {
				t.Errorf("lookups allocate %v times", n)
			}

			// The stem of I runs from the baseline up to the cap height.
			stem := f.Glyph('I')
			for _, c := range []struct {
				y      float32
				lo, hi uint8
			}{
				{0, 120, 135},
				{-f.CapHeight, 120, 135},
				{-f.CapHeight / 2, 160, 255},
				{f.Spread / 2, 56, 72},
				{f.Spread, 0, 7},
			} {
				if got := img.RGBAAt(texel(&stem.Sprite, stem.Advance/2, c.y)).A; got < c.lo || got > c.hi {
					t.Errorf("alpha of I at y = %v is %d, want %d to %d", c.y, got, c.lo, c.hi)
				}
			}
		})
	}
}
