package passive_test

import (
	"slices"
	"testing"

	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

// criticalRow has the sword land one sure crit on the first of a row of foes.
const criticalRow = `"melee": "weapon/training-sword", "stats": {"crit": 100}, "ticks": 40,
	"enemies": [{"x": 40}, {"x": 100}, {"x": 160}, {"x": 220}, {"x": 280}]`

func TestCriticalAddsTenPointsOfChance(t *testing.T) {
	Sets(t, "passive/critical", func(id string) bool { return Cast(t, id, `"stats": {"crit": 5}`).Stats["crit"] == 15 })
}

func TestCriticalDamageTriples(t *testing.T) {
	Sets(t, "passive/critical/critical-damage", func(id string) bool {
		return slices.Equal(Hits(Cast(t, id, criticalRow)).Amounts(), []int64{300})
	})
}

func TestGuaranteedCritAlwaysCritsAndSnipes(t *testing.T) {
	Sets(t, "passive/critical/guaranteed-crit", func(id string) bool {
		hits := Hits(Cast(t, id, `"melee": "weapon/training-sword", "ticks": 120, "enemies": [{"x": 40}, {"x": -150}]`))
		return slices.Equal(hits.Crits().Amounts(), []int64{300, 75, 300})
	})
}

func TestCriticalChainLeapsThroughThreeMore(t *testing.T) {
	Sets(t, "passive/critical/critical-chain", func(id string) bool {
		return slices.Equal(Hits(Cast(t, id, criticalRow)).Amounts(), []int64{200, 100, 100, 100})
	})
}

func TestDevastatingBlowIsFivefoldAndDropsAHammer(t *testing.T) {
	Sets(t, "passive/critical/devastating-blow", func(id string) bool {
		r := Cast(t, id, criticalRow)
		return slices.Equal(Hits(r).Amounts(), []int64{500, 250, 250, 250, 200}) && slices.Equal(Statuses(r, "airborne").Targets(), []trial.Target{1})
	})
}

func TestCriticalBleedWoundsOnlyOnACrit(t *testing.T) {
	Sets(t, "passive/critical/critical-bleed", func(id string) bool {
		r := Cast(t, id, `"melee": "weapon/training-sword", "ticks": 3000, "enemies": [{"x": 40}]`)
		crits := Hits(r).From("weapon/training-sword").Crits().Ticks()
		return len(crits) > 0 && slices.Equal(Statuses(r, "bleed").Ticks(), crits)
	})
}

func TestCriticalCascadeCastsAnAbilityForFreeAndThenRests(t *testing.T) {
	Sets(t, "passive/critical/critical-cascade", func(id string) bool {
		r := Cast(t, id, `"give": ["ability/shout"], "ranged": "weapon/training-bow", "stats": {"crit": 100}, "ticks": 360, "enemies": [{"x": 15}]`)
		casts := Of(r, trial.Casted).Ticks()
		return len(casts) == 2 && casts[1]-casts[0] >= 240 && len(Of(r, trial.Shot).From(id)) == 16
	})
}

func TestCriticalCascadeNeverMovesTheHero(t *testing.T) {
	if casts := Of(Cast(t, "passive/critical/critical-cascade", `"give": ["ability/charge"], `+criticalRow), trial.Casted); len(casts) > 0 {
		t.Errorf("it cast %v", casts)
	}
}
