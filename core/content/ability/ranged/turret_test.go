package ranged_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

// turretShots counts what is fired at a dummy in the two seconds after the first.
func turretShots(t *testing.T, id, more string) int {
	return len(Of(Cast(t, id, more+`"ticks": 180, "enemies": [{"x": 150}]`), trial.Shot).Where(func(e trial.Event) bool { return e.Tick >= 60 }))
}

func TestTurretStaysWhereItIsSetAndShootsWithTheHerosPowers(t *testing.T) {
	Sets(t, "ability/turret", func(id string) bool {
		still := true
		Watch(t, id, `"moves": [{"x": -1}], "enemies": [{"x": 150}]`, func(f *combat.Fight) { still = still && f.Bodies[2].Pos == f.Bodies[2].Was })
		return still && turretShots(t, id, "") == 4 && turretShots(t, id, `"give": ["power/double-shot"], `) == 8
	})
}

func TestTurretRapidShootsThriceAsOften(t *testing.T) {
	Sets(t, "ability/turret/rapid-fire-turret", func(id string) bool { return turretShots(t, id, "") == 12 })
}

func TestTurretMinigunHosesAndThenBlowsUp(t *testing.T) {
	Sets(t, "ability/turret/minigun-nest", func(id string) bool {
		r := Cast(t, id, `"ticks": 620, "enemies": [{"x": 60, "count": 120}]`)
		return turretShots(t, id, "") == 40 && slices.Contains(Hits(r).Amounts(), 500)
	})
}

func TestTurretSentriesShockOnlyAlongTheirLines(t *testing.T) {
	Sets(t, "ability/turret/sentry-network", func(id string) bool {
		r := Cast(t, id, `"ticks": 130, "casts": [{"x": 100, "y": 0}], "enemies": [{"x": -42}, {"x": -100}]`)
		jolts := Hits(r).Sized(120)
		return len(jolts) == 6 && len(jolts.On(0)) == 6
	})
}

func TestTurretCannonSplashes(t *testing.T) {
	Sets(t, "ability/turret/cannon-turret", func(id string) bool {
		return slices.Equal(Hits(Cast(t, id, `"ticks": 120, "enemies": [{"x": 150}, {"x": 160, "y": 40}]`)).On(1).Amounts(), []int64{280})
	})
}

func TestTurretArtilleryShellsAFarCrowd(t *testing.T) {
	Sets(t, "ability/turret/artillery-platform", func(id string) bool {
		r := Cast(t, id, `"casts": [{"x": 30, "y": 0}], "enemies": [{"x": 380}, {"x": 380, "y": 90}]`)
		return slices.Equal(Hits(r).Amounts(), []int64{700, 700})
	})
}

func TestTurretHealingMendsAndShootsNothing(t *testing.T) {
	Sets(t, "ability/turret/healing-turret", func(id string) bool {
		r := Cast(t, id, `"ticks": 200, "stats": {"max_hp": 1000, "hp": 100}, "enemies": [{"x": 150}]`)
		return len(Hits(r)) == 0 && slices.Equal(Of(r, trial.Heal).From(id).Amounts(), []int64{60, 60, 60})
	})
}

func TestTurretBeaconRevivesOnceAndOnlyWhileItStands(t *testing.T) {
	Sets(t, "ability/turret/resurrection-beacon", func(id string) bool {
		const doom = `"stats": {"max_hp": 1000, "hp": 700}, "enemies": [{"x": -20, "damage": 400}]`
		rises := func(casts string) int {
			return len(Of(Cast(t, id, casts+doom), trial.Heal).Sized(500))
		}
		return rises(`"casts": [{"x": 150, "y": 0}], `) == 1 && rises(`"casts": [], `) == 0
	})
}

func TestTurretOutlastsACrowd(t *testing.T) {
	r := Cast(t, "ability/turret", `"ticks": 600, "moves": [{"x": -1}, {"tick": 60}], "enemies": [{"x": 60, "count": 20, "damage": 1000}]`)
	if n := len(Of(r, trial.Shot)); n < 18 {
		t.Errorf("it fired %d arrows", n)
	}
}
