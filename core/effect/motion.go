package effect

import (
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
)

// Dash throws the caster forwards for as long as its wake lasts.
type Dash struct {
	Distance fixed.Length `figure:"distance,Distance"` // zero is to where the cast is aimed
	Wake     *Zone        // what the caster carries along
}

// Wake returns the zone of a dash: it does something once to each foe that it touches, and something
// where it ends. Either may be nil.
func Wake(radius fixed.Length, lasts fixed.Ticks, touch, end Effect) *Zone {
	return &Zone{Shape: Circle(radius), Lasts: lasts, Follows: true, Once: true, Pulse: touch, End: end}
}

// NewDash returns a dash that touches foes within radius of the caster.
func NewDash(distance fixed.Length, lasts fixed.Ticks, radius fixed.Length, do Effect) Dash {
	return Dash{distance, Wake(radius, lasts, do, nil)}
}

func (d Dash) length(f *combat.Fight, c combat.Cast) fixed.Length {
	if d.Distance == 0 {
		return c.At.Sub(f.Origin(c)).Len()
	}
	return d.Distance
}

func (d Dash) Apply(f *combat.Fight, c combat.Cast) {
	// A rooted hero cannot cast a dash, so any root here is the ability's own.
	if caster := f.Living(c.Caster); caster != nil && (caster.IsHero() || caster.Flags&combat.Rooted == 0) {
		f.Propel(caster, c.Dir.Times(d.length(f, c)/fixed.Length(d.Wake.Lasts)), d.Wake.Lasts)
		Place{Zone: d.Wake}.Apply(f, c)
	}
}

func (d Dash) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	radius, from, length := max(d.Wake.Shape.Reach, 8*Px), f.Origin(c), d.length(f, c)
	areas = append(areas, combat.Area{Shape: Line(length+radius, 2*radius), At: from, Dir: c.Dir})
	c.Caster, c.At = combat.Handle{}, from.Add(c.Dir.Times(length)) // as if the caster stood at the end
	return combat.Foretell(d.Wake.End, f, c, areas)
}

// Halt stops the caster's dash where it is. The wake's end does not happen.
type Halt struct{}

func (Halt) Apply(f *combat.Fight, c combat.Cast) {
	if caster := f.Living(c.Caster); caster != nil {
		f.Propel(caster, fixed.Vec{}, 0)
		f.Lift(c, nil)
	}
}

// Blink puts the caster where the cast is aimed, or some way past it, at once.
type Blink struct {
	Past fixed.Length // negative stops short
	Cue  *Cue         // shown along the way
}

func (b Blink) Apply(f *combat.Fight, c combat.Cast) {
	if caster := f.Living(c.Caster); caster != nil {
		from := caster.Pos
		f.Teleport(caster, c.At.Add(c.Dir.Times(b.Past)))
		way := caster.Pos.Sub(from)
		f.Show(c, b.Cue, combat.Area{Shape: Line(way.Len(), Px), At: from, Dir: way.Dir()})
	}
}

func (b Blink) Foretell(_ *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	return append(areas, combat.Area{Shape: Circle(Tile / 2), At: c.At, Dir: c.Dir})
}

const pushTime = Second / 6

// Push throws the target away from the caster, or the way that the cast is going.
type Push struct {
	Distance fixed.Length `figure:"push,Knock-back"`
	Along    bool
}

func (p Push) Apply(f *combat.Fight, c combat.Cast) {
	if target := f.Living(c.Target); target != nil && f.Movable(c, target) {
		away := c.Dir
		if from := f.Origin(c); from != target.Pos && !p.Along {
			away = target.Pos.Sub(from).Dir()
		}
		f.Propel(target, away.Times(p.Distance/fixed.Length(pushTime)), pushTime)
	}
}

// Pull draws the target towards the caster, by a distance or as far as it can come.
type Pull struct {
	Distance fixed.Length // zero is all the way
}

func (p Pull) Apply(f *combat.Fight, c combat.Cast) {
	if target := f.Living(c.Target); target != nil {
		draw(f, c, target, f.Origin(c), Tile, p.Distance)
	}
}

func draw(f *combat.Fight, c combat.Cast, b *combat.Body, to fixed.Vec, gap, most fixed.Length) {
	way := to.Sub(b.Pos)
	distance := way.Len() - gap
	if most != 0 {
		distance = min(distance, most)
	}
	if distance > 0 && f.Movable(c, b) {
		f.Propel(b, way.Dir().Times(distance/fixed.Length(pushTime)), pushTime)
	}
}

// Vortex draws every foe within a radius some way towards where the cast is aimed.
type Vortex struct {
	Radius   fixed.Length `figure:"pull,Pull radius"`
	Distance fixed.Length // zero is all the way
}

func (v Vortex) Apply(f *combat.Fight, c combat.Cast) {
	f.Each(combat.Area{Shape: Circle(v.Radius), At: c.At}, f.Team(c).Foes(), func(b *combat.Body) {
		draw(f, c, b, c.At, Tile/2, v.Distance)
	})
}

// Carry holds the target a distance in front of the caster. As a status's pulse in every tick, it
// carries the bearer along.
type Carry struct{ Ahead fixed.Length }

func (k Carry) Apply(f *combat.Fight, c combat.Cast) {
	if target := f.Living(c.Target); target != nil && f.Movable(c, target) {
		from := f.Origin(c)
		to := f.Terrain.Slide(from, from.Add(c.Dir.Times(k.Ahead)), f.RadiusOf(target))
		f.Propel(target, to.Sub(target.Pos).AtMost(2*Tile), 1)
	}
}
