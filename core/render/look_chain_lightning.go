package render

import (
	"math"

	"cindercrown/core/canvas"
)

var lightningIndigo = canvas.Hex(0x7a7aff)

func (s *Scene) lightningLeap(q cue, width float32, color canvas.Color) {
	s.sparks(q.end().Up(chest), 2, 3, color)
	s.animate(q.in(color).sized(width), 18, inAir, func(c *canvas.Canvas, q cue, t float32) {
		lightningStroke(c, q.at.Up(chest), q.end().Up(chest), q.key+uint32(t*3)*13, q.size*(1-t*t), q.color)
		c.Stamp(spark, q.end().Up(chest), 0.16*q.size*(1-t), canvas.White)
	})
}

func lightningFloor(c *canvas.Canvas, p patch) {
	fade := p.strength(8)
	c.Disc(p.at, p.radius, lightningIndigo.Fade(0.25*fade))
	c.Ring(p.at, p.radius, 2.5, lightningYellow.Fade(0.9*fade))
	lightningBurst(c, p.at, 5, 0, p.radius*fade, uint32(p.age/5)*61, 1.1, lightningIndigo)
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"lightning_arc": func(s *Scene, q cue) { s.lightningLeap(q, 2.2, lightningYellow) },
			"lightning_rising": func(s *Scene, q cue) {
				s.lightningLeap(q, 2.4+0.3*q.width, canvas.Hex(0x5040ff))
				s.shockwave(q.end().Up(chest), 10+5*q.width, lightningIndigo.Glow(1), 20)
			},
			"lightning_fizzle": func(s *Scene, q cue) { s.sparks(q.caster.Up(chest), 4, 3, lightningYellow) },
			"lightning_strike": func(s *Scene, q cue) {
				s.camera.jolt(2)
				s.flare(q.at, 36, lightningYellow, 10)
				s.shockwave(q.at, 34, lightningYellow.Glow(1), 14)
				s.stain(scorch, q.at, 0.16, 0.5)
				s.animate(q, 18, inAir, func(c *canvas.Canvas, q cue, t float32) {
					lightningStroke(c, q.at.Add(canvas.Pt(30*spread(q.key)-15, -130)), q.at, q.key, 4.5*(1-t*t), lightningYellow)
				})
			},
			"lightning_collapse": func(s *Scene, q cue) {
				s.camera.jolt(5)
				s.flare(q.at, q.reach, lightningIndigo, 18)
				s.sparks(q.at.Up(chest), 16, 8, lightningYellow)
				s.animate(q, 20, inAir, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(12) {
						lightningStroke(c, q.at.Up(chest), q.at.Add(canvas.Polar(i*math.Pi/6, q.reach*(1-t*t))), q.key+uint32(i)*9, 3*(1-t), lightningYellow)
					}
				})
			},
		},
		zones: map[string]zoneLook{
			"lightning_ball": {air: func(c *canvas.Canvas, p patch) {
				at, size := p.at.Up(chest), p.strength(14)
				c.Stamp(glow, at, 0.8*size, lightningIndigo.Glow(1))
				c.Disc(at, 12*size, lightningYellow)
				lightningBurst(c, at, 6, 0, 24*size, uint32(p.age/5)*61, 1.1, lightningYellow)
				c.Sprite(spark, canvas.Pose{At: at, Angle: p.age / 5, Scale: 0.4 * size, Tint: canvas.White})
			}},
			"lightning_storm": {
				floor: func(c *canvas.Canvas, p patch) {
					c.Disc(p.at, p.radius, canvas.Hex(0x14143c).Fade(0.45*p.strength(20)))
				},
				air: func(c *canvas.Canvas, p patch) {
					fade := p.strength(20)
					for _, i := range float32s(36) {
						t := canvas.Fraction(p.age/22 + i*0.37)
						at := p.at.Add(canvas.Polar(i*2.4, p.radius*spread(p.key+uint32(i)))).Add(canvas.Pt(20, -100).Mul(1 - t))
						c.Line(at, at.Add(canvas.Pt(2, -10)), 1.2, canvas.Ice.Fade(0.5*fade))
					}
					for _, i := range float32s(5) {
						at := p.at.Add(canvas.Pt((i-2)*42, -120+12*canvas.Sin(i*2.6)+3*canvas.Sin(p.age/15+i)))
						thin := 0.25 + 0.7*canvas.Unit(at.Sub(p.caster.Up(chest)).Len()/50-1) // the hero shows through
						c.Stamp(comboCloud, at, 0.5, canvas.White.Fade(thin*fade))
					}
				},
			},
			"lightning_field": {floor: lightningFloor},
			"lightning_prison": {floor: lightningFloor, air: func(c *canvas.Canvas, p patch) {
				height := 56 * canvas.EaseOut(p.age/10)
				crown := p.at.Up(height * 1.7)
				for _, i := range float32s(12) {
					foot := p.rim(i * math.Pi / 6)
					top := foot.Lerp(p.at, 0.15).Up(height)
					jagged(c, foot, top, p.key+uint32(i)*5+uint32(p.age/5), 2.5, 2.6, lightningYellow)
					c.Line(top, crown, 1.4, lightningYellow.Fade(0.6))
					c.Stamp(spark, foot, 0.2, canvas.White)
				}
				c.Ring(p.at.Up(height), p.radius*0.85, 2.5, lightningYellow)
				c.Stamp(spark, crown, 0.3+0.4*p.age/p.life, canvas.White)
			}},
		},
		statuses: map[string]statusLook{
			"lightning_surge": {behind: func(c *canvas.Canvas, b bearer) {
				b.pose.At, b.pose.Flash = b.pose.At.Up(7+2*canvas.Sin(b.age/6)), 0.7
				b.dye(canvas.Hex(0xfff080))
				c.Stamp(glow, b.middle(), 1.3, lightningIndigo.Glow(0.9))
				c.Ring(b.feet, 22+14*canvas.Fraction(b.age/30), 2, lightningYellow.Fade(1-canvas.Fraction(b.age/30)))
				lightningBurst(c, b.middle(), 8, 0, 44, uint32(b.age/5)*61, 1.1, lightningYellow)
			}},
		},
	})
}
