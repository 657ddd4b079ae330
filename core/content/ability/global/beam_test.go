package global_test

import (
	"slices"
	"testing"

	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestBeamPiercesALineNineTimes(t *testing.T) {
	Sets(t, "ability/beam", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 60}, {"x": 200}, {"y": 100}]`)
		return Hits(r).On(0).Total() == 540 && Hits(r).On(1).Total() == 540 && len(Hits(r).On(2)) == 0
	})
}

func TestBeamTurnsAfterAFoe(t *testing.T) {
	r := Cast(t, "ability/beam", `"casts": [{"x": 100}], "enemies": [{"y": 100}]`)
	if got, want := Hits(r).Ticks(), []int{50, 60, 70, 80}; !slices.Equal(got, want) {
		t.Errorf("it hit at %v, want %v", got, want)
	}
}

func TestFireBeamLeavesFoesBurning(t *testing.T) {
	Sets(t, "ability/beam/fire-beam", func(id string) bool {
		r := Cast(t, id, `"ticks": 300, "enemies": [{"x": 100}]`)
		return Hits(r).Total() == 9*70+8*30
	})
}

func TestDeathRayFinishesTheWeakAndFeedsOnThem(t *testing.T) {
	Sets(t, "ability/beam/death-ray", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 60, "hp": 110}, {"x": 100, "hp": 110}, {"x": 160}]`)
		return slices.Equal(Hits(r).On(0).Amounts(), []int64{100, 10}) && len(Statuses(r, "burn").On(2)) == 15
	})
}

func TestIceBeamFreezesWithItsFourthHit(t *testing.T) {
	Sets(t, "ability/beam/ice-beam", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 100}]`)
		return slices.Equal(Statuses(r, "freeze").Ticks(), []int{30})
	})
}

func TestPrismaticLaserGivesEachRayItsOwnAilment(t *testing.T) {
	Sets(t, "ability/beam/prismatic-laser", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 169, "y": -88}, {"x": 191, "y": -46}, {"x": 150}, {"x": 191, "y": 46}, {"x": 169, "y": 88}]`)
		for foe, name := range []string{"burn", "stun", "freeze", "poison", "mark"} {
			if !slices.Equal(slices.Compact(Statuses(r, name).Targets()), []trial.Target{trial.Target(foe)}) {
				return false
			}
		}
		return true
	})
}

func TestVoidBeamDragsFoesInAndIgnoresArmor(t *testing.T) {
	Sets(t, "ability/beam/void-beam", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 60, "armor": 50}, {"x": 160, "y": 50}]`)
		return Hits(r).On(0).Total() == 9*70 && r.Enemies[1].Y < 8
	})
}

func TestAnnihilationHerdsBothFlanksIntoItsBlast(t *testing.T) {
	Sets(t, "ability/beam/annihilation", func(id string) bool {
		r := Cast(t, id, `"casts": [{"x": 100}], "enemies": [{"x": 110, "y": 110}, {"x": 110, "y": -110}]`)
		return slices.Contains(Hits(r).On(0).Amounts(), 900) && slices.Contains(Hits(r).On(1).Amounts(), 900)
	})
}
