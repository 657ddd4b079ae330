package melee_test

import (
	"slices"
	"testing"

	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestThrowWeaponCutsOnTheWayOutAndBack(t *testing.T) {
	Sets(t, "ability/throw-weapon", func(id string) bool {
		return slices.Equal(Hits(Cast(t, id, `"enemies": [{"x": 50}, {"x": 120}]`)).Targets(), []trial.Target{0, 1, 1, 0})
	})
}

func TestRicochetThrowBouncesOffItsLine(t *testing.T) {
	Sets(t, "ability/throw-weapon/ricochet-throw", func(id string) bool {
		hit := Hits(Cast(t, id, `"casts": [{"x": 80}], "enemies": [{"x": 80}, {"x": 80, "y": 90}, {"x": -30, "y": 90}]`)).Targets()
		return len(hit) >= 3 && slices.Equal(hit[:3], []trial.Target{0, 1, 2})
	})
}

func TestPinballBouncesForThreeSecondsEvenOffALoneFoe(t *testing.T) {
	Sets(t, "ability/throw-weapon/pinball", func(id string) bool {
		pair, lone := Hits(Cast(t, id, `"enemies": [{"x": 80}, {"y": 80}]`)), Hits(Cast(t, id, `"enemies": [{"x": 80}]`))
		return len(pair) == 20 && pair[19].Tick/2 == 90 && len(lone) == 10
	})
}

func TestExplosiveThrowExplodesOnlyAtItsFirstHit(t *testing.T) {
	Sets(t, "ability/throw-weapon/explosive-throw", func(id string) bool {
		r := Cast(t, id, `"casts": [{"x": 80}], "enemies": [{"x": 80}, {"x": 110}, {"x": 95, "y": 45}]`)
		return slices.Equal(Hits(r).On(2).Amounts(), []int64{200})
	})
}

func TestClusterBombScattersBombletsBeyondItsBlast(t *testing.T) {
	Sets(t, "ability/throw-weapon/cluster-bomb", func(id string) bool {
		r := Cast(t, id, `"casts": [{"x": 80}], "enemies": [{"x": 80}, {"x": 165, "y": 30}]`)
		return slices.Equal(Hits(r).On(1).Amounts(), []int64{120, 120})
	})
}

func TestGrapplingThrowDragsTheFoeIn(t *testing.T) {
	Sets(t, "ability/throw-weapon/grappling-throw", func(id string) bool {
		return Cast(t, id, `"enemies": [{"x": 150}]`).Enemies[0].X < 26
	})
}

func TestExecutionersPullBeheadsEachFoeOnce(t *testing.T) {
	Sets(t, "ability/throw-weapon/executioners-pull", func(id string) bool {
		axes := Hits(Cast(t, id, `"enemies": [{"x": 40}, {"x": 150}]`)).Sized(800)
		return slices.Equal(axes.Targets(), []trial.Target{0, 1})
	})
}

func TestThrownWeaponIsNotSwungUntilItReturns(t *testing.T) {
	for id, back := range map[string]int{"ability/throw-weapon": 45, "ability/throw-weapon/pinball": 180} {
		ticks := swings(Cast(t, id, withSword+`"enemies": [{"x": 30}]`)).Ticks()
		if len(ticks) == 0 || ticks[0] < back-5 || ticks[0] > back+5 {
			t.Errorf("%s: swings at %v, want the first near %d", id, ticks, back)
		}
	}
}

func TestPinballHasThePowersOfProjectiles(t *testing.T) {
	r := Cast(t, "ability/throw-weapon/pinball", `"give": ["power/double-shot"], "enemies": [{"x": 80}]`)
	if hits := len(Hits(r)); hits != 2*10 {
		t.Errorf("%d hits, want two for each bounce", hits)
	}
}
