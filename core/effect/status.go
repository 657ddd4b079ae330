package effect

import (
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
)

// In the words here, a nil status is the one whose pulse, end or trigger is running, which lets a
// status speak of itself. Those that read a status look on the target first, and then on the caster.

// RestOfWave outlasts any fight: it is what "permanent" means.
const RestOfWave = 3600 * Second

func which(f *combat.Fight, c combat.Cast, s *Status) *Status {
	if s == nil {
		return f.StatusOf(c)
	}
	return s
}

func bearer(f *combat.Fight, c combat.Cast, s *Status) (*combat.Body, *combat.Mark) {
	for _, h := range [...]combat.Handle{c.Target, c.Caster} {
		if b := f.Body(h); b != nil && s != nil {
			if m := f.MarkOf(b, s); m != nil {
				return b, m
			}
		}
	}
	return nil, nil
}

func markFor(f *combat.Fight, c combat.Cast, s *Status) *combat.Mark {
	_, m := bearer(f, c, which(f, c, s))
	return m
}

// Afflict lays a status on the target for a time.
type Afflict struct {
	Status *Status
	For    fixed.Ticks
	Power  fixed.Num // the percentage of the cast's power that it works with; zero is all
}

// Lay is an [Afflict].
func Lay(s *Status, lasts fixed.Ticks) Afflict { return Afflict{Status: s, For: lasts} }

// Gain lays a status on the caster.
func Gain(s *Status, lasts fixed.Ticks) Effect { return Self{Do: Lay(s, lasts)} }

// Fester lays [Bleed], [Burn] or [Poison], to deal a percentage of the cast's power each second.
func Fester(s *Status, perSecond int64, lasts fixed.Ticks) Afflict {
	return Afflict{Status: s, For: lasts, Power: fixed.Int(perSecond)}
}

func (a Afflict) Apply(f *combat.Fight, c combat.Cast) {
	if target := f.Living(c.Target); target != nil {
		if a.Power != 0 {
			c.Power = c.Power.Percent(a.Power)
		}
		f.Afflict(c, target, which(f, c, a.Status), a.For)
	}
}

// Clear takes a status off, without its end.
type Clear struct{ Status *Status }

func (k Clear) Apply(f *combat.Fight, c combat.Cast) {
	s := which(f, c, k.Status)
	if b, _ := bearer(f, c, s); b != nil {
		f.Clear(b, s)
	}
}

// End has a status run out now, with its end.
type End struct{ Status *Status }

func (e End) Apply(f *combat.Fight, c combat.Cast) {
	s := which(f, c, e.Status)
	if b, _ := bearer(f, c, s); b != nil {
		f.End(b, s)
	}
}

// Cleanse takes off the target every status that its foes laid.
type Cleanse struct{}

func (Cleanse) Apply(f *combat.Fight, c combat.Cast) {
	if target := f.Living(c.Target); target != nil {
		f.Cleanse(target)
	}
}

// Extend makes a status last longer, up to a limit on all its time.
type Extend struct {
	Status *Status
	By     fixed.Ticks `figure:"extend,Adds"`
	Limit  fixed.Ticks `figure:"limit,Up to"`
}

func (e Extend) Apply(f *combat.Fight, c combat.Cast) {
	if m := markFor(f, c, e.Status); m != nil {
		m.Until = max(min(m.Until+e.By, m.Since+e.Limit), m.Until)
	}
}

// Store adds the cast's Amount to what a status has stored.
type Store struct{ Status *Status }

func (s Store) Apply(f *combat.Fight, c combat.Cast) {
	if m := markFor(f, c, s.Status); m != nil {
		m.Stored = fixed.Add(m.Stored, c.Summed(c.Amount))
	}
}

// Release empties what a status has stored, and does something with that as the Amount.
type Release struct {
	Status *Status
	Do     Effect
}

