package combat

import (
	"cmp"

	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// barePower stands in for the hit of an empty weapon slot.
const barePower = 100 * fixed.One

// OffHandShare is the percentage of its damage that a weapon deals in the off hand.
const OffHandShare = 60 * fixed.One

var (
	stills        = [Slots]Flags{Ranged: NoRanged, Melee: NoMelee, OffHand: NoMelee}
	attackMoments = [Slots]Moment{Ranged: OnShoot, Melee: OnSwing, OffHand: OnSwing}
)

// Arm is one of the hero's weapon slots.
type Arm struct {
	Weapon Source
	Wait   fixed.Num // ticks until its next attack is due; below zero, attacks are owed
	Aim    fixed.Vec // the direction of its last attack
}

// Weapon returns what the hero holds in a slot, or nil.
func (f *Fight) Weapon(slot Slot) *Weapon { return f.book.Weapon(f.Hero.Arms[slot].Weapon) }

// WeaponPower returns the hit of the weapon in a slot, before the hero's multipliers.
func (f *Fight) WeaponPower(slot Slot) fixed.Num { return f.powers[slot] }

func (f *Fight) weighWeapons() {
	for slot := range Slots {
		f.powers[slot] = barePower
		if w := f.Weapon(slot); w != nil {
			f.powers[slot] = w.Power(f.Stats(f.HeroBody()))
		}
	}
}

// Power returns the weapon's hit with its grades and mana, before the wielder's multipliers.
func (w *Weapon) Power(s *stat.Sheet) fixed.Num {
	if w.Drain > 0 {
		return stat.WithMana(w.graded(s), s[stat.Mana])
	}
	return w.graded(s)
}

func (w *Weapon) graded(s *stat.Sheet) fixed.Num {
	return w.Grades.Scale(fixed.Int(w.Damage), s[stat.STR], s[stat.DEX], s[stat.INT])
}

// Period returns the ticks between two attacks, which may be a small part of one.
func (w *Weapon) Period(s *stat.Sheet) fixed.Num {
	period := stat.WithAgility(fixed.Int(int64(w.Interval)), s[stat.Agility])
	speed := s[stat.AttackSpeed]
	if w.Slot == Melee {
		speed = speed.Percent(s[stat.SwordSpeed])
	}
	// Rounded up, so that the error never adds an attack to a span that should hold a whole number.
	return period.MulDivUp(100*fixed.One, speed)
}

// ReachWith returns how near an enemy's edge must be for the weapon to attack.
func (w *Weapon) ReachWith(s *stat.Sheet) fixed.Length {
	if w.Slot == Melee {
		return fixed.Length(fixed.Num(w.Reach).Percent(s[stat.Reach]))
	}
	return fixed.Pixels(s[stat.Range].Percent(cmp.Or(w.Range, 100*fixed.One)) * fixed.Num(fixed.Tile/fixed.Px))
}

// wield makes every attack of a slot that falls due in this tick. With nobody in reach the weapon
// waits, ready, and saves nothing up.
func (f *Fight) wield(slot Slot, b *Body) {
	arm, w := &f.Hero.Arms[slot], f.Weapon(slot)
	if f.gathering(slot) {
		arm.Wait -= fixed.One
		return
	}
	var target *Body
	for w != nil && arm.Wait < fixed.One && b.Alive() && b.Flags&(Stunned|stills[slot]) == 0 {
		reach := w.ReachWith(f.Stats(b))
		if target == nil || !target.Alive() {
			if target = f.Nearest(Search{From: b.Pos, Reach: reach, Team: Horde, InSight: true}); target == nil {
				break
			}
		}
		stats := f.Stats(b)
		period := w.Period(stats)
		arm.Aim, arm.Wait = target.Pos.Sub(b.Pos).Dir(), arm.Wait+period
		c := f.CastBy(b).On(target)
		c.Dir, c.Power, c.Reach, c.Source = arm.Aim, f.powers[slot], reach, arm.Weapon
		if w.Drain > 0 && !f.drainMana(w.Drain.Mul(period)/fixed.Num(fixed.Second)) {
			c.Power = w.graded(stats)
		}
		if slot == OffHand {
			c.Power = c.Power.Percent(OffHandShare)
		}
		e := f.emitAt(Attacked, c.Source, target)
		e.Area.Dir, e.Slot = c.Dir, slot
		w.Attack.Apply(f, c)
		f.trigger(attackMoments[slot], &c)
	}
	arm.Wait = max(arm.Wait-fixed.One, 0)
}
