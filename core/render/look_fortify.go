package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	fortifyPhoenix = canvas.Named("fortify_phoenix")
	fortifyBriar   = canvas.Hex(0xd8c890)
)

// fortifyRing stands things in a ring about the hero's feet, the far half behind and the near half in
// front, after whatever else is drawn behind.
func fortifyRing(count int, radius float32, back func(*canvas.Canvas, bearer), each func(c *canvas.Canvas, b bearer, at canvas.Point, angle float32)) statusLook {
	return around(func(c *canvas.Canvas, b bearer, near bool) {
		if back != nil && !near {
			back(c, b)
		}
		for _, i := range float32s(count) {
			angle := (i + 0.5) * 2 * math.Pi / float32(count)
			if out := canvas.Polar(angle, radius); out.Y > 0 == near {
				each(c, b, b.feet.Add(canvas.Pt(out.X, out.Y*0.65)), angle)
			}
		}
	})
}

// fortifyRampart is a low wall of battlements.
func fortifyRampart(color canvas.Color, back func(*canvas.Canvas, bearer)) statusLook {
	return fortifyRing(10, 28, back, func(c *canvas.Canvas, b bearer, at canvas.Point, _ float32) {
		height := 14 * canvas.Overshoot(b.age/8)
		block := canvas.Rect{X: at.X - 6, Y: at.Y - height, W: 12, H: height}
		c.Box(block.Inset(-1.5, -1.5), 3, canvas.Ink)
		c.Box(block, 2, color.Shade(0.7))
		block.H *= 0.4
		c.Box(block, 2, color)
	})
}

// fortifySpike draws a thorn that grows from a place.
func fortifySpike(c *canvas.Canvas, at canvas.Point, lean, length float32, color canvas.Color) {
	way := lean - math.Pi/2
	c.Sector(at.Add(canvas.Polar(way, length+4)), 0, length+5, way+math.Pi, 0.25, canvas.Ink)
	c.Sector(at.Add(canvas.Polar(way, length)), 0, length, way+math.Pi, 0.21, color)
}

