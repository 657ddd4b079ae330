package atlas_test

import (
	"image"
	"strings"
	"testing"

	"cindercrown/assets"
	"cindercrown/core/atlas"
	"cindercrown/core/atlas/index"
)

func load(t *testing.T) *atlas.Atlas {
	t.Helper()
	a, err := atlas.Load()
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func decode(t *testing.T, s *atlas.Sprite) *image.RGBA {
	t.Helper()
	img, err := atlas.NewDecoder().Decode(s.Cell)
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
	return int((x - s.MinX) / (s.MaxX - s.MinX) * float32(s.Size.X)),
		int((y - s.MinY) / (s.MaxY - s.MinY) * float32(s.Size.Y))
}

func TestEveryPictureDecodesPremultiplied(t *testing.T) {
	decoder := atlas.NewDecoder()
	for n, s := range load(t).All {
		img, err := decoder.Decode(s.Cell)
		if err != nil || s.Number != n {
			t.Fatalf("picture %d has the number %d: %v", n, s.Number, err)
		}
		for i, v := range img.Pix {
			if v > img.Pix[i|3] {
				t.Fatalf("picture %d: texel %d is brighter than its alpha", n, i/4)
			}
		}
	}
}

func TestACellThatDoesNotMatchTheTexelsIsRefused(t *testing.T) {
	for name, spoil := range map[string]func(*index.Cell){
		"past the end": func(c *index.Cell) { c.To = len(assets.AtlasTexels) + 1 },
		"cut short":    func(c *index.Cell) { c.To = c.From + 10 },
		"too tall":     func(c *index.Cell) { c.Size.Y++ },
		"vast":         func(c *index.Cell) { c.Size.Y = 1 << 30 },
	} {
		cell := sprite(t, load(t), "hero_wanderer").Cell
		spoil(&cell)
		if _, err := atlas.NewDecoder().Decode(cell); err == nil {
			t.Errorf("a cell that is %s was decoded", name)
		}
	}
}

// The rest of the stripped game takes 20 MB on Windows, and the whole must stay under 30.
func TestTheAtlasIsUnder10MB(t *testing.T) {
	if size := len(assets.AtlasIndex) + len(assets.AtlasTexels); size > 10e6 {
		t.Errorf("the atlas has %d bytes", size)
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
	heroPixels, rimPixels := decode(t, hero), decode(t, rim)
	for y := hero.MinY; y < hero.MaxY; y++ {
		for x := hero.MinX; x < hero.MaxX; x++ {
			if heroPixels.RGBAAt(texel(hero, x, y)).A == 255 && rimPixels.RGBAAt(texel(rim, x, y)).B < 250 {
				t.Fatalf("no rim under (%v, %v)", x, y)
			}
		}
	}
}

func TestFonts(t *testing.T) {
	a := load(t)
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
			if space := f.Glyph(' '); space.Size.X != 0 || space.Advance < 0.2 {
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
				if got := decode(t, stem.Sprite).RGBAAt(texel(stem.Sprite, stem.Advance/2, c.y)).A; got < c.lo || got > c.hi {
					t.Errorf("alpha of I at y = %v is %d, want %d to %d", c.y, got, c.lo, c.hi)
				}
			}
		})
	}
}

func BenchmarkDecodeABoss(b *testing.B) {
	a, err := atlas.Load()
	if err != nil {
		b.Fatal(err)
	}
	boss, _ := a.Sprite("boss_ash_tyrant_molten")
	decoder := atlas.NewDecoder()
	for b.Loop() {
		if _, err := decoder.Decode(boss.Cell); err != nil {
			b.Fatal(err)
		}
	}
}
