package effect

import (
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// The words here are about what only the hero has: weapons, mana, stamina, soul hearts and loot.

// By holds in an item's trigger if a weapon of the hero's set it off. Melee counts both hands.
type By combat.Slot

func (slot By) Holds(f *combat.Fight, c combat.Cast) bool {
	w := f.Book().Weapon(c.Source)
	return w != nil && (w.Slot == combat.Slot(slot) || c.Source == f.Hero.Arms[slot].Weapon)
}

// Moving holds while the stick is held.
type Moving struct{}

func (Moving) Holds(f *combat.Fight, _ combat.Cast) bool { return !f.Hero.Move.IsZero() }

// ManaAbove holds while the hero has mana, and at least this percentage of it.
type ManaAbove struct {
	Share fixed.Num `figure:"above,Above"`
}

func (m ManaAbove) Holds(f *combat.Fight, _ combat.Cast) bool {
	return f.Hero.Mana > 0 && f.Hero.Mana >= f.HeroStat(stat.Mana).Percent(m.Share)
}

// Infuse gives the hero points of mana.
type Infuse struct {
	Mana int64 `figure:"mana,Mana"`
}

func (i Infuse) Apply(f *combat.Fight, c combat.Cast) { f.GainMana(c.Summed(fixed.Int(i.Mana))) }

// Spend does something if the hero can pay for it in mana.
type Spend struct {
	Mana int64 `figure:"mana,Mana"`
	Do   Effect
}

func (s Spend) Apply(f *combat.Fight, c combat.Cast) {
	if cost := fixed.Int(s.Mana); f.Hero.Mana >= cost {
		if f.Hero.Mana < c.Summed(cost) {
			c.More = uint8(f.Hero.Mana/cost - 1)
		}
		f.GainMana(-c.Summed(cost))
		s.Do.Apply(f, c)
	}
}

// Invigorate gives the hero a point of stamina back.
type Invigorate struct{}

func (Invigorate) Apply(f *combat.Fight, _ combat.Cast) {
	f.Hero.Stamina = min(f.Hero.Stamina+1, int32(f.HeroStat(stat.Stamina).Whole()))
}

// Ensoul gives the hero a soul heart, up to so many.
type Ensoul struct {
	Most int64 `figure:"most,At most"`
}

func (e Ensoul) Apply(f *combat.Fight, _ combat.Cast) {
	hero := f.HeroBody()
	hero.Soul = max(min(hero.Soul+combat.HeartHP, e.Most*combat.HeartHP), hero.Soul)
}

// Quicken takes time off the cooldown of every ability.
type Quicken struct {
	By fixed.Ticks `figure:"hurry,Refund"`
}

func (q Quicken) Apply(f *combat.Fight, c combat.Cast) {
	for slot := range f.Hero.Actives {
		c.Source = f.Hero.Actives[slot].Source
		f.Hurry(c, q.By)
	}
}

// Spill drops loot where the cast is aimed. Put it behind a [Throttle], or a horde will pay a fortune.
type Spill struct{ Loot combat.Loot }

func (s Spill) Apply(f *combat.Fight, c combat.Cast) {
	f.Drop(s.Loot, 1, f.Terrain.Slide(f.Origin(c), c.At, 8*Px))
}

// Refund takes a share off what is left of the ability's cooldown. Unlike [Hurry], it never adds up
// with Recovery to no cooldown at all.
type Refund struct {
	Share fixed.Num `figure:"refund,Refund"`
}

// RefundOnKill is a [Refund] for a blow that has just killed its target.
func RefundOnKill(percent int64) Effect { return If{When: Killed{}, Do: Refund{fixed.Int(percent)}} }

func (r Refund) Apply(f *combat.Fight, c combat.Cast) {
	for slot := range f.Hero.Actives {
		if active := &f.Hero.Actives[slot]; active.Source == c.Source {
			f.Hurry(c, fixed.Ticks(fixed.Int(int64(active.Wait)).Percent(r.Share).Whole()))
		}
	}
}
