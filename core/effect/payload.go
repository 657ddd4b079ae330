package effect

import (
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
)

// Payloads happen to the cast's target, and do nothing if it is dead or there is none.

// Hit deals a percentage of the cast's power.
type Hit struct {
	Damage fixed.Num
	Type   combat.DamageType
	DOT    bool   // damage over time
	Then   Effect // happens only if the blow lands
}

// Damage is a plain physical [Hit].
func Damage(percent int64) Hit { return Hit{Damage: fixed.Int(percent)} }

func (h Hit) Apply(f *combat.Fight, c combat.Cast) {
	target := f.Living(c.Target)
	if target == nil {
		return
	}
	blow := combat.Blow{Amount: c.Power.Percent(h.Damage), Type: h.Type, DOT: h.DOT}
	if f.Strike(&c, target, blow) == combat.Landed && h.Then != nil {
		h.Then.Apply(f, c)
	}
}

// Execute kills, bosses included. It belongs behind a health threshold.
type Execute struct{ Cue *Cue }

func (e Execute) Apply(f *combat.Fight, c combat.Cast) {
	if target := f.Living(c.Target); target != nil && f.Execute(&c, target) {
		Show(e).Apply(f, c)
	}
}

// Slay kills anything but a boss, which it only wounds.
type Slay struct{ Cue *Cue }

func (s Slay) Apply(f *combat.Fight, c combat.Cast) {
	if target := f.Living(c.Target); target != nil && f.Slay(&c, target) {
		Show(s).Apply(f, c)
	}
}

// Mend heals a percentage of the target's full health, or a tenth as much for a boss.
type Mend struct{ Share fixed.Num }

func (m Mend) Apply(f *combat.Fight, c combat.Cast) {
	if target := f.Living(c.Target); target != nil {
		share := m.Share
		if f.KindOf(target).Boss {
			share /= 10
		}
		f.Heal(c.Source, target, fixed.Int(f.MaxHP(target)).Percent(share).Whole())
	}
}

// Afflict lays a status for a time.
type Afflict struct {
	Status *Status
	For    fixed.Ticks
}

func (a Afflict) Apply(f *combat.Fight, c combat.Cast) {
	if target := f.Living(c.Target); target != nil {
		f.Afflict(c, target, a.Status, a.For)
	}
}

// Push throws the target away from the caster. Bosses stand firm.
type Push struct{ Distance fixed.Length }

const pushTime = Second / 6

func (p Push) Apply(f *combat.Fight, c combat.Cast) {
	if target := f.Living(c.Target); target != nil && !f.KindOf(target).Boss {
		away := c.Dir
		if from := f.Origin(c); from != target.Pos {
			away = target.Pos.Sub(from).Dir()
		}
		f.Propel(target, away.Times(p.Distance/fixed.Length(pushTime)), pushTime)
	}
}
