package ranged_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/fixed"
	. "cindercrown/core/lab/trialtest"
)

// trapAt drags a trap to beside a dummy at 100 px.
const trapAt = `"casts": [{"x": 101, "y": 0}], `

func TestTrapWaitsInAFoesPathUntilTroddenOn(t *testing.T) {
	Sets(t, "ability/trap", func(id string) bool {
		idle := Cast(t, id, `"enemies": [{"x": 160}]`)
		walked := Hits(Cast(t, id, `"enemies": [{"kind": "enemy/grunt", "x": 160, "hp": 1e6, "armor": 0, "dodge": 0}]`)).From(id)
		return len(Hits(idle)) == 0 && slices.Equal(walked.Amounts(), []int64{550}) && walked[0].Tick > 25
	})
}

func TestTrapBearHoldsItsCatchForThreeSeconds(t *testing.T) {
	Sets(t, "ability/trap/bear-trap", func(id string) bool {
		held := TicksWhile(t, id, trapAt+`"enemies": [{"x": 100}]`, func(f *combat.Fight) bool {
			return f.Bodies[1].Flags&combat.Rooted != 0
		})
		return held == 180
	})
}

func TestTrapChainHaulsInAFarFoeAndBitesIt(t *testing.T) {
	Sets(t, "ability/trap/chain-trap", func(id string) bool {
		r := Cast(t, id, trapAt+`"enemies": [{"x": 100}, {"x": 100, "y": 110}]`)
		return r.Enemies[1].Y < 30 && slices.Equal(Hits(r).On(1).Amounts(), []int64{500})
	})
}

func TestTrapExplosiveReachesBystanders(t *testing.T) {
	Sets(t, "ability/trap/explosive-trap", func(id string) bool {
		return slices.Equal(Hits(Cast(t, id, trapAt+`"enemies": [{"x": 100}, {"x": 160}]`)).On(1).Amounts(), []int64{620})
	})
}

func TestTrapClusterMineSowsMinesThatSowMore(t *testing.T) {
	Sets(t, "ability/trap/cluster-mine", func(id string) bool {
		var counts []int
		Watch(t, id, trapAt+`"ticks": 1600, "enemies": [{"x": 100, "hp": 1}]`, func(f *combat.Fight) { counts = append(counts, len(f.Fields)) })
		return slices.Equal(slices.Compact(counts), []int{1, 5, 10, 0})
	})
}

func TestTrapPoisonStacksOnWhoeverStaysInTheCloud(t *testing.T) {
	Sets(t, "ability/trap/poison-trap", func(id string) bool {
		r := Cast(t, id, trapAt+`"ticks": 400, "enemies": [{"x": 100}, {"x": 160}]`)
		return len(Statuses(r, "poison").On(1)) == 4 && slices.Max(Hits(r).On(1).Amounts()) == 60
	})
}

func TestTrapPlagueLeapsBeyondTheCloudAndBurnsOut(t *testing.T) {
	Sets(t, "ability/trap/plague-zone", func(id string) bool {
		r := Cast(t, id, trapAt+`"ticks": 900, "enemies": [{"x": 100}, {"x": 160}, {"x": 205}, {"x": 250}]`)
		far := Hits(r).On(3)
		return len(far) > 0 && far[0].Amount == 110 && slices.Max(Hits(r).Ticks()) < 460
	})
}

func TestTrapGlueSlowsToAThird(t *testing.T) {
	Sets(t, "ability/trap/glue-bomb", func(id string) bool {
		var strides []fixed.Length
		Watch(t, id, `"ticks": 100, "enemies": [{"kind": "enemy/grunt", "x": 100, "hp": 1e6}]`, func(f *combat.Fight) { strides = append(strides, f.Bodies[1].Stride) })
		share := 100 * slices.Min(strides) / strides[0]
		return share >= 34 && share <= 35
	})
}

func TestTrapTarSticksFoesAndFireLightsItEarly(t *testing.T) {
	Sets(t, "ability/trap/tar-pit", func(id string) bool {
		const foes = `"ticks": 300, "enemies": [{"x": 100}, {"x": 100, "y": 85}]`
		alone := Cast(t, id, trapAt+foes)
		lit := Cast(t, id, `"give": ["ability/turret/cannon-turret"], "casts": [{"x": 101, "y": 0}, {"slot": 1}], `+foes)
		fuse, fire := Statuses(alone, "burn").On(1).Ticks(), Statuses(lit, "burn").On(1).Ticks()
		return len(Statuses(alone, "stuck").On(1)) > 0 && len(fuse) == 1 && fuse[0] > 250 && len(fire) == 1 && fire[0] < 90
	})
}

func TestTrapEveryTarPitEruptsHoweverSoonTheNextIsCast(t *testing.T) {
	r := Cast(t, "ability/trap/tar-pit", `"autocast": true, "ticks": 270, "stats": {"cooldown_reduction": 80}, "enemies": [{"x": 30}]`)
	if got := len(Hits(r).Sized(500)); got != 6 {
		t.Errorf("%d eruptions", got)
	}
}
