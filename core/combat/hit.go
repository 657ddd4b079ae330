package combat

import (
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// DamageType is the element of a blow. Only physical damage can be blocked.
type DamageType uint8

const (
	Physical DamageType = iota
	Fire
	Frost
	Lightning
	Poison
	Holy
	Void
)

const (
	// HeartHP is a heart, and a soul heart.
	HeartHP = 20
	// HeroGrace is how long hits cannot land on the hero after one has.
	HeroGrace = fixed.Second * 2 / 5
	// shieldDelay is how long a body must go unhurt before its shield recharges.
	shieldDelay = 4 * fixed.Second

	bossSlayPercent = 5
	bossSlayGap     = 2 * fixed.Second
)

// Blow is damage on its way to a body, before the attacker's multipliers.
type Blow struct {
	Amount fixed.Num
	Type   DamageType
	// DOT is damage over time: it skips dodge, block, armor and plating, and is not a hit.
	DOT  bool
	Shot bool // it came by projectile
	Sure bool // it cannot be dodged, blocked or guarded
	// Raw is damage that has been through the attacker's multipliers already, such as overkill.
	Raw            bool
	Crit, Piercing fixed.Num // added to the attacker's

	killsAlone bool // what follows it may ask whether it has killed, which only one of a bundle has
}

// Outcome is what became of a blow.
type Outcome uint8

const (
	Evaded  Outcome = iota // dodged, or the target was beyond harm
	Stopped                // blocked
	Landed
)

// Strike is the one way in which hero, ally and enemy are damaged. Of a bundle it takes as many as
// fare alike, and leaves that count in c; the rest are the caller's to strike with again.
func (f *Fight) Strike(c *Cast, target *Body, blow Blow) Outcome {
	if f.beyondHarm(target) {
		return Evaded
	}
	if c.More > 0 && f.particular(target) {
		c.More = 0
	}
	avoidable := !blow.DOT && !blow.Sure
	if avoidable && target.Flags&guarding != 0 && f.guarded(c, target, &blow) {
		return Stopped
	}
	// The guard comes first, so that a parry just after a wound is not wasted.
	if !blow.DOT && f.Tick < target.HitAt {
		return Evaded
	}
	attacker := f.offence(c, blow.Type)
	defender := f.Stats(target)

	if avoidable {
		if f.Rand.Chance(attacker.blindness) || f.Rand.Chance(stat.Against(defender[stat.Dodge], attacker.accuracy)) {
			f.emitFor(Missed, c, target)
			f.react(OnDodge, target, c, blow.Amount.Whole())
			return Evaded
		}
		if blow.Type == Physical && f.Rand.Chance(defender[stat.Block]) {
			f.emitFor(Blocked, c, target).Area.Dir = c.Dir
			f.react(OnBlock, target, c, blow.Amount.Whole())
			return Stopped
		}
	}

	damage, crit := c.Empowered(blow.Amount).Percent(defender[stat.Taken]), false
	if !blow.Raw {
		damage = damage.Percent(attacker.damage).Percent(100*fixed.One - attacker.suppression)
		if crit = f.Rand.Chance(attacker.crit + blow.Crit); crit {
			damage = damage.Percent(attacker.critDamage)
		} else {
			damage = damage.Percent(attacker.nonCrit)
		}
		damage = stat.WithStrength(damage, attacker.strength)
	}
	amount := damage.Whole()
	if !blow.DOT {
		amount = stat.ThroughArmor(damage, stat.Against(defender[stat.Armor], attacker.piercing+blow.Piercing))
		amount = max(amount-defender[stat.Plating].Whole(), 0)
	}

	f.trim(c, target, amount, blow.killsAlone)
	c.Element = blow.Type
	total := amount * int64(c.Count())
	f.blows += c.Count()
	e := f.emitFor(Hit, c, target)
	e.Amount, e.Crit, e.DOT, e.Damage, e.Area.Dir = total, crit, blow.DOT, blow.Type, c.Dir
	removed := f.wound(c, target, total)
	if attacker.lifesteal > 0 && c.Breed == heroBreed && !target.IsHero() {
		f.Leech(f.creditFor(stat.Lifesteal), fixed.Int(removed).Percent(attacker.lifesteal))
	}
	if target.HP == 0 {
		f.kill(*c, target, min(total-removed, amount))
	}
	if !blow.DOT {
		f.afterHit(c, target, amount, crit, attacker.luckyHit)
	}
	return Landed
}

func (f *Fight) beyondHarm(b *Body) bool {
	return !b.Alive() || b.Flags&Immune != 0 || b.IsHero() && f.Rolling()
}

// offence is the attacker's part in a hit, copied out because a trigger may change the sheet.
type offence struct {
	accuracy, piercing, damage, suppression, strength fixed.Num
	crit, critDamage, lifesteal, luckyHit, blindness  fixed.Num
	nonCrit                                           fixed.Num
}

func (f *Fight) offence(c *Cast, t DamageType) offence {
	s := f.CasterStats(c)
	damage := s[stat.Damage].Percent(s[stat.PhysicalDamage+stat.Stat(t)])
	if c.Chain[0] != 0 {
		damage = damage.Percent(s[stat.TriggerDamage])
	}
	if c.Breed != heroBreed && f.Breeds[c.Breed].Team == Heroes {
		damage = damage.Percent(f.HeroStat(stat.CompanionDamage))
	}
	return offence{
		s[stat.Accuracy], s[stat.Piercing], damage, s[stat.Suppression], s[stat.Strength],
		s[stat.Crit], s[stat.CritDamage], s[stat.Lifesteal], s[stat.LuckyHit], s[stat.Blindness],
		s[stat.NonCritDamage],
	}
}

// CasterStats is [Fight.Stats] for a caster, who may be gone by now.
func (f *Fight) CasterStats(c *Cast) *stat.Sheet {
	if b := f.Body(c.Caster); b != nil {
		return f.Stats(b)
	}
	return &f.Breeds[c.Breed].stats
}

// wound takes damage from the shield, then soul hearts, then HP, and returns the HP removed.
func (f *Fight) wound(c *Cast, b *Body, amount int64) int64 {
	shielded := min(amount, b.Shield)
	souled := min(amount-shielded, b.Soul)
	removed := min(amount-shielded-souled, b.HP)
	if b.Flags&Undying != 0 {
		removed = min(removed, b.HP-1)
	}
	b.Shield, b.Soul, b.HP = b.Shield-shielded, b.Soul-souled, b.HP-removed
	if amount > 0 {
		b.ShieldAt = f.Tick + shieldDelay
	}
	if f.Breeds[c.Breed].Team == Heroes && !b.IsHero() {
		f.Dealt[c.Source] = fixed.Add(f.Dealt[c.Source], removed)
	}
	return removed
}

func (f *Fight) afterHit(c *Cast, target *Body, amount int64, crit bool, luckyHit fixed.Num) {
	if target.IsHero() {
		target.HitAt = max(target.HitAt, f.Tick+HeroGrace)
	}
	on := *c // Cast.On would copy it twice, in the hottest path
	on.Target, on.At, on.Amount = target.Self, target.Pos, fixed.Int(amount)
	f.trigger(OnFinish, &on)
	if f.Rand.Chance(luckyHit) {
		f.trigger(OnLuckyHit, &on)
	}
	f.trigger(OnHit, &on)
	if crit {
		f.trigger(OnCrit, &on)
	}
	if target.Alive() {
		f.react(OnHurt, target, c, amount)
	}
}

// Execute kills a body outright, a boss too. It is for what a health threshold has already allowed.
func (f *Fight) Execute(c *Cast, target *Body) bool {
	return f.cut(c, target, fixed.Add(target.HP, target.Shield+target.Soul))
}

// Slay is every other instant kill. From a boss it takes a small share of full health instead, and
// not again for a while. It reports whether it did anything.
func (f *Fight) Slay(c *Cast, target *Body) bool {
	if !f.KindOf(target).Boss {
		return f.Execute(c, target)
	}
	if f.Tick < target.SlainAt || f.beyondHarm(target) {
		return false
	}
	target.SlainAt = f.Tick + bossSlayGap
	return f.cut(c, target, max(f.MaxHP(target)*bossSlayPercent/100, 1))
}

// cut removes an exact amount, which no stat changes.
func (f *Fight) cut(c *Cast, target *Body, amount int64) bool {
	if f.beyondHarm(target) {
		return false
	}
	e := f.emitAt(Hit, c.Source, target)
	e.Amount, e.Instant = amount, true
	if f.wound(c, target, amount); target.HP == 0 {
		f.kill(*c, target, 0)
	}
	return true
}

func (f *Fight) kill(c Cast, b *Body, overkill int64) {
	c.More = 0 // a body dies once
	if f.react(OnLethal, b, &c, overkill); b.HP > 0 || !b.Alive() {
		return
	}
	b.Stance = Dead
	f.emitAt(Killed, c.Source, b).Area.Dir = c.Dir
	if b.IsHero() {
		f.Hero.KilledBy = c.Source
	} else {
		f.fallen = append(f.fallen, b.Self.Slot)
	}
	if breed := &f.Breeds[b.Breed]; breed.Team == Horde && breed.kind.XP > 0 {
		f.Drop(Gem, breed.kind.XP, b.Pos)
	}
	on := c.On(b)
	on.Amount = fixed.Int(overkill)
	f.trigger(OnKill, &on)
	f.react(OnDeath, b, &c, overkill)
}
