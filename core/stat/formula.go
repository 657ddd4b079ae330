package stat

import "cindercrown/core/fixed"

const one, hundred = fixed.One, 100 * fixed.One

// WithStrength scales damage by 1 + 0.5·(s − 1)/499: 1× at 1, 1.5× at 500.
func WithStrength(damage, strength fixed.Num) fixed.Num {
	if strength == one {
		return damage
	}
	return damage.MulDiv(997*one+strength, 998*one)
}

// WithAgility scales an attack interval by 1 − 0.995·(a − 50)/450: 1× at 50, a 200th at 500.
func WithAgility(interval, agility fixed.Num) fixed.Num {
	return interval.MulDivUp(450_000*one-995*(agility-50*one), 450_000*one)
}

// WithMana scales a mana weapon's damage by a tenth for each point of maximum mana.
func WithMana(damage, mana fixed.Num) fixed.Num { return damage.Percent(hundred + 10*mana) }

// Against returns what is left of a capped defence (armor, dodge) after the attacker's answer to it
// (piercing, accuracy).
func Against(defence, answer fixed.Num) fixed.Num { return max(defence-answer, 0) }

// ThroughArmor returns floor(damage × (100 − armor)/100).
func ThroughArmor(damage, armor fixed.Num) int64 { return damage.Percent(hundred - armor).Whole() }

// WithLuck scales a drop chance by 1 + L/100.
func WithLuck(chance, luck fixed.Num) fixed.Num { return chance.Percent(hundred + luck) }

// OnWave returns an enemy's sheet with the dodge and armor that every enemy has on a wave.
func (s Sheet) OnWave(wave int) Sheet {
	s[Dodge] += fixed.Int(min(int64(wave-1), 50))
	s[Armor] += fixed.Int(min(2*int64(wave-1), 50))
	return s
}

// Grade is how well a weapon scales with an attribute. Its value is the soft cap.
type Grade uint8

const (
	GradeD Grade = 10
	GradeC Grade = 20
	GradeB Grade = 30
	GradeA Grade = 40
	GradeS Grade = 50
)

func (g Grade) String() string { return [...]string{"", "D", "C", "B", "A", "S"}[g/10] }

// Bonus is +5% a point up to the soft cap and +0.5% after it.
func (g Grade) Bonus(points fixed.Num) fixed.Num {
	if g == 0 {
		return 0
	}
	full := min(points, fixed.Int(int64(g)))
	return 5*full + (points-full)/2
}

// Grades are a weapon's grades; zero is none.
type Grades struct{ STR, DEX, INT Grade }

// Of returns the grade in an attribute.
func (g Grades) Of(attribute Stat) Grade { return [...]Grade{g.STR, g.DEX, g.INT}[attribute-STR] }

// Scale returns a weapon's damage in the hands of someone with these attributes.
func (g Grades) Scale(damage, str, dex, intellect fixed.Num) fixed.Num {
	return damage.Percent(hundred + g.STR.Bonus(str) + g.DEX.Bonus(dex) + g.INT.Bonus(intellect))
}
