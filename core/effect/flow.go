package effect

import (
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
)

// The words here decide whether, when, where and how strongly the words inside them happen.

// Each does several things, in order.
type Each []Effect

func (e Each) Apply(f *combat.Fight, c combat.Cast) {
	for _, effect := range e {
		effect.Apply(f, c)
	}
}

func (e Each) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	for _, effect := range e {
		areas = combat.Foretell(effect, f, c, areas)
	}
	return areas
}

// If does one thing or another. Either may be nil.
type If struct {
	When     Condition
	Do, Else Effect
}

func (i If) Apply(f *combat.Fight, c combat.Cast) {
	do := i.Else
	if i.When.Holds(f, c) {
		do = i.Do
	}
	if do != nil {
		do.Apply(f, c)
	}
}

// OneOf does one of several things, at random.
type OneOf []Effect

func (o OneOf) Apply(f *combat.Fight, c combat.Cast) { o[fixed.Below(&f.Rand, len(o))].Apply(f, c) }

// Self does something to the caster.
type Self struct{ Do Effect }

func (s Self) Apply(f *combat.Fight, c combat.Cast) {
	if caster := f.Body(c.Caster); caster != nil {
		s.Do.Apply(f, c.On(caster))
	}
}

// Show has a cue seen and heard where the cast is aimed, or over a shape there.
type Show struct {
	Cue   *Cue
	Shape Shape `figure:"-"`
}

func (s Show) Apply(f *combat.Fight, c combat.Cast) {
	f.Show(c, s.Cue, combat.Area{Shape: s.Shape, At: c.At, Dir: c.Dir})
}

// After does something later, where the cast is aimed now. A [Strike] in it is telegraphed meanwhile.
func After(wait fixed.Ticks, do Effect) Effect {
	return Place{From: AtAim, Zone: &Zone{Lasts: wait, End: do}}
}

// Repeat does something at once and then again at intervals, where the cast is aimed.
func Repeat(times int, every fixed.Ticks, do Effect) Effect {
	return repeat{times, Place{From: AtAim, Zone: &Zone{Lasts: fixed.Ticks(times-1)*every + 1, Every: every, Beat: do}}}
}

type repeat struct {
	Times int `figure:"count,Times"`
	Place
}

// Times does something several times in one tick.
type Times struct {
	Count int `figure:"count,Times"`
	Do    Effect
}

func (t Times) Apply(f *combat.Fight, c combat.Cast) {
	for range t.Count {
		t.Do.Apply(f, c)
	}
}

// Ring does something at points on a circle, each aimed outwards.
type Ring struct {
	Count  int `figure:"count,Count"`
	Radius fixed.Length
	From   Anchor
	Do     Effect
}

func (r Ring) Apply(f *combat.Fight, c combat.Cast) {
	for n := range r.Count {
		r.Do.Apply(f, r.point(f, c, n))
	}
}

func (r Ring) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	for n := range r.Count {
		areas = combat.Foretell(r.Do, f, r.point(f, c, n), areas)
	}
	return areas
}

func (r Ring) point(f *combat.Fight, c combat.Cast, n int) combat.Cast {
	c.Dir = c.Dir.Turned(fixed.FullTurn * fixed.Angle(n) / fixed.Angle(r.Count))
	c.At = r.From.place(f, c).Add(c.Dir.Times(r.Radius))
	return c
}

// Scatter does something at random points within a radius, each aimed outwards.
type Scatter struct {
	Count  int `figure:"count,Count"`
	Radius fixed.Length
	From   Anchor
	Do     Effect
}

func (s Scatter) Apply(f *combat.Fight, c combat.Cast) {
	centre := s.From.place(f, c)
	for range s.Count {
		c.Dir = f.Rand.Dir()
		c.At = centre.Add(c.Dir.Times(fixed.Sqrt(fixed.Below(&f.Rand, s.Radius.Sq()+1))))
		s.Do.Apply(f, c)
	}
}

func (s Scatter) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	return append(areas, combat.Area{Shape: Circle(s.Radius), At: s.From.place(f, c), Dir: c.Dir})
}

// Ahead turns the cast, and aims it at the point a distance that way from an anchor.
type Ahead struct {
	Distance fixed.Length
	Turn     fixed.Angle
	From     Anchor
	Do       Effect
}

func (a Ahead) aim(f *combat.Fight, c combat.Cast) combat.Cast {
	c.Dir = c.Dir.Turned(a.Turn)
	c.At = a.From.place(f, c).Add(c.Dir.Times(a.Distance))
	return c
}

func (a Ahead) Apply(f *combat.Fight, c combat.Cast) { a.Do.Apply(f, a.aim(f, c)) }

func (a Ahead) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	return combat.Foretell(a.Do, f, a.aim(f, c), areas)
}

// Scaled does something with a percentage of the cast's power.
type Scaled struct {
	Power fixed.Num `figure:"power,Power"`
	Do    Effect
}

func (s Scaled) Apply(f *combat.Fight, c combat.Cast) {
	c.Power = c.Power.Percent(s.Power)
	s.Do.Apply(f, c)
}

// OfAmount does something with the cast's Amount as its power: the damage taken, the overkill, or what
// a status stored.
type OfAmount struct{ Do Effect }

func (o OfAmount) Apply(f *combat.Fight, c combat.Cast) {
	if c.Power = c.Amount; c.Power > 0 {
		o.Do.Apply(f, c)
	}
}

// Recast has the ability cast itself again after a wait, freshly aimed and for free.
type Recast struct{ After fixed.Ticks }

func (r Recast) Apply(f *combat.Fight, c combat.Cast) { f.Recast(c, r.After) }

// Hurry takes time off the ability's cooldown.
type Hurry struct {
	By fixed.Ticks `figure:"hurry,Refund"`
}

func (h Hurry) Apply(f *combat.Fight, c combat.Cast) { f.Hurry(c, h.By) }
