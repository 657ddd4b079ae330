package melee_test

import (
	"math"
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestSlamStrikesAndJoltsAllAround(t *testing.T) {
	Sets(t, "ability/slam", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 60}, {"x": -60}, {"y": 100}]`)
		return slices.Equal(Hits(r).Amounts(), []int64{240, 240}) && len(Statuses(r, "stun")) == 2
	})
}

func TestSeismicSlamReachesTheFarAfterTheNear(t *testing.T) {
	Sets(t, "ability/slam/seismic-slam", func(id string) bool {
		hits := Hits(Cast(t, id, `"enemies": [{"x": 100}, {"x": -160}, {"y": 200}]`))
		return slices.Equal(hits.Targets(), []trial.Target{0, 1}) && hits.Total() == 200 && hits[1].Tick-hits[0].Tick >= 12
	})
}

func TestTectonicShiftImpalesAFoeThatEveryRingHits(t *testing.T) {
	Sets(t, "ability/slam/tectonic-shift", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 110}]`)
		return slices.Equal(Hits(r).Amounts(), []int64{110, 110, 110, 200}) && len(Statuses(r, "impaled")) == 1
	})
}

func TestCraterSlamHurtsOnAfterTheHeroHasLeft(t *testing.T) {
	Sets(t, "ability/slam/crater-slam", func(id string) bool {
		r := Cast(t, id, `"ticks": 400, "moves": [{"x": -1}], "enemies": [{"x": 50}]`)
		return Hits(r).Total() == 240+8*30 && len(Statuses(r, "stumbling")) == 8
	})
}

func TestVolcanicEruptionBlowsLateAndLeavesLava(t *testing.T) {
	Sets(t, "ability/slam/volcanic-eruption", func(id string) bool {
		hits := Hits(Cast(t, id, `"ticks": 400, "casts": [{"x": 1}], "enemies": [{"y": 90}, {"x": 130}]`))
		return hits.On(0).Total() == 300+8*45 && hits.On(0)[0].Tick >= 60 && slices.Equal(hits.On(1).Amounts(), []int64{120})
	})
}

func TestLeapingSlamJumpsOverFoesAndStrikesWhereItLands(t *testing.T) {
	Sets(t, "ability/slam/leaping-slam", func(id string) bool {
		r := Cast(t, id, `"casts": [{"x": 160}], "enemies": [{"x": 40}, {"x": 210}]`)
		return math.Abs(r.Hero.X-160) < 8 && slices.Equal(Hits(r).Targets(), []trial.Target{1}) && Hits(r).Total() == 320
	})
}

func TestMeteorDropIsImmuneAloftAndLandsFarAndWide(t *testing.T) {
	Sets(t, "ability/slam/meteor-drop", func(id string) bool {
		const scenario = `"casts": [{"x": 160}], "enemies": [{"x": 160, "y": 160}]`
		immune := ticksWith(t, id, theHero, combat.Immune, scenario)
		return immune == 54 && Hits(Cast(t, id, scenario)).Total() == 420+120
	})
}
