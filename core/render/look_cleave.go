package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	cleaveArc   = canvas.Named("cleave_arc")
	cleaveAxe   = canvas.Named("cleave_axe")
	cleaveBlade = canvas.Named("cleave_guillotine")
	cleaveSplat = canvas.Named("cleave_splat")

	cleaveBlood = canvas.Hex(0xe0281e)
)

// The reach of the arc's sprite and of the axe's, in SVG units.
const cleaveArcReach, cleaveAxeReach = 126, 250

// cleaveTrail draws the wake of a blade that points along an angle and turns clockwise.
func cleaveTrail(c *canvas.Canvas, at canvas.Point, angle, reach float32, tint canvas.Color) {
	c.Sprite(cleaveArc, canvas.Pose{At: at, Angle: angle - 1.1, Scale: reach / cleaveArcReach, Tint: tint})
}

// cleaveSwing sweeps a great axe through a cue's arc, or all the way round.
func cleaveSwing(c *canvas.Canvas, q cue, t float32, tint canvas.Color) {
	half := q.opening()
	at, turned, fade := q.at.Up(chest/2), 2*half*canvas.EaseOut(t*1.5), canvas.Unit(3-3*t)
	from := q.angle - half
	c.Sector(at, q.reach*0.4, q.reach, from+turned/2, turned/2, tint.Fade(0.2*fade))
	c.Sector(at, q.reach-4, q.reach, from+turned/2, turned/2, tint.Fade(fade))
	cleaveTrail(c, at, from+turned, q.reach, tint.Fade(fade))
	c.Sprite(cleaveAxe, canvas.Pose{At: at, Angle: from + turned, Scale: 0.85 * q.reach / cleaveAxeReach, Tint: canvas.White.Fade(fade)})
}

// cleaveChop brings the axe down along a narrow arc.
func (s *Scene) cleaveChop(q cue) {
	s.camera.jolt(2.5)
	s.animate(q, 18, inAir, func(c *canvas.Canvas, q cue, t float32) {
		fade, down := canvas.Unit(2.5-2.5*t), canvas.EaseOut(t*3)
		c.Sector(q.at, 16, q.reach*down, q.angle, q.half, canvas.Ember.Fade(0.3*fade))
		c.Sector(q.at, q.reach*down-5, q.reach*down, q.angle, q.half, canvas.Gold.Fade(fade))
		head := canvas.Pt(0, -q.reach*0.7).Lerp(canvas.Polar(q.angle, q.reach*0.85), down)
		c.Sprite(cleaveAxe, canvas.Pose{At: q.at.Up(chest / 2), Angle: head.Angle(), Scale: head.Len() / cleaveAxeReach, Tint: canvas.White.Fade(fade)})
	})
	s.animate(q, 40, onFloor, func(c *canvas.Canvas, q cue, t float32) {
		jagged(c, q.at, q.end(), q.key, 4, 6*(1-t), canvas.Ink)
	})
}

// cleaveSpray flings drops of blood outwards from a cue's arc.
func (s *Scene) cleaveSpray(q cue, drops int) {
	for range drops {
		angle := q.angle + s.random(-q.half, q.half)
		s.effects.add(particle{
			sprite: statusDrop, at: q.at.Up(chest).Add(canvas.Polar(angle, q.reach*0.7)), speed: canvas.Polar(angle, s.random(2, 6)),
			angle: angle - math.Pi/2, from: 0.4, to: 0.2, tint: canvas.White, hold: 0.7, age: -3, life: 22,
		})
	}
}

