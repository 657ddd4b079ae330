package render

import (
	"math"

	"cindercrown/core/canvas"
)

// fireballFlying draws a ball of fire with sparks in its wake.
func fireballFlying(c *canvas.Canvas, f flight, size float32) {
	for _, i := range float32s(4) {
		t := canvas.Fraction(f.age/12 + i/4)
		at := f.at.Sub(canvas.Polar(f.angle+0.25*canvas.Sin(i*2), min(70*size*t, 5*f.age)))
		c.Stamp(spark, at, 0.3*size*(1-t), canvas.Gold.Glow(f.opacity))
	}
	slamFireball(c, f.at, f.angle, size*(1+0.08*canvas.Sin(f.age)))
}

// fireballFlock draws a bird of fire that beats its wings.
func fireballFlock(c *canvas.Canvas, at canvas.Point, angle, size, age float32) {
	c.Stamp(glow, at, size*3, canvas.Ember.Glow(0.6))
	c.Sprite(fortifyPhoenix, canvas.Pose{At: at, Angle: angle, Scale: size, Squash: 0.14 * canvas.Sin(age/3), Tint: canvas.White})
}

// fireballWheel draws a ball that spins and throws off tongues of flame.
func fireballWheel(c *canvas.Canvas, at canvas.Point, size, age float32) {
	for _, i := range float32s(5) {
		turn := age/3 + i*2*math.Pi/5
		c.Sprite(flame, canvas.Pose{At: at.Add(canvas.Polar(turn, 10*size)), Angle: turn + 0.5, Scale: 0.38 * size, Tint: canvas.White})
	}
	c.Disc(at, 13*size, canvas.Ink)
	c.Disc(at, 11*size, canvas.Ember)
	c.Disc(at.Add(canvas.Polar(age/3, 3*size)), 7*size, canvas.Gold)
}

func (s *Scene) fireballCrater(q cue) {
	s.camera.jolt(q.reach / 14)
	s.explode(q.at, q.reach, 0)
	s.rubble(q, 8, canvas.Hex(0xc07850))
	s.animate(q, 110, onFloor, func(c *canvas.Canvas, q cue, t float32) {
		c.Stamp(slamCrater, q.at, q.reach*0.7/slamPitRadius, canvas.White.Fade(canvas.Unit(3-3*t)))
	})
}

