package ranged

import (
	"cindercrown/core/combat"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
)

// hookFlight fires a line as far as the cast is aimed, or to the first wall, and does something along it.
type hookFlight struct {
	Line *Zone // laid at the hook, for as long as the line is seen
	Cue  *Cue
	Do   Effect
}

func hookTo(look string, lasts fixed.Ticks, do ...Effect) Effect {
	return hookFlight{Line: &Zone{Look: look, Lasts: lasts}, Cue: hookFired, Do: Each(do)}
}

func hookBite(f *combat.Fight, c combat.Cast) combat.Cast {
	c.At, _ = f.Terrain.Trace(f.Origin(c), c.At)
	return c
}

func (h hookFlight) Apply(f *combat.Fight, c combat.Cast) {
	c = hookBite(f, c)
	Show{Cue: h.Cue}.Apply(f, c)
	f.Place(c, h.Line)
	h.Do.Apply(f, c)
}

func (h hookFlight) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	c, from := hookBite(f, c), f.Origin(c)
	return append(areas,
		combat.Area{Shape: Line(c.At.Sub(from).Len(), Tile/2), At: from, Dir: c.Dir}, combat.Area{Shape: Circle(Tile), At: c.At, Dir: c.Dir},
	)
}

// hookWire lays a zone where the caster stands, with the length of the line as its reach.
type hookWire struct{ Zone *Zone }

func (w hookWire) Apply(f *combat.Fight, c combat.Cast) {
	c.Reach = c.At.Sub(f.Origin(c)).Len()
	Place{Zone: w.Zone}.Apply(f, c)
}

// hookShock does something to every foe along a [hookWire].
type hookShock struct {
	Cue *Cue
	Do  Effect
}

func (s hookShock) Apply(f *combat.Fight, c combat.Cast) {
	Strike{Shape: Line(c.Reach, 3*Tile/2), From: AtAim, Cue: s.Cue, Do: s.Do}.Apply(f, c)
}

// hookSwing carries the caster round half a circle, to where the cast is aimed.
type hookSwing struct {
	Rope  *Zone // laid at the pivot
	Wake  *Zone
	Glide *Status
	Cue   *Cue
}

func hookSwinging(look string, wake *Zone) Effect {
	return hookSwing{
		Rope: &Zone{Look: look, Lasts: hookSwingTime}, Wake: wake, Cue: hookFired,
		Glide: &Status{Name: "swinging", Look: look, Flags: hookAloft, Every: 1, Pulse: hookArc{}},
	}
}

func (s hookSwing) pivot(f *combat.Fight, c combat.Cast) combat.Cast {
	from := f.Origin(c)
	c.Reach = hookBite(f, c).At.Sub(from).Len() / 2
	c.At = from.Add(c.Dir.Times(c.Reach))
	return c
}

func (s hookSwing) Apply(f *combat.Fight, c combat.Cast) {
	c = s.pivot(f, c)
	Show{Cue: s.Cue}.Apply(f, c)
	f.Place(c, s.Rope)
	f.Afflict(c, f.HeroBody(), s.Glide, hookSwingTime)
	f.Propel(f.HeroBody(), fixed.Vec{}, 2)
	Place{Zone: s.Wake}.Apply(f, c)
}

func (s hookSwing) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	c = s.pivot(f, c)
	return append(areas, combat.Area{Shape: Arc(c.Reach+s.Wake.Shape.Reach, 180*Degree), At: c.At, Dir: c.Dir.Turned(-90 * Degree)})
}

// hookArc is one tick of a swing, whose radius is the cast's reach.
type hookArc struct{}

func (hookArc) Apply(f *combat.Fight, c combat.Cast) {
	hero := f.HeroBody()
	age := f.Tick - f.MarkOf(hero, f.StatusOf(c)).Since
	rope := func(age fixed.Ticks) fixed.Vec {
		return c.Dir.Turned(180*Degree + 180*Degree*fixed.Angle(age)/fixed.Angle(hookSwingTime)).Times(c.Reach)
	}
	// A step that outlasts its tick keeps other movements from being cast in the middle of the swing.
	f.Propel(hero, rope(age).Sub(rope(age-1)), min(2, hookSwingTime-age+1))
}

// hookReel drags a foe in. All harm waits for its arrival, or a weak one would die where it stood.
func hookReel(look string, stun fixed.Ticks, arrived ...Effect) Effect {
	return Pick{Reach: 9 * Tile, Cue: &Cue{Look: look, Sound: "bow"}, Do: Each{
		Pull{}, Lay(Stun, stun), Place{Zone: &Zone{Lasts: Second / 4, Follows: true, End: hookFacing{Each(arrived)}}},
	}}
}

// hookFacing aims the cast at the target as it stands now, if it is still there.
type hookFacing struct{ Do Effect }

func (h hookFacing) Apply(f *combat.Fight, c combat.Cast) {
	if foe := f.Living(c.Target); foe != nil && foe.Pos != c.At {
		c.Dir, c.At = foe.Pos.Sub(c.At).Dir(), foe.Pos
	}
	h.Do.Apply(f, c)
}
