package render

import "cindercrown/core/canvas"

func init() {
	declare(looks{cues: map[string]func(*Scene, cue){
		"barrier_stop": func(s *Scene, q cue) {
			s.sparks(q.at.Up(chest), 4, 2.5, canvas.Cream)
			s.shockwave(q.at.Up(chest), 14, canvas.Cream.Glow(0.8), 10)
		},
	}})
}
