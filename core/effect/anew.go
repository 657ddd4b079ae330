package effect

import "cindercrown/core/combat"

// Anew lays a status whose end is its point. If the target bears it already, the old one comes to its
// end first: merely renewed, it would never end for a hero who recovers fast enough.
type Anew struct{ Lay Afflict }

func (a Anew) Apply(f *combat.Fight, c combat.Cast) {
	if target := f.Living(c.Target); target != nil {
		if m := f.MarkOf(target, a.Lay.Status); m != nil && a.Lay.Status.End != nil {
			old := m.Cast.On(target)
			old.Amount = m.Stored
			f.Clear(target, a.Lay.Status)
			a.Lay.Status.End.Apply(f, old)
		}
	}
	a.Lay.Apply(f, c)
}
