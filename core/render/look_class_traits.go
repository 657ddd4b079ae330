package render

import (
	"math"

	"cindercrown/core/canvas"
)

// The looks of the class and conditional traits.

// classScatter is a cue that throws a ring of sprites, of a width, out to its reach.
func classScatter(sprite *canvas.Sprite, width float32, wave canvas.Color) func(*Scene, cue) {
	return func(s *Scene, q cue) {
		s.shockwave(q.at, q.reach, wave.Glow(0.9), 18)
		s.animate(q.of(sprite).sized(scaleToWidth(sprite, width)), 22, inAir, func(c *canvas.Canvas, q cue, t float32) {
			n := 4 + int(q.reach/16)
			for _, i := range float32s(n) {
				at := q.at.Add(canvas.Polar(6*spread(q.key)+i*2*math.Pi/float32(n), q.reach*(0.2+0.75*canvas.EaseOut(t))))
				c.Stamp(q.sprite, at.Up(12*canvas.Sin(t*math.Pi)), q.size, canvas.White.Fade(1-t*t*t))
			}
		})
	}
}

// classRipples is a cue of rings that follow each other outwards, as a sound does.
func classRipples(color canvas.Color) func(*Scene, cue) {
	return func(s *Scene, q cue) {
		s.animate(q.in(color), 28, inAir, func(c *canvas.Canvas, q cue, t float32) {
			for _, i := range float32s(3) {
				if k := canvas.Unit(t*1.5 - i*0.25); k > 0 {
					c.Ring(q.at.Up(chest/2), q.reach*canvas.EaseOut(k), 5-i, q.color.Fade(1-k))
				}
			}
		})
	}
}

// classThrown is a cue that flies a sprite, of a width, along its line.
func classThrown(sprite *canvas.Sprite, width float32) func(*Scene, cue) {
	return func(s *Scene, q cue) {
		s.sparks(q.end().Up(chest), 3, 3, canvas.Gold)
		s.animate(q.of(sprite).sized(scaleToWidth(sprite, width)), 16, inAir, func(c *canvas.Canvas, q cue, t float32) {
			at := q.at.Lerp(q.end(), canvas.EaseOut(t*1.5)).Up(chest)
			c.Fade(q.at.Up(chest), at, 4, canvas.Color{}, canvas.Gold.Glow(0.7*(1-t)))
			c.Sprite(q.sprite, canvas.Pose{At: at, Angle: q.angle, Scale: q.size, Tint: canvas.White.Fade(canvas.Unit(4 - 4*t))})
		})
	}
}

func classWhirl(color canvas.Color) func(*Scene, cue) {
	return func(s *Scene, q cue) {
		for range 3 {
			s.sweep(q, color, false)
			q.angle += 2.09
		}
	}
}

