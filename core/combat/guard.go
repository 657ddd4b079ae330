package combat

import "cindercrown/core/fixed"

// Guard lets a status stop hits outright, before any roll.
type Guard struct {
	Half         fixed.Angle // to either side of where it was aimed; zero is all round
	Blows, Shots bool        // which hits it stops
}

// guarded reports whether one of a body's statuses stops a blow, and fires that status's triggers.
func (f *Fight) guarded(c *Cast, b *Body, blow *Blow) bool {
	from := c.Dir.Neg()
	if origin := f.Origin(*c); !blow.Shot && origin != b.Pos {
		from = origin.Sub(b.Pos).Dir()
	}
	for slot := b.Mark; slot != 0; slot = f.Marks[slot].Next {
		m := &f.Marks[slot]
		g := f.book.statuses.all[m.Status].Guard
		if g == nil || blow.Shot && !g.Shots || !blow.Shot && !g.Blows || g.Half != 0 && from.Along(m.Cast.Dir) < g.Half.Dir().X {
			continue
		}
		if f.book.statusMoments[m.Status].has(OnGuard) {
			c.More = 0 // its answer may lower it
		}
		f.emitFor(Blocked, c, b).Area.Dir = c.Dir
		answer := f.reaction(b, c, blow.Amount.Whole())
		f.fireMark(OnGuard, b, m.Status, &answer)
		return true
	}
	return false
}
