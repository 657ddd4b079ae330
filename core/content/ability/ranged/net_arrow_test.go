package ranged_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestNetArrowHoldsAKnotOfFoesAndTakesTheHerosPowers(t *testing.T) {
	Sets(t, "ability/net-arrow", func(id string) bool {
		const foes = `"enemies": [{"x": 100}, {"x": 110, "y": 30}, {"x": 100, "y": -70}]`
		held := TicksWhile(t, id, foes, func(f *combat.Fight) bool {
			return f.Bodies[1].Flags&f.Bodies[2].Flags&^f.Bodies[3].Flags&combat.Rooted != 0
		})
		return held == 150 && len(Of(Cast(t, id, `"give": ["power/double-shot"], `+foes), trial.Shot)) == 2
	})
}

func TestNetElectricShocksThoseHeld(t *testing.T) {
	Sets(t, "ability/net-arrow/electric-net", func(id string) bool {
		return slices.Equal(Hits(Cast(t, id, `"enemies": [{"x": 100}]`)).Amounts(), []int64{700, 70, 70, 70, 70, 70})
	})
}

func TestNetTeslaCageZapsThoseOutsideIt(t *testing.T) {
	Sets(t, "ability/net-arrow/tesla-cage", func(id string) bool {
		return Hits(Cast(t, id, `"enemies": [{"x": 100}, {"x": 100, "y": 90}]`)).On(1).Total() == 5*90
	})
}

func TestNetBarbedOpensFiveWounds(t *testing.T) {
	Sets(t, "ability/net-arrow/barbed-net", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 100}]`)
		return len(Statuses(r, "bleed")) == 5 && Hits(r)[len(Hits(r))-1].Amount == 62
	})
}

func TestNetIronMaidenHurtsOnlyThoseWhoMove(t *testing.T) {
	Sets(t, "ability/net-arrow/iron-maiden", func(id string) bool {
		tolls := func(kind string) int {
			r := Cast(t, id, `"ticks": 400, "stats": {"max_hp": 1000}, "enemies": [{"kind": "`+kind+`", "x": 150, "hp": 1e6, "dodge": 0}]`)
			return len(Hits(r).On(0).Sized(110))
		}
		walked := tolls("enemy/grunt")
		return tolls("enemy/dummy") == 0 && walked >= 6 && walked <= 20
	})
}

func TestNetConstrictingDragsInAndCrushesHarderEachTime(t *testing.T) {
	Sets(t, "ability/net-arrow/constricting-net", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 100}, {"x": 100, "y": 60}]`)
		return slices.Equal(Hits(r).On(1).Amounts(), []int64{100, 160, 260}) && r.Enemies[1].Y < 25
	})
}

func TestNetImplosionTakesSixFoesAndSparesABoss(t *testing.T) {
	Sets(t, "ability/net-arrow/implosion", func(id string) bool {
		crowd := Cast(t, id, `"enemies": [{"x": 100, "count": 10}]`)
		boss := Cast(t, id, `"stats": {"max_hp": 1e6}, "enemies": [{"kind": "boss/orc-warlord", "x": 60, "hp": 1e6}]`)
		return len(Of(crowd, trial.Kill)) == 6 && boss.Enemies[0].HP > 9e5
	})
}
