package render

import (
	"math"

	"cindercrown/core/canvas"
)

var (
	regenLeaf  = canvas.Named("regen_leaf")
	regenWing  = canvas.Named("regen_wing")
	regenEgg   = canvas.Named("regen_egg")
	regenHeart = canvas.Named("pickup_heart")
)

// regenLeaves winds leaves up round a body.
func regenLeaves(c *canvas.Canvas, b bearer, n int, period, radius float32) {
	for i := range float32s(n) {
		t := fraction(b.now/period + i/float32(n))
		at := b.feet.Add(canvas.Pt(radius*canvas.Sin(t*7+i*2.4), -t*(b.height+14)))
		c.Sprite(regenLeaf, canvas.Pose{At: at, Angle: t*6 + i, Scale: 0.2 * min(1, 6*t, 4-4*t), Tint: canvas.White})
	}
}

func regenCross(c *canvas.Canvas, at canvas.Point, size float32, color canvas.Color) {
	c.Box(canvas.Centred(at, size, size/3), 1, color)
	c.Box(canvas.Centred(at, size/3, size), 1, color)
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"regen_surge": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach, canvas.Better.Glow(1), 22)
				s.burst(18, q.reach/9, particle{sprite: regenLeaf, at: q.at.Up(chest), from: 0.2, to: 0.3, spin: 5, tint: canvas.White, hold: 0.6, life: 30})
			},
			"regen_hatch": func(s *Scene, q cue) {
				s.camera.jolt(7)
				s.flare(q.at, q.reach, canvas.Ember, 30)
				s.stain(scorch, q.at, 0.8, 0.6)
				s.shockwave(q.at, q.reach, canvas.Gold.Glow(1), 24)
				s.effects.add(particle{sprite: regenEgg, at: q.at.Up(24), from: 0.6, to: 1.6, tint: canvas.White, life: 18})
				s.burst(28, q.reach/10, particle{sprite: flame, at: q.at, from: 0.3, to: 0.6, tint: canvas.White, hold: 0.5, life: 36})
			},
			"regen_wingbeat": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach, canvas.Ember.Glow(0.8), 20)
				s.burst(8, q.reach/11, particle{sprite: flame, at: q.at, from: 0.2, to: 0.36, tint: canvas.White, hold: 0.4, life: 22})
			},
			"regen_smite": func(s *Scene, q cue) {
				s.shockwave(q.at, 30, canvas.Gold.Glow(1), 16)
				s.animate(q, 24, inAir, func(c *canvas.Canvas, q cue, t float32) {
					c.Fade(q.at, q.at.Up(150), 26*(1-t), canvas.Gold.Glow(0.9), canvas.Color{})
					c.Fade(q.at, q.at.Up(150), 8*(1-t), canvas.White, canvas.Color{})
				})
			},
		},
		zones: map[string]zoneLook{
			"regen_aura": {floor: func(c *canvas.Canvas, p patch) {
				t := fraction(p.age / 60)
				c.Ring(p.at, p.radius, 1.5, canvas.Better.Fade(0.4))
				c.Ring(p.at, p.radius*canvas.EaseOut(t), 8, canvas.Better.Glow(0.25*(1-t)))
				for i := range float32s(14) {
					angle := i*math.Pi/7 + p.age/200
					c.Sprite(regenLeaf, canvas.Pose{At: p.at.Add(canvas.Polar(angle, p.radius)), Angle: angle + 2, Scale: 0.22, Tint: canvas.White.Fade(0.8)})
				}
			}},
			"regen_blessing": {floor: func(c *canvas.Canvas, p patch) {
				c.Ring(p.at, p.radius, 2, canvas.Gold.Fade(0.5))
				for i := range float32s(8) {
					angle := i*math.Pi/4 + p.age/200
					c.Sector(p.at, 26, p.radius, angle, 0.14, canvas.Gold.Glow(0.1))
					regenCross(c, p.at.Add(canvas.Polar(angle, p.radius)), 12, canvas.Cream)
				}
			}},
		},
		statuses: map[string]statusLook{
			"regen_mending": {inFront: func(c *canvas.Canvas, b bearer) { regenLeaves(c, b, 2, 90, 18) }},
			"regen_vigor": {inFront: func(c *canvas.Canvas, b bearer) {
				for i := range float32s(4) {
					t := fraction(b.now/44 + i/4)
					regenCross(c, b.feet.Add(canvas.Pt(fraction(i/2)*88-22, -t*b.height)), 13, canvas.Hex(0xe0ffe8).Fade(1-t*t))
				}
			}},
			"regen_racing": {
				behind: func(c *canvas.Canvas, b bearer) {
					c.Stamp(glow, b.middle(), 1, canvas.Better.Glow(0.5))
					for i := range float32s(2) {
						t := fraction(b.now/40 + i*0.2)
						c.Ring(b.middle(), 26+34*t, 3, canvas.Mint.Fade(1-t))
					}
					regenLeaves(c, b, 12, 36, 30)
				},
				inFront: func(c *canvas.Canvas, b bearer) {
					c.Stamp(regenHeart, b.head().Up(10), svg*(1.2-0.35*fraction(b.now/16)), canvas.White)
				},
			},
			"regen_winded": {behind: func(c *canvas.Canvas, b bearer) {
				c.Sector(b.middle(), 31, 34, -math.Pi/2, math.Pi*b.share(), canvas.Better)
			}},
			"regen_emergency": {behind: func(c *canvas.Canvas, b bearer) {
				t := fraction(b.now / 24)
				c.Ring(b.middle(), 52-30*t, 4, canvas.Mint.Fade(t))
				regenCross(c, b.head().Up(12), 19-5*t, canvas.White)
				regenCross(c, b.head().Up(12), 13-4*t, canvas.Health)
			}},
			"regen_egg": {inFront: func(c *canvas.Canvas, b bearer) {
				at := b.head().Add(canvas.Pt(25, 8+2*canvas.Sin(b.now/15)))
				c.Stamp(flame, at.Up(-6), 0.42+0.04*canvas.Sin(b.now/3), canvas.White)
				c.Sprite(regenEgg, canvas.Pose{At: at, Angle: 0.2 * canvas.Sin(b.now/7), Scale: 0.22, Tint: canvas.White})
			}},
			"regen_ablaze": {behind: func(c *canvas.Canvas, b bearer) {
				k, beat := canvas.Overshoot(min(b.age, b.life-b.age)/14), 0.35*canvas.Sin(b.age*math.Pi/10)
				b.pose.At, b.still = b.pose.At.Up(14*k), true
				c.Stamp(glow, b.middle(), 1.6*k, canvas.Ember.Glow(0.7))
				c.Sprite(regenWing, canvas.Pose{At: b.middle(), Angle: beat + 0.2, Scale: 0.5 * k, Tint: canvas.White})
				c.Sprite(regenWing, canvas.Pose{At: b.middle(), Angle: -beat - 0.2, Mirror: true, Scale: 0.5 * k, Tint: canvas.White})
			}},
			"regen_blessed": {behind: func(c *canvas.Canvas, b bearer) {
				c.Disc(b.middle(), 31, canvas.Gold.Glow(0.25))
				c.Ring(b.middle(), 31, 2, canvas.Cream.Fade(0.8))
				c.Stretch(ring, canvas.Centred(b.head().Up(12+canvas.Sin(b.now/12)), 28, 10), canvas.Gold)
			}},
		},
	})
}
