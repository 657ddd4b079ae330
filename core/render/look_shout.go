package render

import (
	"math"

	"cindercrown/core/canvas"
)

var shoutFace = canvas.Named("shout_dread")

// shoutChevrons rise beside whoever has taken heart.
func shoutChevrons(c *canvas.Canvas, b bearer, n int, period float32, color canvas.Color) {
	for _, i := range float32s(n) {
		t := canvas.Fraction(b.now/period + i/float32(n))
		for _, side := range [...]float32{-22, 22} {
			tip := b.feet.Add(canvas.Pt(side, -8-t*b.height))
			chevron(c, tip, -math.Pi/2, math.Pi/4, 7, 2.5, color.Fade(1-t*t))
		}
	}
}

// shoutPillar is a shaft of light that narrows on a place.
func shoutPillar(c *canvas.Canvas, at canvas.Point, width, t float32, color canvas.Color) {
	c.Fade(at, at.Up(width*4), width*(1-t), color.Glow(0.8*(1-t)), canvas.Color{})
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"shout": func(s *Scene, q cue) { s.cry(q, 4, canvas.Cream) },
			"shout_cry": func(s *Scene, q cue) {
				s.cry(q, 10, canvas.Ember)
				s.burst(14, 8, particle{sprite: streak, at: q.at.Up(chest), from: 0.12, to: 0.3, tint: canvas.Gold.Glow(1), hold: 0.4, life: 18})
			},
			"shout_ascend": func(s *Scene, q cue) {
				s.camera.jolt(maxShake)
				s.flare(q.at, q.reach, canvas.Gold, 24)
				s.cry(q, 10, canvas.Gold)
				s.animate(q, 34, onFloor, func(c *canvas.Canvas, q cue, t float32) { shoutPillar(c, q.at, 80, t, canvas.Gold) })
			},
			"shout_stomp": func(s *Scene, q cue) {
				s.camera.jolt(2)
				s.stain(crack, q.at, 0.5, 0.8)
				s.shockwave(q.at, q.reach, canvas.Gold.Glow(1), 30)
				s.raiseDust(q.at, 8, q.reach/12, 0.25)
			},
			"shout_roar": func(s *Scene, q cue) {
				s.animate(q, 30, inAir, func(c *canvas.Canvas, q cue, t float32) {
					r := q.reach * canvas.EaseOut(t*1.3)
					for _, i := range float32s(28) {
						out, in := i*math.Pi/14, (i+0.5)*math.Pi/14
						c.Line(q.at.Add(canvas.Polar(out, r)), q.at.Add(canvas.Polar(in, r*0.84)), 3, canvas.Violet.Fade(1-t*t))
						c.Line(q.at.Add(canvas.Polar(out+math.Pi/14, r)), q.at.Add(canvas.Polar(in, r*0.84)), 3, canvas.Violet.Fade(1-t*t))
					}
				})
			},
			"shout_horn": func(s *Scene, q cue) {
				s.animate(q, 30, inAir, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(5) {
						r := q.reach * canvas.EaseOut(t*1.5-i*0.13)
						c.Sector(q.at.Up(chest), r-7+i, r, q.angle, q.half, canvas.Ice.Fade(1-t))
					}
				})
				s.shockwave(q.at, 72, canvas.Friend.Glow(1), 18)
			},
			"shout_muster": func(s *Scene, q cue) {
				s.animate(q, 50, inAir, func(c *canvas.Canvas, q cue, t float32) { shoutPillar(c, q.at, 28, t*t, canvas.Friend) })
			},
			"shout_spear": func(s *Scene, q cue) {
				s.effects.add(particle{sprite: streak, at: q.end().Up(chest), angle: q.angle, from: 0.35, to: 0.45, tint: canvas.Ice, hold: 0.4, life: 12})
			},
		},
		zones: map[string]zoneLook{"shout_presence": {
			floor: func(c *canvas.Canvas, p patch) {
				k := p.strength(12)
				c.Disc(p.at, p.radius, canvas.Hex(0x200838).Fade(0.6*k))
				c.Ring(p.at, p.radius, 2.5, canvas.Violet.Fade(k))
				c.Ring(p.at, p.radius*canvas.Fraction(p.age/60), 6, canvas.Violet.Glow(0.5*k))
			},
			air: func(c *canvas.Canvas, p patch) {
				k := p.strength(12)
				c.Stamp(shoutFace, p.at.Up(82+3*canvas.Sin(p.age/9)), 0.5*k, lilac.Fade(0.8*k))
				for _, i := range float32s(6) {
					at := p.at.Add(canvas.Polar(i*math.Pi/3+p.age/40, p.radius-8))
					c.Stamp(shoutFace, at.Up(10), 0.2, canvas.Violet.Fade(0.8*k))
				}
			},
		}},
		statuses: map[string]statusLook{
			"shout_courage": {inFront: func(c *canvas.Canvas, b bearer) { shoutChevrons(c, b, 1, 45, canvas.Cream) }},
			"shout_zeal":    {inFront: func(c *canvas.Canvas, b bearer) { shoutChevrons(c, b, 4, 22, canvas.Ember) }},
			"shout_rally": {behind: func(c *canvas.Canvas, b bearer) {
				top := b.head().Add(canvas.Pt(-12, -14))
				c.Line(b.middle().Add(canvas.Pt(-12, 0)), top, 2, canvas.Cream)
				for _, i := range float32s(5) {
					at := top.Add(canvas.Pt(-2-i*3, 5+canvas.Sin(b.now/5-i)*i*0.5))
					c.Line(at.Up(4.5-i), at.Up(i-4.5), 3.5, canvas.Friend)
				}
			}},
			"shout_dread": {
				behind: func(_ *canvas.Canvas, b bearer) {
					b.pose.Tint, b.pose.Squash = b.pose.Tint.Mix(canvas.Violet, 0.6), 0.16
					b.pose.At.X += canvas.Sin(b.now * 1.7)
				},
				inFront: func(c *canvas.Canvas, b bearer) { c.Stamp(shoutFace, b.head().Up(2), 0.08, canvas.Cream) },
			},
			"shout_avatar": {behind: func(c *canvas.Canvas, b bearer) {
				b.look = creatureOf("hero_avatar")
				b.pose.Scale *= 0.7 + 0.6*canvas.Overshoot(b.strength(14))
				b.pose.Angle *= 0.5
				c.Stamp(glow, b.pose.At.Up(40), 1.2, canvas.Gold.Glow(0.5))
				for _, i := range float32s(12) {
					c.Sector(b.pose.At.Up(52), 34, 46+4*canvas.Sin(b.now/6+i*2), i*math.Pi/6+b.now/50, 0.08, canvas.Gold.Glow(0.8))
				}
			}},
		},
	})
}
