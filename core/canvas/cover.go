package canvas

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// Mark is a moment in the filling of a canvas. The zero Mark is its start.
type Mark int

// Mark returns the present moment.
func (c *Canvas) Mark() Mark { return Mark(len(c.vertices)) }

// Thin makes all that was drawn since a mark less opaque. With no opacity it is taken back.
func (c *Canvas) Thin(since Mark, opacity float32) {
	if opacity >= 1 {
		return
	}
	if opacity <= 0 {
		c.vertices = c.vertices[:since]
		for n := len(c.batches); n > 0 && c.batches[n-1].first >= int(since); n-- {
			c.batches = c.batches[:n-1]
		}
	}
	for i := range c.vertices[since:] {
		v := &c.vertices[int(since)+i]
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = v.ColorR*opacity, v.ColorG*opacity, v.ColorB*opacity, v.ColorA*opacity
	}
}

// spriteFill is about how much of its quad a sprite or a glyph paints.
const spriteFill = 0.38

// Cover estimates how much was painted since a mark, as the area in canvas units that it would cover
// if it were gathered into one opaque patch.
func (c *Canvas) Cover(since Mark) float32 {
	var sum float32
	for i := int(since); i < len(c.vertices); i += 4 {
		vs := c.vertices[i : i+4]
		first, area := &vs[0], areaOf(vs)
		switch first.Custom0 {
		case modeBox:
		case modeSector:
			area = min(area, min(first.Custom3, math.Pi)*(first.Custom1*first.Custom1-first.Custom2*first.Custom2))
		case modeBand:
			area = (first.Custom1 - first.Custom2) * Pt(vs[1].DstX-first.DstX, vs[1].DstY-first.DstY).Len()
		default:
			area *= spriteFill
		}
		sum += area * (strengthOf(first) + strengthOf(&vs[3])) / 2
	}
	return sum / (c.scale * c.scale)
}

// Overdraw returns how many times over the frame's quads cover a screen of a size in device pixels.
// A quad that crosses the screen's edge counts by the share of its bounding box that is inside.
func (c *Canvas) Overdraw(screen Point) float32 {
	var sum float32
	for i := 0; i < len(c.vertices); i += 4 {
		vs := c.vertices[i : i+4]
		left, right := min(vs[0].DstX, vs[1].DstX, vs[2].DstX, vs[3].DstX), max(vs[0].DstX, vs[1].DstX, vs[2].DstX, vs[3].DstX)
		top, bottom := min(vs[0].DstY, vs[1].DstY, vs[2].DstY, vs[3].DstY), max(vs[0].DstY, vs[1].DstY, vs[2].DstY, vs[3].DstY)
		if w, h := min(right, screen.X)-max(left, 0), min(bottom, screen.Y)-max(top, 0); w > 0 && h > 0 {
			sum += areaOf(vs) * w * h / ((right - left) * (bottom - top))
		}
	}
	return sum / (screen.X * screen.Y)
}

// areaOf is half the cross product of a quad's diagonals.
func areaOf(vs []ebiten.Vertex) float32 {
	cross := (vs[3].DstX-vs[0].DstX)*(vs[2].DstY-vs[1].DstY) - (vs[3].DstY-vs[0].DstY)*(vs[2].DstX-vs[1].DstX)
	return max(cross, -cross) / 2
}

func strengthOf(v *ebiten.Vertex) float32 { return max(v.ColorA, (v.ColorR+v.ColorG+v.ColorB)/3) }