func classFissure(s *Scene, q cue) {
	s.camera.jolt(2)
	s.animate(q, 36, onFloor, func(c *canvas.Canvas, q cue, t float32) {
		k := canvas.Unit(3 - 3*t)
		c.Fade(q.at, q.end(), q.width, canvas.Ember.Glow(0.4*(1-t)), canvas.Ember.Glow(0.15*(1-t)))
		jaggedCored(c, q.at, q.end(), q.key, 8, 9*k, canvas.Ink, 3.5*k, canvas.Gold)
	})
	for _, i := range float32s(5) {
		size := scaleToWidth(slamRock, 16)
		s.effects.add(particle{
			sprite: slamRock, at: q.at.Lerp(q.end(), (i+1)/5), speed: canvas.Pt(0, -2.5), spin: 2,
			from: size, to: size / 2, tint: canvas.White, hold: 0.6, age: -2 * i, life: 20,
		})
	}
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"trait_fire_burst":  classScatter(flame, 18, canvas.Ember),
			"trait_frost_burst": classScatter(frostCrystal, 14, canvas.Ice),
			"trait_storm_burst": classScatter(statusStar, 13, canvas.Gold),
			"trait_hex_burst":   classScatter(classSigil, 15, canvas.Violet),
			"trait_jackpot":     classScatter(pickupCoin, 13, canvas.Gold),
			"trait_quake":       classScatter(slamRock, 11, dust),
			"trait_snare":       classScatter(statusRoots, 22, canvas.Better),
			"trait_decree":      classRipples(canvas.Ice),
			"trait_roar":        classRipples(canvas.Health),
			"trait_wail":        classRipples(classGhost),
			"trait_hawk":        classThrown(ricochetHawk, 36),
			"trait_coin":        classThrown(pickupCoin, 14),
			"trait_punch":       classThrown(comboFist, 28),
			"trait_red_whirl":   classWhirl(canvas.Health),
			"trait_cyclone":     classWhirl(canvas.Cream),
			"trait_fissure":     classFissure,
			"trait_scissors":    func(s *Scene, q cue) { s.cross(q.at, canvas.Health) },
			"trait_shield_slam": func(s *Scene, q cue) {
				s.sweep(q, canvas.Ice, false)
				s.effects.add(particle{
					sprite: classShield, at: q.at.Up(chest), speed: canvas.Polar(q.angle, q.reach/11),
					from: 0.3, to: 0.6, tint: canvas.White, hold: 0.6, life: 18,
				})
			},
			"trait_star": func(s *Scene, q cue) {
				s.explode(q.at, q.reach, 6)
				s.animate(q, 7, inAir, func(c *canvas.Canvas, q cue, t float32) {
					sky := q.at.Add(canvas.Pt(-70, -170))
					c.Fade(sky, sky.Lerp(q.at, t), 12, canvas.Color{}, canvas.Gold.Glow(1))
					c.Stamp(statusStar, sky.Lerp(q.at, t), scaleToWidth(statusStar, 30), canvas.White)
				})
			},
			"trait_blaze": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach, canvas.Gold.Glow(0.9), 22)
				s.animate(q, 22, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(12) {
						c.Sector(q.at, 24+q.reach*t*0.6, 24+(q.reach-24)*canvas.EaseOut(t), i*math.Pi/6, 0.08, canvas.Gold.Glow(1-t))
					}
				})
			},
			"trait_smoke": func(s *Scene, q cue) {
				s.burst(14, q.reach/11, particle{sprite: smoke, at: q.at.Up(chest), from: 0.15, to: 0.45, tint: canvas.Muted.Fade(0.8), hold: 0.4, life: 36})
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"trait_quill": func(c *canvas.Canvas, f flight) {
				c.Sprite(classFeather, canvas.Pose{At: f.at, Angle: f.angle + math.Pi, Scale: 0.2, Tint: canvas.White.Fade(f.opacity)})
			},
			"trait_spark": func(c *canvas.Canvas, f flight) {
				f.draw(c, streak, 0.28, canvas.Violet.Fade(f.opacity))
				c.Stamp(spark, f.at, 0.22, canvas.White.Fade(f.opacity))
			},
		},
		statuses: map[string]statusLook{
			"trait_keen": {inFront: func(c *canvas.Canvas, b bearer) {
				for _, i := range float32s(2) {
					t := canvas.Fraction(b.now/32 + i/2)
					c.Stamp(spark, b.feet.Add(canvas.Pt(i*36-18, -10-26*t)), 0.22*canvas.Sin(t*math.Pi), canvas.Gold)
				}
			}},
			"trait_quick": {behind: func(c *canvas.Canvas, b bearer) {
				for _, i := range float32s(2) {
					c.Sector(b.middle(), 28, 30, b.now/4+i*math.Pi, 0.5, canvas.Cream.Fade(0.8))
				}
			}},
			"trait_furnace": {behind: func(c *canvas.Canvas, b bearer) { enrageFlames(c, b, 0.2+0.03*b.stacks, canvas.White) }},
			"trait_planted": {inFront: func(c *canvas.Canvas, b bearer) {
				for _, i := range float32s(3) {
					c.Stamp(classShield, b.feet.Add(canvas.Polar(math.Pi/2+(i-1)*0.9, 17)).Up(8), svg*canvas.Overshoot(b.age/8), canvas.White)
				}
			}},
		},
	})
}
