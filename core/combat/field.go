package combat

import (
	"slices"

	"cindercrown/core/fixed"
)

// seekReach is how far a seeking zone looks.
const seekReach = 9 * fixed.Tile

// Field is a zone in the arena, at Cast.At and facing Cast.Dir.
type Field struct {
	_ struct{} `cbor:",toarray"`

	Cast         Cast
	Was          fixed.Vec // its place a tick ago
	From         fixed.Vec // where its caster stood
	Zone         uint16
	Since, Until fixed.Ticks
	PulseAt      fixed.Ticks
	Met          Memory
}

// Place lays a zone at c.At.
func (f *Fight) Place(c Cast, z *Zone) {
	f.placed = append(f.placed, Field{
		Cast: c, Was: c.At, From: f.Origin(c), Zone: f.book.zones.number(z), Since: f.Tick, Until: f.Tick + z.Lasts,
	})
}

// Lift ends, without their ends, the zones of one sort that a cast's caster has laid; with no sort,
// all those of the cast's source that ride with the caster.
func (f *Fight) Lift(c Cast, z *Zone) {
	for _, fields := range [...][]Field{f.Fields, f.placed} {
		for i := range fields {
			field := &fields[i]
			sort := f.book.zones.all[field.Zone]
			if field.Cast.Caster == c.Caster && (sort == z || z == nil && sort.Follows && field.Cast.Source == c.Source) {
				field.Lift()
			}
		}
	}
}

// Lift ends one zone, without its end.
func (field *Field) Lift() { field.Until = lifted }

const lifted = -1

// Laid counts the zones of one sort.
func (f *Fight) Laid(z *Zone) int {
	n, number := 0, f.book.zones.number(z)
	for _, fields := range [...][]Field{f.Fields, f.placed} {
		for i := range fields {
			if fields[i].Zone == number && fields[i].Until != lifted {
				n++
			}
		}
	}
	return n
}

// admitField adds a field, unless it only renews one that it lies on, and keeps its sort within bounds.
func (f *Fight) admitField(field *Field) {
	z := f.book.zones.all[field.Zone]
	if z.Merges || z.Most > 0 {
		alike := 0
		for i := len(f.Fields) - 1; i >= 0; i-- {
			o := &f.Fields[i]
			if o.Zone != field.Zone || o.Until == lifted {
				continue
			}
			if z.Merges && o.Cast.At.Within(field.Cast.At, z.Shape.Reach/2) {
				o.Until, o.Cast.Power = max(o.Until, field.Until), max(o.Cast.Power, field.Cast.Power)
				return
			}
			if alike++; alike == z.Most {
				o.Until = lifted
			}
		}
	}
	f.Fields = append(f.Fields, *field)
}

// AreaOf returns what a field covers.
func (f *Fight) AreaOf(field *Field) Area { return f.areaAt(field, f.Tick) }

func (f *Fight) areaAt(field *Field, tick fixed.Ticks) Area {
	z := f.book.zones.all[field.Zone]
	area := Area{Shape: z.Shape, At: field.Cast.At, Dir: field.Cast.Dir}
	if z.Grows {
		area.Reach = fixed.Length(int64(area.Reach) * int64(min(max(tick-field.Since+1, 0), z.Lasts)) / int64(z.Lasts))
	}
	return area
}

func (f *Fight) workFields() {
	for i := range f.Fields {
		if field := &f.Fields[i]; field.Until != lifted && !f.workField(field) {
			field.Until = lifted
		}
	}
	kept := 0
	for i := range f.Fields {
		if f.Fields[i].Until != lifted {
			if kept != i {
				f.Fields[kept] = f.Fields[i]
			}
			kept++
		}
	}
	f.Fields = f.Fields[:kept]
}

func (f *Fight) workField(field *Field) (lasts bool) {
	z := f.book.zones.all[field.Zone]
	if field.PulseAt == 0 && z.Beat != nil && !z.Follows { // laid late in a tick, it would lose its last beat
		field.Since, field.Until = f.Tick, field.Until+f.Tick-field.Since
	}
	before := f.areaAt(field, f.Tick-1)
	if !f.moveField(field, z) {
		return false
	}
	if z.Trap && f.Count(f.AreaOf(field), f.Team(field.Cast).Foes()) > 0 || f.Tick >= field.Until {
		if z.End != nil {
			z.End.Apply(f, field.Cast)
		}
		return false
	}
	if z.Forgets > 0 && (f.Tick-field.Since)%z.Forgets == 0 {
		field.Met = Memory{}
	}
	if f.Tick < field.PulseAt {
		return true
	}
	first := field.PulseAt == 0
	field.PulseAt = f.Tick + max(z.Every, 1)
	if z.Beat != nil {
		z.Beat.Apply(f, field.Cast)
	}
	if z.Pulse == nil {
		return true
	}
	team := f.Team(field.Cast).Foes()
	if z.Friends {
		team = team.Foes()
	}
	// A front, or a zone that has met more than it remembers, takes those it covered a tick ago as met.
	byArea := !first && (z.Grows || z.Once && field.Met.overflowed())
	f.Each(f.AreaOf(field), team, func(b *Body) {
		if field.Until == lifted || byArea && before.Touches(b.Was, f.RadiusOf(b)) || b.Self == field.Cast.Caster && !z.Friends {
			return
		}
		if z.Once || z.Grows {
			if field.Met.has(b.Self) {
				return
			}
			field.Met.Add(b.Self)
		}
		z.Pulse.Apply(f, field.Cast.On(b))
	})
	return true
}

// moveField carries a zone through a tick, and reports whether it still has what it needs to exist.
func (f *Fight) moveField(field *Field, z *Zone) bool {
	c, centre := &field.Cast, field.From
	field.Was = c.At
	if z.Follows {
		caster := f.Living(c.Caster)
		if caster == nil {
			return false
		}
		centre, c.At = caster.Pos, caster.Pos
	}
	switch {
	case z.Spin != 0:
		c.Dir = c.Dir.Turned(z.Spin).Dir()
		c.At = f.Terrain.Bounds().Clamp(centre.Add(c.Dir.Times(z.Orbit + z.Speed*fixed.Length(f.Tick-field.Since))))
	case z.Speed != 0:
		if z.Seeks != 0 {
			f.seek(field, z)
		}
		var whole bool
		if c.At, whole = f.Terrain.Trace(c.At, c.At.Add(c.Dir.Times(z.Speed))); !whole {
			c.Dir = c.Dir.Turned(135 * fixed.Degree).Dir()
		}
	}
	return true
}

// seek turns a zone towards the nearest foe that it has not just met, or with none back to its caster.
func (f *Fight) seek(field *Field, z *Zone) {
	c := &field.Cast
	goal := f.Origin(*c)
	if foe := f.Nearest(Search{From: c.At, Reach: seekReach, Team: f.Team(*c).Foes(), Except: &field.Met}); foe != nil {
		goal = foe.Pos
	}
	c.Dir = c.Dir.Towards(goal.Sub(c.At).Dir(), z.Seeks)
}

func withoutTeam(f *Fight, fields []Field, team Team) []Field {
	return slices.DeleteFunc(fields, func(field Field) bool { return f.Team(field.Cast) == team })
}
