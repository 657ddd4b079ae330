package ranged_test

import (
	"slices"
	"testing"

	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

// poisonRow is a target, and a row of five that runs off to its side, each near only the next.
const poisonRow = `{"x": 100, "y": 60}, {"x": 100, "y": 120}, {"x": 100, "y": 180}, {"x": 100, "y": 240}, {"x": 100, "y": 300}], "casts": [{"x": 100}]`

func TestPoisonArrowPoisonsThreeInALine(t *testing.T) {
	Sets(t, "ability/poison-arrow", func(id string) bool {
		r := Cast(t, id, `"ticks": 300, "enemies": [{"x": 50}, {"x": 90}, {"x": 130}, {"x": 170}]`)
		return Hits(r).On(2).Total() == 150+800 && len(Hits(r).On(3)) == 0
	})
}

func TestPoisonArrowTakesExtraShots(t *testing.T) {
	if r := Cast(t, "ability/poison-arrow", `"give": ["power/double-shot"], "enemies": [{"x": 100}]`); r.Counts[trial.Shot] != 2 {
		t.Errorf("%d arrows, want 2", r.Counts[trial.Shot])
	}
}

func TestVenomousShotIsStrongerAndShorter(t *testing.T) {
	Sets(t, "ability/poison-arrow/venomous-shot", func(id string) bool {
		return slices.Equal(Hits(Cast(t, id, `"enemies": [{"x": 50}]`)).Amounts(), []int64{150, 500, 500, 500, 500})
	})
}

func TestOneShotPoisonKillsAllInItsPathButABoss(t *testing.T) {
	Sets(t, "ability/poison-arrow/one-shot-poison", func(id string) bool {
		r := Cast(t, id, `"ticks": 120, "casts": [{"x": 100}], "enemies": [{"x": 50}, {"x": 80}, {"x": 110}, {"x": 140}, {"kind": "boss/orc-warlord", "x": 230, "hp": 100000, "damage": 0}]`)
		return slices.Equal(Of(r, trial.Kill).Targets(), []trial.Target{0, 1, 2, 3}) && slices.Contains(Hits(r).On(4).Amounts(), 5000)
	})
}

func TestPlagueArrowSpreadsAndBurnsOut(t *testing.T) {
	Sets(t, "ability/poison-arrow/plague-arrow", func(id string) bool {
		r := Cast(t, id, `"ticks": 600, "enemies": [{"x": 100}, `+poisonRow)
		return slices.Equal(Statuses(r, "plague").Targets(), []trial.Target{0, 1, 2, 3})
	})
}

func TestPandemicOutlivesItsFirstVictimAndNeverEnds(t *testing.T) {
	Sets(t, "ability/poison-arrow/pandemic", func(id string) bool {
		r := Cast(t, id, `"ticks": 1200, "enemies": [{"x": 100, "hp": 10}, `+poisonRow)
		last := Hits(r).On(5).Ticks()
		return len(Statuses(r, "pandemic")) == 5 && last[len(last)-1] >= 1170
	})
}

func TestToxicExplosionBurstsOnDeathByArrowOrByPoison(t *testing.T) {
	Sets(t, "ability/poison-arrow/toxic-explosion", func(id string) bool {
		bursts := func(hp string) bool {
			r := Cast(t, id, `"casts": [{"x": 100}], "enemies": [{"x": 100, "hp": `+hp+`}, {"x": 100, "y": 45}]`)
			return slices.Equal(Hits(r).On(1).Amounts(), []int64{250})
		}
		return bursts("10") && bursts("400")
	})
}

func TestBioBombLeavesAWideCloud(t *testing.T) {
	Sets(t, "ability/poison-arrow/bio-bomb", func(id string) bool {
		r := Cast(t, id, `"ticks": 300, "casts": [{"x": 100}], "enemies": [{"x": 100, "hp": 10}, {"x": 100, "y": 110}]`)
		return Hits(r).On(1).Total() == 8*60
	})
}
