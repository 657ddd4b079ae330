package render

import (
	"math"

	"cindercrown/core/canvas"
)

// cue is where an effect happened, and its shape.
type cue struct {
	at          canvas.Point
	angle       float32
	reach, half float32 // half is zero for a full circle
}

// slashReach is the reach of the slash sprite, in SVG units.
const slashReach = 190

// cueLooks are what the looks that content names come to.
var cueLooks = map[string]func(*Scene, cue){
	"slash": func(s *Scene, c cue) {
		if c.half > 0 {
			s.sweep(c, canvas.White, s.hero.backhand)
			return
		}
		for i := range float32s(2) {
			s.effects.add(particle{
				sprite: slash, at: c.at.Up(chest / 2), angle: c.angle + i*math.Pi - 1, spin: 3.4,
				from: c.reach / slashReach, to: 1.15 * c.reach / slashReach, tint: canvas.White, hold: 0.4, life: 14,
			})
		}
	},
	"swipe": func(s *Scene, c cue) { s.sweep(c, canvas.Color{R: 1, G: 0.5, B: 0.3, A: 0.8}, false) },
	"cleave": func(s *Scene, c cue) {
		s.sweep(c, canvas.Color{R: 1.6, G: 0.6, B: 0.25, A: 1}, false)
		edge := c.at.Add(canvas.Polar(c.angle, c.reach*0.7))
		s.stain(crack, edge, 0.4, 1)
		s.burst(8, 3, particle{sprite: smoke, at: edge, from: 0.1, to: 0.3, tint: dust.Fade(0.6), life: 26})
	},
	"riposte": func(s *Scene, c cue) { s.cross(c.at, canvas.Gold) },
	"execute": func(s *Scene, c cue) {
		s.cross(c.at, canvas.Health)
		s.numbers.say(c.at.Up(46), "Execute", canvas.Worse)
	},
	"vorpal": func(s *Scene, c cue) {
		s.cross(c.at, canvas.Violet)
		s.flare(c.at.Up(chest), 30, canvas.Violet, 16)
		s.numbers.say(c.at.Up(46), "Vorpal", canvas.Hex(0xe6c4ff))
	},
	"explosion":  func(s *Scene, c cue) { s.explode(c.at.Up(chest/2), c.reach, 0) },
	"bomb_blast": func(s *Scene, c cue) { s.explode(c.at, c.reach, 0) },
	"chant": func(s *Scene, c cue) {
		s.shockwave(c.at, c.reach, canvas.Violet.Glow(0.9), 30)
		s.sparks(c.at.Up(30), 8, 4, canvas.Violet)
	},
	"quake": func(s *Scene, c cue) {
		s.shockwave(c.at, c.reach, canvas.Ember.Glow(1), 22)
		s.flare(c.at, c.reach*0.8, canvas.Ember, 16)
		s.stain(crack, c.at, c.reach/130, 1)
		s.stain(crack, c.at, c.reach/160, 1)
		s.burst(7, c.reach/11, particle{sprite: smoke, at: c.at, from: 0.1, to: 0.32, tint: dust.Fade(0.6), life: 28})
	},
	"roar": func(s *Scene, c cue) {
		for i := range float32s(3) {
			s.effects.add(particle{sprite: ring, at: c.at.Up(50), from: 0.1, to: 1.3, tint: canvas.Health.Glow(0.7), age: -7 * i, life: 28})
		}
	},
}

// sweep draws a blade's arc.
func (s *Scene) sweep(c cue, tint canvas.Color, backhand bool) {
	p := particle{
		sprite: slash, at: c.at.Up(chest / 2), angle: c.angle - 0.6, spin: 1,
		from: 0.9 * c.reach / slashReach, to: 1.1 * c.reach / slashReach, tint: tint, hold: 0.4, life: 12,
	}
	if backhand {
		p.mirror, p.angle, p.spin = true, c.angle+math.Pi+0.6, -1
	}
	s.effects.add(p)
}

// cross cuts an X through a place.
func (s *Scene) cross(at canvas.Point, color canvas.Color) {
	for i := range float32s(2) {
		angle := 0.8 + i*1.55
		s.effects.add(particle{
			sprite: streak, at: at.Up(chest).Add(canvas.Polar(angle, 4)), speed: canvas.Polar(angle, 3.5), angle: angle,
			from: 0.25, to: 0.42, tint: color.Mix(canvas.White, 0.3), hold: 0.5, age: -3 * i, life: 14,
		})
	}
}

func (s *Scene) explode(at canvas.Point, radius, delay float32) {
	s.stain(scorch, at, radius/150, 0.55)
	if !s.Options.NoFlash {
		s.effects.add(particle{sprite: glow, at: at, from: radius / 36, to: radius / 28, tint: canvas.Ember.Glow(0.9), age: -delay, life: 18})
	}
	s.burst(3, radius/18, particle{sprite: smoke, at: at, from: radius / 300, to: radius / 150, tint: canvas.Hex(0x4a3c48).Fade(0.7), age: -delay - 6, life: 26})
	s.effects.add(particle{
		sprite: explosion, at: at, angle: s.random(0, 6.283), from: radius / 600, to: radius / 210, pop: true,
		tint: canvas.White, hold: 0.5, age: -delay, life: 19,
	})
	s.effects.add(particle{sprite: ring, at: at, from: radius / 300, to: radius / 121, tint: canvas.Hex(0xffb070).Glow(0.8), hold: 0.3, age: -delay, life: 21})
	s.burst(4, radius/9, particle{sprite: spark, at: at, from: 0.2, to: 0.05, tint: canvas.Gold.Glow(1), hold: 0.5, age: -delay, life: 20})
}
