package ranged_test

import (
	"slices"
	"testing"

	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

const volleyFoe = `"ticks": 420, "enemies": [{"x": 150}]`

func TestVolleyFallsOnceOnEveryFoeAtASpot(t *testing.T) {
	Sets(t, "ability/volley", func(id string) bool {
		hits := Hits(Cast(t, id, `"casts": [{"x": 150}], "enemies": [{"x": 150}, {"x": 150, "y": -60}, {"x": 40}]`))
		return slices.Equal(hits.Ticks(), []int{37, 37}) && hits.Total() == 2*340 && len(hits.On(2)) == 0
	})
}

func TestVolleyBurningSetsAlight(t *testing.T) {
	Sets(t, "ability/volley/burning-volley", func(id string) bool { return Hits(Cast(t, id, volleyFoe)).Total() == 450+3*80 })
}

func TestVolleyMeteorsRollOnBeyondTheSpot(t *testing.T) {
	Sets(t, "ability/volley/meteor-shower", func(id string) bool {
		r := Cast(t, id, `"casts": [{"x": 150}], "enemies": [{"x": 280}, {"x": 20}, {"x": 150, "y": 130}, {"x": 150, "y": -130},
			{"x": 242, "y": 92}, {"x": 242, "y": -92}, {"x": 58, "y": 92}, {"x": 58, "y": -92}]`)
		return len(Of(r, trial.Shot)) == 7 && slices.Contains(Hits(r).Amounts(), 160)
	})
}

func TestVolleyIcyFreezesAndSlows(t *testing.T) {
	Sets(t, "ability/volley/icy-volley", func(id string) bool {
		r := Cast(t, id, volleyFoe)
		return len(Statuses(r, "freeze")) == 1 && len(Statuses(r, "chill")) == 1
	})
}

func TestVolleyBlizzardFreezesWithEveryFourthGust(t *testing.T) {
	Sets(t, "ability/volley/blizzard", func(id string) bool {
		r := Cast(t, id, volleyFoe)
		return Hits(r).Total() == 520+10*110 && len(Statuses(r, "freeze")) == 3
	})
}

func TestVolleyPoisonLeavesPoolsThatGoOnPoisoning(t *testing.T) {
	Sets(t, "ability/volley/poison-volley", func(id string) bool { return len(Statuses(Cast(t, id, volleyFoe), "poison")) == 3*8 })
}

func TestVolleyAcidRainStripsArmor(t *testing.T) {
	Sets(t, "ability/volley/acid-rain", func(id string) bool {
		r := Cast(t, id, `"ticks": 250, "ranged": "weapon/training-bow", "enemies": [{"x": 150, "armor": 50}]`)
		bow := Hits(r).From("weapon/training-bow").Amounts()
		return bow[0] == 50 && bow[3] == 150
	})
}

func TestVolleyAcidRainMeltsShots(t *testing.T) {
	Sets(t, "ability/volley/acid-rain", func(id string) bool {
		r := Cast(t, id, `"ticks": 330, "casts": [{"x": 60}], "enemies": [{"kind": "enemy/archer", "x": 200, "hp": 100000}]`)
		return len(Of(r, trial.Shot).From("enemy/archer")) > 0 && len(Hits(r).On(trial.Hero)) == 0
	})
}

func TestVolleyPiercingSweepsALane(t *testing.T) {
	Sets(t, "ability/volley/piercing-volley", func(id string) bool {
		r := Cast(t, id, `"casts": [{"x": 150}], "enemies": [{"x": 40, "y": 40}, {"x": 250, "y": 40}, {"x": 250, "y": -40}, {"x": 150, "y": 80}]`)
		return len(Hits(r)) == 3 && Hits(r).Total() == 3*480 && len(Hits(r).On(3)) == 0
	})
}

func TestVolleyVengeanceAddsARankForEachWound(t *testing.T) {
	Sets(t, "ability/volley/rain-of-vengeance", func(id string) bool {
		r := Cast(t, id, `"stats": {"max_hp": 1000}, "ticks": 300, "casts": [{"tick": 100}], "enemies": [{"x": 20, "damage": 5}]`)
		wounds := len(Hits(r).On(trial.Hero).Where(func(e trial.Event) bool { return e.Tick < 100 }))
		return wounds > 0 && len(Of(r, trial.Shot)) == (3+wounds)*11
	})
}

func TestVolleyExtraArrowsFallOnTheToughest(t *testing.T) {
	hits := Hits(Cast(t, "ability/volley", `"stats": {"extra_shots": 1}, "enemies": [{"x": 150, "hp": 5000}, {"x": 150, "y": 50, "hp": 9000}]`))
	if len(hits.On(0)) != 1 || len(hits.On(1)) != 2 {
		t.Errorf("it hit %v", hits.Targets())
	}
}
