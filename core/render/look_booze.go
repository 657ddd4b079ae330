package render

import "cindercrown/core/canvas"

func init() {
	declare(looks{
		cues: map[string]func(*Scene, cue){
			"booze_belch": func(s *Scene, q cue) {
				for _, i := range float32s(16) {
					s.effects.add(particle{
						sprite: flame, at: q.at.Up(chest), speed: canvas.Polar(q.angle+s.random(-q.half, q.half), q.reach/10*s.random(0.6, 1)),
						from: 0.1, to: 0.4, tint: canvas.White, hold: 0.6, age: -i / 2, life: 22,
					})
				}
			},
			"booze_brawl": classScatter(comboFist, 22, canvas.Ember),
		},
		statuses: map[string]statusLook{
			"booze_winded": {behind: func(c *canvas.Canvas, b bearer) {
				b.pose.Angle += 0.15 * canvas.Sin(b.now/5)
				c.Stamp(smoke, b.head().Up(14*b.share()), 0.08+0.08*b.share(), canvas.Muted.Fade(0.7*(1-b.share())))
			}},
		},
	})
}
