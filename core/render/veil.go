package render

import (
	"math"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
)

const (
	// fullGlare is how many square pixels the hero's effects may cover in a layer before they thin out.
	fullGlare = 28_000
	thinnest  = 0.2
	// veilLifts is how much opacity comes back in a tick. It goes at once, or a burst would blind.
	veilLifts = 0.02
)

// effectsOpacity is what the player and the act that is playing leave of the hero's effects.
func (s *Scene) effectsOpacity() float32 {
	if s.drama.act != nil && s.drama.final {
		return s.Options.opacity() * (1 - s.limelight())
	}
	return s.Options.opacity()
}

// veil thins the hero's effects in one layer as they multiply, so that they never hide the fight.
type veil struct{ taken float32 }

func (v *veil) lift() { v.taken = max(v.taken-veilLifts, 0) }

// lay thins what was drawn since a mark.
func (v *veil) lay(c *canvas.Canvas, since canvas.Mark, o *Options, opacity float32) {
	allowed := float32(fullGlare)
	if o.NoFlash {
		allowed /= 3
	}
	if cover := c.Cover(since); cover > allowed {
		// Less than in proportion, so that more still looks like more.
		v.taken = max(v.taken, 1-max(float32(math.Pow(float64(allowed/cover), 0.75)), thinnest))
	}
	c.Thin(since, (1-v.taken)*opacity)
}

// echo is a cue or an explosion of the hero's that was lately shown.
type echo struct {
	cue          *combat.Cue // nil for an explosion
	at           canvas.Point
	radius, tick float32
}

// echoes holds the latest first.
type echoes [24]echo

// repeats reports whether one would be lost in another that is still young, and notes it if not.
func (es *echoes) repeats(e echo) bool {
	const young = 9 // ticks
	for i := range es {
		if o := &es[i]; o.cue == e.cue && max(e.tick-o.tick, o.tick-e.tick) < young && o.at.Sub(e.at).Len()+e.radius < 1.6*o.radius {
			return true
		}
	}
	copy(es[1:], es[:])
	es[0] = e
	return false
}
