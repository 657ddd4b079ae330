package effect

import (
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
)

// Sighted turns the cast from an anchor to the nearest foe ahead of it, or else to the nearest of all.
// With nobody in reach it goes on as it was aimed.
type Sighted struct {
	Reach fixed.Length
	From  Anchor
	Do    Effect
}

func (s Sighted) Apply(f *combat.Fight, c combat.Cast) {
	look := combat.Search{From: s.From.place(f, c), Reach: s.Reach, Team: f.Team(c).Foes(), InSight: true, Ahead: c.Dir}
	foe := f.Nearest(look)
	if foe == nil {
		look.Ahead = fixed.Vec{}
		foe = f.Nearest(look)
	}
	if foe != nil && foe.Pos != look.From {
		c.Dir = foe.Pos.Sub(look.From).Dir()
	}
	s.Do.Apply(f, c)
}
