package melee_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestSummonWeaponStabsTheNearestFoeTwiceASecond(t *testing.T) {
	Sets(t, "ability/summon-weapon", func(id string) bool {
		hits := Hits(Cast(t, id, `"ticks": 500, "enemies": [{"x": 60}, {"x": -80}]`))
		return len(hits) == 12 && hits.On(0).Total() == 12*160
	})
}

func TestSummonBladeOrbitCirclesForGoodAndIsNeverDoubled(t *testing.T) {
	Sets(t, "ability/summon-weapon/blade-orbit", func(id string) bool {
		r := Cast(t, id, `"ticks": 1800, "casts": [{"x": 50}, {"tick": 600}], "enemies": [{"y": 54}, {"y": -54}]`)
		late := Hits(r).Where(func(e trial.Event) bool { return e.Tick >= 1200 })
		return late.On(0).Total() == 1300 && late.On(1).Total() == 1300
	})
}

func TestSummonOrbitalArrayKeepsEightBladesAndFlingsMore(t *testing.T) {
	Sets(t, "ability/summon-weapon/orbital-array", func(id string) bool {
		const scene = `"ticks": 700, "casts": [{}, {"tick": 600}], "enemies": [{"x": 140}]`
		blades := 0
		Watch(t, id, scene, func(f *combat.Fight) { blades = len(f.Fields) })
		return blades == 8 && slices.Equal(Hits(Cast(t, id, scene)).Amounts(), []int64{120, 120, 120, 120})
	})
}

func TestSummonDancingBladeHuntsFarFromTheHero(t *testing.T) {
	Sets(t, "ability/summon-weapon/dancing-blade", func(id string) bool {
		hits := Hits(Cast(t, id, `"enemies": [{"x": 170}, {"x": 220, "y": 60}]`))
		return len(hits.On(0)) >= 4 && len(hits.On(1)) >= 4 && hits.Total() == int64(110*len(hits))
	})
}

func TestSummonPossessedArsenalCopiesSwingsAndShots(t *testing.T) {
	for _, weapon := range []string{`"melee": "weapon/training-sword"`, `"ranged": "weapon/training-bow"`} {
		Sets(t, "ability/summon-weapon/possessed-arsenal", func(id string) bool {
			r := Cast(t, id, weapon+`, "ticks": 110, "enemies": [{"x": 30}]`)
			return len(Hits(r).From(id).Sized(40)) == 3
		})
	}
}

func TestSummonBladeBarrageStabsFourTimesAtOnce(t *testing.T) {
	Sets(t, "ability/summon-weapon/blade-barrage", func(id string) bool {
		return slices.Equal(Hits(Cast(t, id, `"ticks": 20, "enemies": [{"x": 60}, {"x": -110}]`)).Amounts(), []int64{130, 130, 130, 130})
	})
}

func TestSummonSwordRainFallsWithoutACast(t *testing.T) {
	Sets(t, "ability/summon-weapon/sword-rain", func(id string) bool {
		return Hits(Cast(t, id, `"ticks": 600, "casts": [], "enemies": [{"x": 150}]`)).Total() == 30*60
	})
}
