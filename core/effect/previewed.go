package effect

import "cindercrown/core/combat"

// Previewed does one thing, and while it is aimed shows where another would land. It is for a blow
// that waits in a status or behind a condition.
type Previewed struct {
	Do Effect
	As Effect `figure:"-"`
}

func (p Previewed) Apply(f *combat.Fight, c combat.Cast) { p.Do.Apply(f, c) }

func (p Previewed) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	return combat.Foretell(p.As, f, c, areas)
}
