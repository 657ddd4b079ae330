package stat

import (
	"testing"

	"cindercrown/core/fixed"
)

var n = fixed.Of

func TestFormulasGiveTheWorkedNumbers(t *testing.T) {
	all := Grades{STR: GradeS, DEX: GradeD, INT: GradeB}
	for name, c := range map[string]struct {
		got  fixed.Num
		want float64
	}{
		"Strength 1":              {WithStrength(n(100), n(1)), 100},
		"Strength 250.5":          {WithStrength(n(100), n(250.5)), 125},
		"Strength 500":            {WithStrength(n(100), n(500)), 150},
		"Agility 50":              {WithAgility(n(60), n(50)), 60},
		"Agility 275":             {WithAgility(n(60), n(275)), 30.15},
		"Agility 250, rounded up": {WithAgility(n(60), n(250)), 33.466667},
		"Agility 500":             {WithAgility(n(60), n(500)), 0.3},
		"piercing":                {Against(n(18), n(12)), 6},
		"piercing to spare":       {Against(n(18), n(35)), 0},
		"Luck 0":                  {WithLuck(n(8), 0), 8},
		"Luck 50":                 {WithLuck(n(8), n(50)), 12},
		"no grade":                {Grades{}.Scale(n(100), n(9), n(9), n(9)), 100},
		"only graded attributes":  {Grades{DEX: GradeC}.Scale(n(100), n(9), n(2), n(9)), 110},
		"grades are summed":       {all.Scale(n(100), n(10), n(20), n(1)), 210},
	} {
		if c.got != n(c.want) {
			t.Errorf("%s: got %v, want %v", name, c.got.Float(), c.want)
		}
	}
}

func TestArmorFloorsExactly(t *testing.T) {
	if got := ThroughArmor(n(10), n(90)); got != 1 {
		t.Errorf("10 against 90 armor is %d, want 1", got)
	}
	for damage := range int64(300) {
		for armor := range int64(101) {
			if got, want := ThroughArmor(fixed.Int(damage), fixed.Int(armor)), damage*(100-armor)/100; got != want {
				t.Fatalf("%d against %d armor is %d, want %d", damage, armor, got, want)
			}
		}
	}
}

func TestEachGradeSlowsAtItsSoftCap(t *testing.T) {
	for _, c := range []struct {
		grade                Grade
		name                 string
		points, at, tenAfter float64
	}{
		{GradeS, "S", 50, 350, 355}, {GradeA, "A", 40, 300, 305}, {GradeB, "B", 30, 250, 255},
		{GradeC, "C", 20, 200, 205}, {GradeD, "D", 10, 150, 155},
	} {
		g := Grades{STR: c.grade}
		at, after := g.Scale(n(100), n(c.points), 0, 0), g.Scale(n(100), n(c.points+10), 0, 0)
		if c.grade.String() != c.name || at != n(c.at) || after != n(c.tenAfter) {
			t.Errorf("grade %v gives %v and %v, want %+v", c.grade, at, after, c)
		}
	}
}

func TestEnemiesGainDodgeAndArmorByWaveUpTo50(t *testing.T) {
	for wave, want := range map[int][2]float64{1: {0, 0}, 2: {1, 2}, 10: {9, 18}, 26: {25, 50}, 27: {26, 50}, 51: {50, 50}, 900: {50, 50}} {
		if s := Plain.OnWave(wave); s[Dodge] != n(want[0]) || s[Armor] != n(want[1]) {
			t.Errorf("wave %d: dodge %v and armor %v, want %v", wave, s[Dodge], s[Armor], want)
		}
	}
}

func expect(t *testing.T, got Sheet, want map[Stat]float64) {
	t.Helper()
	for s, v := range want {
		if got[s] != n(v) {
			t.Errorf("%v is %v, want %v", s, got[s], v)
		}
	}
}

func TestTheBaseHero(t *testing.T) {
	expect(t, Hero.Resolve(nil), map[Stat]float64{
		MaxHP: 100, Strength: 1, Agility: 50, Crit: 5, CritDamage: 200, Armor: 5, Dodge: 10, Speed: 150, Range: 10,
		Stamina: 3, STR: 0, DEX: 0, INT: 0, LuckyHit: 0, AttackSpeed: 100, Damage: 100, Luck: 0, Block: 0, Plating: 0,
	})
}

func TestCapsComeLast(t *testing.T) {
	var mods []Mod
	for _, s := range []Stat{Strength, Agility, Crit, Dodge, Armor} {
		mods = append(mods, Plus(s, 900), Plus(s, -50))
	}
	expect(t, Hero.Resolve(mods), map[Stat]float64{Strength: 500, Agility: 500, Crit: 100, Dodge: 100, Armor: 100})
}

func TestBonusesAddBeforeAnythingMultiplies(t *testing.T) {
	expect(t, Hero.Resolve([]Mod{Times(Damage, 200), Plus(Damage, 15), Plus(Damage, 30)}), map[Stat]float64{Damage: 290})
}

func TestDEXAndINTGiveSpeedAndCrit(t *testing.T) {
	expect(t, Hero.Resolve([]Mod{Plus(DEX, 20), Plus(INT, 10)}), map[Stat]float64{AttackSpeed: 120, Speed: 165, Crit: 10})
}

func TestEveryStatHasItsOwnKeyAndSaturatesAtItsBounds(t *testing.T) {
	keys := map[string]bool{"": true}
	for s := range Count {
		high := Hero.Resolve([]Mod{Plus(s, 9e12), Plus(s, 9e12), Times(s, 9e12)})[s]
		low := Hero.Resolve([]Mod{Plus(s, -9e12), Plus(s, -9e12)})[s]
		if keys[s.Key()] || s.String() == "" || high != s.Cap() || low < 0 || low >= high {
			t.Errorf("stat %d (%q) runs from %v to %v", s, s.Key(), low, high)
		}
		keys[s.Key()] = true
	}
}

func TestValuesAreWrittenWithTheirUnits(t *testing.T) {
	for want, got := range map[string]string{"5%": Crit.Format(n(5)), "0.33/s": Regen.Format(n(0.33)), "All": Pierce.Format(n(Endless))} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestLuckRaisesEachRarityByItsSteps(t *testing.T) {
	for name, c := range map[string]struct{ got, want Odds }{
		"powers":         {PowerOdds.WithLuck(0), Odds{n(50), n(30), n(15), n(4), n(1)}},
		"cards":          {CardOdds.WithLuck(0), Odds{n(40), 0, n(35), n(17), n(8)}},
		"powers at 50":   {PowerOdds.WithLuck(n(50)), Odds{n(50), n(45), n(30), n(10), n(3)}},
		"cards with 100": {CardOdds.WithLuck(n(100)), Odds{n(40), 0, n(105), n(68), n(40)}},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
}

func TestABonusForEachOfAStatCountsItsMultipliers(t *testing.T) {
	s := Hero.Resolve([]Mod{Plus(Plating, 1).ForEach(75, MaxHP, 0), Plus(MaxHP, 25), Times(MaxHP, 120)})
	if s[MaxHP] != fixed.Int(150) || s[Plating] != fixed.Int(2) {
		t.Errorf("%v max HP give %v plating, want 2 for 150", s[MaxHP], s[Plating])
	}
}
