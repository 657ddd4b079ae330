package render

import (
	"math"

	"cindercrown/core/canvas"
)

// fireMissile is an arrow with some tongues of flame that wind about it.
func fireMissile(color canvas.Color, tongues int, size float32) func(*canvas.Canvas, flight) {
	return func(c *canvas.Canvas, f flight) {
		elementArrow(c, f, color)
		for _, i := range float32s(tongues) {
			side := canvas.Polar(f.angle+math.Pi/2, 9*float32(tongues-1)*canvas.Sin(f.age*0.6+i*math.Pi))
			c.Sprite(flame, canvas.Pose{At: f.at.Add(side), Angle: f.angle - math.Pi/2, Scale: size, Tint: canvas.White.Fade(f.opacity)})
		}
	}
}

// fireTongues draws flames that rise and sink all over a pool.
func fireTongues(c *canvas.Canvas, p patch, n int, size float32) {
	for _, i := range float32s(n) {
		key := p.key + uint32(p.at.X) + uint32(i)
		at := p.at.Add(canvas.Polar(i*2.4+spread(key), p.radius*(0.25+0.65*i/float32(n))))
		c.Stamp(flame, at, size*(0.75+0.25*canvas.Sin(p.age/5+9*spread(key)))*p.strength(10), canvas.White)
	}
}

