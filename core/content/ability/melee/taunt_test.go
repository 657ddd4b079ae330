package melee_test

import (
	"slices"
	"testing"

	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestTauntDrawsArchersInAndGivesArmor(t *testing.T) {
	Sets(t, "ability/taunt", func(id string) bool {
		r := Cast(t, id, `"ticks": 170, "enemies": [{"kind": "enemy/archer", "x": 115, "hp": 9000, "damage": 20}]`)
		return r.Enemies[0].X < 40 && slices.Equal(Hits(r).On(trial.Hero).Amounts(), []int64{13})
	})
}

func TestMockingTauntWeakensFoes(t *testing.T) {
	Sets(t, "ability/taunt/mocking-taunt", func(id string) bool {
		return Hits(Cast(t, id, `"ticks": 30, "enemies": [{"x": 30, "damage": 100}]`)).On(trial.Hero).Total() == 39
	})
}

func TestHumiliationTurnsFoesOnEachOther(t *testing.T) {
	Sets(t, "ability/taunt/humiliation", func(id string) bool {
		r := Cast(t, id, `"ticks": 60, "enemies": [{"kind": "enemy/grunt", "x": 40, "hp": 9000, "damage": 10}, {"x": 70}]`)
		return r.Hero.HP == 100 && slices.Equal(Hits(r).On(1).Amounts(), []int64{200, 20})
	})
}

func TestExplosiveTauntExplodesAsItEnds(t *testing.T) {
	Sets(t, "ability/taunt/explosive-taunt", func(id string) bool {
		hits := Hits(Cast(t, id, `"enemies": [{"x": 60}]`))
		return slices.Equal(hits.Amounts(), []int64{150, 250}) && slices.Equal(hits.Ticks(), []int{0, 180})
	})
}

func TestMartyrsEndGrowsWithEachWound(t *testing.T) {
	Sets(t, "ability/taunt/martyrs-end", func(id string) bool {
		hurt := Cast(t, id, `"ticks": 185, "enemies": [{"x": 30, "damage": 10}, {"x": -190}]`)
		unhurt := Cast(t, id, `"ticks": 185, "enemies": [{"x": 30}, {"x": -190}]`)
		return Hits(hurt).On(1).Total() == 660 && Hits(unhurt).On(1).Total() == 0
	})
}

func TestSacrificialTauntTakesTheBlowsMeantForAllies(t *testing.T) {
	Sets(t, "ability/taunt/sacrificial-taunt", func(id string) bool {
		// The grunt is too far to be taunted, and meets the squires first.
		r := Cast(t, id, `"ticks": 170, "enemies": [{"kind": "enemy/grunt", "x": 190, "hp": 9000, "damage": 80}]`)
		amounts := Hits(r).On(trial.Hero).Amounts()
		return len(amounts) > 0 && slices.Max(amounts) == 13 && slices.Min(amounts) == 13
	})
}

func TestLastStandHoldsAtOneHP(t *testing.T) {
	Sets(t, "ability/taunt/last-stand", func(id string) bool {
		r := Cast(t, id, `"ticks": 170, "enemies": [{"x": 30, "damage": 900}]`)
		return r.Hero.HP == 1 && len(Hits(r).On(trial.Hero)) > 0
	})
}

func TestATauntCastAgainExplodesAtOnce(t *testing.T) {
	r := Cast(t, "ability/taunt/explosive-taunt", `"ticks": 100, "stats": {"cooldown_reduction": 80}, "casts": [{}, {"tick": 90}], "enemies": [{"x": 60}]`)
	if got := Hits(r).Amounts(); !slices.Equal(got, []int64{150, 150, 250}) {
		t.Errorf("dealt %v", got)
	}
}
