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
	DOT bool
}

// Outcome is what became of a blow.
type Outcome uint8

const (
	Evaded  Outcome = iota // dodged, or the target was beyond harm
	Stopped                // blocked
	Landed
)

// Strike is the one way in which hero, ally and enemy are damaged.
func (f *Fight) Strike(c *Cast, target *Body, blow Blow) Outcome {
	if f.beyondHarm(target) || !blow.DOT && f.Tick < target.HitAt {
		return Evaded
	}
	attacker := f.offence(c)
	defender := f.Stats(target)

	if !blow.DOT {
		if f.Rand.Chance(stat.Against(defender[stat.Dodge], attacker.accuracy)) {
			f.emitAt(Missed, c.Source, target)
			f.react(OnDodge, target, c)
			return Evaded
		}
		if blow.Type == Physical && f.Rand.Chance(defender[stat.Block]) {
			f.emitAt(Blocked, c.Source, target).Area.Dir = c.Dir
			f.react(OnBlock, target, c)
			return Stopped
		}
	}

	damage := blow.Amount.Percent(attacker.damage).Percent(100*fixed.One - attacker.suppression)
	crit := f.Rand.Chance(attacker.crit)
	if crit {
		damage = damage.Percent(attacker.critDamage)
	}
	damage = stat.WithStrength(damage, attacker.strength)
	amount := damage.Whole()
	if !blow.DOT {
		amount = stat.ThroughArmor(damage, stat.Against(defender[stat.Armor], attacker.piercing))
		amount = max(amount-defender[stat.Plating].Whole(), 0)
	}

	e := f.emitAt(Hit, c.Source, target)
	e.Amount, e.Crit, e.DOT, e.Damage, e.Area.Dir = amount, crit, blow.DOT, blow.Type, c.Dir
	removed := f.wound(c, target, amount)
	if attacker.lifesteal > 0 && c.Breed == heroBreed && !target.IsHero() {
		f.leech(fixed.Int(removed).Percent(attacker.lifesteal))
	}
	if target.HP == 0 {
		f.kill(c, target)
	}
	if !blow.DOT {
		f.afterHit(c, target, crit, attacker.luckyHit)
	}
	return Landed
}

func (f *Fight) beyondHarm(b *Body) bool {
	return !b.Alive() || b.Flags&Immune != 0 || b.IsHero() && f.Rolling()
}

// offence is the attacker's part in a hit, copied out because [Fight.Stats] may reuse its sheet.
type offence struct {
	accuracy, piercing, damage, suppression, strength fixed.Num
	crit, critDamage, lifesteal, luckyHit             fixed.Num
}

func (f *Fight) offence(c *Cast) offence {
	s := f.CasterStats(c)
	return offence{
		s[stat.Accuracy], s[stat.Piercing], s[stat.Damage], s[stat.Suppression], s[stat.Strength],
		s[stat.Crit], s[stat.CritDamage], s[stat.Lifesteal], s[stat.LuckyHit],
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
	b.Shield, b.Soul, b.HP = b.Shield-shielded, b.Soul-souled, b.HP-removed
	b.ShieldAt = f.Tick + shieldDelay
	if f.Breeds[c.Breed].Team == Heroes && !b.IsHero() {
		f.Dealt[c.Source] = fixed.Add(f.Dealt[c.Source], removed)
	}
	return removed
}

func (f *Fight) afterHit(c *Cast, target *Body, crit bool, luckyHit fixed.Num) {
	if target.IsHero() {
		target.HitAt = f.Tick + HeroGrace
	}
	on := c.On(target)
	f.trigger(OnHit, &on)
	if crit {
		f.trigger(OnCrit, &on)
	}
	if f.Rand.Chance(luckyHit) {
		f.trigger(OnLuckyHit, &on)
	}
	if target.Alive() {
		f.react(OnHurt, target, c)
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
	f.emitAt(Hit, c.Source, target).Amount = amount
	if f.wound(c, target, amount); target.HP == 0 {
		f.kill(c, target)
	}
	return true
}

func (f *Fight) kill(c *Cast, b *Body) {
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
	f.trigger(OnKill, &on)
	f.react(OnDeath, b, c)
}

// Heal restores health, up to the maximum, and returns how much it restored.
func (f *Fight) Heal(source Source, b *Body, amount int64) int64 {
	amount = min(amount, f.MaxHP(b)-b.HP)
	if !b.Alive() || amount <= 0 {
		return 0
	}
	b.HP += amount
	f.emitAt(Healed, source, b).Amount = amount
	return amount
}
