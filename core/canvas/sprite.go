package canvas

import "github.com/hajimehoshi/ebiten/v2"

// Pose is how a sprite is drawn about its pivot.
type Pose struct {
	At     Point
	Scale  float32 // canvas units to an SVG unit
	Squash float32 // wider and lower by this share
	Mirror bool
	Angle  float32 // radians, clockwise
	Tint   Color
	Flash  float32 // how far towards white, sparing the ink
	Dusk   float32 // how much darker it is at the foot than at the top
	// Dissolve is the share of it that has burnt away, from the top down, along an edge in the
	// [IconTones] that Burn names. It replaces the flash.
	Dissolve float32
	Burn     int
}

// Sprite draws a sprite in a pose.
func (c *Canvas) Sprite(s *Sprite, p Pose) {
	if p.Dissolve <= 0 {
		vs := c.posed(s, &p, modeSprite, p.Flash)
		if p.Dusk > 0 {
			recolor(vs[2:], p.Tint.Shade(1-p.Dusk))
		}
		return
	}
	// The shader keeps all at a level of −0.25 and nothing at 1. The foot lags behind the top.
	const lag = 0.9
	vs, top := c.posed(s, &p, modeDissolve, float32(p.Burn)), p.Dissolve*(1.25+lag)-0.25
	vs[0].Custom3, vs[1].Custom3, vs[2].Custom3, vs[3].Custom3 = top, top, top-lag, top-lag
}

// Piece draws a four-sided piece of a sprite, posed about the piece's own middle. The corners are in
// SVG units, top row first.
func (c *Canvas) Piece(s *Sprite, corners [4]Point, p Pose) {
	vs := c.posed(s, &p, modeSprite, p.Flash)
	w, h, part := s.MaxX-s.MinX, s.MaxY-s.MinY, drawnPart(s)
	right, down := Pt(vs[1].DstX-vs[0].DstX, vs[1].DstY-vs[0].DstY).Mul(1/part.W), Pt(vs[2].DstX-vs[0].DstX, vs[2].DstY-vs[0].DstY).Mul(1/part.H)
	src, middle := texels(s), corners[0].Lerp(corners[3], 0.5)
	for i, corner := range corners {
		at := c.device(p.At).Add(right.Mul(corner.X - middle.X)).Add(down.Mul(corner.Y - middle.Y))
		vs[i].DstX, vs[i].DstY = at.X, at.Y
		vs[i].SrcX, vs[i].SrcY = (corner.X-s.MinX)/w*src.W, (corner.Y-s.MinY)/h*src.H
	}
}

// Stamp draws a sprite upright.
func (c *Canvas) Stamp(s *Sprite, at Point, scale float32, tint Color) {
	c.posed(s, &Pose{At: at, Scale: scale, Tint: tint}, modeSprite, 0)
}

// Toned draws a grey sprite in one of the [IconTones].
func (c *Canvas) Toned(s *Sprite, at Point, scale float32, tones int, tint Color) {
	c.posed(s, &Pose{At: at, Scale: scale, Tint: tint}, modeIcon, float32(tones))
}

// halfBelow is the size of a texel, in device pixels, under which the half-size picture looks better.
const halfBelow = 0.55

func (c *Canvas) posed(s *Sprite, p *Pose, mode, param float32) []ebiten.Vertex {
	k := p.Scale * c.scale
	right := Point{1, 0}
	if p.Angle != 0 {
		right = Polar(p.Angle, 1)
	}
	down := Point{-right.Y, right.X}.Mul(k * (1 - p.Squash))
	if right = right.Mul(k * (1 + p.Squash)); p.Mirror {
		right = right.Mul(-1)
	}
	part := drawnPart(s)
	pic := pictureOf(s, k*part.W < halfBelow*float32(s.Drawn.Dx()))
	corner := c.device(p.At).Add(right.Mul(part.X)).Add(down.Mul(part.Y))
	return c.quad(corner, right.Mul(part.W), down.Mul(part.H), drawnTexels(s), p.Tint, [4]float32{mode, param, float32(pic)})
}

func texels(s *Sprite) Rect { return Rect{W: float32(s.Size.X), H: float32(s.Size.Y)} }

func drawnTexels(s *Sprite) Rect {
	return Rect{float32(s.Drawn.Min.X), float32(s.Drawn.Min.Y), float32(s.Drawn.Dx()), float32(s.Drawn.Dy())}
}

// drawnPart is a sprite without its clear margins, in SVG units. Those would cost the GPU as much as paint.
func drawnPart(s *Sprite) Rect {
	return drawnTexels(s).Scaled((s.MaxX-s.MinX)/float32(s.Size.X)).Moved(s.MinX, s.MinY)
}

// Part stretches a part of a sprite, given in its SVG units, over a box.
func (c *Canvas) Part(s *Sprite, part, box Rect, tint Color) {
	src := texels(s)
	kx, ky := src.W/(s.MaxX-s.MinX), src.H/(s.MaxY-s.MinY)
	src = Rect{(part.X - s.MinX) * kx, (part.Y - s.MinY) * ky, part.W * kx, part.H * ky}
	pic := pictureOf(s, max(box.W/src.W, box.H/src.H)*c.scale < halfBelow)
	// Both corners go through one transform, so that boxes that touch leave no seam.
	from, to := c.device(Pt(box.X, box.Y)), c.device(Pt(box.Right(), box.Bottom()))
	vs := c.quad(from, Point{}, Point{}, src, tint, [4]float32{modeSprite, 0, float32(pic)})
	vs[1].DstX, vs[2].DstY, vs[3].DstX, vs[3].DstY = to.X, to.Y, to.X, to.Y
}

// Stretch draws a whole sprite over a box.
func (c *Canvas) Stretch(s *Sprite, box Rect, tint Color) {
	src, kx, ky := drawnTexels(s), box.W/float32(s.Size.X), box.H/float32(s.Size.Y)
	c.Part(s, drawnPart(s), Rect{box.X + src.X*kx, box.Y + src.Y*ky, src.W * kx, src.H * ky}, tint)
}

// NineSlice draws a frame over a box, keeping its corners, of the given size, unstretched.
func (c *Canvas) NineSlice(s *Sprite, corner float32, box Rect, tint Color) {
	srcX := [4]float32{s.MinX, s.MinX + corner, s.MaxX - corner, s.MaxX}
	srcY := [4]float32{s.MinY, s.MinY + corner, s.MaxY - corner, s.MaxY}
	corner = min(corner, box.W/2, box.H/2)
	x := [4]float32{box.X, box.X + corner, box.Right() - corner, box.Right()}
	y := [4]float32{box.Y, box.Y + corner, box.Bottom() - corner, box.Bottom()}
	for n := range 9 {
		i, j := n%3, n/3
		part := Rect{srcX[i], srcY[j], srcX[i+1] - srcX[i], srcY[j+1] - srcY[j]}
		c.Part(s, part, Rect{x[i], y[j], x[i+1] - x[i], y[j+1] - y[j]}, tint)
	}
}
