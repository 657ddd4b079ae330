package render

import "cindercrown/core/canvas"

// The far wall stands tall; those within the arena are low, so as not to hide what is behind.
const farWallHeight, wallHeight = 72, 20

// walls are one way of building. The block is two tiles of low wall, top and face.
type walls struct{ face, top, block *canvas.Sprite }

func wallsOf(name string) walls {
	return walls{canvas.Named("wall_" + name), canvas.Named("wall_top_" + name), canvas.Named("wall_block_" + name)}
}

// drawEnclosure draws the arena's outer walls and the dark beyond them.
func (g *ground) drawEnclosure(c *canvas.Canvas, view canvas.Rect) {
	b := g.bounds
	shade, clear := canvas.Ink.Fade(0.55), canvas.Color{}
	c.Fade(canvas.Pt(b.X, b.Centre().Y), canvas.Pt(b.X+30, b.Centre().Y), b.H, shade, clear)
	c.Fade(canvas.Pt(b.Right(), b.Centre().Y), canvas.Pt(b.Right()-30, b.Centre().Y), b.H, shade, clear)
	c.Gradient(canvas.Rect{W: b.W, H: 36}, shade, clear)

	masonry := func(box canvas.Rect, tint canvas.Color) {
		g.eachSlab(intersect(box, view), func(box, part canvas.Rect, _ uint32) { c.Part(g.walls.top, part, box, tint) })
	}
	const beyond = 4000
	for _, box := range [...]canvas.Rect{
		{X: -beyond, Y: -beyond, W: 2*beyond + b.W, H: beyond},
		{X: -beyond, Y: b.H, W: 2*beyond + b.W, H: beyond},
		{X: -beyond, W: beyond, H: b.H}, {X: b.W, W: beyond, H: b.H},
	} {
		masonry(box, g.outside)
	}
	for _, box := range [...]canvas.Rect{
		{X: -tile, Y: -farWallHeight, W: tile, H: b.H + farWallHeight},
		{X: b.W, Y: -farWallHeight, W: tile, H: b.H + farWallHeight},
		{X: -tile, Y: b.H, W: b.W + 2*tile, H: tile},
	} {
		c.Box(intersect(box.Inset(-1.5, -1.5), view), 0, canvas.Ink)
		masonry(box, g.cast.Shade(0.66))
	}
	if view.Y < 0 {
		g.eachSlab(intersect(canvas.Rect{W: b.W, H: 1}, view.Inset(0, -beyond)), func(box, part canvas.Rect, _ uint32) {
			box.Y, box.H, part.H = -farWallHeight, farWallHeight, farWallHeight/svg
			c.Part(g.walls.face, part, box, g.cast.Shade(0.8))
		})
	}
}

// blockOf returns what a tile of low wall covers, from the middle of its foot.
func blockOf(foot canvas.Point) canvas.Rect {
	return canvas.Rect{X: foot.X - tile/2, Y: foot.Y - wallHeight - tile, W: tile, H: tile + wallHeight}
}

func (g *ground) drawBlock(c *canvas.Canvas, foot canvas.Point) {
	box := blockOf(foot)
	part := canvas.Rect{X: float32(int(foot.X/tile)%2) * tile / svg, W: box.W / svg, H: box.H / svg}
	c.Part(g.walls.block, part, box, g.cast)
}
