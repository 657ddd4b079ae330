package combat

import (
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const (
	// RollTime is how long a roll lasts.
	RollTime = fixed.Second * 3 / 10
	rollStep = 16 * fixed.Px / 3

	staminaDelay = 3 * fixed.Second
	staminaPoint = fixed.Second / 2

	// shieldTime is how long an empty shield takes to fill.
	shieldTime = 2 * fixed.Second
)

// Hero is what the hero has beyond a body.
type Hero struct {
	Move      fixed.Vec // the stick, as last given
	Arms      [Slots]Arm
	Actives   [ActiveSlots]Active
	Strain    fixed.Ticks // of being beyond harm
	Spent     bool
	Revived   bool // one revive a fight is all that any number of sources give
	Stamina   int32
	StaminaAt fixed.Ticks // when the next point comes back
	Mana      fixed.Num
	RollUntil fixed.Ticks
	KilledBy  Source

	// Fractions of a point that are owed, so that small rates add up exactly.
	RegenOwed, ShieldOwed, LeechOwed, HealOwed fixed.Num
	// Leeched is what lifesteal healed in each tick of the last second, and LeechedSum its total.
	Leeched    [fixed.Second]int64
	LeechedSum int64
}

// Rolling reports whether the hero is in a roll.
func (f *Fight) Rolling() bool { return f.Tick < f.Hero.RollUntil }

// CanRoll reports whether a roll would start now.
func (f *Fight) CanRoll() bool {
	b := f.HeroBody()
	return b.Alive() && f.Hero.Stamina > 0 && !f.Rolling() && b.Flags&(Stunned|Rooted) == 0
}

func (f *Fight) heroActs(in Input) {
	b := f.HeroBody()
	if !b.Alive() {
		f.Hero.Move = fixed.Vec{}
		return
	}
	stick := fixed.Around(fixed.Vec{}, fixed.Far).Clamp(in.Move)
	f.Hero.Move = stick.AtMost(fixed.Px)
	if !stick.IsZero() {
		b.Facing = stick.Dir()
	}
	if f.Tick == 0 {
		f.triggerOnSelf(OnStart, b)
	}
	f.recover(b)
	f.strain(b)
	if in.Roll && f.CanRoll() {
		f.roll(b)
	}
	f.useAbilities(&in.Orders)
	f.triggerOnSelf(OnTick, b)
	f.grid.hero().solid = b.Flags&Phasing == 0 && !f.Rolling()
	for slot := range Slots {
		f.wield(slot, b)
	}
}

func (f *Fight) roll(b *Body) {
	f.SpendStamina(1)
	f.Hero.RollUntil = f.Tick + RollTime
	b.HitAt = max(b.HitAt, f.Hero.RollUntil)
	f.Propel(b, b.Facing.Times(fixed.Length(fixed.Num(rollStep).Percent(f.Stats(b).Pace()))), RollTime)
	f.emitAt(Rolled, f.Breeds[heroBreed].Kind, b).Area.Dir = b.Facing
	f.triggerOnSelf(OnRoll, b)
}

func (f *Fight) triggerOnSelf(m Moment, b *Body) {
	if len(f.Breeds[b.Breed].hooks[m]) > 0 || b.answers.has(m) {
		c := f.CastBy(b)
		c.Power = f.power(&c, OfBest)
		f.trigger(m, &c)
	}
}

// SpendStamina takes stamina, and starts the wait for it to come back.
func (f *Fight) SpendStamina(points int32) {
	f.Hero.Stamina = max(f.Hero.Stamina-points, 0)
	f.Hero.StaminaAt = f.Tick + f.Hastened(staminaDelay) + staminaPoint
}

// Hastened returns a wait of the hero's, shortened by the Cooldown stat.
func (f *Fight) Hastened(wait fixed.Ticks) fixed.Ticks {
	return fixed.Ticks(fixed.Int(int64(wait)).Percent(100*fixed.One - f.HeroStat(stat.Cooldown)).Whole())
}

// recover brings back stamina, mana, health and shield, and frees a tick's worth of the lifesteal limit.
func (f *Fight) recover(b *Body) {
	h, stats := &f.Hero, f.Stats(b)
	if f.Tick >= h.StaminaAt && int64(h.Stamina) < stats[stat.Stamina].Whole() {
		h.Stamina++
		h.StaminaAt = f.Tick + staminaPoint
	}
	f.GainMana(manaRate.Percent(stats[stat.ManaRegen]) / fixed.Num(fixed.Second))
	if full := stats[stat.Shield]; f.Tick >= b.ShieldAt && b.Shield < full.Whole() {
		b.Shield = min(b.Shield+accrue(&h.ShieldOwed, full, shieldTime), full.Whole())
	}
	f.Heal(f.creditFor(stat.Regen), b, accrue(&h.RegenOwed, stats[stat.Regen], fixed.Second))

	oldest := &h.Leeched[f.Tick%fixed.Second]
	h.LeechedSum, *oldest = h.LeechedSum-*oldest, 0
}

// accrue adds one tick of a rate, amount per period, to what is owed and pays out the whole points.
func accrue(owed *fixed.Num, amount fixed.Num, period fixed.Ticks) int64 {
	point := fixed.Num(period) * fixed.One
	*owed = fixed.Add(*owed, amount)
	paid := int64(*owed / point)
	*owed %= point
	return paid
}

// creditFor returns what gives the hero most of a stat: an item, or else a status.
func (f *Fight) creditFor(s stat.Stat) Source {
	breed, b := &f.Breeds[heroBreed], f.HeroBody()
	source := breed.credit[s]
	if source == breed.Kind && b.Flags&modded != 0 && f.Stat(b, s) > 0 {
		f.eachMod(b, func(mod *stat.Mod, m *Mark) {
			if mod.Stat == s {
				source = m.Cast.Source
			}
		})
	}
	return source
}

func (f *Fight) advanceHero() {
	b := f.HeroBody()
	var step fixed.Vec
	switch {
	case !b.Alive():
		b.Was = b.Pos
		return
	case f.Tick < b.DriftUntil:
		step = b.Drift
	case b.Flags&(Stunned|Rooted) == 0:
		step = f.Hero.Move.Times(b.Stride)
	}
	f.move(b, step)
}
