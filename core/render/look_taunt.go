package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	tauntCap    = canvas.Named("taunt_cap")
	tauntBanner = canvas.Named("taunt_banner")
)

// tauntPlates are the plates of armor that circle a taunting hero.
func tauntPlates(c *canvas.Canvas, b bearer, color canvas.Color) {
	for _, i := range float32s(4) {
		c.Sector(b.middle(), 26, 32, i*math.Pi/2+b.now/22, 0.5, canvas.Ink)
		c.Sector(b.middle(), 27.2, 30.8, i*math.Pi/2+b.now/22, 0.46, color)
	}
}

// tauntFuse burns round the edge of the blast to come.
func tauntFuse(c *canvas.Canvas, b bearer, radius float32) {
	tauntPlates(c, b, canvas.Ember)
	left := (1 - b.share()) * math.Pi
	c.Sector(b.feet, radius-2.5, radius, left-math.Pi/2, left, canvas.Ember.Fade(0.8))
	c.Sprite(spark, canvas.Pose{At: b.feet.Add(canvas.Polar(2*left-math.Pi/2, radius-1)), Angle: b.now / 2, Scale: 0.35, Tint: canvas.Gold})
	c.Stamp(glow, b.middle(), 0.4+b.share(), canvas.Ember.Glow(b.share()))
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"taunt_shout": func(s *Scene, q cue) { s.cry(q, 6, canvas.Cream) },
			"taunt_jeer":  func(s *Scene, q cue) { s.cry(q, 14, canvas.Violet) },
			"taunt_rally": func(s *Scene, q cue) { s.cry(q, 4, canvas.Gold) },
			"taunt_humiliation": func(s *Scene, q cue) {
				s.cry(q, 14, canvas.Violet)
				for _, color := range [...]canvas.Color{canvas.Gold, canvas.Mint, canvas.Violet} {
					s.burst(12, q.reach/9, particle{sprite: spark, at: q.at.Up(36), spin: 6, from: 0.25, to: 0.15, tint: color, hold: 0.7, life: 44})
				}
			},
			"taunt_blast": func(s *Scene, q cue) {
				s.camera.jolt(4)
				s.shockwave(q.at, q.reach, canvas.Ember.Glow(1), 20)
				for _, i := range float32s(5) {
					s.explode(q.at.Add(canvas.Polar(i*1.257, q.reach*0.65)), q.reach*0.45, 0)
				}
			},
			"taunt_pyre": func(s *Scene, q cue) {
				s.camera.jolt(maxShake)
				s.flare(q.at, q.reach, canvas.Ember, 30)
				s.shockwave(q.at, q.reach, canvas.Gold.Glow(1), 26)
				s.stain(scorch, q.at, q.reach/150, 0.6)
				s.animate(q, 54, inAir, func(c *canvas.Canvas, q cue, t float32) {
					c.Fade(q.at, q.at.Up(240), 50*(1-t), canvas.Gold.Glow(0.6), canvas.Color{})
					for _, ring := range float32s(3) {
						size := canvas.Sin(canvas.Unit(t*1.5-ring*0.25) * math.Pi)
						for _, i := range float32s(12) {
							at := q.at.Add(canvas.Polar((i+ring/2)*math.Pi/6, q.reach*(0.5+ring*0.23)))
							c.Sprite(flame, canvas.Pose{At: at, Scale: svg * 2.4 * size, Squash: -0.25, Tint: canvas.White.Fade(0.9)})
						}
					}
				})
			},
			"taunt_squire_cut": func(s *Scene, q cue) { s.sweep(q, canvas.Ice.Fade(0.8), false) },
			"taunt_defiance": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach, canvas.Gold.Glow(1), 22)
				s.burst(6, 8, particle{sprite: streak, at: q.at.Up(chest), from: 0.12, to: 0.25, tint: canvas.Gold.Glow(1), life: 16})
			},
		},
		statuses: map[string]statusLook{
			"taunt_braced": {behind: func(c *canvas.Canvas, b bearer) { tauntPlates(c, b, canvas.Silver) }},
			"taunt_fuse":   {behind: func(c *canvas.Canvas, b bearer) { tauntFuse(c, b, 96) }},
			"taunt_martyr": {behind: func(c *canvas.Canvas, b bearer) {
				tauntFuse(c, b, 120)
				c.Fade(b.feet, b.feet.Up(60+100*b.share()), 34, canvas.Gold.Glow(0.7), canvas.Color{})
				c.Stretch(ring, canvas.Centred(b.head().Up(5), 32, 12), canvas.Gold)
			}},
			"taunt_wounds": {inFront: func(c *canvas.Canvas, b bearer) {
				for _, i := range float32s(int(b.stacks)) {
					c.Stamp(flame, b.feet.Up(6).Add(canvas.Polar(b.now/14+i*2*math.Pi/b.stacks, 42)), svg*1.3, canvas.White)
				}
			}},
			"taunt_mocked": {behind: func(_ *canvas.Canvas, b bearer) {
				b.pose.Scale *= 1 - 0.25*canvas.EaseOut(b.age/10)
				b.pose.Tint, b.pose.Flash = b.pose.Tint.Mix(canvas.Violet, 0.6), max(b.pose.Flash, 0.45)
			}},
			"taunt_humiliated": {
				behind: func(_ *canvas.Canvas, b bearer) { b.pose.Angle += 0.15 * canvas.Sin(b.now/4) },
				inFront: func(c *canvas.Canvas, b bearer) {
					drop := 40 * (1 - canvas.EaseOut(b.age/12))
					c.Sprite(tauntCap, canvas.Pose{At: b.head().Up(drop - 9), Scale: svg, Angle: b.pose.Angle * 2, Tint: canvas.White})
				},
			},
			"taunt_sheltered": {behind: func(c *canvas.Canvas, b bearer) {
				c.Fade(b.middle(), b.layer.Up(chest), 2.5, canvas.Gold.Fade(0.9), canvas.Gold.Fade(0.1))
				c.Ring(b.middle(), 22, 1.5, canvas.Gold)
			}},
			"taunt_banner": {behind: func(c *canvas.Canvas, b bearer) {
				c.Stamp(glow, b.middle(), 1.3, canvas.Gold.Glow(0.7))
				tauntPlates(c, b, canvas.Gold)
				c.Sprite(tauntBanner, canvas.Pose{
					At: b.feet.Up(4), Scale: svg * 1.2 * canvas.Overshoot(b.age/10), Mirror: b.pose.Mirror,
					Angle: 0.06 * canvas.Sin(b.now/9), Tint: canvas.White,
				})
			}},
		},
	})
}
