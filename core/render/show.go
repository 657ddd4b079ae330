package render

import (
	"cindercrown/core/canvas"
	"cindercrown/core/combat"
)

type layer uint8

const (
	onFloor layer = iota
	inAir
)

// show is a cue that is drawn afresh in each frame of its life, with t going from 0 to 1.
type show struct {
	cue
	layer     layer
	side      combat.Team
	age, life float32
	draw      func(c *canvas.Canvas, q cue, t float32)
}

// The hero may fill maxShows, and as many again are kept for the horde.
const maxShows = 96

// animate plays a drawing for some ticks. A drawing that is made for each cue must capture nothing.
func (s *Scene) animate(q cue, life float32, l layer, draw func(c *canvas.Canvas, q cue, t float32)) {
	if q.scene = s; len(s.shows) < maxShows || s.side == combat.Horde && len(s.shows) < 2*maxShows {
		s.shows = append(s.shows, show{q, l, s.side, 0, life, draw})
	}
}

func (s *Scene) advanceShows() {
	kept := s.shows[:0]
	for _, sh := range s.shows {
		if sh.age++; sh.age < sh.life {
			kept = append(kept, sh)
		}
	}
	s.shows = kept
}

func (s *Scene) drawShows(c *canvas.Canvas, l layer, side combat.Team) {
	for i := range s.shows {
		if sh := &s.shows[i]; sh.layer == l && sh.side == side {
			sh.draw(c, sh.cue, canvas.Unit((sh.age+s.between)/sh.life))
		}
	}
}
