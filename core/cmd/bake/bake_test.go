package main

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"cindercrown/core/atlas/index"
)

// testRecipe has two folders, and some copies.
func testRecipe(copies ...copying) recipe {
	return recipe{folders: map[string]float64{"world": 2, "ui": 1}, copies: copies}
}

func svg(viewBox, body string) *fstest.MapFile {
	return &fstest.MapFile{Data: fmt.Appendf(nil, `<svg viewBox=%q>%s</svg>`, viewBox, body)}
}

func dot(fill string) *fstest.MapFile {
	return svg("-10 -10 20 20", `<circle r="6" fill="`+fill+`"/>`)
}

func mustBake(t *testing.T, fsys fstest.MapFS, copies ...copying) *baked {
	t.Helper()
	b, err := bake(fsys, testRecipe(copies...))
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// Baking also fails on any sprite that its viewBox cuts.
func TestCommittedAtlasIsFresh(t *testing.T) {
	if err := (command{Sprites: "../../../assets/sprites", Atlas: "../../../assets/atlas", Check: true}).run(); err != nil {
		t.Fatal(err)
	}
}

func TestInkAndRimGrowAboutThePivot(t *testing.T) {
	roundedInk := color.RGBA{0x1c, 0x10, 0x20, 0xff}
	b := mustBake(t, fstest.MapFS{
		"world/box.svg": svg("-20.2 -30 50 60", `<path d="M-10-10H10V10H-10Z" fill="#f00" stroke="#1b1020" stroke-width="4"/>`),
	}, copying{"rim_", []string{"box"}, 2, asRim})
	for _, c := range []struct {
		sprite string
		x      float32
		want   color.RGBA
	}{
		{"box", -7.75, color.RGBA{255, 0, 0, 255}},
		{"box", -8.25, roundedInk},
		{"box", -14.75, roundedInk},
		{"box", -15.25, color.RGBA{}},
		{"rim_box", 0, color.RGBA{255, 255, 255, 255}},
		{"rim_box", -21.75, color.RGBA{255, 255, 255, 255}},
		{"rim_box", -22.25, color.RGBA{}},
	} {
		cell := b.index.Sprites[c.sprite]
		pixels, err := index.NewDecoder(b.texels).Decode(cell)
		if err != nil {
			t.Fatal(err)
		}
		if got := pixels.RGBAAt(int((c.x-cell.MinX)*2), int(-cell.MinY*2)); got != c.want {
			t.Errorf("%s at x = %v is %v, want %v", c.sprite, c.x, got, c.want)
		}
	}
}

func TestWhatIsDrawnHasAMarginOfTwoTexels(t *testing.T) {
	b := mustBake(t, fstest.MapFS{"world/box.svg": svg("0 0 30 30", `<path d="M5 10H20V29H5Z"/>`)})
	if got := b.index.Sprites["box"].Drawn; got != image.Rect(8, 18, 42, 60) {
		t.Errorf("got %v", got)
	}
}

func TestATileMayFillItsViewBox(t *testing.T) {
	b := mustBake(t, fstest.MapFS{"world/floor_a.svg": svg("0 0 8 8", `<path d="M0 0H8V8H0Z" fill="#f00"/>`)})
	pixels, err := index.NewDecoder(b.texels).Decode(b.index.Sprites["floor_a"])
	if err != nil || !slices.Equal(pixels.Pix, slices.Repeat([]byte{255, 0, 0, 255}, 16*16)) {
		t.Errorf("got %v, %v", pixels, err)
	}
}

func TestBadSourcesAreNamed(t *testing.T) {
	for want, fsys := range map[string]fstest.MapFS{
		"world/a.svg: the art touches": {"world/a.svg": svg("-5 -5 10 10", `<circle r="6"/>`)},
		"world/a.svg: no viewBox":      {"world/a.svg": {Data: []byte("<svg/>")}},
		"world/a.svg: larger":          {"world/a.svg": svg("0 0 20 512", "")},
		"world/a.svg: ":                {"world/a.svg": svg("0 0 9 9", "<blink/>")},
		"wrold/a.svg: its folder":      {"wrold/a.svg": dot("#fff")},
		"a: the name of both":          {"world/a.svg": dot("#fff"), "ui/a.svg": dot("#fff")},
	} {
		if _, err := bake(fsys, testRecipe()); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	_, err := bake(fstest.MapFS{}, testRecipe(copying{"big_", []string{"a"}, 1, asDrawn}))
	if err == nil || !strings.HasPrefix(err.Error(), "big_a: ") {
		t.Errorf("a copy of nothing gave %v", err)
	}
}

func TestCheckNamesWhatIsStale(t *testing.T) {
	dir := t.TempDir()
	before := fstest.MapFS{"world/b.svg": dot("#800000"), "world/c.svg": dot("#fff")}
	if err := mustBake(t, before).write(dir); err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		sources fstest.MapFS
		want    []string
	}{
		"same":     {before, nil},
		"rounding": {fstest.MapFS{"world/b.svg": dot("#820000"), "world/c.svg": dot("#fff")}, nil},
		"repainted": {
			fstest.MapFS{"world/b.svg": dot("#900000"), "world/c.svg": dot("#fff")},
			[]string{"b: changed"},
		},
		"added and removed": {
			fstest.MapFS{"world/a.svg": dot("#0f0"), "world/b.svg": dot("#800000")},
			[]string{"a: not baked", "c: has no source"},
		},
	} {
		got, err := mustBake(t, c.sources).staleIn(os.DirFS(dir))
		if err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, c.want)
		}
	}
}
