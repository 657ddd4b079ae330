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
	// The far wall stands tall; those within the arena are low, so as not to hide what is behind.
	farWallHeight, wallHeight = 72, 20
)

var (
	floors  = sprites("floor_a", "floor_b", "floor_c")
	litter  = sprites("decal_moss", "decal_rubble", "decal_bones", "decal_crack", "decal_rubble", "decal_moss")
	clutter = sprites("prop_barrel", "prop_crate", "prop_barrel", "prop_spikes")

	seal     = canvas.Named("decal_seal")
	wallFace = canvas.Named("wall")
	wallTop  = canvas.Named("wall_top")
	pillar   = canvas.Named("prop_pillar")
	brazier  = canvas.Named("prop_brazier")
	totem    = canvas.Named("prop_totem")

	firelight = canvas.Hex(0xff8a3c)
)

func sprites(names ...string) []*canvas.Sprite {
	all := make([]*canvas.Sprite, len(names))
	for i, name := range names {
		all[i] = canvas.Named(name)
	}
	return all
}

// prop is something that stands on the floor and is sorted with the creatures. One without a sprite
// is a tile of wall.
type prop struct {
	sprite *canvas.Sprite
	at     canvas.Point
	key    uint32
}

// ground is the dressing of an arena, which follows from its tiles alone.
type ground struct {
	bounds canvas.Rect
	seed   uint32
	decals []prop
	props  []prop
	tiles  []byte // as they were when the props were last checked
}

func newGround(t *combat.Terrain) ground {
	g := ground{bounds: canvas.Rect{W: float32(t.Cols * tile), H: float32(t.Rows * tile)}, seed: crc32.ChecksumIEEE(t.Tiles)}
	for i := range int32(len(t.Tiles)) {
		key := scatter(g.seed + uint32(i))
		p := prop{at: point(combat.TileCentre(i%t.Cols, i/t.Cols)), key: key}
		switch t.Tiles[i] {
		case combat.Floor:
			if key%37 == 0 && g.bounds.Inset(tile, tile).Holds(p.at) {
				p.sprite = litter[key/37%uint32(len(litter))]
				g.decals = append(g.decals, p)
			}
			continue
		case combat.Clutter:
			p.sprite, p.at.Y = clutter[key%uint32(len(clutter))], p.at.Y+8
			if col, row := i%t.Cols, i/t.Cols; t.At(col, row-1)|t.At(col, row+1)|t.At(col-1, row) == combat.Floor {
				p.sprite = brazier
			}
		case combat.Pillar:
			p.sprite, p.at.Y = pillar, p.at.Y+9
		case combat.Wall:
			p.at.Y += tile / 2
		}
		g.props = append(g.props, p)
	}
	// Fires and banners line the foot of the far wall.
	for i, x := 0, float32(2.5*tile); x < g.bounds.W-tile; i, x = i+1, x+4*tile {
		g.props = append(g.props, prop{[]*canvas.Sprite{brazier, totem}[i%2], canvas.Pt(x, 2), uint32(i)})
	}
	return g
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
		c.Part(floors[key%3], part, box, canvas.White)
	})
	if centre := g.bounds.Centre(); view.Inset(-110, -110).Holds(centre) {
		c.Stamp(seal, centre, svg*1.7, canvas.White.Fade(0.85))
	}
	for _, d := range g.decals {
		if view.Inset(-40, -40).Holds(d.at) {
			c.Sprite(d.sprite, canvas.Pose{At: d.at, Scale: svg, Mirror: d.key&64 != 0, Tint: canvas.White.Fade(0.9)})
		}
	}
}

func (g *ground) drawLights(c *canvas.Canvas, view canvas.Rect, now float32) {
	for _, p := range g.props {
		if p.sprite == brazier && view.Inset(-110, -110).Holds(p.at) {
			flicker := 0.5 + 0.05*canvas.Sin(now*0.23+float32(p.key%9)) + 0.03*canvas.Sin(now*0.61)
			c.Stretch(glow, canvas.Centred(p.at.Up(8), 250, 210), firelight.Glow(flicker))
		}
	}
}

