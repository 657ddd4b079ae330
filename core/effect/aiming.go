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
