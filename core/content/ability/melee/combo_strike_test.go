package melee_test

import (
	"slices"
	"testing"

	. "cindercrown/core/lab/trialtest"
)

func TestComboStrikeBuildsToACapAndLapses(t *testing.T) {
	Sets(t, "ability/combo-strike", func(id string) bool {
		built := Cast(t, id, `"autocast": true, "ticks": 400, "enemies": [{"x": 40}]`)
		lapsed := Cast(t, id, `"ticks": 300, "casts": [{}, {"tick": 70}, {"tick": 280}], "enemies": [{"x": 40}]`)
		return slices.Equal(Hits(built).Amounts(), []int64{100, 110, 120, 130, 140, 150, 150}) && slices.Equal(Hits(lapsed).Amounts(), []int64{100, 110, 100})
	})
}

func TestComboStrikeGainsNothingFromPunchingTheAir(t *testing.T) {
	if gained := Statuses(Cast(t, "ability/combo-strike", `"enemies": [{"x": 200}]`), "combo"); len(gained) != 0 {
		t.Errorf("it gained %v", gained)
	}
}

func TestComboStrikeRisingDragonLaunchesAndBurnsOnEveryThirdHit(t *testing.T) {
	Sets(t, "ability/combo-strike/rising-dragon", func(id string) bool {
		r := Cast(t, id, `"autocast": true, "ticks": 500, "enemies": [{"x": 40}]`)
		return slices.Equal(Statuses(r, "airborne").Ticks(), []int{120, 300, 480}) && len(Statuses(r, "burn")) == 3
	})
}

func TestComboStrikeHeavensFistFallsAfterEverySixthHit(t *testing.T) {
	Sets(t, "ability/combo-strike/heavens-fist", func(id string) bool {
		far := Hits(Cast(t, id, `"autocast": true, "ticks": 700, "enemies": [{"x": 40}, {"x": 180}]`)).On(1)
		return slices.Equal(far.Ticks(), []int{330, 690}) && far.Total() == 1400
	})
}

func TestComboStrikeThunderComboBurstsAllRoundOnEveryThirdHit(t *testing.T) {
	Sets(t, "ability/combo-strike/thunder-combo", func(id string) bool {
		behind := Hits(Cast(t, id, `"autocast": true, "ticks": 310, "enemies": [{"x": 40}, {"x": -80}]`)).On(1)
		return slices.Equal(behind.Ticks(), []int{120, 300}) && behind.Total() == 340
	})
}

func TestComboStrikeStormLordKeepsStrikingAfterTheCombo(t *testing.T) {
	Sets(t, "ability/combo-strike/storm-lord", func(id string) bool {
		r := Cast(t, id, `"ticks": 900, "casts": [{}, {"tick": 60}, {"tick": 120}], "enemies": [{"x": 40}]`)
		return Hits(r).Total() == 100+110+120+170+12*50
	})
}

func TestComboStrikeInfiniteComboHasNoCap(t *testing.T) {
	Sets(t, "ability/combo-strike/infinite-combo", func(id string) bool {
		return slices.Max(Hits(Cast(t, id, `"autocast": true, "ticks": 1810, "enemies": [{"x": 40}]`)).Amounts()) == 400
	})
}

func TestComboStrikeOneMillionHitsMultipliesTheSwordToo(t *testing.T) {
	Sets(t, "ability/combo-strike/one-million-hits", func(id string) bool {
		r := Cast(t, id, `"melee": "weapon/training-sword", "autocast": true, "ticks": 595, "enemies": [{"x": 40}]`)
		return slices.Max(Hits(r).From("weapon/training-sword").Amounts()) == 120 && len(Hits(r).From(id)) == 50
	})
}
