package combat_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

func announce(moments map[combat.Moment]string) []Trigger {
	var triggers []Trigger
	for on, name := range moments {
		triggers = append(triggers, Trigger{On: on, Do: Show{Cue: &Cue{Look: name}}})
	}
	return triggers
}

func TestEachMomentFiresWhenItComes(t *testing.T) {
	triggers := announce(map[combat.Moment]string{
		combat.OnHit: "hit", combat.OnCrit: "crit", combat.OnLuckyHit: "lucky", combat.OnKill: "kill", combat.OnImpact: "impact",
		combat.OnDodge: "dodge", combat.OnBlock: "block", combat.OnHurt: "hurt", combat.OnDeath: "death", combat.OnRoll: "roll",
	})
	deal := func(e Effect) func(*ct.Yard, *combat.Body) {
		return func(y *ct.Yard, foe *combat.Body) { y.Cast(y.Me, foe, e) }
	}
	take := func(e Effect) func(*ct.Yard, *combat.Body) {
		return func(y *ct.Yard, foe *combat.Body) { y.Cast(foe, y.Me, e) }
	}
	lucky := values{stat.Crit: 100, stat.LuckyHit: 100}
	for name, c := range map[string]struct {
		hero values
		act  func(*ct.Yard, *combat.Body)
		want []string
	}{
		"a hit":             {values{}, deal(Damage(1)), []string{"hit"}},
		"a lucky crit":      {lucky, deal(Damage(1)), []string{"lucky", "hit", "crit"}},
		"an arrow":          {values{}, deal(bow.Weapon.Attack), []string{"hit", "impact"}},
		"a burn":            {lucky, deal(overTime(1)), nil},
		"a burn that kills": {values{}, deal(overTime(1000)), []string{"kill"}},
		"a dodge":           {values{stat.Dodge: 100}, take(Damage(1)), []string{"dodge"}},
		"a block":           {values{stat.Block: 100}, take(Damage(1)), []string{"block"}},
		"a wound":           {values{}, take(Damage(1)), []string{"hurt"}},
		"a deadly wound":    {values{}, take(Damage(1000)), []string{"death"}},
		"a roll":            {values{}, func(y *ct.Yard, _ *combat.Body) { y.Hold(combat.Input{Roll: true}, 1) }, []string{"roll"}},
	} {
		y := ct.New(ct.Setup{Stats: c.hero, Triggers: triggers, Declared: []any{bow}})
		c.act(y, y.Foe(30, 0))
		y.Run(10)
		var got []string
		for _, e := range y.Seen(combat.Shown) {
			got = append(got, e.Cue.Look)
		}
		ct.Equal(t, name, got, c.want)
	}
}

func TestATriggerCausesOthersButNeverItself(t *testing.T) {
	y := ct.New(ct.Setup{Triggers: []Trigger{
		{On: combat.OnHit, Do: Damage(10)}, {On: combat.OnHit, Do: Damage(1)},
	}})
	foe := y.Foe(30, 0)
	y.Cast(y.Me, foe, Damage(100))
	ct.Equal(t, "hits", amounts(y), []int64{100, 10, 1, 1, 10})
}

func TestAChainIsRememberedAcrossTime(t *testing.T) {
	y := ct.New(ct.Setup{Triggers: []Trigger{{On: combat.OnHit, Do: After(5, Damage(1))}}})
	y.Cast(y.Me, y.Foe(30, 0), Damage(1))
	y.Run(60)
	ct.Equal(t, "hits", y.Ticks(combat.Hit), []int{0, 5})
}

func TestTwoCountersDoNotAnswerEachOtherForEver(t *testing.T) {
	fencer := ct.NewKind("fencer")
	fencer.Triggers = []Trigger{{On: combat.OnDodge, Do: Damage(1)}}
	y := ct.New(ct.Setup{Stats: values{stat.Dodge: 100}, Triggers: []Trigger{{On: combat.OnDodge, Do: Damage(1)}}, Declared: []any{fencer}})
	y.Cast(y.Me, y.Add(fencer, combat.Horde, ct.Px(30, 0), values{stat.Dodge: 100}), Damage(1))
	ct.Equal(t, "misses", len(y.Seen(combat.Missed)), 3)
}

func TestATriggerTakesItsPowerFromWhatItNames(t *testing.T) {
	weak, strong := *bow, *sword
	weak.Weapon, strong.Weapon = new(*bow.Weapon), new(*sword.Weapon)
	weak.Weapon.Damage, strong.Weapon.Damage = 20, 300
	for basis, want := range map[combat.Basis]int{combat.OfCause: 100, combat.OfRanged: 20, combat.OfMelee: 300, combat.OfBest: 300} {
		y := ct.New(ct.Setup{Bow: &weak, Sword: &strong, Triggers: []Trigger{{On: combat.OnHit, Power: basis, Do: Damage(100)}}})
		foe := y.Foe(30, 0)
		y.Cast(y.Me, foe, Damage(0))
		ct.Equal(t, "lost", ct.Lost(foe), []int{want})
	}
}
