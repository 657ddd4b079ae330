package melee_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	. "cindercrown/core/lab/trialtest"
)

func TestUppercutLaunchesOneFoeWhoIsHurtAgainOnLanding(t *testing.T) {
	Sets(t, "ability/uppercut", func(id string) bool {
		const foes = `"enemies": [{"x": 40}, {"x": 60}]`
		return ticksWith(t, id, firstFoe, combat.Aloft, foes) == 72 && slices.Equal(Hits(Cast(t, id, foes)).Amounts(), []int64{240, 160})
	})
}

func TestUppercutJuggleComboJabsThreeFoesInTheAir(t *testing.T) {
	Sets(t, "ability/uppercut/juggle-combo", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 40}, {"x": -45}, {"y": 50}, {"y": -60}]`)
		return slices.Equal(Hits(r).On(2).Amounts(), []int64{120, 120, 120, 120}) && len(Hits(r).On(3)) == 0
	})
}

func TestUppercutInfiniteComboCarriesAFoeUntilItDiesAndThenTheNext(t *testing.T) {
	Sets(t, "ability/uppercut/infinite-combo", func(id string) bool {
		carried := Cast(t, id, `"moves": [{"x": -1}], "ticks": 90, "enemies": [{"x": 40}]`)
		relay := Cast(t, id, `"enemies": [{"x": 40, "hp": 100}, {"x": 80}, {"x": -80}, {"y": 80}, {"y": -80}]`)
		return ticksWith(t, id, firstFoe, combat.Aloft, `"ticks": 900, "enemies": [{"x": 40}]`) == 900 &&
			carried.Enemies[0].X < carried.Hero.X+64 && len(Statuses(relay, "held")) == 3+1
	})
}

func TestUppercutInfiniteComboHoldsFiveAtMost(t *testing.T) {
	r := Cast(t, "ability/uppercut/infinite-combo", `"ticks": 900, "autocast": true, "enemies": [{"x": 40, "count": 30}]`)
	if held := len(Statuses(r, "held")); held != 5 {
		t.Errorf("%d foes were held", held)
	}
}

func TestUppercutMeteorFistCrashesOnTheNeighboursEvenIfThePunchKills(t *testing.T) {
	Sets(t, "ability/uppercut/meteor-fist", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 40, "hp": 1}, {"x": 90}, {"x": 130}]`)
		return slices.Equal(Hits(r).Amounts(), []int64{140, 360}) && slices.Equal(Hits(r).On(1).Ticks(), []int{48})
	})
}

func TestUppercutOrbitalStrikeDropsTheFoeOnTheCrowd(t *testing.T) {
	Sets(t, "ability/uppercut/orbital-strike", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 40}, {"x": -130, "count": 6}]`)
		return r.Enemies[0].X < -80 && Hits(r).Total() == 140+7*900
	})
}

func TestUppercutGeyserStrikeLaunchesAllAroundTheFoe(t *testing.T) {
	Sets(t, "ability/uppercut/geyser-strike", func(id string) bool {
		return len(Statuses(Cast(t, id, `"enemies": [{"x": 40}, {"x": 80}, {"x": 50, "y": 35}, {"x": 120}]`), "airborne")) == 3
	})
}

func TestUppercutEruptionLaunchesEverySecond(t *testing.T) {
	Sets(t, "ability/uppercut/eruption", func(id string) bool {
		return len(Statuses(Cast(t, id, `"ticks": 400, "enemies": [{"x": 40}]`), "airborne")) == 5
	})
}
