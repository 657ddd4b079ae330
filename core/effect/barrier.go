package effect

import (
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
)

// Barrier keeps foes, bosses included, out of a line or a circle where the cast is aimed, and stops
// their shots there. The caster's side passes freely. It holds for one tick: see [Wall].
type Barrier struct {
	Shape Shape `figure:"-"`
	Cue   *Cue  // shown where a shot is stopped
}

// Wall returns a zone that is a [Barrier] for as long as it lasts. A line should be a tile thick, or
// the fastest shots may jump it.
func Wall(look string, shape Shape, lasts fixed.Ticks) *Zone {
	return &Zone{Look: look, Shape: shape, Lasts: lasts, Beat: Barrier{Shape: shape, Cue: &Cue{Look: "barrier_stop", Sound: "block"}}}
}

func (w Barrier) Apply(f *combat.Fight, c combat.Cast) {
	area, foes := combat.Area{Shape: w.Shape, At: c.At, Dir: c.Dir}, f.Team(c).Foes()
	f.Each(area, foes, func(b *combat.Body) {
		if radius := f.RadiusOf(b); b.Flags&combat.Aloft == 0 {
			b.Pos = f.Terrain.Slide(b.Pos, outside(&area, b, radius), radius)
		}
	})
	f.EachShot(area, foes, func(s *combat.Shot) {
		s.Life = 0
		f.Show(c, w.Cue, combat.Area{At: s.Pos, Dir: s.Cast.Dir})
	})
}

// outside returns the place at an area's edge for a body that has entered it. The side is the one that
// the body came from, so that no press of the crowd squeezes it through.
func outside(area *combat.Area, b *combat.Body, radius fixed.Length) fixed.Vec {
	now, was := b.Pos.Sub(area.At), b.Was.Sub(area.At)
	if area.Width == 0 {
		return area.At.Add(now.Dir().Times(area.Reach + radius))
	}
	along, beside, half := now.Along(area.Dir), now.Beside(area.Dir), area.Width/2+radius
	switch wasAlong := was.Along(area.Dir); {
	case wasAlong < -radius/2:
		along = -radius
	case wasAlong > area.Reach+radius/2:
		along = area.Reach + radius
	case was.Beside(area.Dir) < 0:
		beside = -half
	default:
		beside = half
	}
	return area.At.Add(area.Dir.Times(along)).Add(fixed.V(-area.Dir.Y, area.Dir.X).Times(beside))
}
