package global_test

import (
	"slices"
	"testing"

	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestFireballHitsOneFoeAndBurnsThoseBesideIt(t *testing.T) {
	Sets(t, "ability/fireball", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 100}, {"x": 110, "y": 26}, {"x": 200}]`)
		return Hits(r).On(0).Total() == 300 && Hits(r).On(1).Total() == 120 && len(Hits(r).On(2)) == 0
	})
}

func TestFireballGainsTheHerosExtraShots(t *testing.T) {
	r := Cast(t, "ability/fireball", `"give": ["power/double-shot"], "enemies": [{"x": 20}]`)
	if got := len(Hits(r).Sized(180)); got != 2 {
		t.Errorf("%d fireballs landed, want 2", got)
	}
}

func TestBouncingFireballGoesToAndFro(t *testing.T) {
	Sets(t, "ability/fireball/bouncing-fireball", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 100}, {"x": 100, "y": 90}]`)
		return slices.Equal(Statuses(r, "burn").Targets(), []trial.Target{0, 1, 0, 1})
	})
}

func TestFireballMeteorSkipsOnBeyondItsCrater(t *testing.T) {
	Sets(t, "ability/fireball/meteor", func(id string) bool {
		r := Cast(t, id, `"casts": [{"x": 100}], "enemies": [{"x": 80}, {"x": 316}, {"x": 420}]`)
		return len(Hits(r).On(0).Sized(450)) == 1 && len(Hits(r).On(1).Sized(220)) == 1 && len(Hits(r).On(2)) == 0
	})
}

func TestExplodingFireballBlastsTheFoesAround(t *testing.T) {
	Sets(t, "ability/fireball/exploding-fireball", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 100}, {"x": 110, "y": 55}]`)
		return Hits(r).On(1).Total() == 240
	})
}

func TestFireStreamPoursSixteenFireballs(t *testing.T) {
	Sets(t, "ability/fireball/fire-stream", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 100}]`)
		return len(Hits(r).Sized(40)) >= 16 && len(Hits(r).Sized(40)) <= 18 && len(Hits(r).Sized(50)) == len(Hits(r).Sized(40))
	})
}

func TestSeekingFireballFindsAFoeBehindTheHero(t *testing.T) {
	Sets(t, "ability/fireball/seeking-fireball", func(id string) bool {
		r := Cast(t, id, `"casts": [{"x": 100}], "enemies": [{"x": -120}]`)
		return len(Hits(r).Sized(110)) == 3
	})
}

func TestPhoenixDiveSwoopsAgainAndIsReborn(t *testing.T) {
	Sets(t, "ability/fireball/phoenix-dive", func(id string) bool {
		r := Cast(t, id, `"ticks": 300, "enemies": [{"x": 100}]`)
		return len(Hits(r).Sized(140)) == 3 && len(Hits(r).Sized(100)) == 5
	})
}

func TestFlameWallStandsAcrossTheThrow(t *testing.T) {
	Sets(t, "ability/fireball/flame-wall", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 100}, {"x": 90, "y": 75}, {"x": 90, "y": -75}, {"x": 170}]`)
		return len(Hits(r).On(1).Sized(25)) == 9 && len(Hits(r).On(2).Sized(25)) == 9 && len(Hits(r).On(3)) == 0
	})
}

func TestFloorIsLavaBurnsAndEruptsWhereTheHeroWalked(t *testing.T) {
	Sets(t, "ability/fireball/floor-is-lava", func(id string) bool {
		r := Cast(t, id, `"moves": [{"x": 1}], "casts": [{"tick": 100, "x": 900}], "enemies": [{"x": -20, "y": 30}]`)
		return len(Hits(r).Sized(30)) >= 6 && len(Hits(r).Sized(90)) >= 1
	})
}