// drawEnclosure draws the arena's outer walls and the dark beyond them.
func (g *ground) drawEnclosure(c *canvas.Canvas, view canvas.Rect) {
	b := g.bounds
	shade, clear := canvas.Ink.Fade(0.55), canvas.Color{}
	c.Fade(canvas.Pt(b.X, b.Centre().Y), canvas.Pt(b.X+30, b.Centre().Y), b.H, shade, clear)
	c.Fade(canvas.Pt(b.Right(), b.Centre().Y), canvas.Pt(b.Right()-30, b.Centre().Y), b.H, shade, clear)
	c.Gradient(canvas.Rect{W: b.W, H: 36}, shade, clear)

	masonry := func(box canvas.Rect, tint canvas.Color) {
		g.eachSlab(intersect(box, view), func(box, part canvas.Rect, _ uint32) { c.Part(wallTop, part, box, tint) })
	}
	const beyond = 4000
	dark, rim := canvas.Hex(0x3c3450), canvas.Hex(0xa89cac)
	for _, box := range [...]canvas.Rect{
		{X: -beyond, Y: -beyond, W: 2*beyond + b.W, H: beyond},
		{X: -beyond, Y: b.H, W: 2*beyond + b.W, H: beyond},
		{X: -beyond, W: beyond, H: b.H}, {X: b.W, W: beyond, H: b.H},
	} {
		masonry(box, dark)
	}
	for _, box := range [...]canvas.Rect{
		{X: -tile, Y: -farWallHeight, W: tile, H: b.H + farWallHeight},
		{X: b.W, Y: -farWallHeight, W: tile, H: b.H + farWallHeight},
		{X: -tile, Y: b.H, W: b.W + 2*tile, H: tile},
	} {
		c.Box(intersect(box.Inset(-1.5, -1.5), view), 0, canvas.Ink)
		masonry(box, rim)
	}
	if view.Y < 0 {
		g.eachSlab(intersect(canvas.Rect{W: b.W, H: 1}, view.Inset(0, -beyond)), func(box, part canvas.Rect, _ uint32) {
			box.Y, box.H, part.H = -farWallHeight, farWallHeight, farWallHeight/svg
			c.Part(wallFace, part, box, canvas.White.Shade(0.8))
		})
	}
}

func (p *prop) drawShadow(c *canvas.Canvas) {
	if p.sprite == nil {
		block := canvas.Rect{X: p.at.X - tile/2, Y: p.at.Y - wallHeight - tile, W: tile, H: tile + wallHeight}
		c.Box(block.Moved(0, 6).Inset(-3, -1), 6, canvas.Ink.Fade(0.3))
		c.Box(block.Inset(-1.5, -1.5), 3, canvas.Ink)
	} else {
		c.Stamp(shadow, p.at.Up(1), svg*1.6, canvas.White)
	}
}

func (p *prop) draw(c *canvas.Canvas, now float32) {
	if p.sprite != nil {
		c.Sprite(p.sprite, canvas.Pose{At: p.at, Scale: svg, Mirror: p.key&16 != 0, Tint: canvas.White})
		if p.sprite == brazier {
			phase := now*0.2 + float32(p.key%7)
			c.Sprite(flame, canvas.Pose{
				At: p.at.Up(27), Scale: svg * 1.2, Squash: 0.12 * canvas.Sin(phase*1.7), Angle: 0.12 * canvas.Sin(phase),
				Tint: canvas.White.Glow(0.6),
			})
		}
		return
	}
	const quarter = tile / svg
	across := float32(int(p.at.X/tile)%4) * quarter
	face := canvas.Rect{X: p.at.X - tile/2, Y: p.at.Y - wallHeight, W: tile, H: wallHeight}
	top := canvas.Rect{X: face.X, Y: face.Y - tile, W: tile, H: tile}
	c.Part(wallFace, canvas.Rect{X: across, Y: 152, W: quarter, H: 136}, face, canvas.White)
	c.Part(wallTop, canvas.Rect{X: across, Y: float32(p.key%4) * quarter, W: quarter, H: quarter}, top, canvas.White.Shade(0.82))
}
