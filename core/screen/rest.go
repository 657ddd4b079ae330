package screen

import (
	"cindercrown/core/canvas"
	"cindercrown/core/input"
)

// RestTicks is how long a menu is left alone before it is still. Its last second slows to the halt.
const RestTicks = 300

// rest is the clock of all that glows and sways on a menu. It runs down while nobody plays.
type rest struct {
	idle  int
	clock float32 // in ticks
}

func (s *Stage) passTime(in *input.State) {
	_, training := s.top().(*yard)
	_, fighting := s.top().(*fight)
	if s.rest.idle++; training || fighting || in.Busy() {
		s.wake()
	}
	if !s.game.Settings.ReducedMotion {
		s.rest.clock += canvas.Unit(float32(RestTicks-s.rest.idle) / 60)
	}
	if s.rest.clock >= 3600*60 { // before a float32 loses the fractions
		s.rest.clock = 0
	}
}

func (s *Stage) wake() { s.rest.idle = 0 }

func (s *Stage) seconds() float32 { return s.rest.clock / 60 }

// Resting reports that nothing moves, so that the picture changes only by news from outside.
func (s *Stage) Resting() bool { return s.rest.idle > RestTicks }
