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
	s.Do.Apply(f, Sight(f, c, s.From.place(f, c), s.Reach))
}

// Sight returns a cast turned as [Sighted] turns it.
func Sight(f *combat.Fight, c combat.Cast, from fixed.Vec, reach fixed.Length) combat.Cast {
	look := combat.Search{From: from, Reach: reach, Team: f.Team(c).Foes(), InSight: true, Ahead: c.Dir}
	foe := f.Nearest(look)
	if foe == nil {
		look.Ahead = fixed.Vec{}
		foe = f.Nearest(look)
	}
	if foe != nil && foe.Pos != from {
		c.Dir = foe.Pos.Sub(from).Dir()
	}
	return c
}
