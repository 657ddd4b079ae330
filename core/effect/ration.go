package effect

import (
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
)

// Ration does something only so many times, however many arrows ask for it. It keeps count in a
// status on the caster, and does nothing without it.
type Ration struct {
	Tally *Status
	Most  int64 `figure:"most,At most"`
	Do    Effect
}

// Rationed starts a [Ration]'s count afresh, for a time.
func Rationed(tally *Status, lasts fixed.Ticks) Effect {
	return Each{Clear{Status: tally}, Gain(tally, lasts)}
}

func (r Ration) Apply(f *combat.Fight, c combat.Cast) {
	if caster := f.Living(c.Caster); caster != nil {
		if m := f.MarkOf(caster, r.Tally); m != nil && m.Stored.Whole() < r.Most {
			m.Stored += fixed.One
			r.Do.Apply(f, c)
		}
	}
}
