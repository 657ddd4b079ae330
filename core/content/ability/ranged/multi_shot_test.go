package ranged_test

import (
	"slices"
	"testing"

	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestMultiShotSpreadsThreeArrows(t *testing.T) {
	Sets(t, "ability/multi-shot", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 140}, {"x": 150, "y": 40}, {"x": 150, "y": -40}]`)
		return slices.Equal(slices.Sorted(slices.Values(Hits(r).Targets())), []trial.Target{0, 1, 2}) && Hits(r).Total() == 3*320
	})
}

func TestMultiShotFanThrowsFiveKnivesWide(t *testing.T) {
	Sets(t, "ability/multi-shot/fan-of-knives", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 100}, {"x": 100, "y": 97}, {"x": 100, "y": -97}]`)
		return len(Of(r, trial.Shot)) == 5 && len(Hits(r)) == 3
	})
}

func TestMultiShotTornadoWhirlsAndThenFliesOffEveryWay(t *testing.T) {
	Sets(t, "ability/multi-shot/blade-tornado", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 55}, {"x": -55}]`)
		return len(Of(r, trial.Shot)) == 12 && len(Hits(r).On(0)) >= 8 && len(Hits(r).On(1)) >= 8
	})
}

func TestMultiShotFocusedLandsAllOnOneFoe(t *testing.T) {
	Sets(t, "ability/multi-shot/focused-volley", func(id string) bool {
		return slices.Equal(Hits(Cast(t, id, `"enemies": [{"x": 140}, {"x": 150, "y": 40}]`)).Targets(), []trial.Target{0, 0, 0})
	})
}

func TestMultiShotTripleThreatSplitsEachHitInThreeTwiceOver(t *testing.T) {
	Sets(t, "ability/multi-shot/triple-threat", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 140, "count": 20}]`)
		second := len(Hits(r).Sized(120))
		return second > 0 && len(Of(r, trial.Shot)) == 3+9+3*second
	})
}

func TestMultiShotScatterFiresTenAndSomeBackwards(t *testing.T) {
	Sets(t, "ability/multi-shot/scatter-shot", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 60}, {"x": -70}, {"x": -50, "y": 60}, {"x": -50, "y": -60}]`)
		return len(Of(r, trial.Shot)) == 10 && len(Hits(r)) > len(Hits(r).On(0))
	})
}

func TestMultiShotBulletHellNeverPauses(t *testing.T) {
	Sets(t, "ability/multi-shot/bullet-hell", func(id string) bool {
		return len(Of(Cast(t, id, `"autocast": true, "ticks": 601, "enemies": [{"x": 100}]`), trial.Shot)) == 240
	})
}
