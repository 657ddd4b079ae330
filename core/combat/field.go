package combat

import (
	"slices"

	"cindercrown/core/fixed"
)

// Field is a zone in the arena, at Cast.At and facing Cast.Dir.
type Field struct {
	_ struct{} `cbor:",toarray"`

	Cast    Cast
	From    fixed.Vec // where its caster stood, for drawing what was thrown
	Zone    uint16
	Until   fixed.Ticks
	PulseAt fixed.Ticks
	Met     Memory
}

// Place lays a zone at c.At.
func (f *Fight) Place(c Cast, z *Zone) {
	f.placed = append(f.placed, Field{Cast: c, From: f.Origin(c), Zone: f.book.zones.number(z), Until: f.Tick + z.Lasts})
}

// AreaOf returns what a field covers.
func (f *Fight) AreaOf(field *Field) Area {
	return Area{Shape: f.book.zones.all[field.Zone].Shape, At: field.Cast.At, Dir: field.Cast.Dir}
}

func (f *Fight) workFields() {
	kept := f.Fields[:0]
	for i := range f.Fields {
		if field := &f.Fields[i]; f.workField(field) {
			kept = append(kept, *field)
		}
	}
	f.Fields = kept
}

func (f *Fight) workField(field *Field) (lasts bool) {
	z, before := f.book.zones.all[field.Zone], f.AreaOf(field)
	if z.Follows {
		caster := f.Living(field.Cast.Caster)
		if caster == nil {
			return false
		}
		field.Cast.At = caster.Pos
	}
	if f.Tick >= field.Until {
		if z.End != nil {
			z.End.Apply(f, field.Cast)
		}
		return false
	}
	if z.Pulse != nil && f.Tick >= field.PulseAt {
		again := field.Met.Count > 0
		field.PulseAt = f.Tick + z.Every
		f.Each(f.AreaOf(field), f.Team(field.Cast).Foes(), func(b *Body) {
			if z.Once {
				// Having met more than it remembers, it takes those that it covered a tick ago as met.
				if field.Met.has(b.Self) || again && field.Met.overflowed() && before.Touches(b.Was, f.KindOf(b).Radius) {
					return
				}
				field.Met.add(b.Self)
			}
			z.Pulse.Apply(f, field.Cast.On(b))
		})
	}
	return true
}

func withoutTeam(f *Fight, fields []Field, team Team) []Field {
	return slices.DeleteFunc(fields, func(field Field) bool { return f.Team(field.Cast) == team })
}
