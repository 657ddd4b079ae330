package global_test

import (
	"slices"
	"testing"

	. "cindercrown/core/lab/trialtest"
)

func TestExplosionBlastsWhereTheBombLands(t *testing.T) {
	Sets(t, "ability/explosion", func(id string) bool {
		r := Cast(t, id, `"casts": [{"x": 150}], "enemies": [{"x": 150}, {"x": 150, "y": 50}, {"x": 40}]`)
		return slices.Equal(Hits(r).Ticks(), []int{30, 30}) && Hits(r).Total() == 340
	})
}

func TestExplosionClusterBombRingsTheBlast(t *testing.T) {
	Sets(t, "ability/explosion/cluster-bomb", func(id string) bool {
		r := Cast(t, id, `"casts": [{"x": 100}], "enemies": [{"x": 195}, {"x": 52, "y": 82}]`)
		return slices.Equal(Hits(r).Amounts(), []int64{110, 110})
	})
}

func TestNuclearOptionLevelsAWideCircleAndLeavesFallout(t *testing.T) {
	Sets(t, "ability/explosion/nuclear-option", func(id string) bool {
		r := Cast(t, id, `"ticks": 420, "casts": [{"x": 150}], "enemies": [{"x": 150}, {"x": 310}]`)
		return Hits(r).On(0).Total() == 600+10*30 && Hits(r).On(1).Total() == 600
	})
}

func TestStickyBombGoesOffAfterItsFuseOrAsItsBearerDies(t *testing.T) {
	Sets(t, "ability/explosion/sticky-bomb", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 100}]`)
		return slices.Equal(Hits(r).Ticks(), []int{90}) && Hits(r).Total() == 270 &&
			slices.Equal(Hits(Cast(t, id, `"melee": "weapon/training-sword", "casts": [{"x": 30}], "enemies": [{"x": 30, "hp": 150}, {"x": 90}]`)).On(1).Amounts(), []int64{270})
	})
}

func TestBigBangGathersFoesAndGrowsWithThem(t *testing.T) {
	Sets(t, "ability/explosion/big-bang", func(id string) bool {
		r := Cast(t, id, `"casts": [{"x": 150}], "enemies": [{"x": 150}, {"x": 150, "y": 145}]`)
		return slices.Equal(Hits(r).Amounts(), []int64{648, 648})
	})
}

func TestChainExplosionSetsOffThreeMore(t *testing.T) {
	Sets(t, "ability/explosion/chain-explosion", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 100}]`)
		return slices.Equal(Hits(r).Amounts(), []int64{170, 90, 90, 90})
	})
}

func TestCascadeFailureDoublesAndGrowsEachRound(t *testing.T) {
	Sets(t, "ability/explosion/cascade-failure", func(id string) bool {
		r := Cast(t, id, `"casts": [{"x": 100}], "enemies": [{"x": 100, "y": 35}, {"x": 100, "y": -35}]`)
		return len(Hits(r)) == 2+2+4+8+16 && slices.Max(Hits(r).Amounts()[2:]) == 155
	})
}
