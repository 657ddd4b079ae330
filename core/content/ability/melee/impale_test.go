package melee_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestImpaleHitsOnlyTheToughestFoe(t *testing.T) {
	Sets(t, "ability/impale", func(id string) bool {
		hits := Hits(Cast(t, id, `"enemies": [{"x": 30, "hp": 100}, {"x": 60}]`))
		return slices.Equal(hits.Targets(), []trial.Target{1}) && hits.Total() == 450
	})
}

func TestSkewerPiercesALine(t *testing.T) {
	Sets(t, "ability/impale/skewer", func(id string) bool {
		return Hits(Cast(t, id, `"enemies": [{"x": 30}, {"x": 70}, {"x": 110}]`)).Total() == 3*450
	})
}

func TestShishKebabCarriesFoesAlongAndSlamsThem(t *testing.T) {
	Sets(t, "ability/impale/shish-kebab", func(id string) bool {
		r := Cast(t, id, `"ticks": 62, "moves": [{"tick": 1, "y": 1}], "enemies": [{"x": 40}, {"x": 80}]`)
		return r.Enemies[0].Y > r.Hero.Y && r.Enemies[1].Y > r.Hero.Y && r.Hero.Y > 140 &&
			slices.Equal(Hits(r).Amounts(), []int64{800, 800}) && slices.Equal(Hits(r).Ticks(), []int{60, 60})
	})
}

func TestShishKebabOnlyWoundsABoss(t *testing.T) {
	r := Cast(t, "ability/impale/shish-kebab", `"ticks": 5, "enemies": [{"kind": "boss/orc-warlord", "x": 80, "armor": 0, "dodge": 0}]`)
	if len(Statuses(r, "spitted")) != 0 || Hits(r).On(0).Total() != 600 {
		t.Errorf("what befell the boss: %+v", r.Events)
	}
}

func TestPinningStrikeRootsForThreeSeconds(t *testing.T) {
	Sets(t, "ability/impale/pinning-strike", func(id string) bool {
		rooted := ticksWith(t, id, firstFoe, combat.Rooted, `"enemies": [{"x": 40}]`)
		return rooted == 180
	})
}

func TestCrucifyExplodesThePinnedOneAfterAnother(t *testing.T) {
	Sets(t, "ability/impale/crucify", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 40, "hp": 700}, {"x": 90, "hp": 800}, {"x": 145}]`)
		return slices.Equal(Hits(r).On(2).Amounts(), []int64{220})
	})
}

func TestVitalStrikeAddsFiftyPointsOfCrit(t *testing.T) {
	Sets(t, "ability/impale/vital-strike", func(id string) bool {
		r := Cast(t, id, `"stats": {"crit": 50}, "ticks": 3000, "autocast": true, "enemies": [{"x": 40}]`)
		return len(Hits(r)) == 13 && len(Hits(r).Crits()) == 13
	})
}

func TestHeartSeekerAlwaysCritsAndTakesAShareOfFullHealth(t *testing.T) {
	Sets(t, "ability/impale/heart-seeker", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 40, "hp": 8000}, {"x": -120, "hp": 4000}]`)
		shares := Hits(r).Where(func(e trial.Event) bool { return !e.Crit })
		return len(Hits(r).Crits()) == 2 && slices.Equal(shares.Amounts(), []int64{2000, 1000})
	})
}
