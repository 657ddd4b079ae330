package melee_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
	"cindercrown/core/stat"
)

const withSword = `"melee": "weapon/training-sword", `

func swings(r *trial.Result) Events { return Hits(r).From("weapon/training-sword") }

func swingAmounts(r *trial.Result) []int64 { return swings(r).Amounts() }

// The places of bodies in a scenario's fight.
const theHero, firstFoe = 0, 1

// ticksWith counts the ticks for which a body has a flag.
func ticksWith(t *testing.T, id string, body int, flag combat.Flags, rest string) int {
	t.Helper()
	return TicksWhile(t, id, rest, func(f *combat.Fight) bool { return f.Bodies[body].Flags&flag != 0 })
}

// ticksHeld counts the ticks for which the hero keeps a channel or a toggle up.
func ticksHeld(t *testing.T, id, rest string) int {
	t.Helper()
	return TicksWhile(t, id, rest, func(f *combat.Fight) bool { return f.Holding(0) })
}

func TestASingleBlowThatKillsComesRoundSooner(t *testing.T) {
	for id, again := range map[string]int{"ability/bash": 54, "ability/impale": 60, "ability/uppercut": 120} {
		r := Cast(t, id, `"autocast": true, "enemies": [{"x": 40, "hp": 9}, {"x": -40, "hp": 9}]`)
		if got := Hits(r).Ticks(); !slices.Equal(got, []int{0, again}) {
			t.Errorf("%s struck at %v, want 0 and %d", id, got, again)
		}
	}
}

func TestRecoveryShortensARefundedCooldownInProportion(t *testing.T) {
	r := Cast(t, "ability/execute", `"stats": {"`+stat.Cooldown.Key()+`": 50}, "autocast": true, "enemies": [{"x": 40, "hp": 9}, {"x": -40, "hp": 9}]`)
	if got := Hits(r).Ticks(); !slices.Equal(got, []int{0, 30}) {
		t.Errorf("it struck at %v, want 0 and 30", got)
	}
}

func TestEmpowerLeavesDrawbacksAndImmunityAlone(t *testing.T) {
	r := Cast(t, "ability/enrage", `"give": ["empower/enrage"], "ticks": 30, "enemies": [{"x": 30, "damage": 40}]`)
	if taken := Hits(r).On(trial.Hero).Total(); taken != 50 {
		t.Errorf("enraged, the hero took %d, want 50", taken)
	}
	immune := ticksWith(t, "ability/charge/omnislash", theHero, combat.Immune, `"give": ["empower/charge"], "enemies": [{"x": 60}]`)
	if immune != 90 {
		t.Errorf("immune for %d ticks, want 90", immune)
	}
}

func TestABlowThatWaitsIsPreviewed(t *testing.T) {
	for _, id := range []string{"ability/block", "ability/overpower", "ability/combo-strike"} {
		Watch(t, id, `"ticks": 1`, func(f *combat.Fight) {
			if areas := f.Foresee(0, f.HeroBody().Pos, nil); len(areas) != 1 {
				t.Errorf("%s previews %v, want one area", id, areas)
			}
		})
	}
}
