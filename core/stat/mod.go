package stat

import (
	"cmp"

	"cindercrown/core/fixed"
)

// Mod changes one stat.
type Mod struct {
	Stat   Stat
	Amount fixed.Num
	// Scales makes Amount a percentage that multiplies the stat, after everything that adds.
	Scales bool
	// Highest adds Amount to whichever attribute is highest, in place of Stat.
	Highest bool
	Per     Per
}

// Per makes a modifier count once for each so much of another stat. The zero Per counts once.
type Per struct {
	Stat Stat
	Each fixed.Num
	Most int32 // times; zero is any number
}

// ForEach returns the modifier counting once for each so much of a stat, up to most times.
func (m Mod) ForEach(each float64, of Stat, most int32) Mod {
	m.Per = Per{of, fixed.Of(each), most}
	return m
}

// Count returns how many times the modifier counts for the owner of a sheet.
func (m Mod) Count(s *Sheet) int32 {
	if m.Per.Each == 0 {
		return 1
	}
	return int32(min(int64(m.Per.Stat.Clamp(s[m.Per.Stat])/m.Per.Each), int64(cmp.Or(m.Per.Most, large))))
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
