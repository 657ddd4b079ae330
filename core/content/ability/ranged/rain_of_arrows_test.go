package ranged_test

import (
	"slices"
	"testing"

	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestRainPeltsOneSpotForTwoSeconds(t *testing.T) {
	Sets(t, "ability/rain-of-arrows", func(id string) bool {
		r := Cast(t, id, `"casts": [{"x": 150}], "enemies": [{"x": 150}, {"x": -60}]`)
		shots := Of(r, trial.Shot).Ticks()
		return len(shots) == 40 && shots[39] == 114 && len(Hits(r).On(0)) >= 4 && len(Hits(r).On(1)) == 0
	})
}

func TestRainTakesExtraArrows(t *testing.T) {
	if n := len(Of(Cast(t, "ability/rain-of-arrows", `"stats": {"extra_shots": 1}, "enemies": [{"x": 150}]`), trial.Shot)); n != 60 {
		t.Errorf("%d arrows fell, want 60", n)
	}
}

func TestRainMeteorsAreFewAndBlast(t *testing.T) {
	Sets(t, "ability/rain-of-arrows/meteor-arrows", func(id string) bool {
		return len(Hits(Cast(t, id, `"enemies": [{"x": 150}]`)).Sized(300)) == 5
	})
}

func TestRainApocalypseEndsOnTheWholeField(t *testing.T) {
	Sets(t, "ability/rain-of-arrows/arrow-apocalypse", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 250}, {"x": -250}, {"y": 250}, {"y": -400}]`)
		return len(Hits(r).Sized(600)) == 3
	})
}

func TestRainPersistentFallsLongerAndLighter(t *testing.T) {
	Sets(t, "ability/rain-of-arrows/persistent-rain", func(id string) bool {
		r := Cast(t, id, `"ticks": 400, "enemies": [{"x": 150}]`)
		return slices.Max(Of(r, trial.Shot).Ticks()) == 294 && slices.Max(Hits(r).Amounts()) == 60
	})
}

func TestRainEndlessStormLastsUntilItIsLetGo(t *testing.T) {
	Sets(t, "ability/rain-of-arrows/endless-storm", func(id string) bool {
		r := Cast(t, id, `"ticks": 2000, "casts": [{}, {"tick": 1803}], "enemies": [{"x": 80}]`)
		return slices.Max(Of(r, trial.Shot).Ticks()) == 1800 && r.Counts[trial.Shot] == 900
	})
}

func TestRainSeekingWastesNoArrow(t *testing.T) {
	Sets(t, "ability/rain-of-arrows/seeking-rain", func(id string) bool {
		return Hits(Cast(t, id, `"enemies": [{"x": 150}, {"x": 150, "y": 100}]`)).Total() == 30*110
	})
}

func TestRainSmartMunitionsPickTheWeakestAndAKillCallsMore(t *testing.T) {
	Sets(t, "ability/rain-of-arrows/smart-munitions", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 150, "hp": 1500}, {"x": 150, "y": 60, "hp": 1500}, {"x": 150, "y": -60, "hp": 1500}]`)
		hit := Hits(r).Targets()
		return len(slices.Compact(hit[:10])) == 1 && len(Of(r, trial.Kill)) == 3 && slices.Max(Hits(r).Ticks()) < 170
	})
}

func TestRainAndVolleyFallWhereARunnerIsHeading(t *testing.T) {
	for id, least := range map[string]int64{"ability/rain-of-arrows": 400, "ability/volley": 340} {
		r := Cast(t, id, `"stats": {"max_hp": 1000}, "casts": [{"tick": 5}], "enemies": [{"kind": "enemy/runner", "x": 210, "hp": 1e6, "dodge": 0}]`)
		if got := Hits(r).On(0).Total(); got < least {
			t.Errorf("%s dealt it %d", id, got)
		}
	}
}
