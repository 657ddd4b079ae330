package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	vampirismCape = canvas.Named("vampirism_cape")
	vampirismVial = canvas.Named("vampirism_vial")
	vampirismBat  = canvas.Named("block_bat")

	vampirismClot = canvas.Hex(0x6e1424)
)

// vampirismDrop sends a drop of blood from a cue to the hero.
func (s *Scene) vampirismDrop(q cue, size, delay float32) {
	way := s.place(s.fight.HeroBody().Was, s.fight.HeroBody().Pos).Sub(q.at)
	s.effects.add(particle{
		sprite: statusDrop, at: q.at.Up(chest), speed: way.Mul(0.09), angle: way.Angle() - math.Pi/2,
		from: size, to: size * 0.7, tint: canvas.White, hold: 0.7, age: -delay, life: 24,
	})
}

// vampirismRibbon is a winding stream from a foe to the hero.
func vampirismRibbon(c *canvas.Canvas, from, to canvas.Point, t, width float32, color canvas.Color) {
	side, last := canvas.Polar(to.Sub(from).Angle()+math.Pi/2, 9), from
	for i := range float32s(10) {
		k := (i + 1) / 10
		next := from.Lerp(to, k).Add(side.Mul(canvas.Sin(k*9-t*14) * canvas.Sin(k*math.Pi)))
		c.Line(last, next, width*(1-t*t)*(1.2-0.6*k), color)
		last = next
	}
}

