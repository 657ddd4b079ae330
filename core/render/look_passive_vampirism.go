package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	vampirismCape    = canvas.Named("vampirism_cape")
	vampirismChalice = canvas.Named("vampirism_chalice")
	vampirismJaw     = canvas.Named("vampirism_jaw")
	vampirismCoffin  = canvas.Named("vampirism_coffin")
	vampirismGnat    = canvas.Named("vampirism_gnat")
	vampirismHeart   = canvas.Named("vampirism_heart")

	vampirismClot = canvas.Hex(0x6e1424)
)

// vampirismDrop sends a drop of blood from a cue to the familiar.
func (s *Scene) vampirismDrop(q cue, size, delay float32) {
	way := s.perchOf(vampirismPerch).Sub(q.at.Up(chest))
	s.effects.add(particle{
		sprite: statusDrop, at: q.at.Up(chest), speed: way.Mul(0.09), angle: way.Angle() - math.Pi/2,
		from: size, to: size * 0.7, tint: canvas.White, hold: 0.7, age: -delay, life: 24,
	})
}

// vampirismRibbon is a winding stream from a foe to the familiar.
func vampirismRibbon(c *canvas.Canvas, from, to canvas.Point, t, width float32, color canvas.Color) {
	side, last := canvas.Polar(to.Sub(from).Angle()+math.Pi/2, 9), from
	for _, i := range float32s(10) {
		k := (i + 1) / 10
		next := from.Lerp(to, k).Add(side.Mul(canvas.Sin(k*9-t*14) * canvas.Sin(k*math.Pi)))
		c.Line(last, next, width*(1-t*t)*(1.2-0.6*k), color)
		last = next
	}
}

// vampirismJaws draws a mouth, open by a gape.
func vampirismJaws(c *canvas.Canvas, pose canvas.Pose, gape float32) {
	lower := pose
	lower.At, lower.Angle, lower.Scale = pose.At.Up(-gape), math.Pi, pose.Scale*0.8
	c.Sprite(vampirismJaw, lower)
	pose.At = pose.At.Up(gape)
	c.Sprite(vampirismJaw, pose)
}

func vampirismFeaster(c *canvas.Canvas, f perched, scale float32) {
	if f.resting > 0 {
		vampirismJaws(c, familiarSpent(f.pose(scale, 0)), 6*scale)
		return
	}
	vampirismJaws(c, f.pose(scale, 0), scale*(26+8*canvas.Sin(f.now/6)))
}

// vampirismUndying is a winged coffin whose window fills with blood, and which lies dim once used.
func vampirismUndying(c *canvas.Canvas, _ bearer, f perched) {
	if f.ready {
		c.Sprite(blockBat, canvas.Pose{At: f.at.Up(4), Scale: 0.58, Squash: 0.12 * canvas.Sin(f.now/5), Tint: canvas.White})
		c.Stamp(vampirismCoffin, f.at, 0.38, canvas.White)
		c.Line(f.at.Up(-12), f.at.Up(-12+23*f.stored), 5, canvas.Health)
	} else {
		c.Sprite(vampirismCoffin, familiarSpent(f.pose(0.38, -0.5)))
	}
	f.at = f.at.Up(-31)
	vampirismFeaster(c, f, 0.16)
}

