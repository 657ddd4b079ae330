package combat

import "cindercrown/core/fixed"

// Shape is a circle, an arc of one, or a line.
type Shape struct {
	Reach fixed.Length
	Half  fixed.Angle  // half the opening of an arc; zero for a circle or a line
	Width fixed.Length // of a line; zero for a circle or an arc
}

// Area is a shape at a place. An arc opens, and a line runs, from At in the direction Dir.
type Area struct {
	Shape
	At, Dir fixed.Vec
}

// Touches reports whether any of a round body lies in the area.
func (a *Area) Touches(at fixed.Vec, radius fixed.Length) bool {
	offset := at.Sub(a.At)
	if a.Width > 0 {
		lane := fixed.Rect{Min: fixed.V(0, -a.Width/2), Max: fixed.V(a.Reach, a.Width/2)}
		local := fixed.V(offset.Along(a.Dir), offset.Beside(a.Dir))
		return local.Within(lane.Clamp(local), radius)
	}
	if offset.LenSq() > (a.Reach + radius).Sq() {
		return false
	}
	if a.Half == 0 {
		return true
	}
	// Folded onto one side, the body is inside the arc's edge or else must overlap that edge.
	side := offset.Beside(a.Dir)
	local, edge := fixed.V(offset.Along(a.Dir), max(side, -side)), a.Half.Dir()
	if local.Beside(edge) <= 0 && (local.Y > 0 || local.X >= 0) {
		return true
	}
	return local.Within(edge.Times(min(max(local.Along(edge), 0), a.Reach)), radius)
}

func (a *Area) bounds() fixed.Rect {
	if a.Width == 0 {
		return fixed.Around(a.At, a.Reach)
	}
	return span(a.At, a.At.Add(a.Dir.Times(a.Reach)), a.Width/2)
}

// span returns the box around a segment with a margin.
func span(from, to fixed.Vec, margin fixed.Length) fixed.Rect {
	return fixed.Rect{
		Min: fixed.V(min(from.X, to.X)-margin, min(from.Y, to.Y)-margin),
		Max: fixed.V(max(from.X, to.X)+margin, max(from.Y, to.Y)+margin),
	}
}
