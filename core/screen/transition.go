package screen

import (
	"math"

	"cindercrown/core/canvas"
)

// How many ticks it takes for a menu, a round and a floor to be unveiled.
const veilTicks, roundTicks, floorTicks = 9, 20, 36

// transition is the dark that lifts from whatever has just come on top. It is only ever drawn, so
// that input never waits for it.
type transition struct {
	left, ticks int
	iris        bool // it opens outwards from the middle, where the hero is
}

// unveil starts the transition that suits the top screen.
func (s *Stage) unveil() {
	switch s.top().(type) {
	case *fight, *offer, *pause, *dialog: // the arena must not blink, and cards have their own entrance
		s.transition = transition{}
	default:
		s.transition = transition{left: veilTicks, ticks: veilTicks}
	}
}

// openIris starts the transition to a round.
func (s *Stage) openIris(ticks int) { s.transition = transition{left: ticks, ticks: ticks, iris: true} }

func (t *transition) update() { t.left = max(t.left-1, 0) }

// Unveiled reports that no transition is under way.
func (s *Stage) Unveiled() bool { return s.transition.left == 0 }

func (s *Stage) drawTransition(c *canvas.Canvas) {
	t, full := &s.transition, s.window.Full
	if t.left == 0 {
		return
	}
	left := float32(t.left) / float32(t.ticks)
	if !t.iris || s.game.Settings.ReducedMotion {
		c.Box(full, 0, canvas.Ink.Fade(0.85*left*left))
		return
	}
	const feathers, feather = 6, 14
	far := full.Centre().Len() + 2
	radius := far * (1 - 0.88*left)
	c.Sector(full.Centre(), radius, far+feather, 0, math.Pi, canvas.Ink)
	for i := range feathers {
		c.Ring(full.Centre(), radius+1, feather*float32(i+1), canvas.Ink.Fade(0.25*canvas.Unit(left*4)))
	}
	c.Ring(full.Centre(), radius+4, 5, canvas.Ember.Glow(left))
}
