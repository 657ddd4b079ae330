package melee_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestEnrageTradesDefenceForDamage(t *testing.T) {
	Sets(t, "ability/enrage", func(id string) bool {
		r := Cast(t, id, withSword+`"ticks": 30, "enemies": [{"x": 30, "damage": 8}]`)
		return slices.Equal(swingAmounts(r), []int64{160}) && Hits(r).On(trial.Hero).Total() == 10
	})
}

func TestEnrageBloodRageGrowsWithWounds(t *testing.T) {
	Sets(t, "ability/enrage/blood-rage", func(id string) bool {
		r := Cast(t, id, withSword+`"stats": {"max_hp": 1000, "hp": 500}, "ticks": 400, "enemies": [{"x": 30}]`)
		return slices.Equal(swingAmounts(r), []int64{281, 281, 281, 281, 281, 281, 100})
	})
}

func TestEnrageDeathWishAnswersAFatalBlow(t *testing.T) {
	Sets(t, "ability/enrage/death-wish", func(id string) bool {
		r := Cast(t, id, withSword+`"ticks": 290, "casts": [], "enemies": [{"x": 30, "damage": 9999}]`)
		return r.Hero.HP == 1 && slices.Equal(swingAmounts(r), []int64{100, 400, 400, 400, 400})
	})
}

func TestEnrageDeathWishIsImmuneForAFifthOfTheTimeAtMost(t *testing.T) {
	immune := 0
	Watch(t, "ability/enrage/death-wish", `"stats": {"max_hp": 1000, "hp": 100}, "ticks": 1490, "autocast": true, "enemies": [{"x": 30}]`, func(f *combat.Fight) {
		hero := f.HeroBody()
		if hero.HP = min(hero.HP, 100); hero.Flags&combat.Immune != 0 {
			immune++
		}
	})
	if immune != 300 {
		t.Errorf("immune for %d ticks, want 300", immune)
	}
}

func TestEnrageFrenzyDoublesSwingsInPlaceOfDamage(t *testing.T) {
	Sets(t, "ability/enrage/frenzy", func(id string) bool {
		return slices.Equal(swingAmounts(Cast(t, id, withSword+`"ticks": 120, "enemies": [{"x": 30}]`)), []int64{100, 100, 100, 100})
	})
}

func TestEnrageFlurryStrikesFiveTimesASwing(t *testing.T) {
	Sets(t, "ability/enrage/flurry", func(id string) bool {
		return slices.Equal(Hits(Cast(t, id, withSword+`"ticks": 29, "enemies": [{"x": 30}]`)).Amounts(), []int64{100, 35, 35, 35, 35})
	})
}

func TestEnragePainConversionAddsAWoundToTheNextHitOnly(t *testing.T) {
	Sets(t, "ability/enrage/pain-conversion", func(id string) bool {
		r := Cast(t, id, withSword+`"ticks": 130, "enemies": [{"x": 30, "damage": 8, "hp": 300}, {"x": 52}]`)
		return slices.Equal(Hits(r).From(id).On(1).Amounts(), []int64{64})
	})
}

func TestEnrageVengeanceIncarnateReleasesEveryWoundAtOnce(t *testing.T) {
	Sets(t, "ability/enrage/vengeance-incarnate", func(id string) bool {
		r := Cast(t, id, `"stats": {"max_hp": 9000}, "ticks": 640, "casts": [{"tick": 330}], "enemies": [{"x": 30, "damage": 80}, {"x": -150}]`)
		return slices.Equal(Hits(r).On(1).Amounts(), []int64{400, 6 * Hits(r).On(trial.Hero).Total()})
	})
}