// vampirismFangs draws a pair of fangs, points down, or with a negative size up.
func vampirismFangs(c *canvas.Canvas, at canvas.Point, size float32) {
	c.Line(at.Add(canvas.Pt(-22*size, 0)), at.Add(canvas.Pt(22*size, 0)), 12*max(size, -size), canvas.Health)
	for _, x := range [...]float32{-15, 15} {
		c.Sprite(bashThorn, canvas.Pose{At: at.Add(canvas.Pt(x*size, 0)), Angle: math.Pi / 2, Scale: 0.5 * size, Tint: canvas.White, Flash: 1})
	}
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"vampirism_mote": func(s *Scene, q cue) { s.vampirismDrop(q, 0.3, 0) },
			"vampirism_drain": func(s *Scene, q cue) {
				s.animate(q, 44, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					c.Disc(q.at, q.reach, vampirismClot.Fade(0.55*(1-t)))
					for i := range float32s(6) {
						r := q.reach * (1 - 0.7*t*t)
						c.Sector(q.at, r-4, r, i*math.Pi/3+t*3, 0.4, canvas.Health.Fade(1-t*t))
					}
				})
			},
			"vampirism_raise": func(s *Scene, q cue) {
				s.effects.add(particle{sprite: ring, at: q.at, from: 0.05, to: 0.3, tint: canvas.Health, life: 30})
				s.burst(4, 4, particle{sprite: vampirismBat, at: q.at.Up(chest), speed: canvas.Pt(0, -3), from: 0.12, to: 0.24, tint: canvas.White, hold: 0.6, life: 34})
			},
			"vampirism_feast": func(s *Scene, q cue) {
				s.camera.jolt(3)
				s.flare(q.caster.Up(chest), 60, canvas.Health, 26)
				for i := range float32s(8) {
					s.vampirismDrop(q, 0.5, 8+2*i)
				}
				s.animate(q, 36, inAir, func(c *canvas.Canvas, q cue, t float32) {
					gape, size := 54-34*canvas.EaseOut(t*4), canvas.Unit(5-5*t)
					vampirismFangs(c, q.at.Up(chest+gape), 1.3*size)
					vampirismFangs(c, q.at.Up(chest-gape), -0.9*size)
				})
			},
			"vampirism_rise": func(s *Scene, q cue) {
				s.camera.jolt(7)
				s.flare(q.at, q.reach, canvas.Health, 30)
				s.shockwave(q.at, q.reach, canvas.Health, 26)
				s.burst(36, q.reach/10, particle{sprite: vampirismBat, at: q.at.Up(chest), from: 0.1, to: 0.34, tint: canvas.White, hold: 0.7, life: 55})
				s.animate(q, 80, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					c.Disc(q.at, q.reach*canvas.EaseOut(t*4), vampirismClot.Fade(0.7*(1-t)))
				})
			},
			"vampirism_siphon": func(s *Scene, q cue) {
				s.animate(q, 50, inAir, func(c *canvas.Canvas, q cue, t float32) {
					vampirismRibbon(c, q.end().Up(chest), q.at.Up(chest), t, 6, canvas.Violet)
					vampirismRibbon(c, q.end().Up(chest), q.at.Up(chest), t, 2, canvas.Cream)
				})
			},
			"vampirism_splash": func(s *Scene, q cue) {
				s.shockwave(q.at, 48, canvas.Health, 16)
				s.burst(8, 5, particle{sprite: statusDrop, at: q.at.Up(chest), from: 0.4, to: 0.2, tint: canvas.White, hold: 0.6, life: 22})
			},
			"vampirism_stream": func(s *Scene, q cue) {
				s.vampirismDrop(q, 0.45, 6)
				s.animate(q, 56, inAir, func(c *canvas.Canvas, q cue, t float32) {
					c.Stamp(glow, q.at.Up(chest), 0.5, canvas.Health.Glow(0.7*(1-t)))
					vampirismRibbon(c, q.at.Up(chest), q.caster.Up(chest), t, 7, canvas.Health)
				})
			},
		},
		statuses: map[string]statusLook{
			"vampirism_lord": {behind: func(c *canvas.Canvas, b bearer) {
				c.Sprite(vampirismCape, canvas.Pose{At: b.pose.At, Angle: b.pose.Angle, Scale: svg * 1.7, Squash: 0.05 * canvas.Sin(b.now/9), Tint: canvas.White})
				for i := range float32s(3) {
					orbit := canvas.Polar(b.now/24+i*2.09, 1)
					c.Sprite(vampirismBat, canvas.Pose{At: b.head().Add(canvas.Pt(orbit.X*28, orbit.Y*7-4)), Scale: 0.15, Squash: 0.3 * canvas.Sin(b.now/2+i), Tint: canvas.White})
				}
			}},
			"vampirism_bloodletter": {behind: func(c *canvas.Canvas, b bearer) {
				for i := range float32s(3) {
					angle := b.now/12 + i*2.09
					c.Sector(b.middle(), 31, 36, angle-0.6, 0.6, canvas.Health.Fade(0.8))
					c.Sprite(statusDrop, canvas.Pose{At: b.middle().Add(canvas.Polar(angle, 33)), Angle: angle, Scale: 0.42, Tint: canvas.White})
				}
			}},
			"vampirism_hungry": {inFront: func(c *canvas.Canvas, b bearer) { vampirismFangs(c, b.head().Up(13+canvas.Sin(b.now/8)), 0.4) }},
			"vampirism_vial": {inFront: func(c *canvas.Canvas, b bearer) {
				at := b.head().Add(canvas.Pt(-24, 6+2*canvas.Sin(b.now/14)))
				c.Stamp(glow, at, 0.4, canvas.Health.Glow(0.3+0.6*b.stored))
				c.Stamp(vampirismVial, at, 0.3, canvas.White)
				c.Disc(at.Up(-1.5), 2+5*canvas.Unit(b.stored), canvas.Health)
			}},
			"vampirism_risen": {behind: func(c *canvas.Canvas, b bearer) {
				b.dye(canvas.Hex(0xff9090))
				c.Disc(b.middle().Up(10), 36*canvas.Overshoot(min(b.age, b.life-b.age)/14), canvas.Health.Fade(0.6))
				for i := range float32s(8) {
					c.Sprite(vampirismBat, canvas.Pose{At: b.middle().Add(canvas.Polar(b.now/14+i*math.Pi/4, 44)), Scale: 0.2, Squash: 0.3 * canvas.Sin(b.now/2+i), Tint: canvas.White})
				}
			}},
			"vampirism_withered": {behind: func(_ *canvas.Canvas, b bearer) {
				b.dye(canvas.Hex(0xc0a0d8))
				b.pose.Scale *= 0.9 - 0.04*b.stacks
			}},
		},
	})
}
