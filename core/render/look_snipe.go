package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	snipeBallista = canvas.Named("snipe_ballista")
	snipeBolt     = canvas.Named("snipe_bolt")
	snipeSkull    = canvas.Named("snipe_skull")
)

// snipeSight draws cross hairs.
func snipeSight(c *canvas.Canvas, at canvas.Point, radius float32, color canvas.Color) {
	c.Ring(at, radius, 2, color)
	for _, i := range float32s(4) {
		c.Line(at.Add(canvas.Polar(i*math.Pi/2, radius*0.55)), at.Add(canvas.Polar(i*math.Pi/2, radius*1.3)), 2, color)
	}
}

// snipeAiming closes two lines of light on the line of the shot.
func snipeAiming(color canvas.Color, width float32) statusLook {
	return statusLook{inFront: func(c *canvas.Canvas, b bearer) {
		t, from := b.share(), b.feet.Up(chest).Add(canvas.Polar(b.angle, 20))
		for _, i := range float32s(3) {
			c.Fade(from, from.Add(canvas.Polar(b.angle+(i-1)*0.25*(1-t)*(1-t), 320)), width, color.Fade(0.4+0.5*t), canvas.Color{})
		}
		c.Sector(b.middle(), 27, 30, b.angle, math.Pi*t, color)
	}}
}

var snipeHeadTracer = snipeTracer(canvas.Gold, 9, 0)

// snipeTracer is the line of a shot, and the sight on whom it struck.
func snipeTracer(color canvas.Color, width float32, rings int) func(*Scene, cue) {
	draw := func(c *canvas.Canvas, q cue, t float32) {
		from, to := q.at.Up(chest).Add(canvas.Polar(q.angle, 20)), q.end().Up(chest)
		c.Line(from, to, width*(1-t), color)
		c.Line(from, to, width*(1-t)/3, canvas.White)
		snipeSight(c, to, 18+10*t, color.Fade(1-t*t))
		for _, i := range float32s(rings) {
			r := 10 + 3*i + 10*t
			c.Sector(to.Add(canvas.Polar(q.angle, 18*i)), r-3, r, q.angle, 1.2, color.Fade(1-t))
		}
	}
	return func(s *Scene, q cue) {
		s.camera.jolt(width / 2)
		s.sparks(q.end().Up(chest), 4, 4, color)
		s.animate(q, 30, inAir, draw)
	}
}

func (s *Scene) snipeBreach(q cue) {
	s.camera.jolt(maxShake)
	for _, i := range float32s(9) {
		s.explode(q.at.Lerp(q.end(), (i+1)/9), 32, i*1.5)
	}
	s.animate(q, 100, onFloor, func(c *canvas.Canvas, q cue, t float32) {
		left := canvas.Unit(2 - 2*t)
		c.Line(q.at, q.end(), q.width*0.8, canvas.Ink.Fade(0.7*left))
		jaggedCored(c, q.at, q.end(), q.key, 9, 10*(1-t), canvas.Ember, 4*(1-t), canvas.Gold)
	})
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"snipe":             snipeTracer(canvas.Cream, 7, 0),
			"snipe_penetrating": snipeTracer(canvas.Ice, 10, 6),
			"snipe_collect":     snipeTracer(canvas.Gold, 3, 0),
			"snipe_head": func(s *Scene, q cue) {
				snipeHeadTracer(s, q)
				s.effects.add(particle{sprite: spark, at: q.end().Up(30), spin: 1, from: 0.4, to: 1.2, pop: true, tint: canvas.Gold, hold: 0.5, life: 22})
			},
			"snipe_assassin": func(s *Scene, q cue) {
				s.cross(q.end(), canvas.Health)
				s.animate(q, 56, inAir, func(c *canvas.Canvas, q cue, t float32) {
					at, left := q.end().Up(chest+24*t), canvas.Unit(3-3*t)
					c.Fade(q.at.Up(chest), q.end().Up(chest), 6*canvas.Unit(1-2*t), canvas.Color{}, canvas.Health)
					c.Disc(at, 24, canvas.Ink.Fade(0.6*left))
					snipeSight(c, at, 24+40*canvas.Unit(1-t*7), canvas.Health.Fade(left))
					c.Stamp(snipeSkull, at, 0.6*canvas.Overshoot(t*5), canvas.White.Fade(left))
				})
			},
			"snipe_breach": (*Scene).snipeBreach,
			"snipe_raze":   func(s *Scene, q cue) { s.rubble(q, 6, canvas.White) },
			"snipe_ballista": func(s *Scene, q cue) {
				s.camera.jolt(5)
				s.shockwave(q.at, 60, canvas.Cream, 18)
			},
			"snipe_slam": func(s *Scene, q cue) {
				s.camera.jolt(5)
				s.stain(crack, q.at, 0.4, 1)
				s.shockwave(q.at, 50, canvas.Gold, 18)
				s.sparks(q.at.Up(chest), 6, 5, canvas.Gold)
			},
			"snipe_toll": func(s *Scene, q cue) {
				s.animate(q, 22, inAir, func(c *canvas.Canvas, q cue, t float32) {
					jagged(c, q.at.Up(chest), q.end().Up(chest), q.key, 5, 3*(1-t), canvas.Violet)
					c.Ring(q.end().Up(chest), 10+18*t, 4*(1-t), canvas.Violet)
				})
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"snipe": litShot(1.2, 110, canvas.Cream),
			"snipe_bolt": func(c *canvas.Canvas, f flight) {
				f.tail(c, min(f.age*10, 170), 34, canvas.Gold.Glow(0.5*f.opacity))
				f.draw(c, snipeBolt, 0.62, canvas.White.Fade(f.opacity))
			},
		},
		statuses: map[string]statusLook{
			"snipe_aim":      snipeAiming(canvas.Cream, 1.5),
			"snipe_assassin": snipeAiming(canvas.Health, 2),
			"snipe_heavy":    snipeAiming(canvas.Ember, 5),
			"snipe_doom":     snipeAiming(canvas.Violet, 2.5),
			"snipe_ballista": {behind: func(c *canvas.Canvas, b bearer) {
				at, size := b.feet.Up(chest/2).Add(canvas.Polar(b.angle, 38)), 0.42*canvas.Overshoot(b.age/10)
				c.Sprite(snipeBallista, canvas.Pose{At: at, Angle: b.angle, Scale: size, Tint: canvas.White})
				c.Sprite(snipeBolt, canvas.Pose{At: at.Add(canvas.Polar(b.angle, 44-22*b.share())), Angle: b.angle, Scale: size, Tint: canvas.White})
			}},
			"snipe_steady": {behind: func(c *canvas.Canvas, b bearer) { snipeSight(c, b.middle(), 28, canvas.Gold.Fade(1-b.share())) }},
			"snipe_marked": {inFront: func(c *canvas.Canvas, b bearer) { snipeSight(c, b.middle(), 12, canvas.Gold) }},
			"snipe_doomed": {inFront: func(c *canvas.Canvas, b bearer) {
				at := b.head().Up(10 + 2*canvas.Sin(b.now/8))
				c.Stamp(glow, at, 0.4, canvas.Violet.Glow(1))
				snipeSight(c, at, 13, canvas.Violet)
				c.Stamp(snipeSkull, at, 0.32, paleLilac)
			}},
			"snipe_carried": {behind: func(_ *canvas.Canvas, b bearer) { b.pose.At, b.pose.Angle = b.pose.At.Up(6), 0.4*canvas.Sin(b.now/2) }},
		},
	})
}
