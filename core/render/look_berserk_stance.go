package render

import (
	"math"

	"cindercrown/core/canvas"
)

var berserkHues = [...]canvas.Color{canvas.Ember, canvas.Hex(0xfff06a), canvas.Better, canvas.Ice, canvas.Violet, canvas.Cream}

// berserkEnter is the cue of taking up a stance.
func berserkEnter(color canvas.Color, radius float32) func(*Scene, cue) {
	return func(s *Scene, q cue) {
		s.camera.jolt(radius / 25)
		s.flare(q.at.Up(chest), radius/2, color, 20)
		s.burst(int(radius/4), radius/9, particle{sprite: streak, at: q.at.Up(chest), from: 0.1, to: 0.28, tint: color, hold: 0.4, life: 18})
	}
}

func berserkSparks(color canvas.Color) func(*Scene, cue) {
	return func(s *Scene, q cue) { s.sparks(q.at.Up(chest), 3, 3, color) }
}

// berserkMantle is the ragged crown of spikes that every stance wears.
func berserkMantle(c *canvas.Canvas, b bearer, radius float32, color canvas.Color) {
	c.Stamp(glow, b.middle(), radius/45, color.Glow(0.6))
	for _, i := range float32s(9) {
		tip := b.middle().Add(canvas.Polar(-math.Pi/2+(i-4)*0.45, radius+5*canvas.Sin(b.now/2.5+i*2.2)))
		for _, j := range float32s(3) { // three strokes, each shorter and broader, taper it
			c.Line(b.middle(), b.middle().Lerp(tip, 1.25-0.2*j), 2+3*j, color.Mix(canvas.Cream, 0.5-0.25*j))
		}
	}
}

// berserkMotes go round the hero, one in the colour of each element.
func berserkMotes(c *canvas.Canvas, b bearer, radius, size float32) {
	for i, hue := range berserkHues {
		turn := float32(i) * math.Pi / 3
		c.Stamp(spark, b.middle().Add(canvas.Polar(turn+b.now/11, radius+4*canvas.Sin(b.now/3+turn*2))), size, hue)
	}
}

