package effect

import (
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
)

// The words here let something run through a whole horde at a bounded cost.

// Newly holds while a status was first laid no longer ago than this. Behind it, only the front of a
// plague looks for more to infect.
type Newly struct {
	Status *Status     `figure:"-"`
	Within fixed.Ticks `figure:"within,Takes"`
}

func (n Newly) Holds(f *combat.Fight, c combat.Cast) bool {
	m := markFor(f, c, n.Status)
	return m != nil && f.Tick-m.Since <= n.Within
}

// Aftermath does something as if no trigger had led to it, so that one death may set off the next. It
// belongs in an OnDeath trigger, which each body has once, around a word that waits, such as [After].
type Aftermath struct{ Do Effect }

func (a Aftermath) Apply(f *combat.Fight, c combat.Cast) {
	c.Chain = combat.Cast{}.Chain
	a.Do.Apply(f, c)
}

// Sow lays a zone where the cast is aimed, unless so many of its sort lie already. Unlike Zone.Most,
// it leaves the old ones be.
type Sow struct {
	Zone *Zone
	Most int `figure:"most,At most"`
}

func (s Sow) Apply(f *combat.Fight, c combat.Cast) {
	if f.Laid(s.Zone) < s.Most {
		f.Place(c, s.Zone)
	}
}
