package render

import (
	"math"

	"cindercrown/core/canvas"
)

var criticalHammer = canvas.Named("critical_hammer")

// criticalSights draws four brackets round a place.
func criticalSights(c *canvas.Canvas, at canvas.Point, radius, turn float32, color canvas.Color) {
	for i := range float32s(4) {
		angle := turn + i*math.Pi/2
		c.Sector(at, radius-2.5, radius, angle, 0.5, color)
		c.Line(at.Add(canvas.Polar(angle, radius*0.65)), at.Add(canvas.Polar(angle, radius*1.25)), 2.5, color)
	}
}

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"critical_star": func(s *Scene, q cue) {
				s.effects.add(particle{sprite: statusStar, at: q.at.Up(chest), from: 0.2, to: 0.6, pop: true, spin: 1, tint: canvas.White, hold: 0.5, life: 18})
			},
			"critical_gash": func(s *Scene, q cue) {
				s.cross(q.at, canvas.Gold)
				s.shockwave(q.at.Up(chest), 36, canvas.Ember.Glow(1), 18)
			},
			"critical_snipe": func(s *Scene, q cue) {
				s.animate(q, 36, inAir, func(c *canvas.Canvas, q cue, t float32) {
					c.Line(q.at.Up(chest), q.end().Up(chest), 3*canvas.Unit(1-2*t), canvas.Cream)
					criticalSights(c, q.end().Up(chest), 30-14*canvas.EaseOut(t*3), canvas.EaseOut(t*3)*math.Pi/2, canvas.Gold.Fade(1-t*t))
				})
			},
			"critical_chain": func(s *Scene, q cue) {
				s.animate(q, 22, inAir, func(c *canvas.Canvas, q cue, t float32) {
					for i := range float32s(int(q.reach/8) + 1) {
						c.Ring(q.at.Add(canvas.Polar(q.angle, i*8)).Up(chest), 5.5, 2.2, canvas.Gold.Fade(1-t*t))
					}
					c.Stamp(statusStar, q.end().Up(chest), 0.4*(1-t), canvas.White)
				})
			},
			"critical_hammer": func(s *Scene, q cue) {
				s.camera.jolt(6)
				s.stain(crack, q.at, 0.7, 0.9)
				s.flare(q.at, q.reach, canvas.Gold, 18)
				s.shockwave(q.at, q.reach, canvas.Gold.Glow(1), 24)
				s.animate(q, 36, inAir, func(c *canvas.Canvas, q cue, t float32) {
					fall := canvas.Unit(t * 9)
					c.Fade(q.at, q.at.Up(170), 60, canvas.Gold.Glow(0.5*(1-t)), canvas.Color{})
					c.Stamp(criticalHammer, q.at.Up(110*(1-fall*fall)), 0.55, canvas.White.Fade(canvas.Unit(3-3*t)))
				})
			},
			"critical_wound": func(s *Scene, q cue) {
				s.cross(q.at, canvas.Health)
				s.burst(5, 4, particle{sprite: statusDrop, at: q.at.Up(chest), from: 0.35, to: 0.2, tint: canvas.White, hold: 0.6, life: 20})
			},
			"critical_cascade": func(s *Scene, q cue) {
				s.animate(q, 40, inAir, func(c *canvas.Canvas, q cue, t float32) {
					r, color := 64*canvas.Overshoot(t*3), canvas.Violet.Fade(1-t*t)
					c.Ring(q.caster, r, 3, color)
					for i := range float32s(5) {
						angle := t + i*0.4*math.Pi
						c.Line(q.caster.Add(canvas.Polar(angle, r)), q.caster.Add(canvas.Polar(angle+0.8*math.Pi, r)), 2.5, color)
					}
				})
			},
		},
		missiles: map[string]func(*canvas.Canvas, flight){"critical_star": func(c *canvas.Canvas, f flight) {
			c.Sprite(streak, canvas.Pose{At: f.at, Angle: f.angle, Scale: min(0.35, f.age/30), Tint: canvas.Violet.Glow(f.opacity)})
			c.Sprite(statusStar, canvas.Pose{At: f.at, Angle: f.age / 3, Scale: 0.6, Tint: canvas.White.Fade(f.opacity)})
		}},
		statuses: map[string]statusLook{"critical_deadeye": {behind: func(c *canvas.Canvas, b bearer) {
			criticalSights(c, b.middle(), 30, b.now/60, canvas.Gold.Fade(0.8))
		}}},
	})
}
