package stat

import "cindercrown/core/fixed"

// Sheet is a value for every stat, in the units that players read: 5% crit is 5.
type Sheet [Count]fixed.Num

// Values is how content declares part of a sheet.
type Values [Count]float64

// With returns the sheet with the declared values, those that are not zero, set.
func (s Sheet) With(values Values) Sheet {
	for i, v := range values {
		if v != 0 {
			s[i] = fixed.Of(v)
		}
	}
	return s
}

// Plain is the sheet on which no stat has any effect.
var Plain = Sheet{}.With(Values{
	MaxHP: 1, Strength: 1, Agility: 50, CritDamage: 200, Damage: 100,
	AttackSpeed: 100, SwordSpeed: 100, ShotSpeed: 100, XPGain: 100, Reach: 100, Taken: 100,
})

// Hero is the base hero.
var Hero = Plain.With(Values{
	MaxHP: 100, Crit: 5, Armor: 5, Dodge: 10, Speed: 150, Range: 10, Stamina: 3, PickupRange: 64,
})

// Mod changes one stat.
type Mod struct {
	Stat   Stat
	Amount fixed.Num
	// Scales makes Amount a percentage that multiplies the stat, after everything that adds.
	Scales bool
}

// Plus adds to a stat.
func Plus(s Stat, amount float64) Mod { return Mod{Stat: s, Amount: fixed.Of(amount)} }

// Times multiplies a stat by a percentage: 140 is two fifths more.
func Times(s Stat, percent float64) Mod { return Mod{Stat: s, Amount: fixed.Of(percent), Scales: true} }

// Apply returns the modified value, before any cap.
func (m Mod) Apply(v fixed.Num) fixed.Num {
	if m.Scales {
		return v.Percent(m.Amount)
	}
	return fixed.Add(v, m.Amount)
}

// ApplyTimes is [Mod.Apply] for some stacks.
func (m Mod) ApplyTimes(v fixed.Num, stacks int32) fixed.Num {
	if !m.Scales {
		return fixed.Add(v, m.Amount.Mul(fixed.Int(int64(stacks))))
	}
	for range min(stacks, 100) {
		v = v.Percent(m.Amount)
	}
	return v
}

// Boosted returns the modifier with its effect scaled by a percentage.
func (m Mod) Boosted(percent fixed.Num) Mod {
	if m.Scales {
		m.Amount = max(hundred+(m.Amount-hundred).Percent(percent), 0)
	} else {
		m.Amount = m.Amount.Percent(percent)
	}
	return m
}

// Resolve returns the sheet that counts: the base, what adds to it, what STR, DEX and INT give, what
// multiplies it, and last the caps.
func (s Sheet) Resolve(mods []Mod) Sheet {
	s.apply(mods, false)
	dex, intellect := DEX.Clamp(s[DEX]), INT.Clamp(s[INT])
	s[AttackSpeed] = fixed.Add(s[AttackSpeed], dex)
	s[Speed] = s[Speed].Percent(100*fixed.One + dex/2)
	s[Crit] = fixed.Add(s[Crit], intellect/2)
	s.apply(mods, true)
	for i := range Count {
		s[i] = i.Clamp(s[i])
	}
	return s
}

func (s *Sheet) apply(mods []Mod, scales bool) {
	for _, m := range mods {
		if m.Scales == scales {
			s[m.Stat] = m.Apply(s[m.Stat])
		}
	}
}
