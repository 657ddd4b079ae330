package combat

import "cindercrown/core/fixed"

// Leap changes how a missile bounces. The zero Leap goes to the nearest body, unseen.
type Leap struct {
	By   Aim       // whom it goes for, over the heads of the rest
	Gain fixed.Num `figure:"gain,Each bounce"` // added to its Damage for each bounce so far
	Cue  *Cue      // shown along the way

	Rebounds bool // with nobody else to go to, it glances off the ground and comes back
}

// passesOver reports whether a shot is in a leap at somebody else.
func (f *Fight) passesOver(s *Shot, m *Missile, b *Body) bool {
	return m.Leap.By != 0 && s.Bounced && !s.Homeward && b.Self != s.Cast.Target && f.Living(s.Cast.Target) != nil
}

// glance has a shot that has nobody else to bounce to come at the same body again, from some way off.
func (f *Fight) glance(s *Shot, m *Missile, from *Body) bool {
	if !m.Leap.Rebounds || !from.Alive() {
		return false
	}
	away := f.Rand.Dir()
	s.Pos, _ = f.Terrain.Trace(from.Pos, from.Pos.Add(away.Times(BounceReach)))
	s.Bounce, s.Bounced, s.Cast.Depth = s.Bounce-1, true, min(s.Cast.Depth+1, maxDepth)
	s.Was, s.Met, s.Cast.Dir, s.Cast.Target = s.Pos, Memory{}, away.Neg(), from.Self
	f.Show(s.Cast, m.Leap.Cue, Area{Shape: Shape{Reach: s.Pos.Sub(from.Pos).Len(), Width: fixed.Px}, At: from.Pos, Dir: away})
	return s.Life > 0
}
