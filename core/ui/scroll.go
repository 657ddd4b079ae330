package ui

import (
	"cindercrown/core/canvas"
	"cindercrown/core/input"
)

const (
	scrollFriction     = 0.93
	keyStep, wheelStep = 16, 60
)

// Scroll is a window on something taller, moved by a drag, the wheel or the up and down keys.
type Scroll struct {
	Rect    canvas.Rect
	Content float32 // its height

	offset, speed float32
	grip          input.Grip
}

// Update moves the window for one tick.
func (s *Scroll) Update(in *input.State) {
	p := s.grip.Pointer(in)
	switch {
	case p == nil:
		if s.speed *= scrollFriction; max(s.speed, -s.speed) < 0.05 {
			s.speed = 0
		}
		for i := range in.Pointers {
			if p := &in.Pointers[i]; p.Began && s.Rect.Holds(p.At) {
				s.grip.Take(p)
				s.speed = 0
			}
		}
	case !p.Ended:
		s.speed = p.Was.Y - p.At.Y
	}
	if in.Scrolled {
		s.speed = 0
		return
	}
	in.Scrolled = s.Move(s.speed + in.Stick.Y*keyStep - in.Wheel*wheelStep)
}

// Move scrolls by a distance, as far as there is content, and reports whether anything moved.
func (s *Scroll) Move(by float32) bool {
	was := s.offset
	s.offset = max(min(was+by, s.Content-s.Rect.H), 0)
	if s.offset == was {
		s.speed = 0
	}
	return s.offset != was
}

// Reveal scrolls no further than it takes to bring a box of the content into a part of the window.
func (s *Scroll) Reveal(box, within canvas.Rect) {
	s.Move(max(box.Bottom()-s.offset-within.Bottom(), 0))
	s.Move(min(box.Y-s.offset-within.Y, 0))
}

// Offset returns how much of the content is above the window.
func (s *Scroll) Offset() float32 { return s.offset }

// Gliding reports that the window is still moving fast from a fling.
func (s *Scroll) Gliding() bool { return max(s.speed, -s.speed) > 4 }

// DrawHints marks, for a window that is the whole screen, where it is and that more lies below.
func (s *Scroll) DrawHints(c *canvas.Canvas, safe canvas.Rect) {
	if s.Content <= s.Rect.H {
		return
	}
	share := safe.H / s.Content
	c.Box(canvas.Rect{X: safe.Right() - 8, Y: safe.Y + s.offset*share, W: 5, H: s.Rect.H * share}, 3, canvas.Cream.Fade(0.7))
	if sign := s.MoreSign(safe); sign.H > 0 {
		at := sign.Centre().Up(-12)
		c.Gradient(canvas.Rect{Y: sign.Y, W: s.Rect.W, H: s.Rect.H - sign.Y}, canvas.Color{}, canvas.Ink.Fade(0.9))
		c.Box(canvas.Centred(at, 64, 30), 15, canvas.Gold)
		for _, side := range [...]float32{-12, 12} {
			c.Line(at.Add(canvas.Pt(side, -5)), at.Up(-6), 5, canvas.Ink)
		}
	}
}

// MoreSign returns where a tap scrolls on, which is nowhere if little lies below.
func (s *Scroll) MoreSign(safe canvas.Rect) canvas.Rect {
	const height = 64
	if s.Content-s.Rect.H-s.offset < height {
		return canvas.Rect{}
	}
	return safe.CutBottom(height).AtMost(Target, height)
}

// PageOn glides down by most of the window.
func (s *Scroll) PageOn() { s.speed = 0.7 * s.Rect.H * (1 - scrollFriction) }

// Draw has the content drawn in the window. The content cuts what it needs from the top of a box.
func (s *Scroll) Draw(c *canvas.Canvas, content func(box *canvas.Rect)) {
	whole := s.Rect.Moved(0, -s.offset)
	box := whole.Inset(4, 4) // room for the ink around a plate
	c.Clip(s.Rect)
	content(&box)
	s.Content = box.Y - whole.Y
	c.Clip(canvas.Rect{})
	if s.Content > s.Rect.H {
		share := s.Rect.H / s.Content
		c.Box(canvas.Rect{X: s.Rect.Right() + 6, Y: s.Rect.Y + s.offset*share, W: 6, H: s.Rect.H * share}, 3, canvas.Muted.Fade(0.6))
	}
}
