package effect

import (
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
)

// The words here are for what is always on, and so has no cast to start it and no cooldown to pace it.

// Periodically does something at intervals for as long as its item is owned.
func Periodically(every fixed.Ticks, do Effect) Trigger {
	return Trigger{On: combat.OnTick, If: Every(every), Do: do}
}

// While keeps a status on the hero for as long as a condition holds, or with none, always.
func While(when Condition, s *Status) Trigger {
	renew := Gain(s, Second*2/3)
	if when != nil {
		renew = If{When: when, Do: renew}
	}
	return Periodically(Second/3, renew)
}

// Keep lays zones evenly round the caster, taking the sorts in turn, unless they are there already.
type Keep struct {
	Count int `figure:"count,Count"`
	Zones []*Zone
}

func (k Keep) Apply(f *combat.Fight, c combat.Cast) {
	if f.Laid(k.Zones[0]) > 0 {
		return
	}
	for n := range k.Count {
		z := k.Zones[n%len(k.Zones)]
		c.Dir = (fixed.FullTurn * fixed.Angle(n) / fixed.Angle(k.Count)).Dir()
		c.At = f.Origin(c).Add(c.Dir.Times(z.Orbit))
		f.Place(c, z)
	}
}

// Throttle does something, and then not again until a cooldown has passed, which the caster bears as
// a status. Recovery shortens it, and Empower leaves it alone.
type Throttle struct {
	Rest     *Status
	Cooldown fixed.Ticks `figure:"cooldown,Cooldown"`
	Do       Effect      // may be nil, to start the cooldown only
}

func (t Throttle) Apply(f *combat.Fight, c combat.Cast) {
	caster := f.Living(c.Caster)
	if caster == nil || f.Has(caster, t.Rest) {
		return
	}
	c.More = 0 // the first of a bundle starts the cooldown
	plain := c
	plain.Boost = 0
	if f.Afflict(plain, caster, t.Rest, f.Hastened(t.Cooldown)); t.Do != nil {
		t.Do.Apply(f, c)
	}
}

// Unrevived holds until the fight's one revive has been used.
type Unrevived struct{}

func (Unrevived) Holds(f *combat.Fight, _ combat.Cast) bool { return !f.Hero.Revived }

// Ration does something only so many times, however many arrows ask for it. It keeps count in a
// status on the caster, and does nothing without it.
type Ration struct {
	Tally *Status
	Most  int64 `figure:"most,At most"`
	Do    Effect
}

// Rationed starts a [Ration]'s count afresh, for a time.
func Rationed(tally *Status, lasts fixed.Ticks) Effect {
	return Each{Clear{Status: tally}, Gain(tally, lasts)}
}

func (r Ration) Apply(f *combat.Fight, c combat.Cast) {
	if caster := f.Living(c.Caster); caster != nil {
		if m := f.MarkOf(caster, r.Tally); m != nil && m.Stored.Whole() < r.Most {
			m.Stored += fixed.One
			r.Do.Apply(f, c)
		}
	}
}