// vampirismHemophilia is a stabbed heart that rains blood, and whirls it round the hero.
func vampirismHemophilia(c *canvas.Canvas, b bearer, f perched) {
	for _, i := range float32s(3) {
		angle, t := b.now/12+i*2.09, canvas.Fraction(b.now/36+i/3)
		c.Sector(b.middle(), 30, 37, angle-0.6, 0.6, canvas.Health)
		c.Sector(b.middle(), 35, 37, angle-0.5, 0.5, canvas.Cream)
		c.Stamp(statusDrop, f.at.Add(canvas.Pt(9*i-9, 12+30*t*t)), 0.4, canvas.White.Fade(canvas.Unit(4-4*t)))
	}
	c.Sprite(vampirismHeart, f.pose(0.42-0.05*canvas.Fraction(f.now/30), 0))
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"vampirism_mote": func(s *Scene, q cue) { s.vampirismDrop(q, 0.3, 0) },
			"vampirism_drain": func(s *Scene, q cue) {
				s.animate(q, 44, onFloor, func(c *canvas.Canvas, q cue, t float32) { c.Disc(q.at, q.reach, vampirismClot.Fade(0.55*(1-t))) })
				s.animate(q, 44, inAir, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(6) {
						r, angle, fade := q.reach*(1-0.6*t*t), i*math.Pi/3+t*3, 1-t*t*t
						c.Sector(q.at, r-6, r, angle, 0.36, canvas.Health.Fade(fade))
						c.Sprite(statusDrop, canvas.Pose{At: q.at.Add(canvas.Polar(angle+0.4, r-3)), Angle: angle + 0.4, Scale: 0.45, Tint: canvas.White.Fade(fade)})
					}
				})
			},
			"vampirism_raise": func(s *Scene, q cue) {
				s.effects.add(particle{sprite: ring, at: q.at, from: 0.05, to: 0.3, tint: canvas.Health, life: 30})
				s.burst(4, 4, particle{sprite: blockBat, at: q.at.Up(chest), speed: canvas.Pt(0, -3), from: 0.12, to: 0.24, tint: canvas.White, hold: 0.6, life: 34})
			},
			"vampirism_feast": func(s *Scene, q cue) {
				s.camera.jolt(3)
				s.flare(q.caster.Up(chest), 60, canvas.Health, 26)
				for _, i := range float32s(8) {
					s.vampirismDrop(q, 0.5, 8+2*i)
				}
				s.animate(q, 36, inAir, func(c *canvas.Canvas, q cue, t float32) {
					gape, size := 54-34*canvas.EaseOut(t*4), canvas.Unit(5-5*t)
					vampirismJaws(c, canvas.Pose{At: q.at.Up(chest), Scale: 0.8 * size, Tint: canvas.White}, gape)
				})
			},
			"vampirism_rise": func(s *Scene, q cue) {
				s.camera.jolt(maxShake)
				s.flare(q.at, q.reach, canvas.Health, 30)
				s.shockwave(q.at, q.reach, canvas.Health, 26)
				s.burst(36, q.reach/10, particle{sprite: blockBat, at: q.at.Up(chest), from: 0.1, to: 0.34, tint: canvas.White, hold: 0.7, life: 55})
				s.animate(q, 80, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					c.Disc(q.at, q.reach*canvas.EaseOut(t*4), vampirismClot.Fade(0.7*(1-t)))
				})
			},
			"vampirism_siphon": func(s *Scene, q cue) {
				s.animate(q, 50, inAir, func(c *canvas.Canvas, q cue, t float32) {
					vampirismRibbon(c, q.end().Up(chest), q.scene.perchOf(vampirismPerch), t, 9, canvas.Violet)
					vampirismRibbon(c, q.end().Up(chest), q.scene.perchOf(vampirismPerch), t, 3, canvas.Cream)
					c.Ring(q.end().Up(chest), 26-16*t, 3, canvas.Violet.Fade(1-t*t))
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
					vampirismRibbon(c, q.at.Up(chest), q.scene.perchOf(vampirismPerch), t, 8, canvas.Health)
					vampirismRibbon(c, q.at.Up(chest), q.scene.perchOf(vampirismPerch), t, 2, canvas.Worse)
				})
			},
		},
		statuses: map[string]statusLook{
			"vampirism_lord": {behind: func(c *canvas.Canvas, b bearer) {
				c.Sprite(vampirismCape, canvas.Pose{At: b.pose.At, Angle: b.pose.Angle, Scale: svg * 1.7, Squash: 0.05 * canvas.Sin(b.now/9), Tint: canvas.White})
				for _, i := range float32s(3) {
					orbit := canvas.Polar(b.now/24+i*2.09, 1)
					c.Sprite(blockBat, canvas.Pose{At: b.head().Add(canvas.Pt(orbit.X*28, orbit.Y*7-4)), Scale: 0.15, Squash: 0.3 * canvas.Sin(b.now/2+i), Tint: canvas.White})
				}
			}},
			"vampirism_fed":   vampirismPerch.acts(),
			"vampirism_sated": vampirismPerch.rests(),
			"vampirism_vial": {behind: func(_ *canvas.Canvas, b bearer) {
				b.familiars[vampirismPerch].ready, b.familiars[vampirismPerch].stored = true, canvas.Unit(b.stored)
			}},
			"vampirism_bat": vampirismPerch.holds(1, canvas.Health, func(c *canvas.Canvas, _ bearer, f perched) {
				pose := f.pose(0.36, 0)
				pose.Squash = 0.2 * canvas.Sin(f.now/3)
				c.Sprite(blockBat, pose)
			}),
			"vampirism_chalice": vampirismPerch.holds(2, canvas.Health, func(c *canvas.Canvas, _ bearer, f perched) {
				c.Sprite(vampirismChalice, f.pose(0.3, 0.4*f.act))
			}),
			"vampirism_jaws": vampirismPerch.holds(2, canvas.Health, func(c *canvas.Canvas, _ bearer, f perched) { vampirismFeaster(c, f, 0.3) }),
			"vampirism_gnat": vampirismPerch.holds(2, canvas.Violet, func(c *canvas.Canvas, _ bearer, f perched) {
				c.Sprite(vampirismGnat, f.pose(0.33, 0.08*canvas.Sin(f.now/2)))
			}),
			"vampirism_coffin":      vampirismPerch.holds(3, canvas.Violet, vampirismUndying),
			"vampirism_bloodletter": vampirismPerch.holds(3, canvas.Health, vampirismHemophilia),
			"vampirism_risen": {behind: func(c *canvas.Canvas, b bearer) {
				b.dye(canvas.Hex(0xff9090))
				c.Disc(b.middle().Up(10), 36*canvas.Overshoot(b.strength(14)), canvas.Health.Fade(0.6))
				for _, i := range float32s(8) {
					c.Sprite(blockBat, canvas.Pose{At: b.middle().Add(canvas.Polar(b.now/14+i*math.Pi/4, 44)), Scale: 0.2, Squash: 0.3 * canvas.Sin(b.now/2+i), Tint: canvas.White})
				}
			}},
			"vampirism_withered": {behind: func(_ *canvas.Canvas, b bearer) {
				b.dye(canvas.Hex(0xc0a0d8))
				b.pose.Scale *= 0.9 - 0.04*b.stacks
			}},
		},
	})
}
