package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	hazardPlate    = canvas.Named("hazard_plate")
	hazardSpikes   = canvas.Named("hazard_spikes")
	hazardBarrel   = canvas.Named("hazard_barrel")
	hazardPuffball = canvas.Named("hazard_puffball")
	hazardWeb      = canvas.Named("hazard_web")
	hazardIcicle   = canvas.Named("hazard_icicle")
	hazardCart     = canvas.Named("hazard_cart")
	hazardBoulder  = canvas.Named("hazard_boulder")
	hazardVent     = canvas.Named("hazard_vent")
	hazardGeyser   = canvas.Named("hazard_geyser")
	hazardRod      = canvas.Named("hazard_rod")
	hazardHand     = canvas.Named("hazard_hand")
	hazardWave     = canvas.Named("hazard_wave")
	hazardRift     = canvas.Named("hazard_rift")
	hazardSword    = canvas.Named("hazard_sword")
	hazardTentacle = canvas.Named("hazard_tentacle")

	hazardSpore, hazardSilk = canvas.Hex(0xb8c848), canvas.Hex(0xe8e0f0)
	hazardBolt              = canvas.Hex(0xfff6b0)
)

// The dangers of the places themselves. Their telegraphs are drawn with all the others.
func init() {
	declare(looks{
		zones: map[string]zoneLook{
			"hazard_plate":    hazardFixture(hazardPlate),
			"hazard_puffball": hazardFixture(hazardPuffball),
			"hazard_vent":     hazardFixture(hazardVent),
			"hazard_rod":      hazardFixture(hazardRod),

			"hazard_barrel_looms": hazardLooming(hazardBarrel),
			"hazard_cart_looms":   hazardLooming(hazardCart),
			"hazard_tide_gathers": hazardLooming(hazardWave),
			"hazard_tentacle":     hazardLooming(hazardTentacle),
			"hazard_icicle":       hazardFalling(hazardIcicle, svg),
			"hazard_boulder":      hazardFalling(hazardBoulder, svg*1.7),
			"hazard_sword":        hazardFalling(hazardSword, svg*1.3),

			"hazard_spikes_stir": {floor: func(c *canvas.Canvas, p patch) {
				c.Stamp(hazardPlate, hazardTremble(p), svg, canvas.White.Shade(1.3))
				c.Stamp(glow, p.at, 0.7, canvas.Danger.Glow(0.6*p.age/p.life))
			}},
			"hazard_puffball_swells": {floor: func(c *canvas.Canvas, p patch) {
				c.Sprite(hazardPuffball, canvas.Pose{At: p.at, Scale: svg * (1 + 0.6*p.age/p.life), Squash: 0.07 * canvas.Sin(p.age/2), Tint: canvas.White})
			}},
			"hazard_web_falls": {air: func(c *canvas.Canvas, p patch) {
				t := p.share()
				c.Sprite(hazardWeb, canvas.Pose{At: p.at.Up(130 * (1 - t*t)), Scale: 0.1 + 0.3*t, Angle: 2 * (1 - t), Tint: hazardSilk.Fade(0.7 * t)})
			}},
			"hazard_vent_boils": {floor: func(c *canvas.Canvas, p patch) {
				c.Stamp(glow, p.at, 0.55, canvas.Ember.Glow(0.8*p.age/p.life))
				for _, i := range float32s(4) {
					t := canvas.Fraction(p.age/22 + i/4)
					c.Disc(p.at.Add(canvas.Polar(i*2.4, 7)).Up(16*t), 3*(1-t), canvas.Gold)
				}
			}},
			"hazard_rod_charges": {air: func(c *canvas.Canvas, p patch) {
				tip, key := p.at.Up(36), p.key+uint32(p.age/4)*7
				c.Stamp(glow, tip, 0.8*p.age/p.life, canvas.Danger.Glow(0.9))
				for n := range uint32(3) {
					jagged(c, tip, tip.Add(canvas.Polar(6.283*spread(key+n), 8+16*p.age/p.life)), key+n, 4, 1.4, hazardBolt)
				}
			}},
			"hazard_grave": {floor: func(c *canvas.Canvas, p patch) {
				c.Stamp(scorch, p.at, 0.26*canvas.EaseOut(p.age/p.life), canvas.White)
				hazardHands(c, hazardTremble(p), 0.5*p.age/p.life)
			}},
			"hazard_rift": {air: func(c *canvas.Canvas, p patch) {
				open := canvas.EaseOut(p.age / p.life)
				c.Stamp(glow, p.at, 1.1*open, canvas.Ink.Fade(0.7))
				for _, i := range float32s(8) {
					t := 1 - canvas.Fraction(p.age/30+i*0.37)
					c.Fade(p.at.Add(canvas.Polar(i*0.785, 44*t)), p.at.Add(canvas.Polar(i*0.785, 60*t)), 2, canvas.Violet.Fade(open), canvas.Color{})
				}
				c.Sprite(hazardRift, canvas.Pose{At: p.at.Up(-12), Scale: svg * 1.5 * open, Squash: 0.06 * canvas.Sin(p.age/3), Tint: canvas.White})
			}},

			"hazard_spores": {air: hazardEdge, floor: func(c *canvas.Canvas, p patch) {
				strength := hazardPool(c, p, hazardSpore.Shade(0.4))
				for _, i := range float32s(8) {
					at := p.at.Add(canvas.Polar(i*2.4+p.age/70, p.radius*(0.2+0.07*i)))
					c.Stamp(smoke, at, 0.2+0.03*canvas.Sin(p.age/9+i), hazardSpore.Fade(0.35*strength))
					c.Disc(at.Up(18*canvas.Fraction(p.age/50+i*0.3)), 1.5, canvas.Danger.Fade(strength))
				}
			}},
			"hazard_web": {air: hazardEdge, floor: func(c *canvas.Canvas, p patch) {
				c.Stamp(hazardWeb, p.at, p.radius/118, hazardSilk.Fade(0.75*hazardPool(c, p, canvas.Ink)))
			}},
			"hazard_lava": {air: hazardEdge, floor: func(c *canvas.Canvas, p patch) {
				strength := hazardPool(c, p, canvas.Hex(0xc8380e))
				c.Stamp(glow, p.at, p.radius/40, canvas.Ember.Glow(0.6*strength))
				for _, i := range float32s(7) {
					at, t := p.at.Add(canvas.Polar(i*2.4+p.at.X, p.radius*(0.2+0.09*i))), canvas.Fraction(p.age/36+i*0.3)
					c.Ring(at, 2+5*t, 2, canvas.Gold.Fade(strength*(1-t)))
				}
			}},
			"hazard_pillar": {
				floor: func(c *canvas.Canvas, p patch) { hazardPool(c, p, sunlight) },
				air: func(c *canvas.Canvas, p patch) {
					hazardEdge(c, p)
					strength := p.strength(6)
					for _, width := range [...]float32{0.5, 1.2, 1.9} {
						c.Fade(p.at, p.at.Up(230), p.radius*width, sunlight.Glow(0.16*strength), canvas.Color{})
					}
					c.Stamp(hazardSword, p.at.Up(4+3*canvas.Sin(p.age/8)), svg*1.3, canvas.White.Fade(strength))
				},
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"hazard_barrel": func(c *canvas.Canvas, f flight) {
				c.Stamp(glow, f.at, 0.9, canvas.Danger.Glow(0.7))
				c.Sprite(hazardBarrel, canvas.Pose{At: f.at.Up(2*canvas.Sin(f.age/2) - 6), Angle: f.angle + 0.15*canvas.Sin(f.age/3), Scale: svg * 1.1, Tint: canvas.White})
			},
			"hazard_cart": func(c *canvas.Canvas, f flight) {
				wheels := f.at.Up(-chest)
				c.Stamp(glow, f.at, 0.9, canvas.Danger.Glow(0.7))
				c.Fade(wheels, wheels.Sub(canvas.Polar(f.angle, 46)), 5, canvas.Gold.Glow(0.9), canvas.Color{})
				c.Sprite(hazardCart, canvas.Pose{At: wheels, Angle: 0.08 * canvas.Sin(f.age), Mirror: facesLeft(f.angle), Scale: svg * 1.1, Tint: canvas.White})
			},
		},
		cues: map[string]func(*Scene, cue){
			"hazard_spikes": func(s *Scene, q cue) {
				s.animate(q, 30, inAir, func(c *canvas.Canvas, q cue, t float32) {
					c.Sprite(hazardSpikes, canvas.Pose{At: q.at, Scale: svg, Squash: -0.15 * (1 - t), Tint: canvas.White.Fade(canvas.Unit(4 - 4*t))})
				})
				s.sparks(q.at.Up(10), 3, 2, canvas.White)
			},
			"hazard_spores": func(s *Scene, q cue) {
				s.burst(7, q.reach/12, particle{sprite: smoke, at: q.at, from: 0.08, to: 0.26, tint: hazardSpore.Fade(0.6), life: 28})
			},
			"hazard_shatter": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach, canvas.Ice.Glow(0.8), 16)
				s.burst(5, 3, particle{sprite: hazardIcicle, at: q.at, from: 0.1, to: 0.06, spin: 4, tint: canvas.White, hold: 0.6, life: 20})
			},
			"hazard_rubble": func(s *Scene, q cue) {
				s.stain(scorch, q.at, q.reach/170, 0.5)
				s.raiseDust(q.at, 6, q.reach/12, q.reach/170)
				s.burst(5, q.reach/10, particle{sprite: hazardBoulder, at: q.at, from: q.reach / 380, to: 0.05, spin: 3, tint: canvas.White, hold: 0.6, life: 24})
			},
			"hazard_eruption": func(s *Scene, q cue) {
				s.flare(q.at, q.reach, canvas.Ember, 16)
				s.sparks(q.at.Up(24), 4, 3, canvas.Gold)
				s.effects.add(particle{sprite: hazardGeyser, at: q.at.Up(-6), from: 0.1, to: q.reach / 75, pop: true, tint: canvas.White, hold: 0.6, life: 26})
			},
			"hazard_arc": func(s *Scene, q cue) {
				s.animate(q, 14, inAir, func(c *canvas.Canvas, q cue, t float32) {
					key := q.key + uint32(t*3)*31
					jaggedCored(c, q.at.Up(8), q.end(), key, 7, 6*(1-t), canvas.Danger, 2.5*(1-t), hazardBolt)
				})
			},
			"hazard_hands": func(s *Scene, q cue) {
				s.animate(q, 45, inAir, func(c *canvas.Canvas, q cue, t float32) { hazardHands(c, q.at, canvas.Unit(min(0.5+6*t, 5-5*t))) })
			},
			"hazard_tide": func(s *Scene, q cue) {
				s.animate(q, 26, inAir, func(c *canvas.Canvas, q cue, t float32) {
					front, left := q.at.Lerp(q.end(), canvas.EaseOut(t)), canvas.Unit(3-3*t)
					c.Fade(q.at, front, q.width, canvas.Hex(0x2e8c88).Fade(0.2*left), canvas.Hex(0x8fe8d8).Fade(0.6*left))
					for _, i := range float32s(3) {
						at := front.Add(canvas.Polar(q.angle+math.Pi/2, (i-1)*q.width/3))
						c.Sprite(hazardWave, canvas.Pose{At: at.Up(-8), Scale: svg * 1.3, Mirror: facesLeft(q.angle), Tint: canvas.White.Fade(left)})
					}
				})
			},
			"hazard_collapse": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach, canvas.Danger.Glow(0.9), 18)
				s.flare(q.at, q.reach, canvas.Violet, 16)
			},
			"hazard_verdict": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach*1.4, sunlight.Glow(1), 18)
				s.sparks(q.at, 6, 3, sunlight)
			},
			"hazard_lash": func(s *Scene, q cue) {
				s.animate(q, 18, inAir, func(c *canvas.Canvas, q cue, t float32) {
					angle := q.angle + q.half*(2*canvas.EaseOut(t)-1)
					c.Sector(q.at, q.reach*0.3, q.reach, q.angle, q.half, canvas.Violet.Glow(0.4*(1-t)))
					c.Sprite(hazardTentacle, canvas.Pose{
						At: q.at, Angle: angle + math.Pi/2, Scale: q.reach / 230, Squash: -0.35, Tint: canvas.White.Fade(canvas.Unit(4 - 4*t)),
					})
				})
			},
		},
		statuses: map[string]statusLook{
			"hazard_webbed": {inFront: func(c *canvas.Canvas, b bearer) {
				c.Stretch(hazardWeb, canvas.Centred(b.feet.Up(5), 40, 24), hazardSilk)
			}},
		},
	})
}

