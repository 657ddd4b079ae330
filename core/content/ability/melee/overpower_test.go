package melee_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	. "cindercrown/core/lab/trialtest"
	"cindercrown/core/stat"
)

// overpowerStat returns a stat of the last enemy as a scenario ends.
func overpowerStat(t *testing.T, id, rest string, s stat.Stat) (value int64) {
	t.Helper()
	Watch(t, id, rest, func(f *combat.Fight) { value = f.Stat(&f.Bodies[len(f.Bodies)-1], s).Whole() })
	return value
}

func TestOverpowerLandsLateAndBreaksTheGuard(t *testing.T) {
	Sets(t, "ability/overpower", func(id string) bool {
		const foe = `"ticks": 40, "enemies": [{"kind": "enemy/shield-bearer", "x": 70, "hp": 5000, "armor": 0}]`
		hits := Hits(Cast(t, id, foe)).On(0)
		return hits.Total() == 420 && slices.Equal(hits.Ticks(), []int{30}) && overpowerStat(t, id, foe, stat.Block) == 0
	})
}

func TestOverpowerTurnsToAFoeRatherThanMiss(t *testing.T) {
	if dealt := Hits(Cast(t, "ability/overpower", `"casts": [{"x": 60, "y": 0}], "enemies": [{"x": -60}]`)).Total(); dealt != 420 {
		t.Errorf("it dealt %d", dealt)
	}
}

func TestOverpowerCrushingBlowGrowsWithArmor(t *testing.T) {
	Sets(t, "ability/overpower/crushing-blow", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 40}, {"x": 70, "armor": 50}]`)
		return Hits(r).On(0).Total() == 520 && Hits(r).On(1).Total() == 1040
	})
}

func TestOverpowerArmorShatterStripsDistantFoesForGood(t *testing.T) {
	Sets(t, "ability/overpower/armor-shatter", func(id string) bool {
		return overpowerStat(t, id, `"ticks": 1800, "enemies": [{"x": 40}, {"x": 160, "armor": 50}]`, stat.Armor) == 0
	})
}

func TestOverpowerStaggerStrikeHalvesAttackSpeed(t *testing.T) {
	Sets(t, "ability/overpower/stagger-strike", func(id string) bool {
		return overpowerStat(t, id, `"enemies": [{"x": 40}, {"x": 130}]`, stat.AttackSpeed) == 50
	})
}

func TestOverpowerTimeFractureSlowsForGoodAndBursts(t *testing.T) {
	Sets(t, "ability/overpower/time-fracture", func(id string) bool {
		const foes = `"ticks": 1800, "enemies": [{"x": 40}, {"x": 130}]`
		return overpowerStat(t, id, foes, stat.AttackSpeed) == 35 && Hits(Cast(t, id, foes)).On(1).Total() == 360
	})
}

func TestOverpowerConcussiveHitTurnsFoesOnEachOther(t *testing.T) {
	Sets(t, "ability/overpower/concussive-hit", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 115, "damage": 10}, {"x": 135}]`)
		return slices.Equal(slices.Compact(Hits(r).On(1).Amounts()), []int64{10})
	})
}

func TestOverpowerMindBreakTakesThreeAllies(t *testing.T) {
	Sets(t, "ability/overpower/mind-break", func(id string) bool {
		allies := 0
		Watch(t, id, `"ticks": 600, "enemies": [{"x": 70, "count": 6}]`, func(f *combat.Fight) { allies = f.Allies(nil) })
		return allies == 3
	})
}
