package ranged

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
)

// snipeShot lands on the target at once, past whoever is in the way. With no target in sight it flies
// from the caster, and may miss.
type snipeShot struct {
	Shoot Shoot
	Cue   *Cue
}

func snipeRound(look string, m Missile) Effect {
	m.Look, m.Speed, m.Radius = "snipe", 40*Px, 2*Px
	return snipeShot{Shoot{Missile: &m, From: AtAim}, &Cue{Look: look, Sound: "execute"}}
}

func (s snipeShot) Apply(f *combat.Fight, c combat.Cast) {
	from := f.Origin(c)
	end, _ := f.Terrain.Trace(from, from.Add(c.Dir.Times(c.Reach)))
	c.At = from
	if target := f.Living(c.Target); target != nil && f.Terrain.InSight(from, target.Pos) {
		end, c.At = target.Pos, target.Pos.Sub(c.Dir.Times(Tile/4))
	}
	f.Show(c, s.Cue, combat.Area{Shape: Line(end.Sub(from).Len(), Px), At: from, Dir: c.Dir})
	s.Shoot.Apply(f, c)
}

func (snipeShot) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	return append(areas, combat.Area{Shape: Line(c.Reach, 6*Px), At: f.Origin(c), Dir: c.Dir})
}

// snipeBrand marks the target, and some of the foes that the shot passes by.
type snipeBrand struct {
	Most int `figure:"most,Marks"`
	Do   Effect
}

func (s snipeBrand) Apply(f *combat.Fight, c combat.Cast) {
	s.Do.Apply(f, c)
	left := s.Most
	f.Each(combat.Area{Shape: Line(c.Reach, 4*Tile), At: f.Origin(c), Dir: c.Dir}, f.Team(c).Foes(), func(b *combat.Body) {
		if left > 0 && b.Self != c.Target {
			left--
			s.Do.Apply(f, c.On(b))
		}
	})
}

// snipeEachMarked does something to every foe that bears a mark, wherever it is.
type snipeEachMarked struct {
	Mark *Status `figure:"-"`
	Do   Effect
	Cue  *Cue // shown along the line to each
}

func (s snipeEachMarked) Apply(f *combat.Fight, c combat.Cast) {
	from := f.Origin(c)
	for i := range f.Bodies {
		if b := &f.Bodies[i]; b.Alive() && f.Has(b, s.Mark) && f.TeamOf(b) != f.Team(c) {
			phrase.ShowLine(f, c, s.Cue, from, b.Pos)
			s.Do.Apply(f, c.On(b))
		}
	}
}

// snipeBreach razes all that stands in a lane, and does something where each thing stood.
type snipeBreach struct {
	Lane Shape `figure:"-"`
	Do   Effect
}

func (s snipeBreach) Apply(f *combat.Fight, c combat.Cast) {
	from, side := f.Origin(c), c.Dir.Turned(90*Degree)
	for along := fixed.Length(0); along <= s.Lane.Reach; along += Tile / 2 {
		for beside := -s.Lane.Width / 2; beside <= s.Lane.Width/2; beside += Tile / 2 {
			if c.At = from.Add(c.Dir.Times(along)).Add(side.Times(beside)); f.Raze(c.At) {
				s.Do.Apply(f, c)
			}
		}
	}
}

// snipeCarry takes the target along with the bolt, to a wall or the end of its range. What cannot be
// moved takes the slam where it stands.
type snipeCarry struct {
	Carried *Status
	Firm    Effect `figure:"-"`
}

func (s snipeCarry) Apply(f *combat.Fight, c combat.Cast) {
	target := f.Living(c.Target)
	if target == nil {
		return
	}
	if !f.Movable(c, target) {
		s.Firm.Apply(f, c)
		return
	}
	left := max(c.Reach-target.Pos.Sub(f.Origin(c)).Len(), Tile)
	end, _ := f.Terrain.Trace(target.Pos, target.Pos.Add(c.Dir.Times(left)))
	ticks := fixed.Ticks(end.Sub(target.Pos).Len()/snipeBoltSpeed) + 1
	f.Propel(target, c.Dir.Times(snipeBoltSpeed), ticks)
	f.Afflict(c, target, s.Carried, ticks)
}