// hazardFixture is a trap at rest.
func hazardFixture(sprite *canvas.Sprite) zoneLook {
	return zoneLook{floor: func(c *canvas.Canvas, p patch) { c.Stamp(sprite, p.at, svg, canvas.White.Fade(canvas.Unit(p.age/20))) }}
}

// hazardLooming is something that rears up, shaking, where it will start from.
func hazardLooming(sprite *canvas.Sprite) zoneLook {
	return zoneLook{air: func(c *canvas.Canvas, p patch) {
		c.Sprite(sprite, canvas.Pose{
			At: hazardTremble(p), Scale: svg * 1.15 * canvas.EaseOut(2*p.age/p.life), Angle: 0.1 * canvas.Sin(p.age/4),
			Mirror: facesLeft(p.angle), Tint: canvas.White,
		})
	}}
}

// hazardFalling is a shadow that grows, under trickling grit, and then what casts it.
func hazardFalling(sprite *canvas.Sprite, scale float32) zoneLook {
	const fall, height = 26, 260
	return zoneLook{
		floor: func(c *canvas.Canvas, p patch) { c.Stamp(shadow, p.at, scale*2*p.age/p.life, canvas.White) },
		air: func(c *canvas.Canvas, p patch) {
			for _, i := range float32s(4) {
				t := canvas.Fraction(p.age/30 + i*0.27)
				c.Disc(p.at.Add(canvas.Pt((i-1.5)*7, -90*(1-t*t))), 1.2, canvas.Cream.Fade(0.7*t))
			}
			if t := 1 - (p.life-p.age)/fall; t > 0 {
				c.Stamp(sprite, p.at.Up(height*(1-t*t)), scale, canvas.White.Fade(canvas.Unit(4*t)))
			}
		},
	}
}

func hazardTremble(p patch) canvas.Point {
	return p.at.Add(canvas.Pt(1.5*p.age/p.life*canvas.Sin(p.age*1.3), 0))
}

// hazardPool draws harmful ground, and returns its strength.
func hazardPool(c *canvas.Canvas, p patch, fill canvas.Color) float32 {
	strength := p.fading(12)
	c.Disc(p.at, p.radius, fill.Fade(0.45*strength))
	return strength
}

// hazardEdge outlines harmful ground over the creatures, so that no crowd hides it.
func hazardEdge(c *canvas.Canvas, p patch) {
	c.Ring(p.at, p.radius, 2, canvas.Danger.Fade(p.fading(12)))
}

// hazardHands draws a ring of hands, a share of the way out of the ground.
func hazardHands(c *canvas.Canvas, at canvas.Point, risen float32) {
	for _, angle := range [...]float32{-1.57, -2.83, -0.31, 2.2, 0.94} {
		c.Sprite(hazardHand, canvas.Pose{At: at.Add(canvas.Polar(angle, 22)).Up(-5), Scale: svg * risen, Mirror: !facesLeft(angle), Tint: canvas.White})
	}
}
