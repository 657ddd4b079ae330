package effect

import (
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
)

// Exactly does something as if its source had never been empowered. It is for what must not grow: a
// drawback, a wait, an immunity, or a status that is timed to a landing.
type Exactly struct{ Do Effect }

// GainExactly is a [Gain] that Empower leaves alone.
func GainExactly(s *Status, lasts fixed.Ticks) Effect { return Exactly{Gain(s, lasts)} }

func (e Exactly) Apply(f *combat.Fight, c combat.Cast) {
	c.Boost = 0
	e.Do.Apply(f, c)
}
