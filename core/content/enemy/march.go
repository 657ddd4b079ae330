package enemy

import (
	"cindercrown/core/combat"
	. "cindercrown/core/effect"
)

const marchStep = 4 // ticks

// Marching keeps a body walking the way that the status was cast, and not at the hero. It still stops
// to attack.
var Marching = &Status{Name: "marching", Every: marchStep, Pulse: march{}}

type march struct{}

func (march) Apply(f *combat.Fight, c combat.Cast) {
	const distracted = combat.Stunned | combat.Rooted | combat.Feared | combat.Taunted | combat.Confused | combat.Converted
	b := f.Living(c.Target)
	if b != nil && b.Stance == combat.Walking && b.Flags&distracted == 0 && f.Tick >= b.DriftUntil {
		f.Propel(b, c.Dir.Times(b.Stride), marchStep)
	}
}
