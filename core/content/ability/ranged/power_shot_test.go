package ranged_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestPowerShotIsDrawnOnTheMoveAndKeepsItsAim(t *testing.T) {
	Sets(t, "ability/power-shot", func(id string) bool {
		r := Cast(t, id, `"ticks": 60, "moves": [{"y": 1}], "enemies": [{"x": 150}]`)
		return slices.Equal(Of(r, trial.Shot).Ticks(), []int{30}) && slices.Equal(Hits(r).Amounts(), []int64{700}) && r.Hero.Y > 100
	})
}

func TestPowerShotDraggedAwayFromAFoeKeepsItsDirection(t *testing.T) {
	r := Cast(t, "ability/power-shot", `"casts": [{"x": 200, "y": 0}], "enemies": [{"x": 120, "y": 80}]`)
	if len(Of(r, trial.Shot)) != 1 || len(Hits(r)) != 0 {
		t.Errorf("got %v", r.Events)
	}
}

func TestPowerShotTurnsToAnotherFoeIfItsOwnDies(t *testing.T) {
	r := Cast(t, "ability/power-shot", `"melee": "weapon/training-sword", "enemies": [{"x": 30, "hp": 1}, {"y": 150}]`)
	if got := Hits(r).From("ability/power-shot").Targets(); !slices.Equal(got, []trial.Target{1}) {
		t.Errorf("it hit %v", got)
	}
}

func TestPowerShotTakesTheArrowPowers(t *testing.T) {
	r := Cast(t, "ability/power-shot", `"stats": {"extra_shots": 2, "pierce": 1}, "enemies": [{"x": 150}, {"x": 220}]`)
	if len(Of(r, trial.Shot)) != 3 || len(Hits(r).On(1)) != 1 {
		t.Errorf("got %v", r.Events)
	}
}

const powerShotFile = `"enemies": [{"x": 40}, {"x": 75}, {"x": 110}, {"x": 145}, {"x": 180}, {"x": 215}, {"x": 460}]`

func TestPowerShotPiercingHitsFiveInAFile(t *testing.T) {
	Sets(t, "ability/power-shot/piercing-shot", func(id string) bool {
		return slices.Equal(Hits(Cast(t, id, powerShotFile)).Targets(), []trial.Target{0, 1, 2, 3, 4})
	})
}

func TestPowerShotRailGunCrossesTheFieldAndLeavesALiveTrail(t *testing.T) {
	Sets(t, "ability/power-shot/rail-gun", func(id string) bool {
		return Hits(Cast(t, id, powerShotFile)).On(6).Total() == 700+500+3*60
	})
}

func TestPowerShotExplosiveHitsThoseBeside(t *testing.T) {
	Sets(t, "ability/power-shot/explosive-shot", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 100}, {"x": 105, "y": 40}, {"x": 100, "y": 120}]`)
		return Hits(r).On(1).Total() == 350 && len(Hits(r).On(2)) == 0
	})
}

func TestPowerShotNukeRollsOutEightTiles(t *testing.T) {
	Sets(t, "ability/power-shot/nuke-arrow", func(id string) bool {
		r := Cast(t, id, `"ticks": 300, "casts": [{"x": 100}], "enemies": [{"x": 100}, {"x": 100, "y": 170}, {"x": 100, "y": -240}]`)
		return Hits(r).On(1).Total() == 700+3*60 && len(Hits(r).On(2)) == 0
	})
}

func TestPowerShotHomingFindsAFoeThatItWasNotAimedAt(t *testing.T) {
	Sets(t, "ability/power-shot/homing-shot", func(id string) bool {
		return Hits(Cast(t, id, `"casts": [{"x": 200}], "enemies": [{"y": 150}]`)).Total() == 1050
	})
}

func TestPowerShotNemesisHuntsOnFromKillToKill(t *testing.T) {
	Sets(t, "ability/power-shot/nemesis-arrow", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 200, "hp": 1600}, {"x": 100, "y": 120, "hp": 1500}, {"x": 60, "hp": 900}]`)
		return slices.Equal(Of(r, trial.Kill).Targets(), []trial.Target{0, 1, 2})
	})
}

func TestPowerShotNemesisFliesThroughAWall(t *testing.T) {
	Sets(t, "ability/power-shot/nemesis-arrow", func(id string) bool {
		f := snipeRoom(t, id, combat.Wall)
		hp := f.Bodies[1].HP
		snipePlay(f)
		return hp-f.Bodies[1].HP >= 1700
	})
}
