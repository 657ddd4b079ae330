package render

import (
	"math"

	"cindercrown/core/canvas"
)

// throwLegTicks is how long one leg of a pinball's flight is seen.
const throwLegTicks = 9

var (
	throwSword    = canvas.Named("throw_sword")
	throwBomblet  = canvas.Named("throw_bomblet")
	throwHeadsman = canvas.Named("throw_headsman")
)

// throwSpin draws the whirling weapon.
func throwSpin(c *canvas.Canvas, at canvas.Point, turn float32, color canvas.Color) {
	for _, i := range float32s(2) {
		c.Sector(at, 17, 26, turn+i*math.Pi-0.8, 0.8, color.Fade(0.7))
	}
	c.Sprite(throwSword, canvas.Pose{At: at, Angle: turn, Scale: svg * 1.3, Tint: canvas.White})
}

func init() {
	declare(looks{
		missiles: map[string]func(*canvas.Canvas, flight){
			"throw_weapon": func(c *canvas.Canvas, f flight) { throwSpin(c, f.at, f.age/2, canvas.Cream) },
			"throw_ricochet": func(c *canvas.Canvas, f flight) {
				f.draw(c, streak, min(0.06*f.age, 0.5), canvas.Mint)
				c.Sprite(spark, canvas.Pose{At: f.at, Angle: -f.age / 3, Scale: 0.7 + 0.08*f.bounces, Tint: canvas.Mint.Glow(0.9)})
				throwSpin(c, f.at, f.age*0.8, canvas.Mint)
			},
			"throw_explosive": func(c *canvas.Canvas, f flight) {
				throwSpin(c, f.at, f.age/2, canvas.Ember)
				c.Sprite(flame, canvas.Pose{At: f.at, Angle: f.angle - math.Pi/2, Scale: svg * 2, Tint: canvas.White})
			},
			"throw_grappling": func(c *canvas.Canvas, f flight) {
				chain(c, f.caster.Up(chest), f.at, canvas.Muted)
				throwSpin(c, f.at, f.age/2, canvas.Cream)
			},
			"throw_executioner": func(c *canvas.Canvas, f flight) {
				chain(c, f.caster.Up(chest), f.at, canvas.Health)
				throwSpin(c, f.at, f.age/2, canvas.Health)
			},
		},
		cues: map[string]func(*Scene, cue){
			"throw_pinball": func(s *Scene, q cue) {
				const legs = 5 // the trail of each lingers under the next few
				s.animate(q, legs*throwLegTicks, inAir, func(c *canvas.Canvas, q cue, t float32) {
					from := q.at.Up(chest)
					ball := from.Lerp(q.end().Up(chest), canvas.Unit(t*legs))
					color := [...]canvas.Color{canvas.Gold, canvas.Mint, canvas.Ice, canvas.Violet}[q.key%4]
					c.Line(from, ball, 6*(1-t), color.Fade(1-t*t))
					if t*legs <= 1 {
						c.Stamp(glow, ball, 0.6, color.Glow(1))
						throwSpin(c, ball, t*50, canvas.White)
					}
				})
			},
			"throw_bumper": func(s *Scene, q cue) {
				s.sparks(q.at.Up(chest), 5, 4, canvas.Gold)
				s.animate(q, 20, inAir, func(c *canvas.Canvas, q cue, t float32) {
					radius := (q.reach + 4) * canvas.Overshoot(t*2)
					c.Ring(q.at.Up(chest), radius, 4, canvas.Gold.Fade(1-t*t))
					for _, i := range float32s(8) {
						c.Disc(q.at.Up(chest).Add(canvas.Polar(i*math.Pi/4, radius+5)), 2.5*(1-t), canvas.Cream)
					}
				})
			},
			"throw_behead": func(s *Scene, q cue) {
				s.camera.jolt(3)
				s.shockwave(q.at, 36, canvas.Health, 16)
				s.effects.add(particle{sprite: throwHeadsman, at: q.at.Add(canvas.Pt(-56, -34)), from: svg * 1.5, to: svg * 1.5, tint: canvas.White, hold: 0.6, life: 16})
				s.burst(7, 4, particle{sprite: smoke, at: q.at.Up(chest), from: 0.13, to: 0.04, tint: canvas.Health, hold: 0.7, life: 24})
			},
		},
		zones: map[string]zoneLook{
			"throw_bomblet": {air: func(c *canvas.Canvas, p patch) {
				c.Stamp(shadow, p.at, svg*0.6, canvas.White)
				at := p.at.Up(6 + 40*canvas.Sin(p.share()*math.Pi))
				c.Sprite(throwBomblet, canvas.Pose{At: at, Angle: p.age/4 + p.angle, Scale: svg * 1.2, Tint: canvas.White})
			}},
		},
		statuses: map[string]statusLook{
			"throw_hooked": {inFront: func(c *canvas.Canvas, b bearer) {
				if b.age < 14 {
					chain(c, b.layer.Up(chest), b.middle(), canvas.Muted)
				}
			}},
			"throw_condemned": {inFront: func(c *canvas.Canvas, b bearer) {
				raised := canvas.EaseOut(b.share()*2) * canvas.Unit((1-b.share())*7)
				c.Sprite(throwHeadsman, canvas.Pose{
					At: b.feet.Add(canvas.Pt(-56, -34-16*raised)), Angle: -0.2 - 1.1*raised, Scale: svg * 1.5, Tint: canvas.White.Fade(canvas.Unit(b.age / 8)),
				})
			}},
		},
	})
}
