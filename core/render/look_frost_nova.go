package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	novaCrystal = canvas.Named("nova_crystal")
	novaMammoth = canvas.Named("nova_mammoth")

	novaBlue = canvas.Hex(0x5cc8ff)
)

// novaSheet draws ice on the floor.
func novaSheet(c *canvas.Canvas, p patch, fade float32) {
	c.Disc(p.at, p.radius, novaBlue.Fade(0.24*fade))
	c.Ring(p.at, p.radius, 3, canvas.Ice.Fade(0.6*fade))
	cracks(c, p.at, 6, p.radius*0.95, p.key, 6, 1.5, canvas.Ice.Fade(0.4*fade))
}

func (s *Scene) novaBurst(q cue) {
	s.shockwave(q.at, q.reach, canvas.Ice.Glow(1), 18)
	s.burst(12, q.reach/11, particle{sprite: statusFlake, at: q.at.Up(chest), spin: 2, from: 0.15, to: 0.3, tint: canvas.White, hold: 0.5, life: 28})
	s.animate(q, 26, onFloor, func(c *canvas.Canvas, q cue, t float32) {
		out := q.reach * canvas.EaseOut(t*2.5)
		c.Disc(q.at, out, novaBlue.Fade(0.35*(1-t)))
		c.Ring(q.at, out, 5, canvas.White.Fade(1-t))
	})
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"nova": (*Scene).novaBurst,
			"nova_blizzard": func(s *Scene, q cue) {
				s.camera.jolt(4)
				s.novaBurst(q)
				s.animate(q, 120, inAir, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(50) {
						r := spread(q.key + uint32(i))
						at := q.at.Add(canvas.Polar(i*2.4+t*(5-3*r), 50+220*r))
						c.Stamp(statusFlake, at, 0.1+0.1*canvas.Fraction(i*0.37), canvas.White.Fade(0.8*min(1, 6*t, 4-4*t)))
					}
				})
			},
			"nova_spikes": func(s *Scene, q cue) {
				s.animate(q, 40, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					lean := 0.4 * canvas.Polar(q.angle, 1).X
					for _, i := range float32s(6) {
						up := canvas.Overshoot(t*7-i*0.3) * canvas.Unit(4-4*t)
						c.Sprite(novaCrystal, canvas.Pose{At: q.at.Lerp(q.end(), i/5), Angle: lean, Scale: (0.2 + 0.025*i) * up, Tint: canvas.White})
					}
				})
			},
			"nova_shards": func(s *Scene, q cue) {
				s.burst(4, 3, particle{sprite: novaCrystal, at: q.at.Up(chest), spin: 4, from: 0.12, to: 0.05, tint: canvas.White, hold: 0.6, life: 20})
			},
			"nova_shatter": func(s *Scene, q cue) {
				s.camera.jolt(maxShake)
				s.flare(q.at, q.reach, canvas.Ice, 16)
				s.shockwave(q.at, q.reach, canvas.White.Glow(1), 20)
				s.animate(q, 32, inAir, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(40) {
						r := spread(q.key + uint32(i))
						at := q.at.Add(canvas.Polar(i*2.4, q.reach*(0.3+0.6*r+0.4*canvas.EaseOut(t)))).Up(120 * t * (1 - t))
						c.Sprite(novaCrystal, canvas.Pose{At: at, Angle: i + 5*t, Scale: 0.2 * min(1, 3-3*t), Tint: canvas.White})
					}
				})
			},
			"nova_icicle": func(s *Scene, q cue) {
				s.animate(q, 9, inAir, func(c *canvas.Canvas, q cue, t float32) {
					from, to := q.at.Up(50), q.end().Up(chest)
					c.Fade(from, from.Lerp(to, t), 3, canvas.Color{}, canvas.Ice.Glow(0.9))
					c.Sprite(novaCrystal, canvas.Pose{At: from.Lerp(to, t*0.9), Angle: to.Sub(from).Angle() + math.Pi/2, Scale: 0.15, Squash: -0.4, Tint: canvas.White})
				})
			},
		},
		zones: map[string]zoneLook{
			"nova_zero": {floor: func(c *canvas.Canvas, p patch) {
				radius := 144 * canvas.EaseOut(p.age/16)
				c.Disc(p.at, radius, canvas.Hex(0x1c4f9c).Fade(0.55))
				snowflake(c, p.at, radius, p.angle+math.Pi/6, 12, novaBlue)
				snowflake(c, p.at, radius, p.angle+math.Pi/6, 2+5*p.age/p.life, canvas.White)
			}},
			"nova_ground": {floor: func(c *canvas.Canvas, p patch) { novaSheet(c, p, p.strength(14)) }},
			"nova_permafrost": {floor: func(c *canvas.Canvas, p patch) {
				up := canvas.Overshoot(p.age / 20)
				novaSheet(c, p, p.strength(14))
				for _, i := range float32s(14) {
					c.Stamp(novaCrystal, p.at.Add(canvas.Polar(i*math.Pi/7, p.radius-3)), (0.1+0.08*spread(p.key+uint32(i)))*up, canvas.White)
				}
				c.Stamp(glow, p.at.Up(40), 0.9, canvas.Ice.Glow(0.6*canvas.Fraction(p.age/40)))
				c.Stamp(novaCrystal, p.at, 0.6*up, canvas.White)
			}},
			"nova_mammoth": {air: func(c *canvas.Canvas, p patch) {
				// It grows as it leaves the hero, so that the herd never hides them.
				size, fade := 0.42*canvas.Unit(p.age/26), p.fading(12)
				for _, i := range float32s(3) {
					t := canvas.Fraction(p.age/20 + i/3)
					c.Stamp(smoke, p.at.Sub(canvas.Polar(p.angle, 20+36*t)).Up(-10), size*(0.3+0.4*t), canvas.Ice.Fade(0.6*fade*(1-t)))
				}
				gait := canvas.Sin(p.age / 3)
				c.Sprite(novaMammoth, canvas.Pose{
					At: p.at.Up(3*gait*gait - 20), Angle: 0.07 * gait, Mirror: facesLeft(p.angle), Scale: size, Tint: canvas.White.Fade(fade),
				})
			}},
		},
		statuses: map[string]statusLook{
			"nova_aura": {behind: func(c *canvas.Canvas, b bearer) {
				const radius = 72
				c.Ring(b.feet, radius, 14, novaBlue.Glow(0.14))
				c.Ring(b.feet, radius, 1.5, canvas.Ice.Fade(0.5))
				for _, i := range float32s(8) {
					c.Sprite(statusFlake, canvas.Pose{At: b.feet.Add(canvas.Polar(b.now/50+i*math.Pi/4, radius-7)), Angle: b.now / 20, Scale: 0.18, Tint: canvas.White})
				}
			}},
		},
	})
}
