package ranged_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

const ricochetRow = `"enemies": [{"x": 60}, {"x": 120}, {"x": 180}, {"x": 240}]`

func TestRicochetHitsThreeFoes(t *testing.T) {
	Sets(t, "ability/ricochet", func(id string) bool {
		hits := Hits(Cast(t, id, ricochetRow))
		return slices.Equal(hits.Targets(), []trial.Target{0, 1, 2}) && hits.Total() == 900
	})
}

func TestRicochetTakesArrowPowers(t *testing.T) {
	if n := len(Hits(Cast(t, "ability/ricochet", `"stats": {"bounce": 1}, `+ricochetRow))); n != 4 {
		t.Errorf("%d hits with one more bounce", n)
	}
}

func TestRicochetInfiniteBounceGoesOnUntilItsTimeIsUp(t *testing.T) {
	Sets(t, "ability/ricochet/infinite-bounce", func(id string) bool {
		ticks := Hits(Cast(t, id, `"enemies": [{"x": 60}, {"x": 180}]`)).Ticks()
		return len(ticks) >= 15 && slices.Max(ticks) > 140 && slices.Max(ticks) <= 150
	})
}

func TestRicochetPinballWizardGainsWithEachBounceAndEndsInAJackpot(t *testing.T) {
	Sets(t, "ability/ricochet/pinball-wizard", func(id string) bool {
		amounts := Hits(Cast(t, id, `"enemies": [{"x": 60}, {"x": 180}]`)).Amounts()
		last := len(amounts) - 1
		return slices.Equal(amounts[:3], []int64{150, 165, 180}) && amounts[last] < amounts[last-2] && amounts[last] > 250
	})
}

func TestRicochetSplittingShedsTwoShardsAtEachHit(t *testing.T) {
	Sets(t, "ability/ricochet/splitting-ricochet", func(id string) bool { return len(Of(Cast(t, id, ricochetRow), trial.Shot)) == 1+3*2 })
}

func TestRicochetFractalArrowDoublesFiveTimes(t *testing.T) {
	Sets(t, "ability/ricochet/fractal-arrow", func(id string) bool {
		return len(Of(Cast(t, id, `"enemies": [{"x": 60}]`), trial.Shot)) == 1+2+4+8+16+32
	})
}

func TestRicochetFractalArrowIsBoundedWithEveryArrowPower(t *testing.T) {
	r := Cast(t, "ability/ricochet/fractal-arrow",
		`"stats": {"extra_shots": 23, "pierce": 1000, "bounce": 20, "homing": 720}, "enemies": [{"x": 150, "count": 100}]`)
	if n := len(Of(r, trial.Shot)); n != 24+3*62 {
		t.Errorf("%d shots", n)
	}
}

func TestRicochetSeekingPassesOverTheWounded(t *testing.T) {
	Sets(t, "ability/ricochet/seeking-ricochet", func(id string) bool {
		var order []int32
		Watch(t, id, ricochetRow, func(f *combat.Fight) {
			if f.Tick == 1 {
				f.Bodies[2].HP /= 2
			}
			for _, e := range f.Events {
				if e.Type == combat.Hit {
					order = append(order, e.Target.Slot)
				}
			}
		})
		return slices.Equal(order, []int32{1, 3, 4, 2})
	})
}

func TestRicochetHuntersMarkRaisesAllDamageAndPassesOnAtDeath(t *testing.T) {
	Sets(t, "ability/ricochet/hunters-mark", func(id string) bool {
		r := Cast(t, id, `"melee": "weapon/training-sword", "ticks": 100, "enemies": [{"x": 40}]`)
		killed := Cast(t, id, `"enemies": [{"x": 40, "hp": 1}, {"x": 160}]`)
		return slices.Contains(Hits(r).From("weapon/training-sword").Amounts(), 140) &&
			slices.Equal(Hits(killed).On(1).Amounts(), []int64{280, 420})
	})
}

func TestRicochetInfiniteBounceComesBackAtALoneFoe(t *testing.T) {
	Sets(t, "ability/ricochet/infinite-bounce", func(id string) bool { return len(Hits(Cast(t, id, `"enemies": [{"x": 60}]`))) == 10 })
}
