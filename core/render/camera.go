package render

import (
	"cindercrown/core/canvas"
	"cindercrown/core/combat"
)

const (
	// The screen's short side shows nearSpan of the world, easing out to farSpan as crowds grow.
	nearSpan, farSpan = 440, 640
	maxShake          = 6
	lead              = 40 // how far the camera looks ahead of a moving hero
)

type camera struct {
	focus, moved canvas.Point
	ahead        canvas.Point
	span         float32
	shake        float32

	scale  float32
	offset canvas.Point
}

func spanFor(crowd int) float32 {
	return nearSpan + (farSpan-nearSpan)*canvas.Unit(float32(crowd-40)/360)
}

func (c *camera) follow(f *combat.Fight, o *Options) {
	if o.ReducedMotion {
		c.ahead = canvas.Point{}
	} else { // slowly, or each turn of the thumb would swing the whole picture
		c.ahead = c.ahead.Lerp(point(f.Hero.Move).Mul(lead), 0.045)
	}
	goal, span := point(f.HeroBody().Pos).Add(c.ahead), o.Span
	c.moved = goal.Sub(c.focus).Mul(0.14)
	c.focus = c.focus.Add(c.moved)
	if c.span += (spanFor(f.Crowd()) - c.span) * 0.004; span != 0 {
		c.span = span
	}
	c.shake *= 0.86
}

func (c *camera) jolt(strength float32) { c.shake = min(max(c.shake, strength), maxShake) }

func (s *Scene) shake() canvas.Point {
	if s.Options.NoShake || s.Options.ReducedMotion {
		return canvas.Point{}
	}
	return canvas.Pt(canvas.Sin(s.now()*2.1), canvas.Sin(s.now()*2.9)).Mul(s.camera.shake)
}

// look sets the canvas to draw the world, and returns the part that is seen. The view may pass the
// arena's edge by enough to keep the hero clear of the HUD and the thumbs.
func (s *Scene) look(cv *canvas.Canvas, size canvas.Point) canvas.Rect {
	c, arena, shake := &s.camera, s.ground.bounds, s.shake()
	focus, span := c.focus.Sub(c.moved.Mul(1-s.between)).Up(chest), c.span
	if pull := s.limelight(); pull > 0 && !s.Options.ReducedMotion {
		focus, span = focus.Lerp(s.drama.middle(), pull), span*(1-s.drama.zoom*pull)
		arena = arena.Inset(-span*pull, -span*pull)
	}
	c.scale = min(size.X, size.Y) / span
	w, h := size.X/c.scale, size.Y/c.scale
	side, top, bottom := w*0.24, max(h*0.22, 120), h*0.28
	view := canvas.Rect{
		X: confine(focus.X-w/2, arena.X-side, arena.Right()+side-w) + shake.X,
		Y: confine(focus.Y-h/2, arena.Y-top, arena.Bottom()+bottom-h) + shake.Y,
		W: w, H: h,
	}
	c.offset = canvas.Pt(-view.X, -view.Y).Mul(c.scale)
	cv.Look(c.scale, c.offset)
	return view
}

func confine(v, low, high float32) float32 {
	if low > high {
		return (low + high) / 2
	}
	return min(max(v, low), high)
}