func fortifyBriars(color canvas.Color, length float32) statusLook {
	return fortifyRing(12, 34, nil, func(c *canvas.Canvas, b bearer, at canvas.Point, angle float32) {
		jab := 1 + 0.35*canvas.Unit(1-4*canvas.Fraction(b.age/30))
		fortifySpike(c, at, canvas.Polar(angle, 0.9).X, length*jab*canvas.EaseOut(b.age/8), color)
	})
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"fortify_break": func(s *Scene, q cue) {
				s.camera.jolt(3)
				s.shockwave(q.at, q.reach, canvas.Cream.Glow(1), 18)
				s.stain(crack, q.at, 0.4, 1)
				s.burst(14, q.reach/10, particle{sprite: smoke, at: q.at.Up(6), spin: 3, from: 0.16, to: 0.08, tint: steel, hold: 0.6, life: 24})
			},
			"fortify_toll": func(s *Scene, q cue) {
				s.camera.jolt(2)
				s.shockwave(q.at, q.reach, canvas.Ice.Glow(1), 26)
				s.animate(q, 40, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					cracks(c, q.at, 7, q.reach*canvas.EaseOut(t*4), q.key, 6, 3*(1-t), canvas.Ice)
				})
			},
			"fortify_thorn": func(s *Scene, q cue) {
				s.animate(q, 20, inAir, func(c *canvas.Canvas, q cue, t float32) {
					fortifySpike(c, q.at, 0, 34*canvas.EaseOut(t*5)*(1-t*t), fortifyBriar)
				})
			},
			"fortify_pain": func(s *Scene, q cue) {
				s.sparks(q.end().Up(chest), 3, 3, canvas.Health)
				s.animate(q, 30, inAir, func(c *canvas.Canvas, q cue, t float32) {
					jagged(c, q.at, q.end(), q.key, 6, 4*(1-t), canvas.Health)
					for _, i := range float32s(3) {
						side := (i - 1) * 0.45
						fortifySpike(c, q.end(), side, (46-70*side*side)*canvas.EaseOut(t*5)*(1-t*t), canvas.Health)
					}
				})
			},
			"fortify_rebirth": func(s *Scene, q cue) {
				s.camera.jolt(maxShake)
				s.flare(q.at, 160, canvas.Ember, 40)
				s.shockwave(q.at, 200, canvas.Gold.Glow(1), 34)
				s.effects.add(particle{
					sprite: fortifyPhoenix, at: q.at.Up(50), speed: canvas.Pt(0, -6), angle: -math.Pi / 2,
					from: svg, to: svg * 3, tint: canvas.White.Fade(0.85), hold: 0.4, life: 50,
				})
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"fortify_shard": func(c *canvas.Canvas, f flight) {
				f.tail(c, 36, 6, canvas.Ice.Glow(0.7))
				fortifySpike(c, f.at.Sub(canvas.Polar(f.angle, 12)), f.angle+math.Pi/2, 24, steel)
			},
			"fortify_phoenix": func(c *canvas.Canvas, f flight) {
				c.Stamp(glow, f.at, 1.4, canvas.Ember.Glow(0.8))
				for _, i := range float32s(5) {
					at := f.at.Sub(canvas.Polar(f.angle+0.25*canvas.Sin(f.age/4+i*2), min(30+i*12, f.age*5)))
					c.Stamp(flame, at.Up(-8), svg*(1.5-i*0.22), canvas.White)
				}
				c.Sprite(fortifyPhoenix, canvas.Pose{At: f.at, Angle: f.angle, Scale: svg * 1.3, Squash: 0.16 * canvas.Sin(f.age/3), Tint: canvas.White})
			},
		},
		statuses: map[string]statusLook{
			"fortify": fortifyRampart(canvas.Hex(0xc8b090), nil),
			"fortify_iron": fortifyRampart(canvas.Hex(0x94a8c8), func(c *canvas.Canvas, b bearer) {
				b.pose.Tint, b.pose.Flash, b.still = canvas.Hex(0x94a8c8), 0.6, true
				c.Ring(b.middle(), 34, 2.5, canvas.White.Fade(0.6+0.3*canvas.Sin(b.now/6)))
			}),
			"fortify_statue": {behind: func(c *canvas.Canvas, b bearer) {
				c.Stamp(glow, b.middle(), 1.2, canvas.Ice.Glow(0.6))
				b.look, b.still, b.bareHanded = creatureOf("fortify_statue"), true, true
				b.pose.Scale *= 0.7 + 0.5*canvas.Overshoot(b.age/10)
			}},
			"fortify_thorns": fortifyBriars(fortifyBriar, 16),
			"fortify_pain":   fortifyBriars(canvas.Health, 24),
			"fortify_green": fortifyRampart(canvas.Hex(0x9ad880), func(c *canvas.Canvas, b bearer) {
				c.Stamp(glow, b.feet, 1.1, canvas.Better.Glow(0.5))
				for _, i := range float32s(4) {
					t := canvas.Fraction(b.now/44 + i*0.37)
					plusSign(c, b.feet.Add(canvas.Pt((i-1.5)*17, -20-44*t)), 10, canvas.Better.Fade(1-t*t))
				}
			}),
			"fortify_phoenix": fortifyRing(10, 30, func(c *canvas.Canvas, b bearer) {
				c.Stamp(glow, b.middle(), 1.4, canvas.Ember.Glow(0.6))
				c.Sprite(fortifyPhoenix, canvas.Pose{
					At: b.head().Up(2), Angle: -math.Pi / 2, Scale: svg * 1.6 * canvas.Overshoot(b.age/12),
					Squash: 0.08 * canvas.Sin(b.now/8), Tint: canvas.White,
				})
			}, func(c *canvas.Canvas, b bearer, at canvas.Point, angle float32) {
				c.Stamp(flame, at, svg*(0.85+0.2*canvas.Sin(b.now/4+angle*3)), canvas.White)
			}),
		},
	})
}
