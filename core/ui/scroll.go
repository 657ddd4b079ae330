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
		s.speed *= scrollFriction
		for i := range in.Pointers {
			if p := &in.Pointers[i]; p.Began && s.Rect.Holds(p.At) {
				s.grip.Take(p)
				s.speed = 0
			}
		}
	case !p.Ended:
		s.speed = p.Was.Y - p.At.Y
	}
	s.offset += s.speed + in.Stick.Y*keyStep - in.Wheel*wheelStep
	s.offset = max(min(s.offset, s.Content-s.Rect.H), 0)
}

// Draw has the content drawn in the window, from the top of the box that it is given. The content
// returns its height.
func (s *Scroll) Draw(c *canvas.Canvas, content func(box canvas.Rect) float32) {
	c.Clip(s.Rect)
	s.Content = content(s.Rect.Moved(0, -s.offset))
	c.Clip(canvas.Rect{})
	if s.Content > s.Rect.H {
		share := s.Rect.H / s.Content
		c.Box(canvas.Rect{X: s.Rect.Right() + 6, Y: s.Rect.Y + s.offset*share, W: 6, H: s.Rect.H * share}, 3, canvas.Muted.Fade(0.6))
	}
}
