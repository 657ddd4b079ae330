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
)

var testPages = []page{{name: "world", scale: 2}, {name: "ui", scale: 1}}

func svg(viewBox, body string) *fstest.MapFile {
	return &fstest.MapFile{Data: fmt.Appendf(nil, `<svg viewBox=%q>%s</svg>`, viewBox, body)}
}

func dot(fill string) *fstest.MapFile {
	return svg("-10 -10 20 20", `<circle r="6" fill="`+fill+`"/>`)
}

func mustBake(t *testing.T, fsys fstest.MapFS, pages []page) *baked {
	t.Helper()
	b, err := bake(fsys, pages)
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
	b := mustBake(t, fstest.MapFS{
		"world/box.svg": svg("-20.2 -30 50 60", `<path d="M-10-10H10V10H-10Z" fill="#f00" stroke="#1b1020" stroke-width="4"/>`),
	}, []page{{name: "world", scale: 2, rims: map[string]string{"rim": "box"}}})
	for _, c := range []struct {
		sprite string
		x      float32
		want   color.RGBA
	}{
		{"box", -7.75, color.RGBA{255, 0, 0, 255}},
		{"box", -8.25, color.RGBA(ink)},
		{"box", -14.75, color.RGBA(ink)},
		{"box", -15.25, color.RGBA{}},
		{"rim", 0, color.RGBA{255, 255, 255, 255}},
		{"rim", -21.75, color.RGBA{255, 255, 255, 255}},
		{"rim", -22.25, color.RGBA{}},
	} {
		cell := b.index.Sprites[c.sprite]
		got := b.pages[0].RGBAAt(cell.Rect.Min.X+int((c.x-cell.MinX)*2), cell.Rect.Min.Y+int(-cell.MinY*2))
		if got != c.want {
			t.Errorf("%s at x = %v is %v, want %v", c.sprite, c.x, got, c.want)
		}
	}
}

func TestOnlyTilesFillTheirPadding(t *testing.T) {
	b := mustBake(t, fstest.MapFS{
		"world/floor_a.svg": svg("0 0 8 8", `<path d="M0 0H4V8H0Z" fill="#f00"/><path d="M4 0H8V8H4Z" fill="#00f"/>`),
		"world/dot.svg":     dot("#fff"),
	}, testPages[:1])
	padded := b.index.Sprites["floor_a"].Rect.Inset(-padding)
	left, right := b.pages[0].RGBAAt(padded.Min.X, padded.Min.Y), b.pages[0].RGBAAt(padded.Max.X-1, padded.Max.Y-1)
	if left != (color.RGBA{255, 0, 0, 255}) || right != (color.RGBA{0, 0, 255, 255}) {
		t.Errorf("the corners of the padding are %v and %v", left, right)
	}
	padded = b.index.Sprites["dot"].Rect.Inset(-padding)
	if !alike(crop(b.pages[0], image.Rect(padded.Min.X, padded.Min.Y, padded.Max.X, padded.Min.Y+padding)), image.NewRGBA(image.Rect(0, 0, padded.Dx(), padding))) {
		t.Error("the padding of a sprite is not clear")
	}
}

func TestBadSourcesAreNamed(t *testing.T) {
	tall := svg("0 0 1000 1000", "")
	for want, fsys := range map[string]fstest.MapFS{
		"world/a.svg: the art touches": {"world/a.svg": svg("-5 -5 10 10", `<circle r="6"/>`)},
		"world/a.svg: no viewBox":      {"world/a.svg": {Data: []byte("<svg/>")}},
		"world/a.svg: larger":          {"world/a.svg": svg("0 0 99999 99999", "")},
		"world/a.svg: ":                {"world/a.svg": svg("0 0 9 9", "<blink/>")},
		"wrold/a.svg: its folder":      {"wrold/a.svg": dot("#fff")},
		"a: the name of both":          {"world/a.svg": dot("#fff"), "ui/a.svg": dot("#fff")},
		"page world: its sprites":      {"world/a.svg": tall, "world/b.svg": tall, "world/c.svg": tall, "world/d.svg": tall, "world/e.svg": tall},
	} {
		if _, err := bake(fsys, testPages); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	_, err := bake(fstest.MapFS{}, []page{{name: "ui", scale: 1, copies: map[string]string{"big_a": "a"}}})
	if err == nil || !strings.HasPrefix(err.Error(), "big_a: ") {
		t.Errorf("a copy of nothing gave %v", err)
	}
}

func TestCheckNamesWhatIsStale(t *testing.T) {
	dir := t.TempDir()
	before := fstest.MapFS{"world/b.svg": dot("#800000"), "world/c.svg": dot("#fff")}
	if err := mustBake(t, before, testPages[:1]).write(dir); err != nil {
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
			[]string{"b: changed", "world.png: differs"},
		},
		"added and removed": {
			fstest.MapFS{"world/a.svg": dot("#0f0"), "world/b.svg": dot("#800000")},
			[]string{"a: not baked", "c: has no source", "world.png: differs", "index.json: differs"},
		},
	} {
		got, err := mustBake(t, c.sources, testPages[:1]).staleIn(os.DirFS(dir))
		if err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, c.want)
		}
	}
}
