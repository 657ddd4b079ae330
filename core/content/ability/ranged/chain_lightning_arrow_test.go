package ranged_test

import (
	"slices"
	"testing"

	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

const zapCrowd = `"enemies": [{"x": 260, "count": 150}]`

func TestChainLightningArrowLeapsFourTimes(t *testing.T) {
	Sets(t, "ability/chain-lightning-arrow", func(id string) bool {
		return slices.Equal(Hits(Cast(t, id, zapCrowd)).Amounts(), []int64{500, 250, 250, 250, 250})
	})
}

func TestOverloadLeapsFurtherAndCostsHealthButNeverTheLast(t *testing.T) {
	Sets(t, "ability/chain-lightning-arrow/overload", func(id string) bool {
		r := Cast(t, id, `"stats": {"max_hp": 1000, "hp": 500}, `+zapCrowd)
		return len(Hits(r)) == 9 && r.Hero.HP == 490 && Cast(t, id, `"stats": {"max_hp": 1000, "hp": 3}, `+zapCrowd).Hero.HP == 1
	})
}

func TestUnlimitedPowerForksThroughDozensAndGrowsWithWounds(t *testing.T) {
	Sets(t, "ability/chain-lightning-arrow/unlimited-power", func(id string) bool {
		r := Cast(t, id, `"stats": {"max_hp": 1000, "hp": 500}, `+zapCrowd)
		forks := Hits(r).Sized(700)
		return len(forks) >= 36 && len(forks) <= 62 && r.Hero.HP == 460
	})
}

func TestStaticFieldSharesAQuarterOfEachHit(t *testing.T) {
	Sets(t, "ability/chain-lightning-arrow/static-field", func(id string) bool {
		r := Cast(t, id, `"melee": "weapon/training-sword", "ticks": 90, "enemies": [{"x": 30}, {"x": 110}, {"x": -200}]`)
		return slices.Equal(Hits(r).On(1).Amounts(), []int64{250, 25}) && len(Hits(r).On(2)) == 0
	})
}

func TestCapacitorBlastsAfterTenHitsOnTheLinked(t *testing.T) {
	Sets(t, "ability/chain-lightning-arrow/capacitor", func(id string) bool {
		r := Cast(t, id, `"ranged": "weapon/training-bow", "stats": {"attack_speed": 300}, "ticks": 300, "enemies": [{"x": 30}, {"x": -150}]`)
		return slices.Equal(Hits(r).On(1).Amounts(), []int64{700}) && len(Statuses(r, "charge")) >= 10
	})
}

func TestThunderStrikeCallsABoltOnEachFoeStruck(t *testing.T) {
	Sets(t, "ability/chain-lightning-arrow/thunder-strike", func(id string) bool {
		return slices.Equal(Hits(Cast(t, id, `"enemies": [{"x": 60}, {"x": 130}]`)).Amounts(), []int64{500, 250, 200, 200})
	})
}

func TestStormCallerKeepsStrikingAndGrowsWithEachShot(t *testing.T) {
	Sets(t, "ability/chain-lightning-arrow/storm-caller", func(id string) bool {
		r := Cast(t, id, `"ticks": 1260, "casts": [{}, {"tick": 300}], "enemies": [{"x": 60}]`)
		return slices.Equal(Hits(r).Where(func(e trial.Event) bool { return e.Tick >= 1200 }).Amounts(), []int64{120, 120, 120})
	})
}
