package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	bashGorgon = canvas.Named("bash_gorgon")
	bashMace   = canvas.Named("bash_mace")
	bashStatue = canvas.Named("bash_statue")
	bashThorn  = canvas.Named("bash_thorn")

	stone = canvas.Hex(0xb8c0a8)
)

// bashThorns draws a wreath of thorns, each pointing outwards.
func bashThorns(c *canvas.Canvas, at canvas.Point, radius, turn, size float32) {
	for _, i := range float32s(10) {
		angle := turn + i*math.Pi/5
		c.Sprite(bashThorn, canvas.Pose{At: at.Add(canvas.Polar(angle, radius)), Angle: angle, Scale: size, Tint: canvas.White})
	}
}

// bashGaze opens a gorgon's eye over the foe at the end of a cue.
func bashGaze(c *canvas.Canvas, q cue, t float32) {
	foe, open := q.end(), canvas.Overshoot(t*5)*canvas.Unit(5-5*t)
	eye := foe.Up(78)
	c.Sector(eye, 0, 90, math.Pi/2, 0.36*open, canvas.Better.Glow(0.4))
	c.Stretch(ring, canvas.Centred(foe, 72*open, 32*open), canvas.Better)
	c.Stamp(glow, eye, 1.6*open, canvas.Better.Glow(0.5))
	c.Sprite(bashGorgon, canvas.Pose{At: eye, Scale: 0.4 * open, Angle: 0.06 * canvas.Sin(t*20), Tint: canvas.White})
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"bash": func(s *Scene, q cue) { s.meleeChop(q, bashMace, 0.44, canvas.Cream) },
			"shockwave_bash": func(s *Scene, q cue) {
				s.animate(q, 20, inAir, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(3) {
						front := q.reach * canvas.EaseOut(t*1.5-i*0.18)
						c.Sector(q.at.Up(6), front-7+2*i, front, q.angle, q.half, canvas.Cream.Glow(0.9*(1-t)))
					}
				})
			},
			"earthquake": func(s *Scene, q cue) {
				s.camera.jolt(5)
				s.shockwave(q.at, q.reach, canvas.Ember.Glow(1), 22)
				s.animate(q, 70, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					reach := q.reach * canvas.EaseOut(t*6)
					cracks(c, q.at, 9, reach, q.key, 8, 6*(1-t), canvas.Ink)
					cracks(c, q.at, 9, reach, q.key, 8, 3*(1-t), canvas.Ember)
				})
				s.rubble(q, 20, canvas.White)
				s.raiseDust(q.at, 16, q.reach/11, 0.35)
			},
			"lockdown_bash": func(s *Scene, q cue) {
				s.meleeChop(q, bashMace, 0.44, canvas.Gold)
				s.animate(q, 24, inAir, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(4) {
						r := 44 - 26*canvas.EaseOut(t*2)
						c.Sector(q.end().Up(chest), r-5, r, i*math.Pi/2+0.785, 0.55, canvas.Gold.Fade(1-t*t))
					}
				})
			},
			"petrifying_strike": func(s *Scene, q cue) {
				s.camera.jolt(3)
				s.meleeStar(q.end().Up(chest), canvas.Better)
				s.animate(q, 44, inAir, bashGaze)
			},
			"petrify_shatter": func(s *Scene, q cue) {
				q.reach = 60
				s.rubble(q, 9, canvas.Hex(0xd8ffff))
				s.shockwave(q.at, 72, canvas.Better.Glow(0.6), 18)
				s.burst(4, 3, particle{sprite: smoke, at: q.at.Up(chest), from: 0.1, to: 0.25, tint: stone.Fade(0.7), life: 22})
			},
			"petrify_creep": func(s *Scene, q cue) {
				s.animate(q, 40, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					jaggedCored(c, q.at, q.end(), q.key, 5, 8*(1-t), stone, 3*(1-t), canvas.Better)
				})
			},
			"vengeful_bash": func(s *Scene, q cue) {
				s.meleeChop(q, bashMace, 0.44, canvas.Ember)
				s.animate(q, 16, inAir, func(c *canvas.Canvas, q cue, t float32) {
					bashThorns(c, q.end().Up(chest), 6+26*canvas.EaseOut(t), 0, 0.32*(1-t*t))
				})
			},
			"retribution": func(s *Scene, q cue) {
				s.flare(q.at.Up(chest), q.reach, canvas.Gold, 22)
				s.shockwave(q.at, q.reach, canvas.Cream.Glow(1), 20)
				s.burst(18, 9, particle{sprite: streak, at: q.at.Up(chest), from: 0.15, to: 0.35, tint: canvas.Gold.Glow(1), hold: 0.4, life: 20})
			},
		},
		statuses: map[string]statusLook{
			"bash_locked": {inFront: func(c *canvas.Canvas, b bearer) {
				for _, i := range float32s(2) {
					arm := canvas.Polar(0.7+i*1.74, 30*b.bulk()*canvas.EaseOut(b.age/8))
					c.Line(b.middle().Sub(arm), b.middle().Add(arm), 9, canvas.Ink)
					chain(c, b.middle().Sub(arm), b.middle().Add(arm), canvas.Gold)
				}
			}},
			"petrify": {
				behind: func(_ *canvas.Canvas, b bearer) { b.pose.Tint, b.pose.Flash, b.still = stone.Shade(0.85), 0.8, true },
				inFront: func(c *canvas.Canvas, b bearer) {
					c.Stamp(bashStatue, b.pose.At, svg*b.bulk()*canvas.Overshoot(b.age/8), canvas.White)
				},
			},
			"vengeful": {behind: func(c *canvas.Canvas, b bearer) {
				out := canvas.Overshoot(b.strength(8))
				c.Ring(b.middle(), 30*out, 3, canvas.Health)
				bashThorns(c, b.middle(), 27*out, b.now/24, svg*out)
			}},
			"retribution": {behind: func(c *canvas.Canvas, b bearer) {
				c.Stamp(glow, b.middle(), 0.6+0.8*b.share(), canvas.Gold.Glow(1))
				c.Ring(b.middle(), 60-36*b.share(), 3, canvas.Cream.Fade(b.share()))
			}},
		},
	})
}
