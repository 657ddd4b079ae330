package render

import (
	"math"

	"cindercrown/core/canvas"
)

// The hero's weapons and powers.
func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"slash": func(s *Scene, c cue) {
				if c.half > 0 {
					s.sweep(c, canvas.White, s.hero.backhand)
					return
				}
				for _, i := range float32s(2) {
					s.effects.add(particle{
						sprite: slash, at: c.at.Up(chest / 2), angle: c.angle + i*math.Pi - 1, spin: 3.4,
						from: c.reach / slashReach, to: 1.15 * c.reach / slashReach, tint: canvas.White, hold: 0.4, life: 14,
					})
				}
			},
			"riposte": func(s *Scene, c cue) { s.cross(c.at, canvas.Gold) },
			"execute": func(s *Scene, c cue) {
				s.cross(c.at, canvas.Health)
				s.numbers.say(c.at.Up(46), "Execute", canvas.Worse)
			},
			"vorpal": func(s *Scene, c cue) {
				s.cross(c.at, canvas.Violet)
				s.flare(c.at.Up(chest), 30, canvas.Violet, 16)
				s.numbers.say(c.at.Up(46), "Vorpal", paleLilac)
			},
			"explosion": func(s *Scene, c cue) { s.explode(c.at.Up(chest/2), c.reach, 0) },
		},
		missiles: map[string]func(*canvas.Canvas, flight){
			"arrow": func(c *canvas.Canvas, f flight) {
				f.draw(c, streak, min(0.06*f.age, 0.3), canvas.Hex(0x8fd0ff).Glow(0.7*f.opacity))
				f.draw(c, arrow, svg, canvas.White.Fade(f.opacity))
			},
		},
	})
}
