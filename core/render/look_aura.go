package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	auraRider  = canvas.Named("aura_rider")
	auraPillar = canvas.Named("aura_pillar")
)

// auraRing is a lit circle with ripples, and an ornament drawn at each of ten places on its rim.
func auraRing(color canvas.Color, turn float32, ornament func(c *canvas.Canvas, p patch, angle float32, color canvas.Color)) zoneLook {
	return zoneLook{floor: func(c *canvas.Canvas, p patch) {
		k, ripple := p.strength(10), canvas.Fraction(p.age/30)
		p.radius *= canvas.Overshoot(p.age / 12)
		c.Disc(p.at, p.radius, color.Glow(0.12*k))
		c.Ring(p.at, p.radius, 3, color.Fade(0.9*k))
		c.Ring(p.at, p.radius*ripple, 5, color.Glow(0.5*k*(1-ripple)))
		for _, i := range float32s(10) {
			ornament(c, p, p.age*turn+i*math.Pi/5, color.Fade(k))
		}
	}}
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"aura_weight": func(s *Scene, q cue) {
				s.camera.jolt(3)
				s.stain(crack, q.at, 0.7, 0.6)
				s.animate(q, 22, inAir, func(c *canvas.Canvas, q cue, t float32) {
					for _, i := range float32s(18) {
						at := q.at.Add(canvas.Polar(i*2.4, q.reach*(0.4+i/30))).Up(50 * (1 - canvas.EaseOut(t)))
						c.Fade(at, at.Up(50), 4, canvas.Health.Fade(1-t), canvas.Color{})
					}
				})
			},
			"aura_crush": func(s *Scene, q cue) {
				s.stain(crack, q.at, 0.25, 0.8)
				s.shockwave(q.at, 22, canvas.Health, 12)
			},
			"aura_judgement": func(s *Scene, q cue) {
				s.shockwave(q.at, 22, canvas.Gold.Glow(1), 14)
				s.animate(q, 18, inAir, lightShaft)
			},
		},
		zones: map[string]zoneLook{
			"aura": auraRing(canvas.Gold, 0.01, func(c *canvas.Canvas, p patch, angle float32, color canvas.Color) {
				c.Stamp(spark, p.rim(angle), 0.25, color)
			}),
			"aura_damage": auraRing(canvas.Ember, 0.006, func(c *canvas.Canvas, p patch, angle float32, color canvas.Color) {
				c.Stamp(flame, p.rim(angle), 0.36+0.06*canvas.Sin(p.age/4+angle*5), canvas.White.Fade(color.A))
			}),
			"aura_speed": auraRing(canvas.Mint, 0.07, func(c *canvas.Canvas, p patch, angle float32, color canvas.Color) {
				c.Sprite(streak, canvas.Pose{At: p.rim(angle), Angle: angle + 1.2, Scale: 0.3, Tint: color})
			}),
			"aura_defense": auraRing(canvas.Hex(0xaac4f0), -0.004, func(c *canvas.Canvas, p patch, angle float32, color canvas.Color) {
				c.Sector(p.at, p.radius-7, p.radius+7, angle, 0.24, canvas.Ink.Fade(color.A))
				c.Sector(p.at, p.radius-5, p.radius+5, angle, 0.22, color)
			}),
			"aura_rider": {air: func(c *canvas.Canvas, p patch) {
				k := p.strength(10)
				c.Sector(p.caster, 78, 90, p.angle-0.5, 0.45, canvas.Friend.Glow(0.5*k))
				c.Sprite(auraRider, canvas.Pose{
					At: p.at.Up(2 + 2*canvas.Sin(p.age/2.5)), Scale: 0.33, Mirror: canvas.Sin(p.angle) > 0, Angle: 0.1 * canvas.Sin(p.age/2.5+1), Tint: canvas.White.Fade(k),
				})
			}},
			"aura_temple": {floor: func(c *canvas.Canvas, p patch) {
				k := p.strength(14)
				c.Ring(p.at, p.radius, 6, canvas.Gold.Fade(0.8*k))
				for _, i := range float32s(12) {
					c.Sector(p.at, 24, p.radius-10, i*math.Pi/6, 0.13, canvas.Gold.Glow(0.2*k))
				}
			}, air: func(c *canvas.Canvas, p patch) {
				for _, i := range float32s(12) {
					rise := canvas.Overshoot(min(p.age-i, p.life-p.age) / 12)
					c.Stamp(auraPillar, p.rim((i+0.5)*math.Pi/6), 0.3*max(rise, 0), canvas.White)
				}
			}},
		},
		statuses: map[string]statusLook{
			"aura_giant": {behind: func(c *canvas.Canvas, b bearer) {
				k := canvas.Overshoot(b.strength(14))
				b.pose.Scale *= 1 + 0.8*k
				c.Stamp(glow, b.feet.Up(40), 1.4*k, canvas.Health.Glow(0.6))
			}},
			"aura_kneel": {behind: func(_ *canvas.Canvas, b bearer) {
				b.pose.Squash = 0.42 * b.strength(4)
				b.pose.Tint = b.pose.Tint.Shade(0.75)
			}},
		},
	})
}
