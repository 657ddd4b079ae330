package ranged_test

import (
	"slices"
	"testing"

	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestBarrageFiresTenArrowsASecondOnTheMove(t *testing.T) {
	Sets(t, "ability/barrage", func(id string) bool {
		r := Cast(t, id, `"moves": [{"y": 1}], "enemies": [{"x": 60}]`)
		return len(Of(r, trial.Shot)) == 20 && r.Hero.Y > 200
	})
}

func TestBarrageTakesArrowPowers(t *testing.T) {
	if n := len(Of(Cast(t, "ability/barrage", `"stats": {"extra_shots": 1}`), trial.Shot)); n != 40 {
		t.Errorf("%d arrows with one extra", n)
	}
}

func TestBarrageSuppressingFireSlowsTwoFoesInLine(t *testing.T) {
	Sets(t, "ability/barrage/suppressing-fire", func(id string) bool {
		slowed := Statuses(Cast(t, id, `"enemies": [{"x": 30}, {"x": 56}]`), "suppressed")
		return len(slowed.On(0)) == 20 && len(slowed.On(1)) >= 15
	})
}

func TestBarrageBulletStormSlowsThenStunsThenRoots(t *testing.T) {
	Sets(t, "ability/barrage/bullet-storm", func(id string) bool {
		var laid []string
		for _, e := range Of(Cast(t, id, `"enemies": [{"x": 60}]`), trial.Status).On(0) {
			if e.Status != "struck" {
				laid = append(laid, e.Status)
			}
		}
		return slices.Equal(slices.Compact(laid), []string{"suppressed", "stun", "pinned"})
	})
}

func TestBarrageFocusedStreamEndsWithoutAMiss(t *testing.T) {
	Sets(t, "ability/barrage/focused-stream", func(id string) bool {
		hits := Hits(Cast(t, id, `"enemies": [{"x": 220}]`))
		return len(hits) < 20 && len(hits.Sized(162)) == 6
	})
}

func TestBarrageLaserPrecisionHitsAWholeLineAtOnce(t *testing.T) {
	Sets(t, "ability/barrage/laser-precision", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 60}, {"x": 300, "dodge": 100}]`)
		return len(Of(r, trial.Shot)) == 0 && len(Hits(r)) == 40 && slices.Equal(Hits(r).On(0).Ticks(), Hits(r).On(1).Ticks())
	})
}

func TestBarrageReloadBurstFiresItsBoltWhenStopped(t *testing.T) {
	Sets(t, "ability/barrage/reload-burst", func(id string) bool {
		r := Cast(t, id, `"ticks": 60, "casts": [{}, {"tick": 20}], "enemies": [{"x": 60}, {"x": 160}]`)
		return len(Of(r, trial.Shot)) == 4 && slices.Equal(Hits(r).On(1).Amounts(), []int64{500})
	})
}

func TestBarrageSuperchargedShotBlastsOnceHoweverManyBolts(t *testing.T) {
	Sets(t, "ability/barrage/supercharged-shot", func(id string) bool {
		r := Cast(t, id, `"stats": {"extra_shots": 1, "crit": 0}, "enemies": [{"x": 150}, {"x": 150, "y": 80}]`)
		return len(Hits(r).On(1).Sized(1300)) == 1
	})
}
