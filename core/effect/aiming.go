package effect

import (
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
)

// Leading aims where the foe that the cast was aimed at will have walked to after a time, but no
// nearer to the caster than a gap. A cast that is dragged to a place happens at that place.
type Leading struct {
	By  fixed.Ticks
	Gap fixed.Length
	Do  Effect
}

func (l Leading) Apply(f *combat.Fight, c combat.Cast) {
	if foe := f.Living(c.Target); foe != nil && foe.Pos == c.At {
		room := max(c.At.Sub(f.Origin(c)).Len()-l.Gap, 0)
		step := foe.Pos.Sub(foe.Was).AtMost(foe.Stride)
		c.At, _ = f.Terrain.Trace(c.At, c.At.Add(step.Scaled(fixed.Length(l.By), 1).AtMost(room)))
	}
	l.Do.Apply(f, c)
}

func (l Leading) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	return combat.Foretell(l.Do, f, c, areas)
}

// Astray turns the cast at random, by up to an angle either way.
type Astray struct {
	Half fixed.Angle
	Do   Effect
}

func (a Astray) Apply(f *combat.Fight, c combat.Cast) {
	c.Dir = c.Dir.Turned(fixed.Between(&f.Rand, -a.Half, a.Half))
	a.Do.Apply(f, c)
}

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
	foe := nearestAhead(f, combat.Search{From: from, Reach: reach, Team: f.Team(c).Foes(), InSight: true, Ahead: c.Dir})
	if foe != nil && foe.Pos != from {
		c.Dir = foe.Pos.Sub(from).Dir()
	}
	return c
}

// Track, in a zone's beat, turns the zone towards the nearest foe. It prefers those ahead, so that it
// keeps to the side that it was aimed at.
type Track struct {
	Reach fixed.Length
	Turn  fixed.Angle // in one beat, at most
}

func (t Track) Apply(f *combat.Fight, c combat.Cast) {
	foe := nearestAhead(f, combat.Search{From: c.At, Reach: t.Reach, Team: f.Team(c).Foes(), Ahead: c.Dir})
	if foe == nil {
		return
	}
	if i := OwnField(f, c); i >= 0 {
		f.Fields[i].Cast.Dir = c.Dir.Towards(foe.Pos.Sub(c.At).Dir(), t.Turn)
	}
}

// OwnField returns the index of the zone whose beat a cast is, or -1.
func OwnField(f *combat.Fight, c combat.Cast) int {
	for i := range f.Fields {
		if field := &f.Fields[i]; field.Cast.At == c.At && field.Cast == c {
			return i
		}
	}
	return -1
}

// nearestAhead returns the nearest body that a search finds, or else the nearest on any side.
func nearestAhead(f *combat.Fight, look combat.Search) *combat.Body {
	if foe := f.Nearest(look); foe != nil {
		return foe
	}
	look.Ahead = fixed.Vec{}
	return f.Nearest(look)
}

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
