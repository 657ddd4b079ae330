package global_test

import (
	"math"
	"testing"

	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestBlackHoleDragsFoesInAndCrushesThem(t *testing.T) {
	Sets(t, "ability/black-hole", func(id string) bool {
		r := Cast(t, id, `"ticks": 180, "casts": [{"x": 160}], "enemies": [{"x": 160}, {"kind": "enemy/grunt", "x": 160, "y": 90, "hp": 9000}]`)
		return Hits(r).On(0).Total() == 12*16 && math.Hypot(r.Enemies[1].X-160, r.Enemies[1].Y) < 35
	})
}

func TestBlackHoleGravityWellPinsFromFurtherAway(t *testing.T) {
	Sets(t, "ability/black-hole/gravity-well", func(id string) bool {
		r := Cast(t, id, `"casts": [{"x": 160}], "enemies": [{"x": 160, "y": 135}]`)
		return r.Enemies[0].Y < 20 && len(Statuses(r, "pinned")) > 10
	})
}

func TestBlackHoleEventHorizonExecutesTheWoundedAtItsCore(t *testing.T) {
	Sets(t, "ability/black-hole/event-horizon", func(id string) bool {
		r := Cast(t, id, `"ticks": 290, "casts": [{"x": 160}], "enemies": [{"x": 160, "hp": 790}]`)
		return r.Enemies[0].HP == 0 && Hits(r)[len(Hits(r))-1].Amount == 190
	})
}

func TestBlackHoleEventHorizonSwallowsShots(t *testing.T) {
	Sets(t, "ability/black-hole/event-horizon", func(id string) bool {
		r := Cast(t, id, `"casts": [{"x": -30}], "enemies": [{"kind": "enemy/archer", "x": 170}]`)
		return len(Of(r, trial.Shot)) > 0 && len(Hits(r).On(trial.Hero)) == 0
	})
}

func TestBlackHoleVoidRiftDrawsFoesOntoALine(t *testing.T) {
	Sets(t, "ability/black-hole/void-rift", func(id string) bool {
		r := Cast(t, id, `"casts": [{"x": 150}], "enemies": [{"x": 150, "y": 110}, {"x": 210, "y": -110}]`)
		return Hits(r).On(0).Total() == 12*40 && math.Abs(r.Enemies[1].X-150) < 2 && math.Abs(r.Enemies[1].Y+110) < 2
	})
}

func TestBlackHoleDimensionalCollapseCavesInAllAround(t *testing.T) {
	Sets(t, "ability/black-hole/dimensional-collapse", func(id string) bool {
		r := Cast(t, id, `"casts": [{"x": 150}], "enemies": [{"x": 150}, {"x": 150, "y": 170}]`)
		return Hits(r).On(0).Total() == 3*8*35+600 && Hits(r).On(1).Total() == 600
	})
}

func TestBlackHoleSingularityExplodesAtItsEnd(t *testing.T) {
	Sets(t, "ability/black-hole/singularity", func(id string) bool {
		hits := Hits(Cast(t, id, `"enemies": [{"x": 150}]`))
		return hits.Total() == 8*20+260 && hits[len(hits)-1].Tick == 120
	})
}

func TestBlackHoleVoidConsumptionGrowsAndHealsAsItFeeds(t *testing.T) {
	Sets(t, "ability/black-hole/void-consumption", func(id string) bool {
		const hurt = `"stats": {"max_hp": 1000, "hp": 100}, "ticks": 600, "casts": [{"x": 160}], `
		fed := Cast(t, id, hurt+`"enemies": [{"x": 200, "count": 120, "hp": 100}]`)
		starved := Cast(t, id, hurt+`"enemies": [{"x": 160, "count": 5, "hp": 100}]`)
		return fed.Hero.HP == 200 && starved.Hero.HP == 100
	})
}
