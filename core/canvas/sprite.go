package canvas

import "image"

// Pose is how a sprite is drawn about its pivot.
type Pose struct {
	At     Point
	Scale  float32 // canvas units to an SVG unit
	Squash float32 // wider and lower by this share
	Mirror bool
	Angle  float32 // radians, clockwise
	Tint   Color
	Flash  float32 // how far towards white, sparing the ink
}

// Sprite draws a sprite in a pose.
func (c *Canvas) Sprite(s *Sprite, p Pose) { c.posed(s, &p, modeSprite, p.Flash) }

// Stamp draws a sprite upright.
func (c *Canvas) Stamp(s *Sprite, at Point, scale float32, tint Color) {
	c.posed(s, &Pose{At: at, Scale: scale, Tint: tint}, modeSprite, 0)
}

// Toned draws a grey sprite in one of the [IconTones].
func (c *Canvas) Toned(s *Sprite, at Point, scale float32, tones int, tint Color) {
	c.posed(s, &Pose{At: at, Scale: scale, Tint: tint}, modeIcon, float32(tones))
}

// halfBelow is the size of a texel, in device pixels, under which the half-size page looks better.
const halfBelow = 0.55

func (c *Canvas) posed(s *Sprite, p *Pose, mode, param float32) {
	k := p.Scale * c.scale
	right := Point{1, 0}
	if p.Angle != 0 {
		right = Polar(p.Angle, 1)
	}
	down := Point{-right.Y, right.X}.Mul(k * (1 - p.Squash))
	if right = right.Mul(k * (1 + p.Squash)); p.Mirror {
		right = right.Mul(-1)
	}
	w, h := s.MaxX-s.MinX, s.MaxY-s.MinY
	var half float32
	if k*w < halfBelow*float32(s.Rect.Dx()) {
		half = 1
	}
	corner := c.device(p.At).Add(right.Mul(s.MinX)).Add(down.Mul(s.MinY))
	c.quad(s.Page, corner, right.Mul(w), down.Mul(h), texels(s.Rect), p.Tint, [4]float32{mode, param, half})
}

func texels(r image.Rectangle) Rect {
	return Rect{float32(r.Min.X), float32(r.Min.Y), float32(r.Dx()), float32(r.Dy())}
}

// Part stretches a part of a sprite, given in its SVG units, over a box.
func (c *Canvas) Part(s *Sprite, part, box Rect, tint Color) {
	src := texels(s.Rect)
	kx, ky := src.W/(s.MaxX-s.MinX), src.H/(s.MaxY-s.MinY)
	src = Rect{src.X + (part.X-s.MinX)*kx, src.Y + (part.Y-s.MinY)*ky, part.W * kx, part.H * ky}
	var half float32
	if max(box.W/src.W, box.H/src.H)*c.scale < halfBelow {
		half = 1
	}
	// Both corners go through one transform, so that boxes that touch leave no seam.
	from, to := c.device(Pt(box.X, box.Y)), c.device(Pt(box.Right(), box.Bottom()))
	vs := c.quad(s.Page, from, Point{}, Point{}, src, tint, [4]float32{modeSprite, 0, half})
	vs[1].DstX, vs[2].DstY, vs[3].DstX, vs[3].DstY = to.X, to.Y, to.X, to.Y
}

// Stretch draws a whole sprite over a box.
func (c *Canvas) Stretch(s *Sprite, box Rect, tint Color) {
	c.Part(s, Rect{s.MinX, s.MinY, s.MaxX - s.MinX, s.MaxY - s.MinY}, box, tint)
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
