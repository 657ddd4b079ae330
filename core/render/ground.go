package render

import (
	"bytes"
	"hash/crc32"
	"math"
	"slices"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
)

const (
	tile = 24
	slab = 4 * tile
	// One floor tile in so many has litter.
	litterOdds = 29
	// washSide is the size of the patches of shade and colour that hide how the slabs repeat.
	washSide = 2 * slab
	sealSide = 218
)

// ground is the dressing of an arena, which follows from its tiles and its scenery alone.
type ground struct {
	*scenery
	bounds canvas.Rect
	seed   uint32
	decals []prop
	props  []prop
	tiles  []byte // as they were when the props were last checked
}

func newGround(t *combat.Terrain, look *scenery) ground {
	g := ground{scenery: look, bounds: canvas.Rect{W: float32(t.Cols * tile), H: float32(t.Rows * tile)}, seed: crc32.ChecksumIEEE(t.Tiles)}
	g.tiles = make([]byte, 0, len(t.Tiles))
	for i := range int32(len(t.Tiles)) {
		col, row, key := i%t.Cols, i/t.Cols, scatter(g.seed+uint32(i))
		p := prop{at: point(combat.TileCentre(col, row)), key: key}
		switch t.Tiles[i] {
		case combat.Floor:
			g.strew(p)
			continue
		case combat.Clutter:
			p.sprite, p.at.Y = g.clutter[key%uint32(len(g.clutter))], p.at.Y+8
			if t.At(col, row-1)|t.At(col, row+1)|t.At(col-1, row)|t.At(col+1, row) == combat.Floor {
				p.sprite = g.lamp
			}
		case combat.Pillar:
			p.sprite, p.at.Y = g.pillar, p.at.Y+9
		case combat.Wall:
			p.at.Y += tile / 2
		}
		g.props = append(g.props, p)
	}
	// Lamps and ornaments line the foot of the far wall, between its carvings.
	for i, x := 0, float32(slab); x < g.bounds.W-tile; i, x = i+1, x+slab {
		g.props = append(g.props, prop{[]*canvas.Sprite{g.lamp, g.ornament}[i%2], canvas.Pt(x, 2), uint32(i)})
	}
	return g
}

// strew gives a tile of floor whatever lies on it.
func (g *ground) strew(p prop) {
	if p.key%litterOdds == 0 && g.bounds.Inset(tile, tile).Holds(p.at) && p.at.Sub(g.bounds.Centre()).Len() > sealSide/2+tile/2 {
		p.sprite = g.litter[p.key/litterOdds%uint32(len(g.litter))]
		g.decals = append(g.decals, p)
	}
}

// follow takes away the props whose tiles have been razed. Those on the far wall stand on no tile.
func (g *ground) follow(t *combat.Terrain) {
	if bytes.Equal(g.tiles, t.Tiles) {
		return
	}
	g.tiles = append(g.tiles[:0], t.Tiles...)
	g.props = slices.DeleteFunc(g.props, func(p prop) bool {
		return p.at.Y > tile/2 && t.At(int32(p.at.X/tile), int32((p.at.Y-1)/tile)) == combat.Floor
	})
}

// eachSlab visits the slabs of an endless grid that meet a box, each cut to that box.
func (g *ground) eachSlab(within canvas.Rect, visit func(box, part canvas.Rect, key uint32)) {
	first := func(v float32) float32 { return float32(math.Floor(float64(v/slab))) * slab }
	for y := first(within.Y); y < within.Bottom(); y += slab {
		for x := first(within.X); x < within.Right(); x += slab {
			box := intersect(canvas.Rect{X: x, Y: y, W: slab, H: slab}, within)
			part := canvas.Rect{X: (box.X - x) / svg, Y: (box.Y - y) / svg, W: box.W / svg, H: box.H / svg}
			visit(box, part, scatter(g.seed+uint32(int32(x)*7919+int32(y))))
		}
	}
}

func intersect(a, b canvas.Rect) canvas.Rect {
	from, to := b.Clamp(canvas.Pt(a.X, a.Y)), b.Clamp(canvas.Pt(a.Right(), a.Bottom()))
	return canvas.Rect{X: from.X, Y: from.Y, W: to.X - from.X, H: to.Y - from.Y}
}

func (g *ground) drawFloor(c *canvas.Canvas, view canvas.Rect) {
	g.eachSlab(intersect(view, g.bounds), func(box, part canvas.Rect, key uint32) {
		if key&8 != 0 {
			part.X, part.W = slab/svg-part.X, -part.W
		}
		c.Part(g.floors[key%uint32(len(g.floors))], part, box, canvas.White)
		c.Recolor([4]canvas.Color{g.washAt(box.X, box.Y), g.washAt(box.Right(), box.Y), g.washAt(box.X, box.Bottom()), g.washAt(box.Right(), box.Bottom())})
	})
	if seal := canvas.Centred(g.bounds.Centre(), sealSide, sealSide); view.Overlaps(seal) {
		c.Stretch(g.seal, seal, canvas.White.Fade(0.85))
	}
	for _, d := range g.decals {
		if view.Inset(-40, -40).Holds(d.at) {
			c.Sprite(d.sprite, canvas.Pose{At: d.at, Scale: svg, Mirror: d.key&64 != 0, Tint: canvas.White.Fade(0.9)})
		}
	}
}

// washAt returns the floor's tint at a place. It goes on the slabs' own corners, and so costs no pixels.
func (g *ground) washAt(x, y float32) canvas.Color {
	col, row := uint32(x/washSide), uint32(y/washSide)
	at := func(col, row uint32) canvas.Color {
		own := 2*spread(g.seed+col*7919+row) - 1
		if own < 0 {
			return canvas.White.Shade(1 + 0.3*own)
		}
		return canvas.Color{R: 1 + 0.7*own*g.wash.R, G: 1 + 0.7*own*g.wash.G, B: 1 + 0.7*own*g.wash.B, A: 1}
	}
	across := canvas.Fraction(x / washSide)
	return at(col, row).Mix(at(col+1, row), across).Mix(at(col, row+1).Mix(at(col+1, row+1), across), canvas.Fraction(y/washSide))
}

func (g *ground) drawLights(c *canvas.Canvas, view canvas.Rect, now float32) {
	for _, p := range g.props {
		if p.sprite == g.lamp && view.Inset(-110, -110).Holds(p.at) {
			flicker := 0.5 + 0.05*canvas.Sin(now*0.23+float32(p.key%9)) + 0.03*canvas.Sin(now*0.61)
			if !g.burns {
				flicker = 0.44 + 0.08*canvas.Sin(now*0.04+float32(p.key%9))
			}
			c.Stretch(glow, canvas.Centred(p.at.Up(8), 250, 210), g.light.Glow(flicker))
		}
	}
}
