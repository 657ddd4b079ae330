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
