package effect

import (
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// Anchor is where a shape is laid.
type Anchor uint8

const (
	AtCaster Anchor = iota
	AtAim           // where the cast is aimed, or where it has landed
)

func (a Anchor) place(f *combat.Fight, c combat.Cast) fixed.Vec {
	if a == AtAim {
		return c.At
	}
	return f.Origin(c)
}

// Strike does something, at once, to every foe that a shape touches.
type Strike struct {
	Shape   Shape
	From    Anchor
	Friends bool // the caster's own side, in place of its foes
	Do      Effect
	Cue     *Cue
}

func (s Strike) area(f *combat.Fight, c combat.Cast) combat.Area {
	return combat.Area{Shape: s.Shape, At: s.From.place(f, c), Dir: c.Dir}
}

func (s Strike) Apply(f *combat.Fight, c combat.Cast) {
	area, team := s.area(f, c), f.Team(c).Foes()
	if s.Friends {
		team = team.Foes()
	}
	f.Show(c, s.Cue, area)
	f.Each(area, team, func(b *combat.Body) { s.Do.Apply(f, c.On(b)) })
}

func (s Strike) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	if s.Friends {
		return areas
	}
	return append(areas, s.area(f, c))
}

// Swing is a melee weapon's attack. It lands on the target, or with Cleave on every foe in reach.
type Swing struct {
	Do  Effect
	Cue *Cue
}

func (s Swing) Apply(f *combat.Fight, c combat.Cast) {
	if f.CasterStats(&c)[stat.Cleave] > 0 {
		Strike{Shape: Circle(c.Reach), Do: s.Do, Cue: s.Cue}.Apply(f, c)
		return
	}
	f.Show(c, s.Cue, combat.Area{Shape: Arc(c.Reach, 120*Degree), At: f.Origin(c), Dir: c.Dir})
	s.Do.Apply(f, c)
}

// Shoot fires missiles from the caster: one where the cast is aimed, and the rest to either side in turn.
type Shoot struct {
	Missile *Missile
	Extra   int         // beyond the first and the caster's ExtraShots
	Spread  fixed.Angle // between neighbours; zero is 15°
	Cue     *Cue
}

// muzzle is how far in front of the caster a missile appears: within the caster's own footprint,
// and so never beyond a wall.
const muzzle = 7 * Px

func (s Shoot) count(f *combat.Fight, c *combat.Cast) int {
	return 1 + s.Extra + int(f.CasterStats(c)[stat.ExtraShots].Whole())
}

func (s Shoot) heading(aim fixed.Vec, n int) fixed.Vec {
	spread := s.Spread
	if spread == 0 {
		spread = 15 * Degree
	}
	if n%2 == 0 {
		spread = -spread
	}
	return aim.Turned(spread * fixed.Angle((n+1)/2))
}

func (s Shoot) Apply(f *combat.Fight, c combat.Cast) {
	from, aim := f.Origin(c), c.Dir
	f.Show(c, s.Cue, combat.Area{At: from, Dir: aim})
	for n := range s.count(f, &c) {
		c.Dir = s.heading(aim, n)
		f.Launch(c, s.Missile, from.Add(c.Dir.Times(muzzle)))
	}
}

func (s Shoot) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	for n := range s.count(f, &c) {
		areas = append(areas, combat.Area{Shape: Line(c.Reach, 2*s.Missile.Radius), At: f.Origin(c), Dir: s.heading(c.Dir, n)})
	}
	return areas
}

// Place lays a zone.
type Place struct {
	Zone *Zone
	From Anchor
}

func (p Place) Apply(f *combat.Fight, c combat.Cast) {
	c.At = p.From.place(f, c)
	f.Place(c, p.Zone)
}

// After does something later, where the cast is aimed now. A [Strike] in it is telegraphed meanwhile.
func After(wait fixed.Ticks, do Effect) Effect {
	return Place{From: AtAim, Zone: &Zone{Lasts: wait, End: do}}
}

// Ring does something at points on a circle around the caster, each aimed outwards.
type Ring struct {
	Count  int
	Radius fixed.Length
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
	c.At = f.Origin(c).Add(c.Dir.Times(r.Radius))
	return c
}

// Dash throws the caster forwards, doing something to the foes that it touches on the way.
type Dash struct {
	Distance fixed.Length
	Wake     *Zone // what the caster carries along; its time is the dash's
}

// NewDash returns a dash that touches foes within radius of the caster.
func NewDash(distance fixed.Length, lasts fixed.Ticks, radius fixed.Length, do Effect) Dash {
	return Dash{distance, &Zone{Shape: Circle(radius), Lasts: lasts, Follows: true, Every: 1, Pulse: do, Once: true}}
}

func (d Dash) Apply(f *combat.Fight, c combat.Cast) {
	if caster := f.Living(c.Caster); caster != nil {
		f.Propel(caster, c.Dir.Times(d.Distance/fixed.Length(d.Wake.Lasts)), d.Wake.Lasts)
		Place{Zone: d.Wake}.Apply(f, c)
	}
}

func (d Dash) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	radius := d.Wake.Shape.Reach
	return append(areas, combat.Area{Shape: Line(d.Distance+radius, 2*radius), At: f.Origin(c), Dir: c.Dir})
}

// Summon raises a body on the caster's side, where the cast is aimed.
type Summon struct{ Kind *combat.Kind }

func (s Summon) Apply(f *combat.Fight, c combat.Cast) { f.Summon(c, s.Kind, c.At) }
