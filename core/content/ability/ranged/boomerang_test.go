package ranged_test

import (
	"slices"
	"testing"

	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestBoomerangHitsGoingOutAndComingBack(t *testing.T) {
	Sets(t, "ability/boomerang", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 60}, {"x": 110}]`)
		return slices.Equal(Hits(r).Targets(), []trial.Target{0, 1, 1, 0}) && Hits(r).Total() == 4*110 && len(Statuses(r, "stun")) == 4
	})
}

func TestBoomerangTakesArrowPowers(t *testing.T) {
	if n := len(Of(Cast(t, "ability/boomerang", `"stats": {"extra_shots": 2}`), trial.Shot)); n != 3 {
		t.Errorf("%d boomerangs with two extra arrows", n)
	}
}

func TestBoomerangSeekingCurvesToAFoeOffItsLine(t *testing.T) {
	Sets(t, "ability/boomerang/seeking-boomerang", func(id string) bool {
		return len(Hits(Cast(t, id, `"casts": [{"x": 100}], "enemies": [{"x": 60, "y": 120}]`))) > 0
	})
}

func TestBoomerangDroneCutsOnItsOrbitAndThrowsTwiceASecond(t *testing.T) {
	Sets(t, "ability/boomerang/drone-boomerang", func(id string) bool {
		r := Cast(t, id, `"ticks": 500, "enemies": [{"x": -60}]`)
		return len(Of(r, trial.Shot)) == 1+12 && slices.Contains(Hits(r).Amounts(), 150)
	})
}

func TestBoomerangMultiThrowsAFan(t *testing.T) {
	Sets(t, "ability/boomerang/multi-boomerang", func(id string) bool {
		r := Cast(t, id, `"casts": [{"x": 100}], "enemies": [{"x": 100}, {"x": 88, "y": 47}, {"x": 88, "y": -47}]`)
		return Hits(r).Total() == 6*140
	})
}

func TestBoomerangStormKeepsThrowingAllRound(t *testing.T) {
	Sets(t, "ability/boomerang/boomerang-storm", func(id string) bool {
		r := Cast(t, id, `"ticks": 400, "casts": [{"x": 100}], "enemies": [{"x": -60}, {"y": 60}]`)
		return len(Of(r, trial.Shot)) == 3+35 && len(Hits(r).On(0)) >= 4 && len(Hits(r).On(1)) >= 4
	})
}

func TestBoomerangGlaiveBouncesAndBleeds(t *testing.T) {
	Sets(t, "ability/boomerang/glaive", func(id string) bool {
		r := Cast(t, id, `"casts": [{"x": 100}], "enemies": [{"x": 60}, {"x": 60, "y": 100}, {"x": 60, "y": -90}]`)
		return len(slices.Compact(slices.Sorted(slices.Values(Statuses(r, "bleed").Targets())))) == 3
	})
}

func TestBoomerangBladeDancerLeavesBladesThatKeepCutting(t *testing.T) {
	Sets(t, "ability/boomerang/blade-dancer", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 60}, {"x": 60, "y": 100}]`)
		return len(Hits(r).Where(func(e trial.Event) bool { return e.Amount == 60 && !e.DOT })) >= 8
	})
}
