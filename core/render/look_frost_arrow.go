package render

import (
	"math"

	"cindercrown/core/canvas"
)

var frostCrystal = canvas.Named("frost_crystal")

// frostMissile is an arrow with a head of its own.
func frostMissile(head *canvas.Sprite, size, spin float32) func(*canvas.Canvas, flight) {
	return func(c *canvas.Canvas, f flight) {
		elementArrow(c, f, canvas.Ice)
		c.Sprite(head, canvas.Pose{At: f.at, Angle: f.angle + math.Pi/2 + spin*f.age, Scale: size, Tint: canvas.White.Fade(f.opacity)})
	}
}

// frostShards throws pieces of ice from a place.
func (s *Scene) frostShards(at canvas.Point, n int, speed float32) {
	for range n {
		s.burst(1, speed, particle{sprite: frostCrystal, at: at, angle: s.random(0, 6.283), spin: 4, from: 0.13, to: 0.06, tint: canvas.White, hold: 0.6, life: 24})
	}
}

func (s *Scene) frostBurst(q cue) {
	s.shockwave(q.at, q.reach, canvas.Ice.Glow(1), 18)
	s.burst(7, q.reach/11, particle{sprite: statusFlake, at: q.at.Up(chest), from: 0.3, to: 0.15, spin: 2, tint: canvas.White, hold: 0.5, life: 28})
}

// frostWallLook draws crystals along a wall, the far ones first. Those before the hero are faint.
func frostWallLook(c *canvas.Canvas, p patch) {
	n := int(p.radius/15) + 1
	for _, i := range float32s(n) {
		if canvas.Sin(p.angle) < 0 {
			i = float32(n-1) - i
		}
		key := p.key + uint32(i)*7
		at := p.at.Add(canvas.Polar(p.angle, p.radius*i/float32(n-1))).Add(canvas.Pt(6*spread(key+1)-3, 5))
		c.Sprite(frostCrystal, canvas.Pose{
			At: at, Scale: (0.23 + 0.09*spread(key)) * canvas.Overshoot((p.age-i)/9), Mirror: spread(key+2) < 0.5,
			Angle: 0.08 * canvas.Sin(p.age*2+i) * canvas.Unit(1-(p.life-p.age)/30),
			Tint:  canvas.White.Fade(0.25 + 0.7*canvas.Unit(at.Sub(p.caster.Up(-8)).Len()/10-3)),
		})
	}
}

func init() {
	declare(looks{
		missiles: map[string]func(*canvas.Canvas, flight){
			"frost_arrow":    frostMissile(statusFlake, 0.25, 0.3),
			"frost_icicle":   frostMissile(frostCrystal, 0.16, 0),
			"frost_star":     frostMissile(statusFlake, 0.6, 0.2),
			"frost_comet":    frostMissile(frostCrystal, 0.22, 0),
			"frost_splinter": frostMissile(spark, 0.4, 0.3),
			"frost_shard": func(c *canvas.Canvas, f flight) {
				f.draw(c, streak, 0.2, canvas.Ice.Glow(f.opacity))
				c.Sprite(frostCrystal, canvas.Pose{At: f.at, Angle: f.angle + math.Pi/2, Scale: 0.11, Squash: -0.3, Tint: canvas.White.Fade(f.opacity)})
			},
		},
		cues: map[string]func(*Scene, cue){
			"frost_burst": (*Scene).frostBurst,
			"frost_freeze": func(s *Scene, q cue) {
				s.frostBurst(q)
				s.animate(q, 110, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					c.Disc(q.at, q.reach, canvas.Ice.Fade(0.3*(1-t*t)))
					snowflake(c, q.at, q.reach*canvas.EaseOut(t*8), 0.3, 3, canvas.Ice.Fade(1-t*t))
				})
			},
			"frost_zero": func(s *Scene, q cue) {
				s.camera.jolt(maxShake)
				s.flare(q.at, 90, canvas.Ice.Shade(0.6), 20)
				s.burst(40, 24, particle{sprite: spark, at: q.at.Up(chest), from: 0.1, to: 0.3, spin: 5, tint: canvas.White, hold: 0.6, life: 90})
				s.animate(q, 200, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					grown, left := canvas.Unit(t*5), canvas.Unit(5-5*t)
					c.Disc(q.at, 432*grown, canvas.Hex(0x9cd8ff).Fade(0.22*left))
					snowflake(c, q.at, 240*canvas.EaseOut(grown), 0.3, 8, canvas.Hex(0xe0faff).Fade(0.5*left))
				})
			},
			"frost_crack": func(s *Scene, q cue) {
				s.frostShards(q.at.Up(chest), 6, 4)
				s.animate(q, 60, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					cracks(c, q.at, 7, 1.2*q.reach*canvas.EaseOut(t*8), q.key, 6, 3.5*(1-t), canvas.White)
				})
			},
			"frost_splinters": func(s *Scene, q cue) {
				s.cross(q.at, canvas.Ice)
				s.frostShards(q.at.Up(chest), 3, 3)
			},
			"frost_explosion": func(s *Scene, q cue) {
				s.camera.jolt(2)
				s.shockwave(q.at, q.reach*1.2, canvas.Ice.Glow(0.8), 18)
				if q.at.Sub(q.caster).Len() < 45 { // the hero must stay in sight
					return
				}
				s.frostShards(q.at.Up(chest), 2, 6)
				for _, i := range float32s(5) {
					s.effects.add(particle{sprite: frostCrystal, at: q.at.Up(8), angle: q.angle + i*1.257, from: 0.05, to: 0.24, pop: true, tint: canvas.White, hold: 0.5, life: 22})
				}
			},
			"frost_wall_rises": func(s *Scene, _ cue) { s.camera.jolt(4) },
			"frost_wall_falls": func(s *Scene, q cue) {
				s.camera.jolt(4)
				for _, i := range float32s(7) {
					at := q.at.Lerp(q.end(), i/6)
					s.frostShards(at.Up(chest), 4, 5)
					s.shockwave(at, q.width/2, canvas.Ice.Glow(0.6), 16)
				}
			},
		},
		zones: map[string]zoneLook{
			"frost_trail": {floor: func(c *canvas.Canvas, p patch) {
				end, k := p.at.Add(canvas.Polar(p.angle, min(p.age*12, p.radius)-p.width/2)), p.strength(10)
				c.Line(p.at.Add(canvas.Polar(p.angle, p.width/2)), end, p.width, canvas.Hex(0x78c8f0).Fade(0.45*k))
				jagged(c, p.at, end, p.key, 9, 2, canvas.White.Fade(0.7*k))
				for _, i := range float32s(8) {
					at := p.at.Lerp(end, (i+1)/8).Add(canvas.Polar(p.angle+math.Pi/2, 15*canvas.Sin(i*2.6)))
					c.Sprite(statusFlake, canvas.Pose{At: at, Angle: i, Scale: 0.2, Tint: canvas.White.Fade(0.8 * k)})
				}
			}},
			"frost_wall": {air: frostWallLook},
			"frost_zero": {air: func(c *canvas.Canvas, p patch) {
				c.Ring(p.at, p.radius, 26, canvas.Ice.Glow(0.3))
				c.Ring(p.at, p.radius, 5, canvas.White.Fade(0.8))
			}},
		},
		statuses: map[string]statusLook{
			"frost_brittle": {behind: func(c *canvas.Canvas, b bearer) {
				c.Stamp(frostCrystal, b.feet, (0.25+0.17*b.share())*b.bulk(), canvas.White)
				b.pose.At.X += 2 * b.share() * canvas.Sin(b.now*2)
			}},
		},
	})
}
