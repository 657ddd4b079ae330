package canvas

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// Shapes are worked out for each pixel by the shader, so they are sharp at any size.

// shape adds a quad whose source coordinates are device pixels from its centre, along its own axes.
func (c *Canvas) shape(centre, right Point, halfW, halfH float32, fill Color, custom [4]float32) []ebiten.Vertex {
	halfW, halfH = halfW+1, halfH+1 // room for the soft edge
	across, down := right.Mul(halfW), Point{-right.Y, right.X}.Mul(halfH)
	corner := c.device(centre).Sub(across).Sub(down)
	return c.quad(anyPage, corner, across.Mul(2), down.Mul(2), Rect{-halfW, -halfH, 2 * halfW, 2 * halfH}, fill, custom)
}

func (c *Canvas) box(centre, right Point, w, h, radius float32, fill Color) []ebiten.Vertex {
	halfW, halfH := w*c.scale/2, h*c.scale/2
	return c.shape(centre, right, halfW, halfH, fill, [4]float32{modeBox, halfW, halfH, min(radius*c.scale, halfW, halfH)})
}

// Box fills a box with rounded corners.
func (c *Canvas) Box(r Rect, radius float32, fill Color) {
	if r.W > 0 && r.H > 0 {
		c.box(r.Centre(), Point{1, 0}, r.W, r.H, radius, fill)
	}
}

// Gradient fills a box that changes colour from top to bottom.
func (c *Canvas) Gradient(r Rect, top, bottom Color) {
	recolor(c.box(r.Centre(), Point{1, 0}, r.W, r.H, 0, top)[2:], bottom)
}

// Fade fills the lane from one point to another, changing colour along it.
func (c *Canvas) Fade(from, to Point, width float32, start, end Color) {
	if way := to.Sub(from); way.Len() > 0 {
		down := way.Mul(1 / way.Len())
		recolor(c.box(from.Lerp(to, 0.5), Point{down.Y, -down.X}, width, way.Len(), 0, start)[2:], end)
	}
}

// Line draws a stroke with round ends.
func (c *Canvas) Line(from, to Point, width float32, fill Color) {
	if way := to.Sub(from); way.Len() > 0 {
		c.box(from.Lerp(to, 0.5), way.Mul(1/way.Len()), way.Len()+width, width, width, fill)
	}
}

// Disc fills a circle.
func (c *Canvas) Disc(at Point, radius float32, fill Color) {
	c.Sector(at, 0, radius, 0, math.Pi, fill)
}

// Ring strokes a circle, on the inside of its radius.
func (c *Canvas) Ring(at Point, radius, width float32, fill Color) {
	c.Sector(at, radius-width, radius, 0, math.Pi, fill)
}

// Sector fills the space between two radii, for half an opening to either side of an angle.
func (c *Canvas) Sector(at Point, inner, outer, angle, half float32, fill Color) {
	if outer <= 0 || half <= 0 {
		return
	}
	if inner, outer = inner*c.scale, outer*c.scale; inner <= 0 {
		inner = -2 // no soft edge in the middle
	}
	c.shape(at, Polar(angle, 1), outer, outer, fill, [4]float32{modeSector, outer, inner, half})
}
