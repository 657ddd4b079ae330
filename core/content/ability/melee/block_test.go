package melee_test

import (
	"slices"
	"testing"

	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestBlockStopsTheFrontButNotTheBack(t *testing.T) {
	Sets(t, "ability/block", func(id string) bool {
		front := Cast(t, id, `"ticks": 59, "casts": [{"x": 50, "y": 0}], "enemies": [{"x": 20, "damage": 10}]`)
		back := Cast(t, id, `"ticks": 59, "casts": [{"x": 50, "y": 0}], "enemies": [{"x": -20, "damage": 10}]`)
		return Hits(front).On(trial.Hero).Total() == 0 && Hits(back).On(trial.Hero).Total() == 10
	})
}

func TestShieldBashBlockCountersAndStuns(t *testing.T) {
	Sets(t, "ability/block/shield-bash-block", func(id string) bool {
		r := Cast(t, id, `"ticks": 59, "enemies": [{"x": 20, "damage": 10}]`)
		return slices.Equal(Hits(r).On(0).Amounts(), []int64{220}) && len(Statuses(r, "stun")) == 1
	})
}

func TestRiposteMasterIsMassiveOnlyWhenPerfect(t *testing.T) {
	Sets(t, "ability/block/riposte-master", func(id string) bool {
		perfect := Cast(t, id, `"ticks": 50, "enemies": [{"x": 20, "damage": 10}, {"x": 180}]`)
		early := Cast(t, id, `"ticks": 50, "enemies": [{"kind": "enemy/grunt", "x": 30, "hp": 9000}, {"x": 180}]`)
		auto := Cast(t, id, `"ticks": 50, "autocast": true, "enemies": [{"kind": "enemy/grunt", "x": 30, "hp": 9000}, {"x": 180}]`)
		return Hits(perfect).On(1).Total() == 1500 && Hits(early).On(1).Total() == 800 && Hits(auto).On(1).Total() == 800
	})
}

func TestAbsorbingBlockHealsHalfOfWhatItStops(t *testing.T) {
	Sets(t, "ability/block/absorbing-block", func(id string) bool {
		return Cast(t, id, `"ticks": 59, "stats": {"hp": 50}, "enemies": [{"x": 20, "damage": 40}]`).Hero.HP == 70
	})
}

func TestVampiricGuardTurnsOverhealIntoShield(t *testing.T) {
	Sets(t, "ability/block/vampiric-guard", func(id string) bool {
		r := Cast(t, id, `"ticks": 59, "stats": {"hp": 90}, "enemies": [{"x": 20, "damage": 40}, {"x": -120}]`)
		return r.Hero.HP == 100 && r.Hero.Shield == 20 && Hits(r).On(1).Total() == 160
	})
}

func TestReflectingBlockReturnsAnArrowToItsArcher(t *testing.T) {
	Sets(t, "ability/block/reflecting-block", func(id string) bool {
		r := Cast(t, id, `"ticks": 130, "autocast": true, "enemies": [{"kind": "enemy/archer", "x": 170, "hp": 9000}]`)
		return slices.Equal(Hits(r).On(0).Amounts(), []int64{200}) && r.Hero.HP == 100
	})
}

func TestMirrorWallOutlastsTheShieldAndHoldsBackFoes(t *testing.T) {
	Sets(t, "ability/block/mirror-wall", func(id string) bool {
		shot := Cast(t, id, `"ticks": 295, "enemies": [{"kind": "enemy/archer", "x": 170, "hp": 9000}]`)
		walked := Cast(t, id, `"ticks": 295, "enemies": [{"kind": "enemy/grunt", "x": 170, "hp": 9000}]`)
		return shot.Hero.HP == 100 && Hits(shot).On(0).Total() == 400 && walked.Enemies[0].X > 72
	})
}