// berserkWheel is a ring of blades that turns about the hero.
func berserkWheel(c *canvas.Canvas, b bearer, radius float32, color canvas.Color) {
	for _, i := range float32s(3) {
		angle := i*2.094 + b.now/7
		c.Sector(b.middle(), radius-12, radius+6, angle-0.4, 0.4, color.Fade(0.55))
		c.Sprite(weaponSword, canvas.Pose{At: b.middle().Add(canvas.Polar(angle, radius-16)), Angle: angle, Scale: svg, Tint: canvas.White})
	}
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"berserk":           berserkEnter(canvas.Health, 50),
			"berserk_primal":    berserkEnter(canvas.Better, 60),
			"berserk_rampage":   berserkEnter(canvas.Ember, 60),
			"berserk_unstable":  berserkEnter(canvas.Ice, 60),
			"berserk_beast":     berserkEnter(canvas.Violet, 110),
			"berserk_slaughter": berserkEnter(canvas.Health, 110),
			"berserk_chaos":     berserkEnter(canvas.Cream, 110),
			"berserk_ember":     berserkSparks(canvas.Ember),
			"berserk_venom":     berserkSparks(canvas.Better),
			"berserk_rime":      berserkSparks(canvas.Ice),
			"berserk_claw": func(s *Scene, q cue) {
				s.animate(q, 16, inAir, func(c *canvas.Canvas, q cue, t float32) {
					side, drawn := float32(q.key%2)*2-1, canvas.EaseOut(t*2.5)
					for _, i := range float32s(3) {
						r, half := q.reach-i*12, q.half*drawn*(0.8-0.1*i)
						mid := q.angle + side*q.half*(drawn-1)
						c.Sector(q.at.Up(chest), r-6*(1-t), r, mid, half, canvas.Health.Fade(1-t*t))
						c.Sector(q.at.Up(chest), r-2, r, mid, half*0.8, canvas.Cream.Fade(1-t))
					}
				})
			},
			"berserk_harvest": func(s *Scene, q cue) {
				s.stain(scorch, q.at, 0.4, 0.4)
				for _, i := range float32s(3) {
					s.effects.add(particle{
						sprite: slash, at: q.at.Up(chest / 2), angle: i * 2.094, spin: 4,
						from: 0.5 * q.reach / slashReach, to: 1.1 * q.reach / slashReach, tint: canvas.Health, hold: 0.5, life: 24,
					})
				}
			},
			"berserk_bolt": func(s *Scene, q cue) {
				s.animate(q, 16, inAir, func(c *canvas.Canvas, q cue, t float32) {
					jagged(c, q.at.Up(chest), q.end().Up(chest), q.key, 7, 3*(1-t)+0.5, berserkHues[1])
				})
			},
			"berserk_nova": func(s *Scene, q cue) {
				s.shockwave(q.at, q.reach, canvas.Ice, 24)
				s.burst(14, q.reach/9, particle{sprite: streak, at: q.at, from: 0.2, to: 0.1, tint: canvas.Ice, hold: 0.6, life: 24})
			},
			"berserk_rift": func(s *Scene, q cue) {
				s.animate(q, 30, onFloor, func(c *canvas.Canvas, q cue, t float32) {
					c.Disc(q.at, q.reach*0.6*(1-t*t), canvas.Ink)
					for _, i := range float32s(6) {
						r := q.reach * (1 - t) * (1 - i/10)
						c.Sector(q.at, r-4, r, i*2.4+t*8, 1, canvas.Violet)
					}
				})
			},
			"berserk_ray": func(s *Scene, q cue) {
				s.animate(q, 22, inAir, func(c *canvas.Canvas, q cue, t float32) {
					from, to := q.at.Lerp(q.end(), 0.12).Up(chest), q.end().Up(chest)
					c.Line(from, to, q.width*(1-t), canvas.Gold.Glow(0.7))
					c.Line(from, to, 7*(1-t), canvas.Cream)
				})
			},
			"berserk_spew": func(s *Scene, q cue) {
				for range 12 {
					way := canvas.Polar(q.angle+s.random(-q.half, q.half), q.reach/s.random(10, 20))
					s.effects.add(particle{sprite: smoke, at: q.at.Up(chest), speed: way, from: 0.06, to: 0.3, tint: canvas.Better.Fade(0.7), hold: 0.4, life: 28})
				}
			},
		},
		statuses: map[string]statusLook{
			"berserk": {behind: func(c *canvas.Canvas, b bearer) { berserkMantle(c, b, 34, canvas.Health) }},
			"berserk_primal": {behind: func(c *canvas.Canvas, b bearer) {
				berserkMantle(c, b, 34, canvas.Better)
				for _, i := range float32s(12) { // a ring of fangs
					out := canvas.Polar(i*math.Pi/6-b.now/30, 1)
					c.Line(b.feet.Add(out.Mul(40)), b.feet.Add(out.Mul(47)), 3, canvas.Cream.Fade(0.8))
				}
			}},
			"berserk_beast": {behind: func(c *canvas.Canvas, b bearer) {
				b.look, b.bareHanded = creatureOf("hero_beast"), true
				b.pose.Scale *= 0.7 + 0.5*canvas.Overshoot(b.age/12)
				b.pose.Squash += 0.06 * canvas.Sin(b.age*math.Pi/10)
				c.Stamp(glow, b.pose.At.Up(28), 1, canvas.Health.Glow(0.5))
			}},
			"berserk_rampage": {behind: func(c *canvas.Canvas, b bearer) {
				berserkMantle(c, b, 34, canvas.Ember)
				c.Ring(b.middle(), 51, 6, canvas.Ink.Fade(0.5))
				c.Sector(b.middle(), 46, 50, -math.Pi/2, math.Pi*b.fading(600), canvas.Gold)
			}},
			"berserk_slaughter": {behind: func(c *canvas.Canvas, b bearer) {
				berserkWheel(c, b, 50, canvas.Health)
				berserkMantle(c, b, 40, canvas.Health)
			}},
			// The hero grows with the count, and a skull joins the ring for every few kills.
			"berserk_tally": {behind: func(c *canvas.Canvas, b bearer) {
				b.pose.Scale *= 1 + 0.6*b.stacks/(b.stacks+30)
				n := min(int(b.stacks+1)/2, 16)
				for _, i := range float32s(n) {
					c.Stamp(shoutFace, b.middle().Add(canvas.Polar(i*2*math.Pi/float32(n)-b.now/22, 58)), 0.13, canvas.Cream)
				}
			}},
			"berserk_unstable": {
				behind:  func(c *canvas.Canvas, b bearer) { berserkMantle(c, b, 34, canvas.Violet) },
				inFront: func(c *canvas.Canvas, b bearer) { berserkMotes(c, b, 42, 0.26) },
			},
			"berserk_chaos": {
				behind: func(c *canvas.Canvas, b bearer) {
					b.pose.At = b.pose.At.Up(7 + 2*canvas.Sin(b.now/8))
					c.Disc(b.middle(), 34, canvas.Ink.Fade(0.7))
					for i, hue := range berserkHues {
						angle := float32(i)*math.Pi/3 - b.now/16
						c.Sector(b.middle(), 31, 36, angle, 0.46, hue)
						jagged(c, b.middle(), b.middle().Add(canvas.Polar(angle, 54)), uint32(b.now/5)+uint32(i)*9, 5, 2.5, hue)
					}
				},
				inFront: func(c *canvas.Canvas, b bearer) { berserkMotes(c, b, 54, 0.3) },
			},
		},
	})
}
