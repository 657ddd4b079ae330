package effect

import (
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
)

// Chance holds with a percentage.
type Chance fixed.Num

func (p Chance) Holds(f *combat.Fight, _ combat.Cast) bool { return f.Rand.Chance(fixed.Num(p)) }

// TargetBelow holds while the target is alive with less than this percentage of its health.
type TargetBelow fixed.Num

func (p TargetBelow) Holds(f *combat.Fight, c combat.Cast) bool {
	return below(f, f.Living(c.Target), fixed.Num(p))
}

// CasterBelow is [TargetBelow] for the caster.
type CasterBelow fixed.Num

func (p CasterBelow) Holds(f *combat.Fight, c combat.Cast) bool {
	return below(f, f.Living(c.Caster), fixed.Num(p))
}

func below(f *combat.Fight, b *combat.Body, percent fixed.Num) bool {
	return b != nil && fixed.Int(b.HP) < fixed.Int(f.MaxHP(b)).Percent(percent)
}

// CasterHas holds while the caster bears a status.
type CasterHas struct{ Status *Status }

func (h CasterHas) Holds(f *combat.Fight, c combat.Cast) bool {
	caster := f.Living(c.Caster)
	return caster != nil && f.Has(caster, h.Status)
}

// Shielded holds while the caster has any shield.
type Shielded struct{}

func (Shielded) Holds(f *combat.Fight, c combat.Cast) bool {
	caster := f.Living(c.Caster)
	return caster != nil && caster.Shield > 0
}

// Beyond holds while the cast is aimed further than this from the caster.
type Beyond fixed.Length

func (d Beyond) Holds(f *combat.Fight, c combat.Cast) bool {
	return !f.Origin(c).Within(c.At, fixed.Length(d))
}

// Not holds when another condition does not.
type Not struct{ Condition Condition }

func (n Not) Holds(f *combat.Fight, c combat.Cast) bool { return !n.Condition.Holds(f, c) }

// And holds when every one of its conditions does. It stops at the first that does not.
type And []Condition

func (a And) Holds(f *combat.Fight, c combat.Cast) bool {
	for _, condition := range a {
		if !condition.Holds(f, c) {
			return false
		}
	}
	return true
}

// Or holds when any of its conditions does.
type Or []Condition

func (o Or) Holds(f *combat.Fight, c combat.Cast) bool {
	for _, condition := range o {
		if condition.Holds(f, c) {
			return true
		}
	}
	return false
}

// TargetHas holds while the target bears a status, even if it has just died.
type TargetHas struct{ Status *Status }

func (h TargetHas) Holds(f *combat.Fight, c combat.Cast) bool {
	target := f.Body(c.Target)
	return target != nil && f.Has(target, h.Status)
}

// TargetIs holds while the target has any of these flags, from whatever status.
type TargetIs combat.Flags

func (flags TargetIs) Holds(f *combat.Fight, c combat.Cast) bool {
	target := f.Body(c.Target)
	return target != nil && target.Flags&combat.Flags(flags) != 0
}

// Killed holds once the target is dead.
type Killed struct{}

func (Killed) Holds(f *combat.Fight, c combat.Cast) bool {
	target := f.Body(c.Target)
	return target != nil && target.Stance == combat.Dead
}

// IsBoss holds if the target is a boss.
type IsBoss struct{}

func (IsBoss) Holds(f *combat.Fight, c combat.Cast) bool {
	target := f.Body(c.Target)
	return target != nil && f.KindOf(target).Boss
}

// Foes holds while at least so many foes are within a distance of the caster. A boss is enough alone.
type Foes struct {
	Count  int
	Within fixed.Length
}

func (n Foes) Holds(f *combat.Fight, c combat.Cast) bool {
	count := 0
	f.Each(combat.Area{Shape: Circle(n.Within), At: f.Origin(c)}, f.Team(c).Foes(), func(b *combat.Body) {
		if count++; f.KindOf(b).Boss {
			count += n.Count
		}
	})
	return count >= n.Count
}

// Threatened holds while a blow or a shot will land on the hero within this time.
type Threatened fixed.Ticks

func (t Threatened) Holds(f *combat.Fight, _ combat.Cast) bool {
	_, coming := f.Incoming(fixed.Ticks(t))
	return coming
}

// ShotAt is [Threatened] for shots alone.
type ShotAt fixed.Ticks

func (t ShotAt) Holds(f *combat.Fight, _ combat.Cast) bool {
	_, coming := f.IncomingShot(fixed.Ticks(t))
	return coming
}

// Perfect holds in a status's trigger if the player cast it by hand, no longer ago than this.
type Perfect struct {
	Within fixed.Ticks `figure:"perfect,Perfect window"`
}

func (p Perfect) Holds(f *combat.Fight, c combat.Cast) bool {
	m := markFor(f, c, nil)
	return c.ByHand && m != nil && f.Tick-m.Since <= p.Within
}

// Stacks holds while a status has at least so many stacks.
type Stacks struct {
	Status  *Status
	AtLeast int32 `figure:"needs,Needs"`
}

func (s Stacks) Holds(f *combat.Fight, c combat.Cast) bool {
	m := markFor(f, c, s.Status)
	return m != nil && m.Stacks >= s.AtLeast
}

// EveryNth holds while a status's stacks are a multiple of N.
type EveryNth struct {
	Status *Status
	N      int32 `figure:"nth,Every"`
}

func (e EveryNth) Holds(f *combat.Fight, c combat.Cast) bool {
	m := markFor(f, c, e.Status)
	return m != nil && m.Stacks%e.N == 0
}

// Every holds on one tick in each span of this length. It paces OnTick triggers.
type Every fixed.Ticks

func (e Every) Holds(f *combat.Fight, _ combat.Cast) bool { return f.Tick%fixed.Ticks(e) == 0 }

// Repeats holds for the first casts of a chain of recasts or bounces: with Times 3, for the first two,
// so that a [Recast] behind it makes three in all.
type Repeats struct {
	Times uint8 `figure:"count,Times"`
}

func (r Repeats) Holds(_ *combat.Fight, c combat.Cast) bool { return c.Depth+1 < r.Times }

// Steered holds for an auto-cast while the stick is held, when the hero's feet are the player's.
type Steered struct{}

func (Steered) Holds(f *combat.Fight, c combat.Cast) bool { return !c.ByHand && !f.Hero.Move.IsZero() }
