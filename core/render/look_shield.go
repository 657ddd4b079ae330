package render

import (
	"math"

	"cindercrown/core/canvas"
)

var shieldPlate = canvas.Named("shield_plate")

// shieldBubble draws the sphere that every shield of the tree has, and returns its radius.
func shieldBubble(c *canvas.Canvas, b bearer, color canvas.Color) float32 {
	at, r := b.middle(), 33*canvas.Overshoot(b.age/9)+canvas.Sin(b.now/7)
	c.Disc(at, r, color.Glow(0.16))
	c.Ring(at, r, 2.5, color.Fade(0.9))
	c.Sector(at, r*0.72, r*0.82, -0.9, 0.4, canvas.White.Fade(0.8))
	return r
}

func (s *Scene) shieldBurst(q cue, color canvas.Color) {
	s.shockwave(q.at, q.reach, color.Glow(1), 18)
	s.animate(q.in(color), 22, inAir, func(c *canvas.Canvas, q cue, t float32) {
		r := 33 + (q.reach-33)*canvas.EaseOut(t)
		for _, i := range float32s(10) {
			c.Sector(q.at.Up(chest), r-9*(1-t), r, i*math.Pi/5+t/2, 0.22*(1-t/2), q.color)
		}
	})
}

// shieldRainbow runs through warm and green hues, and keeps clear of the enemy's pink.
func shieldRainbow(t float32) canvas.Color {
	hues := [...]canvas.Color{canvas.Gold, canvas.Better, canvas.Ice, canvas.Ember}
	return hues[int(t)%len(hues)].Mix(hues[int(t+1)%len(hues)], canvas.Fraction(t))
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"shield_burst": func(s *Scene, q cue) { s.shieldBurst(q, canvas.Ice) },
			"shield_absorb_burst": func(s *Scene, q cue) {
				s.flare(q.at.Up(chest), q.reach*0.7, canvas.Violet, 18)
				s.shieldBurst(q, canvas.Violet)
			},
			"shield_arc": func(s *Scene, q cue) {
				s.animate(q, 12, inAir, func(c *canvas.Canvas, q cue, t float32) {
					jagged(c, q.at.Up(chest).Add(canvas.Polar(q.angle, 24)), q.end().Up(chest), q.key+uint32(t*3), 6, 3*(1-t*t), canvas.Ice)
				})
			},
			"shield_bowl": func(s *Scene, q cue) { s.sparks(q.at.Up(chest), 5, 5, canvas.Gold) },
			"shield_sunburst": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach, canvas.Gold.Glow(0.8), 22)
				s.burst(10, 9, particle{sprite: flame, at: q.at, from: 0.15, to: 0.35, tint: canvas.White, hold: 0.5, life: 22})
			},
			"shield_glint": func(s *Scene, q cue) { s.cross(q.at, canvas.Cream) },
			"shield_ray": func(s *Scene, q cue) {
				s.animate(q, 18, inAir, func(c *canvas.Canvas, q cue, t float32) {
					c.Fade(q.at.Up(chest), q.end().Up(chest), q.width*(1-t), canvas.Ice.Glow(0.7), canvas.Ice.Glow(0.1))
					c.Line(q.at.Up(chest), q.end().Up(chest), 4*(1-t), canvas.White)
				})
			},
			"shield_swallow": func(s *Scene, q cue) {
				s.animate(q, 14, inAir, func(c *canvas.Canvas, q cue, t float32) {
					c.Ring(q.at.Lerp(q.caster, t).Up(chest), 12*(1-t), 3, canvas.Violet)
				})
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"shield_bolt": func(c *canvas.Canvas, f flight) {
				f.draw(c, streak, 0.3, canvas.Ice)
				c.Stamp(spark, f.at, 0.25, canvas.White)
			},
			"shield_plate": func(c *canvas.Canvas, f flight) {
				f.draw(c, streak, 0.35, canvas.Mint.Glow(1))
				c.Sprite(shieldPlate, canvas.Pose{At: f.at, Angle: f.age / 3, Scale: 0.4, Tint: canvas.White})
			},
		},
		zones: map[string]zoneLook{
			"shield_mirrors": {air: func(c *canvas.Canvas, p patch) {
				for _, i := range float32s(6) {
					at := p.caster.Add(canvas.Polar(p.angle+i*math.Pi/3, 54)).Up(2)
					c.Stamp(blockMirror, at, 0.17*canvas.Overshoot(p.strength(10)), canvas.White)
				}
			}},
		},
		statuses: map[string]statusLook{
			"shield_bubble": {inFront: func(c *canvas.Canvas, b bearer) { shieldBubble(c, b, canvas.Friend) }},
			"shield_energy": {inFront: func(c *canvas.Canvas, b bearer) {
				r := shieldBubble(c, b, canvas.Ice) + 5
				for _, i := range float32s(6) {
					angle := b.now/30 + i*math.Pi/3
					from, to := b.middle().Add(canvas.Polar(angle, r)), b.middle().Add(canvas.Polar(angle+math.Pi/3, r))
					jagged(c, from, to, uint32(b.now/4+i*9), 3, 2, canvas.Cream)
					c.Disc(from, 3, canvas.Ice)
				}
			}},
			"shield_reflect": {inFront: func(c *canvas.Canvas, b bearer) {
				r := shieldBubble(c, b, canvas.Silver)
				for _, i := range float32s(4) {
					angle := i*math.Pi/2 - b.now/16
					c.Sector(b.middle(), r+2, r+8, angle, 0.45, canvas.White)
					c.Stamp(spark, b.middle().Add(canvas.Polar(angle, r+5)), 0.25, canvas.Ice.Glow(1))
				}
			}},
			"shield_absorb": {inFront: func(c *canvas.Canvas, b bearer) {
				r := shieldBubble(c, b, canvas.Violet)
				for _, i := range float32s(6) {
					t := canvas.Fraction(b.now/36 + i/6)
					out := r + 22*(1-t)
					c.Sector(b.middle(), out-3-min(20*b.stored, 4), out, i*2.1+3*t, 0.5, canvas.Violet.Fade(t))
				}
			}},
			"shield_plates": {behind: func(c *canvas.Canvas, b bearer) {
				c.Stamp(glow, b.middle(), 0.5+b.stacks/10, canvas.Mint.Glow(0.5))
			}, inFront: func(c *canvas.Canvas, b bearer) {
				for _, i := range float32s(int(b.stacks)) {
					angle := b.now/40 + i*2*math.Pi/b.stacks
					c.Sprite(shieldPlate, canvas.Pose{At: b.middle().Add(canvas.Polar(angle, 36)), Angle: angle, Scale: 0.38, Tint: canvas.White})
				}
			}},
			"shield_star": {behind: func(c *canvas.Canvas, b bearer) {
				k := canvas.Overshoot(b.strength(8))
				for _, i := range float32s(3) {
					for _, n := range float32s(5) {
						from, size := b.now/14+n*2*math.Pi/5, (72-11*i)*k
						c.Line(b.middle().Add(canvas.Polar(from, size)), b.middle().Add(canvas.Polar(from+math.Pi/5, size/2)), 5, shieldRainbow(b.now/14+i))
						c.Line(b.middle().Add(canvas.Polar(from, size)), b.middle().Add(canvas.Polar(from-math.Pi/5, size/2)), 5, shieldRainbow(b.now/14+i))
					}
				}
				b.pose.Tint, b.pose.Flash = canvas.Gold, 0.5
			}},
			"shield_sun": {behind: func(c *canvas.Canvas, b bearer) {
				k := canvas.Overshoot(b.strength(8))
				for _, i := range float32s(12) {
					c.Sector(b.middle(), 40*k, (100+20*canvas.Sin(i*math.Pi+1.57))*k, b.now/40+i*math.Pi/6, 0.11, canvas.Gold.Glow(0.6))
				}
				c.Stamp(glow, b.middle(), 1.4*k, canvas.Ember.Glow(0.7))
				c.Ring(b.middle(), 46*k, 6, canvas.Gold)
			}},
		},
	})
}
