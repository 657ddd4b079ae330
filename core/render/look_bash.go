package render

import (
	"math"

	"cindercrown/core/canvas"
)

var stone = canvas.Hex(0xb8c0a8)

// bashImpact is the star and the ring where a bash lands.
func (s *Scene) bashImpact(q cue, color canvas.Color) {
	at := q.end().Up(chest)
	s.effects.add(particle{sprite: streak, at: at, angle: q.angle, from: 0.3, to: 0.4, tint: color.Glow(1), life: 10})
	s.effects.add(particle{sprite: spark, at: at, angle: 0.4, from: 0.4, to: 0.9, pop: true, tint: color.Mix(canvas.White, 0.6), hold: 0.5, life: 13})
	s.shockwave(at, 30, color.Glow(1), 14)
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"bash": func(s *Scene, q cue) { s.bashImpact(q, canvas.Cream) },
			"shockwave_bash": func(s *Scene, q cue) {
				s.animate(q, 20, inAir, func(c *canvas.Canvas, q cue, t float32) {
					for i := range float32s(3) {
						front := q.reach * canvas.EaseOut(t*1.5-i*0.18)
						c.Sector(q.at.Up(6), front-7+2*i, front, q.angle, q.half, canvas.Cream.Glow(0.9*(1-t)))
					}
				})
			},
			"earthquake": func(s *Scene, q cue) {
				s.camera.jolt(5)
				s.shockwave(q.at, q.reach, canvas.Ember.Glow(1), 22)
				s.animate(q, 70, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					for i := range float32s(9) {
						key := q.key + uint32(i)*31
						end := q.at.Add(canvas.Polar(i*0.698+spread(key)*0.4, q.reach*canvas.EaseOut(t*6)))
						jagged(c, q.at, end, key, 8, 6*(1-t), canvas.Ink)
						jagged(c, q.at, end, key, 8, 3*(1-t), canvas.Ember)
					}
				})
				s.burst(16, q.reach/11, particle{sprite: smoke, at: q.at, from: 0.1, to: 0.35, tint: dust.Fade(0.6), life: 32})
			},
			"lockdown_bash": func(s *Scene, q cue) {
				s.bashImpact(q, canvas.Gold)
				s.animate(q, 24, inAir, func(c *canvas.Canvas, q cue, t float32) {
					for i := range float32s(4) {
						r := 44 - 26*canvas.EaseOut(t*2)
						c.Sector(q.end().Up(chest), r-5, r, i*math.Pi/2+0.785, 0.55, canvas.Gold.Fade(1-t*t))
					}
				})
			},
			"petrifying_strike": func(s *Scene, q cue) { s.bashImpact(q, canvas.Better) },
			"petrify_shatter": func(s *Scene, q cue) {
				s.burst(8, 4, particle{sprite: smoke, at: q.at.Up(chest), from: 0.12, to: 0.05, tint: stone, hold: 0.6, life: 22})
			},
			"petrify_creep": func(s *Scene, q cue) {
				s.animate(q, 30, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					jagged(c, q.at, q.end(), q.key, 4, 4, stone.Fade(1-t))
				})
			},
			"retribution": func(s *Scene, q cue) {
				s.flare(q.at.Up(chest), q.reach, canvas.Gold, 22)
				s.shockwave(q.at, q.reach, canvas.Cream.Glow(1), 20)
				s.burst(18, 9, particle{sprite: streak, at: q.at.Up(chest), from: 0.15, to: 0.35, tint: canvas.Gold.Glow(1), hold: 0.4, life: 20})
			},
		},
		statuses: map[string]statusLook{
			"petrify": {behind: func(_ *canvas.Canvas, b bearer) { b.pose.Tint, b.pose.Flash, b.still = stone.Shade(0.6), 0.55, true }},
			"vengeful": {behind: func(c *canvas.Canvas, b bearer) {
				for i := range float32s(8) {
					out := canvas.Polar(i*math.Pi/4+b.now/20, 1)
					c.Line(b.middle().Add(out.Mul(24)), b.middle().Add(out.Mul(32)), 2.5, canvas.Worse)
				}
			}},
			"retribution": {behind: func(c *canvas.Canvas, b bearer) {
				c.Stamp(glow, b.middle(), 0.6+0.8*b.share(), canvas.Gold.Glow(1))
				c.Ring(b.middle(), 60-36*b.share(), 3, canvas.Cream.Fade(b.share()))
			}},
		},
	})
}
