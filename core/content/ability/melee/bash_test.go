package melee_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestBashStunsOneFoeSoThatItCannotStrike(t *testing.T) {
	Sets(t, "ability/bash", func(id string) bool {
		r := Cast(t, id, `"ticks": 120, "enemies": [{"x": 20, "damage": 10}, {"y": 50}]`)
		return slices.Equal(Hits(r).From(id).Targets(), []trial.Target{0}) && slices.Equal(Hits(r).On(trial.Hero).Ticks(), []int{60})
	})
}

func TestShockwaveBashStunsACone(t *testing.T) {
	Sets(t, "ability/bash/shockwave-bash", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 40}, {"x": 80, "y": 30}, {"x": -60}]`)
		return slices.Equal(slices.Sorted(slices.Values(Statuses(r, "stun").Targets())), []trial.Target{0, 1})
	})
}

func TestEarthquakeSlamLaunchesFoesOnEverySide(t *testing.T) {
	Sets(t, "ability/bash/earthquake-slam", func(id string) bool {
		return len(Statuses(Cast(t, id, `"enemies": [{"x": 40}, {"x": -150}, {"y": 150}, {"y": -200}]`), "airborne")) == 3
	})
}

func TestLockdownBashStunsThreeTimesAsLong(t *testing.T) {
	Sets(t, "ability/bash/lockdown-bash", func(id string) bool {
		stunned := ticksWith(t, id, firstFoe, combat.Stunned, `"enemies": [{"x": 40}]`)
		return stunned == 180
	})
}

func TestPetrifyingStrikeDoublesDamageAndSpreadsAsTheStoneBreaks(t *testing.T) {
	Sets(t, "ability/bash/petrifying-strike", func(id string) bool {
		r := Cast(t, id, `"melee": "weapon/training-sword", "ticks": 100, "enemies": [{"x": 40, "hp": 1000}, {"x": 100}]`)
		return slices.Equal(Hits(r).From("weapon/training-sword").Amounts(), []int64{200, 200}) && len(Statuses(r, "petrify").On(1)) == 1
	})
}

func TestVengefulBashDealsBackHalfOfWhatIsTaken(t *testing.T) {
	Sets(t, "ability/bash/vengeful-bash", func(id string) bool {
		r := Cast(t, id, `"stats": {"max_hp": 1000}, "enemies": [{"x": 20}, {"x": -40, "damage": 40}]`)
		return slices.Equal(Hits(r).On(1).Amounts(), []int64{20, 20})
	})
}

func TestRetributionIsImmuneAndThenReturnsRecentDamage(t *testing.T) {
	Sets(t, "ability/bash/retribution", func(id string) bool {
		r := Cast(t, id, `"stats": {"max_hp": 1000}, "ticks": 175, "casts": [{"tick": 100}], "enemies": [{"x": 30, "damage": 40}]`)
		return Hits(r).On(trial.Hero).Total() == 80 && slices.Equal(Hits(r).On(0).Amounts(), []int64{150, 80})
	})
}

func TestPetrifiedStoneWoundsThoseNearAsItBreaks(t *testing.T) {
	r := Cast(t, "ability/bash/petrifying-strike", `"enemies": [{"x": 40, "hp": 9}, {"x": 80}, {"x": 110}]`)
	if near, far := Hits(r).On(1).Total(), Hits(r).On(2).Total(); near != 2*60 || far != 0 {
		t.Errorf("it dealt %d and %d, want 120 to stone beside it and none beyond", near, far)
	}
}
