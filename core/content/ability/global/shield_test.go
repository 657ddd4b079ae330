package global_test

import (
	"slices"
	"testing"

	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestShieldTakesBlowsAndBurstsAsItBreaks(t *testing.T) {
	Sets(t, "ability/shield", func(id string) bool {
		r := Cast(t, id, `"ticks": 100, "stats": {"max_hp": 100}, "enemies": [{"x": 20, "damage": 10}]`)
		return r.Hero.HP == 100 && r.Hero.Shield == 0 && Hits(r).On(0).Total() == 350
	})
}

func TestShieldLeavesWithItsBubbleAndSparesTheHerosOwn(t *testing.T) {
	for _, id := range []string{"ability/shield", "ability/shield/energy-shield"} {
		if got := Cast(t, id, `"ticks": 245, "stats": {"max_hp": 1000, "shield": 30}`).Hero.Shield; got != 30 {
			t.Errorf("%s leaves a shield of %v", id, got)
		}
	}
}

func TestShieldRaisedAgainBurstsTheOldBubble(t *testing.T) {
	r := Cast(t, "ability/shield", `"ticks": 140, "stats": {"cooldown_reduction": 80}, "casts": [{}, {"tick": 130}], "enemies": [{"x": 60}]`)
	if got := Hits(r).Ticks(); !slices.Equal(got, []int{130}) {
		t.Errorf("bursts at %v", got)
	}
}

func TestShieldEnergyRechargesAndShocks(t *testing.T) {
	Sets(t, "ability/shield/energy-shield", func(id string) bool {
		r := Cast(t, id, `"ticks": 100, "stats": {"max_hp": 1000}, "enemies": [{"x": 80}]`)
		return r.Hero.Shield == 260 && Hits(r).Total() == 180
	})
}

func TestShieldInvulnerabilityRunsThroughFoesUnhurt(t *testing.T) {
	Sets(t, "ability/shield/invulnerability", func(id string) bool {
		r := Cast(t, id, `"ticks": 140, "moves": [{"x": 1}], "enemies": [{"x": 60, "damage": 10}, {"x": 200, "damage": 10}]`)
		return len(Hits(r).On(trial.Hero)) == 0 && slices.Equal(Statuses(r, "airborne").Targets(), []trial.Target{0, 1})
	})
}

func TestShieldDivineIsImmuneAndBurnsWhoIsNear(t *testing.T) {
	Sets(t, "ability/shield/divine-shield", func(id string) bool {
		r := Cast(t, id, `"ticks": 119, "enemies": [{"x": 20, "damage": 10}, {"x": -110}, {"y": 170}]`)
		return len(Hits(r).On(trial.Hero)) == 0 && len(Statuses(r, "burn").On(1)) == 3 && len(Hits(r).On(2)) == 0
	})
}

func TestShieldReflectReturnsShots(t *testing.T) {
	Sets(t, "ability/shield/reflect-shield", func(id string) bool {
		r := Cast(t, id, `"ticks": 230, "enemies": [{"kind": "enemy/archer", "x": 150, "hp": 100000, "armor": 0, "dodge": 0}]`)
		return len(Hits(r).On(trial.Hero)) == 0 && slices.Contains(Hits(r).On(0).Amounts(), 200)
	})
}

func TestShieldMirrorBarrierShinesSixWays(t *testing.T) {
	Sets(t, "ability/shield/mirror-barrier", func(id string) bool {
		r := Cast(t, id, `"ticks": 10, "casts": [{"x": 100}], "enemies": [{"x": 120}, {"x": -120}, {"x": 60, "y": 104}, {"y": -130}]`)
		return Hits(r).Total() == 3*130 && len(Hits(r).On(3)) == 0
	})
}

func TestShieldAbsorbTurnsBlowsIntoHealthAndForce(t *testing.T) {
	Sets(t, "ability/shield/absorb-shield", func(id string) bool {
		r := Cast(t, id, `"ticks": 245, "stats": {"max_hp": 1000, "hp": 500}, "enemies": [{"x": 20, "damage": 10}]`)
		return Of(r, trial.Heal).Total() == 20 && slices.Equal(Hits(r).On(0).Amounts(), []int64{350, 120})
	})
}

func TestShieldAdaptiveArmorHardensWithEachBlowAndShedsItsPlates(t *testing.T) {
	Sets(t, "ability/shield/adaptive-armor", func(id string) bool {
		r := Cast(t, id, `"ticks": 245, "stats": {"max_hp": 10000}, "enemies": [{"x": 20, "damage": 100}]`)
		return slices.Equal(Hits(r).On(trial.Hero).Amounts(), []int64{93, 86, 79, 72, 100}) && len(Of(r, trial.Shot)) == 5
	})
}
