package canvas

import (
	"math"
	"testing"
)

func fresh() *Canvas {
	var c Canvas
	c.Reset()
	return &c
}

func near(t *testing.T, what string, got, want, margin float32) {
	t.Helper()
	if got < want-margin || got > want+margin {
		t.Errorf("%s is %v, want %v ± %v", what, got, want, margin)
	}
}

func TestOverdrawCountsOnlyWhatIsOnTheScreen(t *testing.T) {
	c, screen := fresh(), Pt(1000, 1000)
	c.Box(Rect{-500, -500, 2000, 2000}, 0, Ink)
	c.Box(Rect{500, 0, 4000, 1000}, 0, Ink)
	c.Box(Rect{2000, 0, 100, 100}, 0, Ink)
	c.Box(Rect{0, 0, 1000, 1000}, 0, Ink.Fade(0))
	near(t, "overdraw", c.Overdraw(screen), 1.5, 0.002)
}

func TestTheQuadsOfASectorHugIt(t *testing.T) {
	for name, sector := range map[string]struct{ inner, half, quads float32 }{
		"a disc": {0, math.Pi, 402 * 402}, "a quarter": {0, math.Pi / 4, 202 * 285}, "a thin ring": {196, math.Pi, 14_600},
	} {
		c := fresh()
		c.Sector(Pt(500, 500), sector.inner, 200, 1, sector.half, White)
		near(t, name+"'s quads", c.Overdraw(Pt(1000, 1000))*1e6, sector.quads, 0.03*sector.quads)
		area := sector.half * (200*200 - sector.inner*sector.inner)
		near(t, name+"'s cover", c.Cover(0), area, 0.03*area)
	}
}

// The soft edge of a shape with no width would still show as a hair.
func TestWhatHasNoWidthOrColourIsNotDrawn(t *testing.T) {
	c, to := fresh(), Pt(100, 0)
	c.Line(Point{}, to, 0, White)
	c.Line(Point{}, to, 5, White.Fade(0))
	c.Fade(Point{}, to, 0, White, Ink)
	c.Fade(Point{}, to, 5, Color{}, White.Glow(0))
	c.Ring(Point{}, 100, 0, White)
	if quads, _ := c.Size(); quads != 0 {
		t.Errorf("%d quads", quads)
	}
}

func TestASpritesQuadLeavesOutItsClearMargins(t *testing.T) {
	// The glow is 128 units across, and its light 106 of them.
	for name, draw := range map[string]func(*Canvas){
		"stamped":   func(c *Canvas) { c.Stamp(Named("fx_glow"), Pt(500, 500), 1, White) },
		"stretched": func(c *Canvas) { c.Stretch(Named("fx_glow"), Centred(Pt(500, 500), 128, 128), White) },
	} {
		c := fresh()
		draw(c)
		first, last := c.vertices[0], c.vertices[3]
		near(t, name+", its left", first.DstX, 445, 1.5)
		near(t, name+", its bottom", last.DstY, 555, 1.5)
		near(t, name+", its texels", first.SrcX, (first.DstX-436)*0.75, 0.01)
	}
}

func TestThinningReachesBackOnlyToTheMark(t *testing.T) {
	c := fresh()
	c.Disc(Point{}, 100, White)
	whole, mark := c.Cover(0), c.Mark()
	c.Disc(Point{}, 100, White)
	c.Thin(mark, 0.25)
	near(t, "cover", c.Cover(0), 1.25*whole, 1)

	c.Clip(Rect{0, 0, 10, 10})
	c.Disc(Point{}, 100, White)
	c.Thin(mark, 0)
	if quads, calls := c.Size(); quads != 1 || calls != 1 {
		t.Errorf("%d quads in %d calls are left, want 1 in 1", quads, calls)
	}
}
