package effect

import (
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
)

// Charged does something after a wind-up, during which the caster may move. Its aim follows the foe
// that it was cast at, or if that one dies the next that an aim picks. Cast at a place, it keeps its
// direction and has no target.
func Charged(look string, windUp fixed.Ticks, next combat.Aim, do Effect) Effect {
	return charged{windUp, &Status{Name: "wind-up", Look: look, Every: 1, Pulse: tracking{next, do}}}
}

type charged struct {
	WindUp fixed.Ticks `figure:"wind_up,Wind-up"`
	Status *Status
}

func (ch charged) Apply(f *combat.Fight, c combat.Cast) {
	if target := f.Living(c.Target); target == nil || !target.Pos.Within(c.At, f.RadiusOf(target)) {
		c.Target = combat.Handle{}
	}
	if caster := f.Living(c.Caster); caster != nil {
		f.Afflict(c, caster, ch.Status, ch.WindUp)
	}
}

func (ch charged) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	return combat.Foretell(ch.Status.Pulse.(tracking).Do, f, c, areas)
}

// tracking is the wind-up's pulse. It keeps the aim in the status's own cast, and lets go in the last tick.
type tracking struct {
	Next combat.Aim
	Do   Effect
}

func (t tracking) Apply(f *combat.Fight, c combat.Cast) {
	m, from := markFor(f, c, nil), f.Origin(c)
	target := f.Living(m.Cast.Target)
	if target == nil && m.Cast.Target != (combat.Handle{}) {
		target = f.Select(combat.Search{From: from, Reach: c.Reach, Team: f.Team(c).Foes(), InSight: true}, t.Next)
	}
	if target != nil {
		m.Cast = reach(f, m.Cast, from, target, nil)
	}
	if f.Tick >= m.Until {
		t.Do.Apply(f, m.Cast)
	}
}
