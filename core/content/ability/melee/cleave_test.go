package melee_test

import (
	"slices"
	"testing"

	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestCleaveCutsAWideArcAndNothingBehind(t *testing.T) {
	Sets(t, "ability/cleave", func(id string) bool {
		hits := Hits(Cast(t, id, `"casts": [{"x": 50}], "enemies": [{"x": 60}, {"x": 30, "y": 70}, {"x": 30, "y": -70}, {"x": -60}]`))
		return slices.Equal(hits.Amounts(), []int64{200, 200, 200}) && len(hits.On(3)) == 0
	})
}

func TestSweepingCleaveCutsBehindTooForLess(t *testing.T) {
	Sets(t, "ability/cleave/sweeping-cleave", func(id string) bool {
		return slices.Equal(Hits(Cast(t, id, `"enemies": [{"x": 60}, {"x": -60}]`)).Amounts(), []int64{190, 190})
	})
}

func TestWhirlwindCutsOnTheMoveAndKillsProlongIt(t *testing.T) {
	Sets(t, "ability/cleave/whirlwind", func(id string) bool {
		passed := Hits(Cast(t, id, `"moves": [{"x": 1}], "enemies": [{"x": 300}]`))
		alone, fed := ticksHeld(t, id, `"ticks": 400`), ticksHeld(t, id, `"ticks": 400, "enemies": [{"x": -50, "count": 5, "hp": 1}]`)
		return len(passed) >= 3 && alone == 180 && fed == 180+5*12
	})
}

func TestExecutionersCleaveIsNarrowAndDoublesOnTheWounded(t *testing.T) {
	Sets(t, "ability/cleave/executioners-cleave", func(id string) bool {
		hits := Hits(Cast(t, id, `"casts": [{"x": 50}, {"tick": 200, "x": 50}], "enemies": [{"x": 60, "hp": 590}, {"x": 30, "y": 70}]`))
		return slices.Equal(hits.On(0).Amounts(), []int64{300, 600}) && len(hits.On(1)) == 0
	})
}

func TestGuillotineKillsWhoeverIsLeftUnderAFifth(t *testing.T) {
	Sets(t, "ability/cleave/guillotine", func(id string) bool {
		r := Cast(t, id, `"casts": [{"x": 50}], "enemies": [{"x": 50, "hp": 620}, {"x": 100, "hp": 630}]`)
		return r.Enemies[0].HP == 0 && r.Enemies[1].HP == 130
	})
}

func TestBleedingCleaveBleedsAllThatItCuts(t *testing.T) {
	Sets(t, "ability/cleave/bleeding-cleave", func(id string) bool {
		bled := Hits(Cast(t, id, `"casts": [{"x": 50}], "enemies": [{"x": 60}, {"x": 30, "y": 70}]`)).Where(func(e trial.Event) bool { return e.DOT })
		return bled.On(0).Total() == 150 && bled.On(1).Total() == 150
	})
}

func TestHemorrhageLeapsFromFoeToFoeAndBurstsFromTheDead(t *testing.T) {
	Sets(t, "ability/cleave/hemorrhage", func(id string) bool {
		leapt := Hits(Cast(t, id, `"ticks": 600, "enemies": [{"x": 70}, {"x": 115}, {"x": 160}, {"x": 260}]`))
		burst := Hits(Cast(t, id, `"enemies": [{"x": 70, "hp": 1}, {"x": 115}]`))
		return leapt.On(2).Total() == 150 && len(leapt.On(3)) == 0 && burst.On(1).Total() == 150
	})
}