func init() {
	declare(looks{
		missiles: map[string]func(*canvas.Canvas, flight){
			"fire_arrow":  fireMissile(canvas.Ember, 1, 0.35),
			"fire_napalm": fireMissile(canvas.Health, 1, 0.6),
			"fire_twin":   fireMissile(canvas.Ember, 2, 0.33),
			"fire_white":  fireMissile(canvas.Cream, 3, 0.3),
			"fire_phoenix": func(c *canvas.Canvas, f flight) {
				for _, i := range float32s(min(int(f.age/3), 7)) {
					at := f.at.Sub(canvas.Polar(f.angle, 30+11*i)).Add(canvas.Polar(f.angle+math.Pi/2, 14*canvas.Sin(i*2+f.age/5)))
					c.Sprite(flame, canvas.Pose{At: at, Angle: f.angle - math.Pi/2, Scale: 0.45 - 0.04*i, Tint: canvas.White.Fade(1 - i/8)})
				}
				seen := canvas.Unit(f.at.Sub(f.caster.Up(chest)).Len() / 50)
				c.Stamp(glow, f.at, 1.3, canvas.Gold.Glow(0.6*seen))
				c.Sprite(fortifyPhoenix, canvas.Pose{At: f.at, Angle: f.angle, Scale: 0.36, Squash: 0.15 * canvas.Sin(f.age/3), Tint: canvas.White.Fade(seen)})
			},
		},
		cues: map[string]func(*Scene, cue){
			"fire_ignite": func(s *Scene, q cue) {
				s.flare(q.at.Up(chest), 34, canvas.Ember, 14)
				s.burst(7, 3, particle{sprite: flame, at: q.at.Up(6), speed: canvas.Pt(0, -0.8), from: 0.4, to: 0.15, tint: canvas.White, hold: 0.5, life: 22})
			},
			"fire_leap": poisonLeap(flame, 0.42, canvas.Gold),
			"fire_wild_leap": func(s *Scene, q cue) {
				for _, i := range float32s(3) {
					s.effects.add(particle{sprite: flame, at: q.at.Lerp(q.end(), (i+1)/3), from: 0.2, to: 0.5, pop: true, tint: canvas.White, hold: 0.4, age: -3 * i, life: 22})
				}
			},
			"fire_phoenix": func(s *Scene, q cue) {
				s.shockwave(q.at, 60, canvas.Gold.Glow(1), 22)
				s.sparks(q.at.Up(chest), 10, 5, canvas.Gold)
			},
			"fire_ember": func(s *Scene, q cue) {
				s.animate(q, 26, inAir, func(c *canvas.Canvas, q cue, t float32) {
					c.Stamp(spark, q.at.Lerp(q.caster, t*t).Up(chest+20*canvas.Sin(t*math.Pi)), 0.3, canvas.Better)
				})
			},
		},
		zones: map[string]zoneLook{
			"fire_napalm": {floor: func(c *canvas.Canvas, p patch) {
				k := p.strength(10)
				for _, i := range float32s(6) {
					c.Disc(p.at.Add(canvas.Polar(i*1.05, p.radius*0.45*k)), p.radius*(0.5+0.08*spread(p.key+uint32(i)))*k, canvas.Hex(0xa03a14).Fade(0.6))
				}
				c.Stamp(glow, p.at, p.radius/50, canvas.Ember.Glow(0.7*k))
				fireTongues(c, p, 9, 0.32)
			}},
			"fire_earth": {floor: func(c *canvas.Canvas, p patch) {
				k, key := p.strength(14), p.key+uint32(p.at.X)
				c.Disc(p.at, p.radius*k, canvas.Hex(0x1a0a08).Fade(0.5))
				c.Stamp(glow, p.at, p.radius/48, canvas.Hex(0xff4a10).Glow(0.4*k))
				cracks(c, p.at, 4, p.radius*k, key, 6, 2.2, canvas.Ember.Shade(0.85+0.15*canvas.Sin(p.age/9)))
				fireTongues(c, p, 6, 0.4)
			}},
			"fire_whirl": {air: func(c *canvas.Canvas, p patch) {
				k := p.strength(12)
				fade := 0.3 + 0.7*canvas.Unit(p.at.Sub(p.caster).Len()/25-1)
				c.Stamp(glow, p.at, 0.7*k, canvas.Ember.Glow(0.8))
				for _, i := range float32s(6) {
					at := p.at.Add(canvas.Pt(i*1.5*canvas.Sin(p.age/6+i*0.7), -11*i*k))
					c.Stretch(ring, canvas.Centred(at, (14+9*i)*k, (7+3*i)*k), canvas.Gold.Fade(fade))
					swirl := canvas.Sin(p.age/3 + i*2)
					c.Sprite(flame, canvas.Pose{At: at.Add(canvas.Pt((3+3*i)*swirl, 6)), Angle: 0.5 * swirl, Scale: (0.28 + 0.04*i) * k, Tint: canvas.White.Fade(fade)})
				}
			}},
		},
		statuses: map[string]statusLook{
			"fire_leaping": {inFront: func(c *canvas.Canvas, b bearer) {
				c.Stamp(flame, b.head().Up(4*canvas.Sin(b.now/4)-5), 0.3, canvas.White)
			}},
			"fire_wild": {behind: func(c *canvas.Canvas, b bearer) {
				sway := canvas.Sin(b.now / 3)
				c.Sprite(flame, canvas.Pose{At: b.feet, Scale: 0.8 * b.bulk() * canvas.Unit(b.age/6), Squash: 0.1 * sway, Angle: 0.12 * sway, Tint: canvas.White.Fade(0.9)})
				b.dye(canvas.Hex(0xffb480))
			}},
			"fire_immolation": {behind: func(c *canvas.Canvas, b bearer) {
				heat := b.stacks / 8
				c.Stamp(glow, b.middle(), 0.4+0.6*heat, canvas.Ember.Mix(canvas.Cream, heat).Glow(0.8))
				c.Sprite(flame, canvas.Pose{At: b.feet, Scale: (0.8 + 0.8*heat) * b.bulk(), Squash: 0.08*canvas.Sin(b.now/3) - 0.15, Tint: canvas.White})
			}},
			"fire_phoenix": {
				behind: func(c *canvas.Canvas, b bearer) {
					c.Sprite(fortifyPhoenix, canvas.Pose{At: b.middle().Up(8), Angle: -math.Pi / 2, Scale: (0.16 + 0.012*b.stacks) * b.bulk(), Squash: 0.12 * canvas.Sin(b.now/4), Tint: canvas.Gold.Glow(1)})
				},
				inFront: func(c *canvas.Canvas, b bearer) {
					t := canvas.Fraction(b.now / 30)
					c.Stamp(spark, b.feet.Lerp(b.layer, t).Up(chest+18*canvas.Sin(t*math.Pi)), 0.14+0.015*b.stacks, canvas.Better.Mix(canvas.Gold, 1-t))
				},
			},
		},
	})
}
