package ranged_test

import (
	"slices"
	"testing"

	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestFrostArrowSlowsThoseAboutItsTarget(t *testing.T) {
	Sets(t, "ability/frost-arrow", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 80}, {"x": 80, "y": 40}, {"x": 80, "y": 90}]`)
		return slices.Equal(Statuses(r, "chill").Targets(), []trial.Target{0, 1}) && Hits(r).On(0).Total() == 570
	})
}

func TestFreezingShotStopsAFoeForTwoSeconds(t *testing.T) {
	Sets(t, "ability/frost-arrow/freezing-shot", func(id string) bool {
		blows := Hits(Cast(t, id, `"enemies": [{"x": 20, "damage": 10}]`)).On(trial.Hero).Ticks()
		return len(blows) > 0 && blows[0] >= 120 && blows[0] <= 125
	})
}

func TestAbsoluteZeroFreezesEveryFoeInSightOnce(t *testing.T) {
	Sets(t, "ability/frost-arrow/absolute-zero", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 60}, {"x": -300}, {"y": 380}, {"x": 700}]`)
		return slices.Equal(Statuses(r, "freeze").Targets(), []trial.Target{0, 1, 2})
	})
}

func TestIceTrailSlowsThoseThatTheArrowMissed(t *testing.T) {
	Sets(t, "ability/frost-arrow/ice-trail", func(id string) bool {
		r := Cast(t, id, `"casts": [{"x": 100}], "enemies": [{"x": 150, "y": 30}]`)
		return len(Statuses(r, "chill")) == 8 && Hits(r).Total() == 8*30
	})
}

func TestGlacierPathHoldsBackACrowdAndItsArrows(t *testing.T) {
	Sets(t, "ability/frost-arrow/glacier-path", func(id string) bool {
		r := Cast(t, id, `"ticks": 235, "stats": {"max_hp": 10000}, "casts": [{"x": 100}], "enemies": [
			{"kind": "enemy/grunt", "x": 130, "y": 50, "count": 20, "hp": 100000}, {"kind": "enemy/archer", "x": 150, "y": -60, "hp": 100000}]`)
		through := slices.ContainsFunc(r.Enemies, func(e trial.EnemyState) bool { return e.X < 60 && e.Y < 90 })
		return !through && r.Counts[trial.Shot] > 1 && len(Hits(r).On(trial.Hero)) == 0
	})
}

func TestShatterAddsToCritsOnTheFrozenOnly(t *testing.T) {
	Sets(t, "ability/frost-arrow/shatter", func(id string) bool {
		r := Cast(t, id, `"stats": {"crit": 100, "crit_damage": 200}, "enemies": [{"x": 80}]`)
		return slices.Equal(Hits(r).Amounts(), []int64{900, 300, 225})
	})
}

func TestIceExplosionBurstsAsTheIceThaws(t *testing.T) {
	Sets(t, "ability/frost-arrow/ice-explosion", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 80}, {"x": 150}]`)
		return r.Counts[trial.Shot] == 6 && slices.Equal(Hits(r).On(1).Amounts(), []int64{80})
	})
}
