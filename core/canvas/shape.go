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
	return c.quad(corner, across.Mul(2), down.Mul(2), Rect{-halfW, -halfH, 2 * halfW, 2 * halfH}, fill, custom)
}

func (c *Canvas) box(centre, right Point, w, h, radius float32, fill Color) []ebiten.Vertex {
	halfW, halfH := w*c.scale/2, h*c.scale/2
	return c.shape(centre, right, halfW, halfH, fill, [4]float32{modeBox, halfW, halfH, min(radius*c.scale, halfW, halfH)})
}

// Box fills a box with rounded corners.
func (c *Canvas) Box(r Rect, radius float32, fill Color) {
	if r.W > 0 && r.H > 0 && fill != (Color{}) {
		c.box(r.Centre(), Point{1, 0}, r.W, r.H, radius, fill)
	}
}

// Gradient fills a box that changes colour from top to bottom.
func (c *Canvas) Gradient(r Rect, top, bottom Color) {
	recolor(c.box(r.Centre(), Point{1, 0}, r.W, r.H, 0, top)[2:], bottom)
}

// Fade fills the lane from one point to another, changing colour along it.
func (c *Canvas) Fade(from, to Point, width float32, start, end Color) {
	if way := to.Sub(from); way.Len() > 0 && width > 0 && (start != Color{} || end != Color{}) {
		down := way.Mul(1 / way.Len())
		recolor(c.box(from.Lerp(to, 0.5), Point{down.Y, -down.X}, width, way.Len(), 0, start)[2:], end)
	}
}

// Line draws a stroke with round ends.
func (c *Canvas) Line(from, to Point, width float32, fill Color) {
	if way := to.Sub(from); way.Len() > 0 && width > 0 && fill != (Color{}) {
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
	if outer <= max(inner, 0) || half <= 0 || fill == (Color{}) {
		return
	}
	if inner, outer = inner*c.scale, outer*c.scale; inner <= 0 {
		inner = -2 // no soft edge in the middle
	}
	// The quads hug the shape, since every pixel of them costs the GPU the same, painted or not.
	centre, right, custom := c.device(at), Polar(angle, 1), [4]float32{modeSector, outer, inner, half}
	if outer > bandFrom && inner > outer*0.7 {
		c.band(centre, right, fill, custom)
		return
	}
	back, side := -outer, outer
	if half < math.Pi {
		end := Polar(half, outer)
		if back = min(end.X, 0); half < math.Pi/2 {
			side = end.Y
		}
	}
	back, side, outer = back-1, side+1, outer+1
	c.patch(centre, right, [4]Point{{back, -side}, {outer, -side}, {back, side}, {outer, side}}, fill, custom)
}

// bandFrom is the radius, in device pixels, above which a thin sector is worth several quads.
const bandFrom = 40

func (c *Canvas) band(centre, right Point, fill Color, custom [4]float32) {
	outer, inner := custom[1]+1, custom[2]-1
	half := min(custom[3]+1/inner, math.Pi)
	lengths := int(half*12/math.Pi) + 1
	step := 2 * half / float32(lengths)
	outer /= Polar(step/2, 1).X
	custom[0] = modeBand
	from := Polar(-half, 1)
	for i := 1; i <= lengths; i++ {
		to := Polar(-half+step*float32(i), 1)
		c.patch(centre, right, [4]Point{from.Mul(inner), to.Mul(inner), from.Mul(outer), to.Mul(outer)}, fill, custom)
		from = to
	}
}

// patch adds a part of a shape, by its corners in device pixels from the shape's centre, along its axes.
func (c *Canvas) patch(centre, right Point, corners [4]Point, fill Color, custom [4]float32) []ebiten.Vertex {
	vs := c.quad(centre, Point{}, Point{}, Rect{}, fill, custom)
	for i, p := range corners {
		vs[i].SrcX, vs[i].SrcY = p.X, p.Y
		vs[i].DstX, vs[i].DstY = centre.X+p.X*right.X-p.Y*right.Y, centre.Y+p.X*right.Y+p.Y*right.X
	}
	return vs
}

// Wedge fills a narrow sector that fades away from its point, as a ray of light.
func (c *Canvas) Wedge(at Point, angle, length, half float32, fill Color) {
	if length *= c.scale; length > 0 {
		side := Polar(half, length*1.1).Y + 1
		corners := [4]Point{{0, -1}, {0, 1}, {length, -side}, {length, side}}
		recolor(c.patch(c.device(at), Polar(angle, 1), corners, fill, [4]float32{modeSector, length, -2, half})[2:], Color{})
	}
}