func (r Release) Apply(f *combat.Fight, c combat.Cast) {
	if m := markFor(f, c, r.Status); m != nil && m.Stored > 0 {
		c.Amount, m.Stored, c.More = m.Stored, 0, 0
		r.Do.Apply(f, c)
	}
}

// PerStack does something with more power for each stack of a status.
type PerStack struct {
	Status *Status
	Bonus  fixed.Num `figure:"per_stack,Each stack"`
	Do     Effect
}

func (p PerStack) Apply(f *combat.Fight, c combat.Cast) {
	if m := markFor(f, c, p.Status); m != nil {
		c.Power = c.Power.Percent(fixed.Add(100*Percent, p.Bonus.Mul(fixed.Int(int64(m.Stacks)))))
	}
	p.Do.Apply(f, c)
}

func (p PerStack) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	return combat.Foretell(p.Do, f, c, areas)
}

// Spread, in a status's pulse or trigger, passes it to the nearest foes of its layer that lack it.
// With no time of its own, each gets what the bearer has left, so a plague burns out.
type Spread struct {
	Reach fixed.Length `figure:"spread,Spreads"`
	Count int
	For   fixed.Ticks
	Cue   *Cue // shown along the line to each
}

func (s Spread) Apply(f *combat.Fight, c combat.Cast) {
	status := f.StatusOf(c)
	from, m := bearer(f, c, status)
	if m == nil {
		return
	}
	carried, lasts := m.Cast, s.For
	if lasts == 0 {
		lasts = m.Until - f.Tick
	}
	for left := s.Count; left > 0 && lasts > 0; left-- {
		b := nearestWithout(f, from.Pos, s.Reach, f.Team(c).Foes(), status)
		if b == nil {
			return
		}
		f.Afflict(reach(f, carried, from.Pos, b, s.Cue), b, status, lasts)
	}
}

// nearestWithout returns the nearest body of a team that lacks a status and would not shrug it off, or nil.
func nearestWithout(f *combat.Fight, at fixed.Vec, within fixed.Length, team combat.Team, s *Status) (nearest *combat.Body) {
	least := fixed.Far.Sq()
	f.Each(combat.Area{Shape: Circle(within), At: at}, team, func(b *combat.Body) {
		if sq := b.Pos.Sub(at).LenSq(); sq < least && b.Flags&(combat.Immune|combat.Unstoppable) == 0 && !f.Has(b, s) {
			nearest, least = b, sq
		}
	})
	return nearest
}

// Drain, in a channel's status, spends a point of stamina, or else ends the channel. What auto-cast
// began leaves the last point.
type Drain struct{}

func (Drain) Apply(f *combat.Fight, c combat.Cast) {
	if f.Hero.Stamina > 1 || f.Hero.Stamina == 1 && c.ByHand {
		f.SpendStamina(1)
	} else {
		End{}.Apply(f, c)
	}
}

// Anew lays a status whose end is its point. If the target bears it already, the old one comes to its
// end first: merely renewed, it would never end for a hero who recovers fast enough.
type Anew struct{ Lay Afflict }

func (a Anew) Apply(f *combat.Fight, c combat.Cast) {
	if target := f.Living(c.Target); target != nil {
		if m := f.MarkOf(target, a.Lay.Status); m != nil && a.Lay.Status.End != nil {
			old := m.Cast.On(target)
			old.Amount = m.Stored
			f.Clear(target, a.Lay.Status)
			a.Lay.Status.End.Apply(f, old)
		}
	}
	a.Lay.Apply(f, c)
}

// Exactly does something as if its source had never been empowered. It is for what must not grow: a
// drawback, a wait, an immunity, or a status that is timed to a landing.
type Exactly struct{ Do Effect }

// GainExactly is a [Gain] that Empower leaves alone.
func GainExactly(s *Status, lasts fixed.Ticks) Effect { return Exactly{Gain(s, lasts)} }

func (e Exactly) Apply(f *combat.Fight, c combat.Cast) {
	c.Boost = 0
	e.Do.Apply(f, c)
}
