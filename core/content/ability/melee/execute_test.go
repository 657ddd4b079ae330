package melee_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	. "cindercrown/core/lab/trialtest"
	"cindercrown/core/stat"
)

func TestExecuteHitsTheWoundedHarderAndIsRefundedByAKill(t *testing.T) {
	Sets(t, "ability/execute", func(id string) bool {
		r := Cast(t, id, `"autocast": true, "casts": [{}], "ticks": 430, "enemies": [{"x": 40, "hp": 450}, {"x": 200}]`)
		kill := Cast(t, id, `"autocast": true, "ticks": 200, "enemies": [{"x": 40, "hp": 10}, {"x": -40, "hp": 10}]`)
		return slices.Equal(Hits(r).Amounts(), []int64{320, 800}) && slices.Equal(Hits(kill).Ticks(), []int{0, 60})
	})
}

func TestExecuteIsNotAutoCastOnAFoeThatWouldSurvive(t *testing.T) {
	if hits := Hits(Cast(t, "ability/execute", `"autocast": true, "enemies": [{"x": 40, "hp": 321}]`)); len(hits) != 0 {
		t.Errorf("it struck: %v", hits)
	}
}

func TestExecuteCleanKillKillsBelowFifteenPercent(t *testing.T) {
	Sets(t, "ability/execute/clean-kill", func(id string) bool {
		return Cast(t, id, `"enemies": [{"x": 40, "hp": 515}]`).Enemies[0].HP == 0 && Cast(t, id, `"enemies": [{"x": 40, "hp": 520}]`).Enemies[0].HP == 80
	})
}

func TestExecuteDeathSentenceKillsAsSoonAsOtherBlowsBringAFoeLow(t *testing.T) {
	Sets(t, "ability/execute/death-sentence", func(id string) bool {
		r := Cast(t, id, `"ranged": "weapon/training-bow", "enemies": [{"x": 110, "hp": 510}, {"x": 140}]`)
		return slices.Equal(Hits(r).From(id).Amounts(), []int64{110, 120})
	})
}

func TestExecuteBrutalExecutionSplashesTheOverkill(t *testing.T) {
	Sets(t, "ability/execute/brutal-execution", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 60, "hp": 100}, {"x": 100}, {"x": 140}]`)
		return slices.Equal(Hits(r).Amounts(), []int64{440, 340})
	})
}

func TestExecuteMassacreBurstsFromCorpseToCorpseAndStops(t *testing.T) {
	Sets(t, "ability/execute/massacre", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 40, "hp": 9}, {"x": 100, "hp": 9}, {"x": 160, "hp": 9}, {"x": 220, "hp": 9}, {"x": 280, "hp": 9}, {"x": 340, "hp": 9}]`)
		return slices.Equal(Hits(r).Amounts(), []int64{560, 220, 220, 220, 220})
	})
}

func TestExecuteSoulReapBuffsForEachKill(t *testing.T) {
	Sets(t, "ability/execute/soul-reap", func(id string) bool {
		var damage int64
		Watch(t, id, `"enemies": [{"x": 40, "hp": 9}, {"x": -40, "hp": 9}]`, func(f *combat.Fight) { damage = f.Stat(f.HeroBody(), stat.Damage).Whole() })
		return damage == 112
	})
}

func TestExecuteSoulCollectionSpendsSixSoulsOnOneVastBlow(t *testing.T) {
	Sets(t, "ability/execute/soul-collection", func(id string) bool {
		r := Cast(t, id, `"autocast": true, "ticks": 600, "enemies": [{"x": -160}, {"x": 45, "hp": 9, "count": 6}]`)
		return slices.Equal(Hits(r).On(0).Amounts(), []int64{800 * 130 / 100})
	})
}
