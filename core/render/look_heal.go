package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	healPetal = canvas.Named("heal_petal")
	healAngel = canvas.Named("heal_angel")
)

// healRising floats crosses up out of a circle.
func healRising(c *canvas.Canvas, at canvas.Point, radius, t float32, color canvas.Color) {
	for _, i := range float32s(8) {
		rise := canvas.Fraction(t + i*0.37)
		plusSign(c, at.Add(canvas.Polar(i*2.4, radius*(0.4+0.07*i))).Up(40*rise), 12*canvas.Sin(rise*math.Pi), color)
	}
}

func (s *Scene) healFlash(q cue, color canvas.Color) {
	s.flare(q.at.Up(chest), 36, color, 18)
	s.shockwave(q.at, q.reach, color.Glow(1), 20)
	s.animate(q.in(color), 36, inAir, func(c *canvas.Canvas, q cue, t float32) {
		healRising(c, q.at, q.reach*0.7, t, q.color.Fade(canvas.Unit(3-3*t)))
	})
}

// healLotus draws two whorls of petals on the floor.
func healLotus(c *canvas.Canvas, at canvas.Point, size, turn float32, tint canvas.Color) {
	for _, whorl := range float32s(2) {
		for _, i := range float32s(8) {
			c.Sprite(healPetal, canvas.Pose{At: at, Angle: turn + (i+whorl/2)*math.Pi/4, Scale: size * (1 - 0.35*whorl), Tint: tint})
		}
	}
}

// healAngelAt is where the angel hovers over someone's feet.
func healAngelAt(feet canvas.Point) canvas.Point { return feet.Up(78) }

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"heal_light": func(s *Scene, q cue) { s.healFlash(q, canvas.Better) },
			"heal_urgent": func(s *Scene, q cue) {
				s.healFlash(q, canvas.Cream)
				s.animate(q, 30, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					plusSign(c, q.at, 110*canvas.Overshoot(t*3), canvas.Better.Fade(0.7*(1-t)))
				})
			},
			"heal_rescue": func(s *Scene, q cue) {
				s.camera.jolt(3)
				s.healFlash(q, canvas.Gold)
				s.animate(q, 40, inAir, func(c *canvas.Canvas, q cue, t float32) {
					c.Disc(q.at.Up(76), 20*canvas.Overshoot(t*4), canvas.Cream.Fade(1-t*t))
					plusSign(c, q.at.Up(76), 28*canvas.Overshoot(t*4), canvas.Better.Fade(1-t*t))
				})
			},
			"heal_bloom": func(s *Scene, q cue) {
				s.camera.jolt(4)
				s.flare(q.at, q.reach*0.6, canvas.Better, 24)
				s.animate(q, 55, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					healLotus(c, q.at, q.reach/102*canvas.Overshoot(0.2+t*4), t/2, canvas.White.Fade(0.85*canvas.Unit(2-2*t)))
				})
				s.burst(20, 12, particle{sprite: healPetal, at: q.at, from: 0.2, to: 0.1, spin: 6, tint: canvas.White, hold: 0.6, life: 50})
			},
			"heal_smite": func(s *Scene, q cue) {
				s.sparks(q.end().Up(chest), 3, 3, canvas.Gold)
				s.animate(q, 14, inAir, func(c *canvas.Canvas, q cue, t float32) {
					c.Fade(healAngelAt(q.at), q.end().Up(chest), 6*(1-t), canvas.Gold.Glow(0.4), canvas.Cream)
				})
			},
			"heal_risen": func(s *Scene, q cue) {
				s.camera.jolt(maxShake)
				s.flare(q.at, q.reach, canvas.Gold, 34)
				s.shockwave(q.at, q.reach, canvas.Cream.Glow(1), 30)
				s.animate(q, 70, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					c.Fade(q.at, q.at.Up(320), 80*(1-t), canvas.Gold.Glow(0.8), canvas.Color{})
					c.Stamp(healAngel, q.at.Up(50+50*t), 1.1*canvas.Overshoot(t*4), canvas.White.Fade(1-t*t))
				})
			},
			"heal_drain": func(s *Scene, q cue) {
				s.animate(q, 28, inAir, func(c *canvas.Canvas, q cue, t float32) {
					c.Ring(q.at, q.reach*(1-t*t), 4, canvas.Health.Fade(1-t))
					for _, i := range float32s(14) {
						out, angle := q.reach*(1-t)*(0.7+0.3*spread(q.key+uint32(i))), i*0.449+t
						head := q.at.Up(chest).Add(canvas.Polar(angle, out))
						c.Fade(head, q.at.Up(chest).Add(canvas.Polar(angle-0.15, out+22)), 4, canvas.Health, canvas.Color{})
						c.Disc(head, 4*(1-t*t), canvas.Health)
					}
				})
			},
			"heal_tether": func(s *Scene, q cue) {
				s.animate(q, 26, inAir, func(c *canvas.Canvas, q cue, t float32) {
					foe, moon := q.end().Up(chest), q.at.Up(84)
					jagged(c, foe, moon, q.key, 3, 2.5*(1-t), canvas.Health)
					c.Disc(foe.Lerp(moon, t), 3.5, canvas.Health)
				})
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"heal_bat": func(c *canvas.Canvas, f flight) {
				c.Sprite(blockBat, canvas.Pose{At: f.at, Scale: svg, Squash: 0.3 * canvas.Sin(f.age), Tint: canvas.White})
			},
		},
		zones: map[string]zoneLook{
			"heal_meadow": {floor: func(c *canvas.Canvas, p patch) {
				k := p.strength(14)
				c.Disc(p.at, p.radius, canvas.Better.Glow(0.1*k))
				c.Ring(p.at, p.radius, 2.5, canvas.Better.Fade(0.7*k))
			}, air: func(c *canvas.Canvas, p patch) {
				healRising(c, p.at, p.radius, p.age/70, canvas.Better.Fade(p.strength(14)))
			}},
		},
		statuses: map[string]statusLook{
			"heal_bud": {behind: func(c *canvas.Canvas, b bearer) {
				healLotus(c, b.feet, (0.25+0.25*b.share())*canvas.Overshoot(b.age/12), b.age/60, canvas.White)
			}},
			"heal_angel": {behind: func(c *canvas.Canvas, b bearer) {
				at, k := healAngelAt(b.feet).Up(3*canvas.Sin(b.now/12)), canvas.Overshoot(b.strength(12))
				c.Stamp(glow, at, 0.9*k, canvas.Gold.Glow(0.5))
				c.Sprite(healAngel, canvas.Pose{At: at, Scale: 0.38 * k, Squash: 0.06 * canvas.Sin(b.now/6), Tint: canvas.White})
			}},
			"heal_moon": {behind: func(c *canvas.Canvas, b bearer) {
				at, k := b.feet.Up(84), canvas.Overshoot(b.strength(12))
				c.Ring(b.feet, 120*k, 2, canvas.Health.Fade(0.6))
				c.Stamp(glow, at, 1.1*k, canvas.Health.Glow(0.8))
				c.Disc(at, 22*k, canvas.Health)
				c.Disc(at.Add(canvas.Pt(6*k, -4*k)), 17*k, canvas.Hex(0x48101c))
				for _, i := range float32s(3) {
					c.Sprite(blockBat, canvas.Pose{At: at.Add(canvas.Polar(b.now/18+i*2.1, 28)), Scale: 0.18 * k, Squash: 0.3 * canvas.Sin(b.now/2+i), Tint: canvas.White})
				}
			}},
		},
	})
}