func init() {
	declare(looks{
		missiles: map[string]func(*canvas.Canvas, flight){
			"fireball":      func(c *canvas.Canvas, f flight) { fireballFlying(c, f, 0.55) },
			"fireball_gout": func(c *canvas.Canvas, f flight) { fireballFlying(c, f, min(0.3+f.age*0.03, 0.7)) },
			"fireball_heavy": func(c *canvas.Canvas, f flight) {
				fireballFlying(c, f, 0.8)
				c.Sprite(explosion, canvas.Pose{At: f.at, Angle: f.age / 4, Scale: 0.1, Tint: canvas.White})
			},
			"fireball_bouncing": func(c *canvas.Canvas, f flight) {
				c.Stamp(shadow, f.at.Up(-chest), 0.3, canvas.White)
				hop := canvas.Fraction(f.age / 18)
				fireballWheel(c, f.at.Up(110*hop*(1-hop)), 1, f.age)
			},
			"fireball_seeking": func(c *canvas.Canvas, f flight) {
				f.draw(c, streak, min(0.04*f.age, 0.45), canvas.Gold.Glow(f.opacity))
				fireballFlying(c, f, 0.6)
				c.Stamp(curseSkull, f.at, 0.36, canvas.Cream)
			},
			"fireball_chick": func(c *canvas.Canvas, f flight) { fireballFlock(c, f.at, f.angle, 0.15, 2*f.age) },
		},
		cues: map[string]func(*Scene, cue){
			"fireball_splash": func(s *Scene, q cue) {
				s.shockwave(q.at.Up(chest/2), q.reach*1.2, canvas.Ember.Glow(1), 14)
				s.burst(7, 3, particle{sprite: flame, at: q.at.Up(chest / 2), from: 0.45, to: 0.15, tint: canvas.White, hold: 0.5, life: 20})
			},
			// In a crowd a shot's flight is a few frames, so what tells these two apart is left where they land.
			"fireball_bounce": func(s *Scene, q cue) {
				s.stain(scorch, q.at, 0.25, 0.6)
				s.shockwave(q.at, q.reach, canvas.Gold.Glow(1), 16)
				s.animate(q, 26, inAir, func(c *canvas.Canvas, q cue, t float32) {
					fireballWheel(c, q.at.Add(canvas.Polar(6*spread(q.key), 50*t)).Up(chest+220*t*(1-t)), 1-t*t, 26*t)
				})
			},
			"fireball_haunt": func(s *Scene, q cue) {
				s.shockwave(q.at.Up(chest/2), q.reach, canvas.Ember.Glow(1), 14)
				s.animate(q, 32, inAir, func(c *canvas.Canvas, q cue, t float32) {
					at, size := q.at.Add(canvas.Pt(70*t*(spread(q.key)-0.5), -chest-50*t)), canvas.Unit(3-3*t)
					c.Stamp(flame, at.Up(-12), 0.8*size, canvas.White)
					c.Stamp(curseSkull, at, 0.4*size, canvas.Cream)
				})
			},
			"fireball_pop": func(s *Scene, q cue) {
				s.effects.add(particle{sprite: explosion, at: q.at.Up(chest), angle: s.random(0, 6), from: 0.05, to: q.reach / 210, pop: true, tint: canvas.White, hold: 0.4, life: 12})
			},
			"fireball_crater": (*Scene).fireballCrater,
			"fireball_impact": func(s *Scene, q cue) {
				s.fireballCrater(q)
				s.flare(q.at, q.reach*1.5, canvas.Ember, 20)
			},
			"fireball_rebirth": func(s *Scene, q cue) {
				s.camera.jolt(4)
				s.explode(q.at, q.reach, 0)
				s.burst(14, 8, particle{sprite: flame, at: q.at, from: 0.6, to: 0.2, tint: canvas.White, hold: 0.5, life: 26})
				s.effects.add(particle{sprite: fortifyPhoenix, at: q.at.Up(20), speed: canvas.Pt(0, -4), angle: -math.Pi / 2, from: 0.4, to: 0.9, tint: canvas.Gold.Glow(1), life: 30})
			},
			"fireball_geyser": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach, canvas.Ember.Glow(0.8), 16)
				s.animate(q, 30, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					rise := canvas.Sin(canvas.EaseOut(t) * math.Pi)
					c.Sprite(flame, canvas.Pose{At: q.at, Scale: 1.2 * rise, Squash: -0.3, Tint: canvas.White})
					for _, i := range float32s(5) {
						c.Stamp(flame, q.at.Add(canvas.Polar(i*1.26, q.reach*t)).Up(240*t*(1-t)), 0.3, canvas.White)
					}
				})
			},
		},
		zones: map[string]zoneLook{
			"fireball_meteor": {
				floor: func(c *canvas.Canvas, p patch) {
					c.Disc(p.at, 72*p.age/p.life, canvas.Ember.Glow(0.25))
					c.Ring(p.at, 72, 2, canvas.Gold.Fade(0.7))
				},
				air: func(c *canvas.Canvas, p patch) {
					back, t := canvas.Polar(p.angle, -120).Up(260), p.age/p.life
					at := p.at.Add(back.Mul(1 - t*t)).Up(12)
					c.Stamp(glow, at, 1.8, canvas.Ember.Glow(0.8))
					c.Sprite(uppercutMeteor, canvas.Pose{At: at, Angle: back.Angle() + math.Pi/2, Scale: 0.75, Tint: canvas.White})
				},
			},
			"fireball_skip": {air: func(c *canvas.Canvas, p patch) {
				t, way := p.age/p.life, canvas.Polar(p.angle, 72)
				at := p.at.Sub(way.Mul(1 - t)).Up(10 + 200*t*(1-t))
				c.Sprite(uppercutMeteor, canvas.Pose{At: at, Angle: way.Up(200*(1-2*t)).Angle() - math.Pi/2, Scale: 0.55, Tint: canvas.White})
			}},
			"fireball_stream": {air: func(c *canvas.Canvas, p patch) {
				at, size := p.at.Up(chest).Add(canvas.Polar(p.angle, 36+2*canvas.Sin(p.age))), p.strength(6)
				pose := canvas.Pose{At: at, Angle: p.angle, Scale: 0.36 * size, Tint: canvas.White}
				if facesLeft(p.angle) {
					pose = flip(pose)
				}
				c.Stamp(glow, at, size, canvas.Ember.Glow(0.7))
				c.Sprite(comboDragon, pose)
			}},
			"fireball_phoenix": {air: func(c *canvas.Canvas, p patch) {
				left := p.life - p.age
				at := p.at.Up(20 + 60*canvas.Sin(canvas.Unit(left/24)*math.Pi))
				for _, i := range float32s(8) {
					t := canvas.Fraction(p.age/16 + i/8)
					c.Stamp(flame, at.Sub(canvas.Polar(p.angle+0.5*canvas.Sin(i*2.4), 20+60*t)), 0.45*(1-t)*p.strength(10), canvas.White)
				}
				fireballFlock(c, at, p.angle, 0.45*canvas.EaseOut(p.age/14), p.age)
			}},
			"fireball_wall": {floor: func(c *canvas.Canvas, p patch) {
				fade, end := p.strength(10), p.end()
				top := p.at
				if top.Y > end.Y {
					top, end = end, top
				}
				c.Line(top, end, p.width, canvas.Ember.Glow(0.4*fade))
				for _, i := range float32s(13) {
					size := (0.62 + 0.12*canvas.Sin(p.age/3+i*2.1)) * fade
					c.Sprite(flame, canvas.Pose{At: top.Lerp(end, i/12).Up(-4), Scale: size, Squash: -0.15, Mirror: int(i)%2 == 0, Tint: canvas.White})
				}
			}},
			"fireball_lava": {floor: func(c *canvas.Canvas, p patch) {
				heat := p.fading(60)
				radius, fade := p.radius*canvas.EaseOut(p.age/12), canvas.Unit(3*heat)
				// Lobes without an edge, so that pools run together into one river.
				for _, i := range float32s(5) {
					c.Disc(p.at.Add(canvas.Polar(i*1.26+spread(p.key)*6, radius*0.42)), radius*0.62, canvas.Ink.Mix(canvas.Hex(0xc8380e), 0.3+0.7*heat).Fade(0.8*fade))
				}
				c.Stamp(glow, p.at, radius/50, canvas.Gold.Glow(heat*(0.5+0.1*canvas.Sin(p.age/9))))
				cracks(c, p.at, 3, radius*0.9, p.key, 5, 2, canvas.Gold.Fade(heat))
				t := canvas.Fraction(p.age / 45)
				c.Stamp(flame, p.at.Add(canvas.Polar(spread(p.key+uint32(p.age/45))*6, p.radius*0.6)), 0.25*heat*canvas.Sin(t*math.Pi), canvas.White)
			}},
		},
	})
}
