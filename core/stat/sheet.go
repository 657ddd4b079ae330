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
	ManaRegen: 100, CompanionDamage: 100, TriggerDamage: 100, NonCritDamage: 100, Healing: 100, GoldGain: 100, Prices: 100,
	PhysicalDamage: 100, FireDamage: 100, FrostDamage: 100, LightningDamage: 100, PoisonDamage: 100, HolyDamage: 100, VoidDamage: 100,
})

// Hero is the base hero.
var Hero = Plain.With(Values{
	MaxHP: 100, Crit: 5, Armor: 5, Dodge: 10, Speed: 150, Range: 10, Stamina: 3, PickupRange: 64,
	EquipLoad: 20, Tolerance: 3,
})

// Attributes are what food raises and weapons scale with.
var Attributes = [...]Stat{STR, DEX, INT}

// Boons returns what points of an attribute give besides weapon damage.
func Boons(attribute Stat, points fixed.Num) [2]Mod {
	switch attribute {
	case DEX:
		return [...]Mod{{Stat: AttackSpeed, Amount: points}, {Stat: Speed, Amount: hundred + points/2, Scales: true}}
	case INT:
		return [...]Mod{{Stat: Crit, Amount: points / 2}, {Stat: ManaRegen, Amount: 2 * points}}
	}
	return [...]Mod{{Stat: EquipLoad, Amount: points}, {}}
}

// Resolve returns the sheet that counts: the base, what adds to it, what adds for each of another stat,
// what STR, DEX and INT give, what multiplies it, the drag of too heavy a load, and last the caps.
func (s Sheet) Resolve(mods []Mod) Sheet { return s.Trace(mods, nil) }

// Trace is [Sheet.Resolve], telling see of each step that changes something.
func (s Sheet) Trace(mods []Mod, see func(Change)) Sheet {
	set := func(of Stat, v fixed.Num, mod int, cause Stat) {
		if see != nil && v != s[of] {
			see(Change{of, v - s[of], mod, cause})
		}
		s[of] = v
	}
	for i, m := range mods {
		if !m.Scales && !m.Highest && m.Per.Each == 0 {
			set(m.Stat, m.Apply(s[m.Stat]), i, 0)
		}
	}
	for i, m := range mods {
		if m.Highest {
			highest := s.HighestAttribute()
			set(highest, m.Apply(s[highest]), i, 0)
		}
	}
	counted := s.scaledBy(mods)
	for i, m := range mods {
		if !m.Scales && m.Per.Each != 0 {
			set(m.Stat, m.ApplyTimes(s[m.Stat], m.Count(&counted)), i, 0)
		}
	}
	for _, a := range Attributes {
		for _, m := range Boons(a, a.Clamp(s[a])) {
			set(m.Stat, m.Apply(s[m.Stat]), NoMod, a)
		}
	}
	for i, m := range mods {
		if m.Scales {
			set(m.Stat, m.ApplyTimes(s[m.Stat], m.Count(&counted)), i, 0)
		}
	}
	set(Speed, s[Speed].Percent(s.Pace()), NoMod, Weight)
	for i := range Count {
		set(i, i.Clamp(s[i]), NoMod, i)
	}
	return s
}

// scaledBy returns the sheet with the multipliers alone applied. It is what a [Per] counts, so that
// "for every 8 max HP" means the max HP that the player sees.
func (s *Sheet) scaledBy(mods []Mod) Sheet {
	scaled := *s
	for _, m := range mods {
		if m.Scales {
			scaled[m.Stat] = m.ApplyTimes(scaled[m.Stat], m.Count(s))
		}
	}
	return scaled
}

// HighestAttribute returns the highest of STR, DEX and INT, and of equals the first.
func (s *Sheet) HighestAttribute() Stat {
	highest := STR
	for _, a := range Attributes {
		if s[a] > s[highest] {
			highest = a
		}
	}
	return highest
}

// Pace is the percentage of walking and rolling speed that the load leaves: over the equip load 90,
// less 2 for each point over, down to 50.
func (s *Sheet) Pace() fixed.Num {
	if over := s[Weight] - s[EquipLoad]; over > 0 {
		return max(90*one-2*over, 50*one)
	}
	return hundred
}
