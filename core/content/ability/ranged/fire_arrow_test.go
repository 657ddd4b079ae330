package ranged_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

// fireRow is a row of five that runs off to the side of where the arrow is aimed.
const fireRow = `{"x": 100, "y": 55}, {"x": 100, "y": 110}, {"x": 100, "y": 165}, {"x": 100, "y": 220}, {"x": 100, "y": 275}], "casts": [{"x": 100}]`

func TestFireArrowBurnsForFourSeconds(t *testing.T) {
	Sets(t, "ability/fire-arrow", func(id string) bool {
		return Hits(Cast(t, id, `"ticks": 400, "enemies": [{"x": 80}]`)).Total() == 300+4*130
	})
}

func TestNapalmShotLeavesOnePool(t *testing.T) {
	Sets(t, "ability/fire-arrow/napalm-shot", func(id string) bool {
		return Hits(Cast(t, id, `"ticks": 400, "enemies": [{"x": 100}, `+fireRow)).On(1).Total() == 8*60
	})
}

func TestScorchedEarthBurnsOnAndCreepsWithinBounds(t *testing.T) {
	Sets(t, "ability/fire-arrow/scorched-earth", func(id string) bool {
		pools := 0
		Watch(t, id, `"ticks": 1800, "enemies": [{"x": 400, "count": 900, "hp": 200}]`, func(f *combat.Fight) { pools = len(f.Fields) })
		return pools > 10 && pools <= 25
	})
}

func TestFireSpreadLeapsFromFoeToFoe(t *testing.T) {
	Sets(t, "ability/fire-arrow/fire-spread", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 100}, `+fireRow)
		return slices.Equal(Statuses(r, "leaping flame").Targets(), []trial.Target{0, 1, 2, 3, 4, 5})
	})
}

func TestWildfireConsumesACrowdAndHuntsAcrossAGap(t *testing.T) {
	Sets(t, "ability/fire-arrow/wildfire", func(id string) bool {
		crowd := Cast(t, id, `"ticks": 900, "enemies": [{"x": 300, "count": 300, "hp": 300}]`)
		gap := Cast(t, id, `"ticks": 400, "casts": [{"x": 100}], "enemies": [{"x": 100, "hp": 400}, {"x": 100, "y": 150}]`)
		return crowd.Counts[trial.Kill] == 300 && len(Hits(gap).On(1)) > 0
	})
}

func TestImmolationGrowsWithEachPulse(t *testing.T) {
	Sets(t, "ability/fire-arrow/immolation", func(id string) bool {
		hits := Hits(Cast(t, id, `"ticks": 400, "enemies": [{"x": 80}]`)).Where(func(e trial.Event) bool { return e.DOT && e.Amount != 65 })
		return slices.Equal(hits.Amounts(), []int64{20, 40, 60, 80, 100, 120, 140, 160})
	})
}

func TestPhoenixFireHealsInsteadOfBurning(t *testing.T) {
	Sets(t, "ability/fire-arrow/phoenix-fire", func(id string) bool {
		r := Cast(t, id, `"ticks": 400, "stats": {"max_hp": 1000, "hp": 100}, "enemies": [{"x": 80}]`)
		return slices.Equal(Hits(r).Amounts(), []int64{1000, 1000}) && r.Hero.HP == 100+3*2+6*4
	})
}