// cleaveGuillotine draws the great blade at a height over a place.
func cleaveGuillotine(c *canvas.Canvas, at canvas.Point, height, opacity float32) {
	c.Stamp(cleaveBlade, at.Up(height-8), 0.52, canvas.White.Fade(opacity))
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"cleave_swing": func(s *Scene, q cue) {
				s.animate(q, 18, inAir, func(c *canvas.Canvas, q cue, t float32) { cleaveSwing(c, q, t, canvas.Cream) })
			},
			"cleave_sweeping": func(s *Scene, q cue) {
				s.animate(q, 24, inAir, func(c *canvas.Canvas, q cue, t float32) { cleaveSwing(c, q, t, canvas.Gold) })
				s.raiseDust(q.at, 10, q.reach/11, 0.25)
			},
			"cleave_executioner": (*Scene).cleaveChop,
			"cleave_wounded":     func(s *Scene, q cue) { s.cross(q.at, canvas.Health) },
			"cleave_guillotine": func(s *Scene, q cue) {
				s.camera.jolt(maxShake)
				middle := q.at.Lerp(q.end(), 0.55)
				s.flare(middle, 70, canvas.Violet, 16)
				s.shockwave(q.at, 192, canvas.Violet.Glow(0.7), 18)
				s.sparks(middle, 12, 7, canvas.Cream)
				s.animate(q, 60, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					c.Line(q.at, q.end(), 14*(1-t), canvas.Ink)
					c.Line(q.at, q.end(), 6*(1-t), canvas.Violet)
				})
				s.animate(q, 28, inAir, func(c *canvas.Canvas, q cue, t float32) {
					cleaveGuillotine(c, q.at.Lerp(q.end(), 0.55), 0, canvas.Unit(2.5-2.5*t))
				})
			},
			"cleave_behead": func(s *Scene, q cue) {
				s.stain(cleaveSplat, q.at, 0.25, 0.7)
				s.effects.add(particle{sprite: cleaveBlade, at: q.at.Up(56), speed: canvas.Pt(0, 5.5), from: 0.17, to: 0.17, tint: canvas.White, hold: 0.7, life: 22})
			},
			"cleave_bleeding": func(s *Scene, q cue) {
				s.animate(q, 18, inAir, func(c *canvas.Canvas, q cue, t float32) { cleaveSwing(c, q, t, cleaveBlood) })
				s.cleaveSpray(q, 10)
			},
			"cleave_hemorrhage": func(s *Scene, q cue) {
				s.animate(q, 22, inAir, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(2) {
						cleaveTrail(c, q.at, q.angle+1.1, q.reach*(0.7+(0.5+0.3*i)*canvas.EaseOut(t)), cleaveBlood.Fade(0.9*(1-t)))
					}
					cleaveSwing(c, q, t, cleaveBlood)
				})
				s.cleaveSpray(q, 22)
				for _, i := range float32s(3) {
					s.stain(cleaveSplat, q.at.Add(canvas.Polar(q.angle+(i-1)*0.8, q.reach*0.8)), 0.4, 0.7)
				}
			},
			"cleave_spurt": func(s *Scene, q cue) {
				s.animate(q, 20, inAir, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(4) {
						u := canvas.Unit(t*1.4 - i*0.12)
						at := q.at.Lerp(q.end(), u).Up(chest + 26*canvas.Sin(u*math.Pi))
						c.Sprite(statusDrop, canvas.Pose{At: at, Angle: q.angle - math.Pi/2, Scale: 0.42 - 0.07*i, Tint: canvas.White})
					}
				})
			},
			"cleave_burst": func(s *Scene, q cue) {
				s.stain(cleaveSplat, q.at, 0.45, 0.7)
				s.effects.add(particle{sprite: cleaveSplat, at: q.at.Up(chest), angle: s.random(0, 6), from: 0.2, to: q.reach / 62, pop: true, tint: canvas.White, hold: 0.3, life: 16})
				s.burst(6, 5, particle{sprite: statusDrop, at: q.at.Up(chest), from: 0.35, to: 0.2, tint: canvas.White, hold: 0.7, life: 20})
			},
		},
		zones: map[string]zoneLook{
			"cleave_guillotine": {
				floor: func(c *canvas.Canvas, p patch) {
					c.Fade(p.at, p.end(), p.width, canvas.Violet.Fade(0.1), canvas.Violet.Fade(0.5*p.age/p.life))
				},
				air: func(c *canvas.Canvas, p patch) {
					at, t := p.at.Add(canvas.Polar(p.angle, p.radius*0.55)), p.age/p.life
					for _, side := range [...]float32{-54, 54} {
						foot := at.Add(canvas.Pt(side, 8))
						c.Fade(foot, foot.Up(190), 6, canvas.Violet.Fade(canvas.Unit(t*4)), canvas.Color{})
					}
					cleaveGuillotine(c, at, 80*(1-t*t*t*t), canvas.Unit(t*4))
				},
			},
		},
		statuses: map[string]statusLook{
			"cleave_whirlwind": {behind: func(c *canvas.Canvas, b bearer) {
				spinTwirl(b)
				at, grown := b.feet.Up(chest/2), canvas.EaseOut(b.age/6)
				c.Ring(at, 96*grown, 2, canvas.Gold.Glow(0.5))
				for _, i := range float32s(2) {
					angle := b.age*0.3 + i*math.Pi
					cleaveTrail(c, at, angle, 96*grown, canvas.Gold.Fade(0.45))
					cleaveTrail(c, at, angle+1.6, 54*grown, canvas.Cream.Fade(0.3))
					c.Sprite(cleaveAxe, canvas.Pose{At: at, Angle: angle, Scale: 84 * grown / cleaveAxeReach, Tint: canvas.White})
				}
				for _, i := range float32s(6) {
					t := canvas.Fraction(b.age/30 + i/6)
					c.Stamp(smoke, at.Add(canvas.Polar(i*2.1+t*3, 70+44*t)), 0.1+0.2*t, dust.Fade(0.5*(1-t)))
				}
			}},
			"cleave_hemorrhage": {behind: func(c *canvas.Canvas, b bearer) {
				b.dye(canvas.Hex(0xff9080))
				c.Sprite(cleaveSplat, canvas.Pose{At: b.feet, Scale: 0.26 * canvas.EaseOut(b.age/20), Squash: 0.35, Tint: canvas.White})
			}},
		},
	})
}
