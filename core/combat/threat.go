package combat

import "cindercrown/core/fixed"

// Threat is a telegraph: an area that the horde is about to strike.
type Threat struct {
	Area
	Left, Total fixed.Ticks // of the warning
	Source      Source
}

// Threats appends every telegraph there is. The areas come from the very effects that will strike,
// so a warning cannot differ from its blow.
func (f *Fight) Threats(threats []Threat) []Threat {
	for i := range f.Bodies {
		if b := &f.Bodies[i]; b.Stance == WindingUp && f.TeamOf(b) == Horde && b.Flags&Confused == 0 {
			a, c := f.attackOf(b)
			threats = f.foretell(threats, a.Do, c, Threat{Left: b.Until - f.Tick, Total: f.Paced(b, a.WindUp)})
		}
	}
	for i := range f.Fields {
		if field := &f.Fields[i]; f.Team(field.Cast) == Horde {
			z := f.book.zones.all[field.Zone]
			threats = f.foretell(threats, z.End, field.Cast, Threat{Left: field.Until - f.Tick, Total: z.Lasts})
		}
	}
	return threats
}

func (f *Fight) foretell(threats []Threat, e Effect, c Cast, t Threat) []Threat {
	f.foretold = Foretell(e, f, c, f.foretold[:0])
	for _, t.Area = range f.foretold {
		t.Source = c.Source
		threats = append(threats, t)
	}
	return threats
}

// Foretell appends the areas that an effect would strike, if it is one that can tell.
func Foretell(e Effect, f *Fight, c Cast, areas []Area) []Area {
	if teller, ok := e.(Foreteller); ok {
		return teller.Foretell(f, c, areas)
	}
	return areas
}
