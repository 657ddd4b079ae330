package global_test

import (
	"slices"
	"testing"

	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestCurseRotsACrowdThroughItsArmor(t *testing.T) {
	Sets(t, "ability/curse", func(id string) bool {
		r := Cast(t, id, `"ticks": 300, "casts": [{"x": 120}], "enemies": [{"x": 120, "armor": 80}, {"x": 170}, {"x": 230}]`)
		return Hits(r).On(0).Total() == 224 && Hits(r).Total() == 448
	})
}

func TestCurseWeaknessSoftensTheBlowsOfTheCursed(t *testing.T) {
	Sets(t, "ability/curse/weakness", func(id string) bool {
		r := Cast(t, id, `"ticks": 100, "enemies": [{"x": 30, "damage": 20}]`)
		return slices.Equal(Hits(r).On(trial.Hero).Amounts(), []int64{12, 12})
	})
}

func TestCurseDeathMarkReapsTheCursedAroundTheToughest(t *testing.T) {
	Sets(t, "ability/curse/death-mark", func(id string) bool {
		r := Cast(t, id, `"casts": [{"x": 120}], "enemies": [{"x": 170}, {"x": 120, "hp": 9000}, {"x": 230, "hp": 9000}]`)
		kills := Of(r, trial.Kill)
		return slices.Equal(kills.Targets(), []trial.Target{1}) && kills[0].Tick == 120 && slices.Contains(Hits(r).On(0).Amounts(), 500)
	})
}

func TestCurseVulnerabilityAddsToEveryHit(t *testing.T) {
	Sets(t, "ability/curse/vulnerability", func(id string) bool {
		r := Cast(t, id, `"melee": "weapon/training-sword", "ticks": 100, "enemies": [{"x": 30}]`)
		return slices.Equal(Hits(r).From("weapon/training-sword").Amounts(), []int64{140, 140})
	})
}

func TestCurseSoulShatterBurstsTheDeadIntoShards(t *testing.T) {
	Sets(t, "ability/curse/soul-shatter", func(id string) bool {
		r := Cast(t, id, `"ticks": 300, "enemies": [{"x": 100, "hp": 10}, {"x": 140}]`)
		return slices.Equal(Of(r, trial.Shot).Ticks(), []int{30, 30, 30, 240, 240, 240})
	})
}

func TestCurseDoomTollsAtItsEnd(t *testing.T) {
	Sets(t, "ability/curse/doom", func(id string) bool {
		return slices.Equal(Hits(Cast(t, id, `"enemies": [{"x": 100}]`)).Amounts(), []int64{40, 40, 40, 40, 40, 40, 350})
	})
}

func TestCurseDoomLaidAgainTollsAtOnce(t *testing.T) {
	r := Cast(t, "ability/curse/doom", `"ticks": 90, "stats": {"cooldown_reduction": 80}, "casts": [{}, {"tick": 80}], "enemies": [{"x": 100}]`)
	if got := Hits(r).Amounts(); !slices.Equal(got, []int64{40, 40, 350}) {
		t.Errorf("dealt %v", got)
	}
}

func TestCurseEternalTormentKeepsTollingAndOutlivesItsBearer(t *testing.T) {
	Sets(t, "ability/curse/eternal-torment", func(id string) bool {
		r := Cast(t, id, `"ticks": 900, "casts": [{"x": 100}], "enemies": [{"x": 100, "hp": 10}, {"x": 190}]`)
		tolls := Hits(r).On(1).Sized(350)
		return slices.Equal(tolls.Ticks(), []int{210, 390, 570, 750})
	})
}
