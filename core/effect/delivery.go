package effect

import (
	"cmp"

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
	Others  bool // spares the cast's target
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
	f.Each(area, team, func(b *combat.Body) {
		if (b.Self != c.Caster || s.Friends) && (b.Self != c.Target || !s.Others) {
			s.Do.Apply(f, c.On(b))
		}
	})
}

func (s Strike) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	if s.Friends {
		return areas
	}
	return append(areas, s.area(f, c))
}

// Swing is a melee weapon's attack. It lands on the target, and with a share of its power on the other
// foes in its arc or lane, which are as long as the cast reaches. With Cleave it lands in full on every
// foe in reach.
type Swing struct {
	Arc   fixed.Angle  `figure:"arc,Arc"` // a full turn is all round
	Lane  fixed.Length // the width of a thrust
	Share fixed.Num    `figure:"share,Others take"`
	Do    Effect
	Cue   *Cue
}

func (s Swing) shape(reach fixed.Length) Shape {
	switch {
	case s.Lane > 0:
		return Line(reach, s.Lane)
	case s.Arc == fixed.FullTurn:
		return Circle(reach)
	}
	return Arc(reach, cmp.Or(s.Arc, 120*Degree))
}

func (s Swing) Apply(f *combat.Fight, c combat.Cast) {
	if f.CasterStats(&c)[stat.Cleave] > 0 {
		Strike{Shape: Circle(c.Reach), Do: s.Do, Cue: s.Cue}.Apply(f, c)
		return
	}
	f.Show(c, s.Cue, combat.Area{Shape: s.shape(c.Reach), At: f.Origin(c), Dir: c.Dir})
	if s.Do.Apply(f, c); s.Share > 0 {
		c.Power = c.Power.Percent(s.Share)
		Strike{Shape: s.shape(c.Reach), Others: true, Do: s.Do}.Apply(f, c)
	}
}

// Shoot fires missiles: one where the cast is aimed, and the rest to either side in turn.
type Shoot struct {
	Missile *Missile
	From    Anchor
	Extra   int          // beyond the first and, unless the missile is plain, the caster's ExtraShots
	Range   fixed.Length `figure:"range,Range"` // zero is the cast's reach
	Spread  fixed.Angle  // between neighbours; zero is 15°
	Cue     *Cue
}

// muzzle is how far in front of the caster a missile appears: within the caster's own footprint,
// and so never beyond a wall.
const muzzle = 7 * Px

func (s Shoot) count(f *combat.Fight, c *combat.Cast) int {
	if s.Missile.Plain {
		return 1 + s.Extra
	}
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
	from, aim := s.From.place(f, c), c.Dir
	c.Reach = cmp.Or(s.Range, c.Reach)
	f.Show(c, s.Cue, combat.Area{At: from, Dir: aim})
	for n := range s.count(f, &c) {
		c.Dir = s.heading(aim, n)
		f.Launch(c, s.Missile, from.Add(c.Dir.Times(muzzle)))
	}
}

func (s Shoot) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	length := cmp.Or(s.Range, c.Reach)
	if f.Team(c) == combat.Horde { // a warning covers all that the shot can touch
		length = muzzle + s.Missile.Flight(length) + s.Missile.Radius
	}
	for n := range s.count(f, &c) {
		areas = append(areas, combat.Area{Shape: Line(length, 2*s.Missile.Radius), At: s.From.place(f, c), Dir: s.heading(c.Dir, n)})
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

func (p Place) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	if f.Team(c) == combat.Horde {
		return areas // the zone is its own telegraph, once it is laid
	}
	if c.At = p.From.place(f, c); p.Zone.Shape.Reach == 0 {
		return combat.Foretell(p.Zone.End, f, c, combat.Foretell(p.Zone.Beat, f, c, areas))
	}
	return append(areas, combat.Area{Shape: p.Zone.Shape, At: c.At, Dir: c.Dir})
}

// Lift takes up the caster's zones of one sort.
type Lift struct{ Zone *Zone }

func (l Lift) Apply(f *combat.Fight, c combat.Cast) { f.Lift(c, l.Zone) }

// Summon raises a body on the caster's side, where the cast is aimed. See [combat.Fight.Summon] for
// how the hero's summons grow.
type Summon struct {
	Kind *Kind
	For  fixed.Ticks `figure:"lasts,Lasts"`  // zero is the rest of the fight
	Most int         `figure:"most,At most"` // of the kind beside the hero at once; zero is any number
}

func (s Summon) Apply(f *combat.Fight, c combat.Cast) {
	if s.Most == 0 || f.Allies(s.Kind) < s.Most {
		f.Summon(c, s.Kind, c.At, s.For)
	}
}

// Deflect removes the foes' projectiles in a shape around the caster. With a Return, each is sent
// back at whoever fired it, as the caster's own.
type Deflect struct {
	Shape  Shape
	From   Anchor
	Return *Missile
	Do     Effect // happens where each one was
}

func (d Deflect) Apply(f *combat.Fight, c combat.Cast) {
	f.EachShot(combat.Area{Shape: d.Shape, At: d.From.place(f, c), Dir: c.Dir}, f.Team(c).Foes(), func(s *combat.Shot) {
		back := c
		s.Life, back.At, back.Dir, back.Reach, back.Target = 0, s.Pos, s.Cast.Dir.Neg(), 14*Tile, s.Cast.Caster
		if sender := f.Living(s.Cast.Caster); sender != nil {
			back.Dir = sender.Pos.Sub(s.Pos).Dir()
		}
		if d.Return != nil {
			f.Launch(back, d.Return, s.Pos)
		}
		if d.Do != nil {
			d.Do.Apply(f, back)
		}
	})
}
