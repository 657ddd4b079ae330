package global_test

import (
	"slices"
	"testing"

	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestThornsLooseQuillsAndPrickAttackers(t *testing.T) {
	Sets(t, "ability/thorns", func(id string) bool {
		r := Cast(t, id, `"ticks": 400, "stats": {"max_hp": 1000}, "enemies": [{"x": 30, "damage": 10}]`)
		pricks := Hits(r).On(0).Sized(200).Ticks()
		return len(Of(r, trial.Shot)) == 10 && len(pricks) >= 4 && slices.Max(pricks) <= 240
	})
}

func TestThornsSpikeArmorGoresFoesThatDoNotAttack(t *testing.T) {
	Sets(t, "ability/thorns/spike-armor", func(id string) bool {
		r := Cast(t, id, `"ticks": 300, "enemies": [{"x": 35}]`)
		return len(Hits(r).Sized(40)) == 12
	})
}

func TestThornsPainMirrorGlaresWithWhatWasDealt(t *testing.T) {
	Sets(t, "ability/thorns/pain-mirror", func(id string) bool {
		r := Cast(t, id, `"ticks": 65, "enemies": [{"x": 65}]`)
		return slices.Equal(Hits(r).Amounts(), []int64{120, 100, 24})
	})
}

func TestThornsFlameRetortBurnsThoseBehindTheAttacker(t *testing.T) {
	Sets(t, "ability/thorns/flame-retort", func(id string) bool {
		r := Cast(t, id, `"ticks": 70, "enemies": [{"x": 25, "damage": 10}, {"x": 80, "y": 25}, {"x": -80, "y": 25}]`)
		return slices.Contains(Hits(r).On(1).Amounts(), 110) && !slices.Contains(Hits(r).On(2).Amounts(), 110)
	})
}

func TestThornsVengeanceIncarnateSwellsWithEachWound(t *testing.T) {
	Sets(t, "ability/thorns/vengeance-incarnate", func(id string) bool {
		r := Cast(t, id, `"stats": {"max_hp": 1000}, "enemies": [{"x": 25, "damage": 10}]`)
		return slices.Contains(Hits(r).Amounts(), 220) && slices.Contains(Hits(r).Amounts(), 330)
	})
}

func TestThornsShockingTouchLeapsFromWhoeverIsClose(t *testing.T) {
	Sets(t, "ability/thorns/shocking-touch", func(id string) bool {
		r := Cast(t, id, `"ticks": 45, "enemies": [{"x": 40}, {"x": 100}, {"x": 160}, {"x": 220}, {"x": 280}]`)
		return slices.Equal(Statuses(r, "stun").Targets(), []trial.Target{0, 1, 2, 3})
	})
}

func TestThornsTouchOfDeathSlaysAFoeEachSecond(t *testing.T) {
	Sets(t, "ability/thorns/touch-of-death", func(id string) bool {
		return len(Of(Cast(t, id, `"ticks": 400, "enemies": [{"x": 60, "count": 7, "hp": 100000}]`), trial.Kill)) == 4
	})
}

func TestThornsTouchOfDeathTakesATwentiethOfABossEveryTwoSeconds(t *testing.T) {
	Sets(t, "ability/thorns/touch-of-death", func(id string) bool {
		r := Cast(t, id, `"ticks": 230, "stats": {"max_hp": 1e6}, "enemies": [{"kind": "boss/orc-warlord", "x": 60, "hp": 1e6}]`)
		cuts := Hits(r).From(id).Sized(50_000).Ticks()
		return len(cuts) == 2 && cuts[1]-cuts[0] >= 120
	})
}
