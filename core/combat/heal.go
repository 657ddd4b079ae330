package combat

import (
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// leechPercent of full health is the most that lifesteal heals in any one second.
const leechPercent = 25

// reviveGrace is how long hits cannot land on a hero who has just been brought back.
const reviveGrace = fixed.Second

// Revive answers a lethal blow by leaving the hero with some health. Whatever grants it, it works
// once in a fight, and reports whether it did.
func (f *Fight) Revive(source Source, hp int64) bool {
	b := f.HeroBody()
	if f.Hero.Revived || b.HP > 0 || !b.Alive() {
		return false
	}
	f.Hero.Revived, b.HitAt = true, f.Tick+reviveGrace
	f.mend(source, b, max(hp, 1))
	return true
}

// Shelter adds to a body's shield, up to half its full health.
func (f *Fight) Shelter(b *Body, amount int64) {
	b.Shield = max(min(fixed.Add(b.Shield, amount), f.MaxHP(b)/2), b.Shield)
}

// Heal restores health, up to the maximum, and returns how much it restored. The hero's Healing
// stat scales it.
func (f *Fight) Heal(source Source, b *Body, amount int64) int64 {
	if b.IsHero() && amount > 0 {
		amount = accrue(&f.Hero.HealOwed, fixed.Int(amount).Percent(f.HeroStat(stat.Healing)), 1)
	}
	return f.mend(source, b, amount)
}

// mend is [Fight.Heal] for lifesteal and revives, which have limits of their own.
func (f *Fight) mend(source Source, b *Body, amount int64) int64 {
	amount = min(amount, f.MaxHP(b)-b.HP)
	if !b.Alive() || amount <= 0 {
		return 0
	}
	b.HP += amount
	f.emitAt(Healed, source, b).Amount = amount
	return amount
}

// Leech heals the hero by stolen life, within the limit that all lifesteal shares.
func (f *Fight) Leech(source Source, amount fixed.Num) {
	h, b := &f.Hero, f.HeroBody()
	due := accrue(&h.LeechOwed, amount, 1)
	if due == 0 {
		return
	}
	allowed := max(f.MaxHP(b)*leechPercent/100, 1) - h.LeechedSum
	healed := f.mend(source, b, min(due, allowed))
	h.Leeched[f.Tick%fixed.Second] += healed
	h.LeechedSum += healed
}
