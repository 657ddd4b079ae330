package global_test

import (
	"slices"
	"testing"

	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestTeleportJumpsAndBurstsWhereItLeft(t *testing.T) {
	Sets(t, "ability/teleport", func(id string) bool {
		r := Cast(t, id, `"casts": [{"x": 500}], "enemies": [{"x": -85}, {"x": 160}]`)
		return r.Hero.X == 120 && len(Statuses(r, "chill")) == 1 && slices.Equal(Hits(r).On(0).Amounts(), []int64{380}) && len(Hits(r).On(1)) == 0
	})
}

func TestTeleportBlinkStrikeStabsTheToughestFromBehind(t *testing.T) {
	Sets(t, "ability/teleport/blink-strike", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 80, "hp": 900}, {"y": 100}]`)
		return r.Hero.Y == 124 && slices.Equal(Hits(r).On(1).Amounts(), []int64{380, 900})
	})
}

func TestTeleportTimeSkipCutsEightAndRunsOtherCooldowns(t *testing.T) {
	Sets(t, "ability/teleport/time-skip", func(id string) bool {
		// A curse comes back in six seconds, and so in four.
		r := Cast(t, id, `"give": ["ability/curse"], "ticks": 260, "enemies": [{"x": 110, "count": 12}],
			"casts": [{"slot": 1}, {"tick": 5}, {"slot": 1, "tick": 230}, {"slot": 1, "tick": 245}]`)
		cuts := Hits(r).From(id).Sized(280)
		return len(cuts) == 8 && slices.Equal(Of(r, trial.Casted).From("ability/curse").Ticks(), []int{0, 245})
	})
}

func TestTeleportPhaseShiftWalksThroughFoesUnhurt(t *testing.T) {
	Sets(t, "ability/teleport/phase-shift", func(id string) bool {
		r := Cast(t, id, `"ticks": 70, "casts": [{"x": 120}], "moves": [{"x": 1}], "enemies": [{"x": 180, "damage": 10}]`)
		return r.Hero.X > 250 && r.Hero.Y == 0 && len(Hits(r).On(trial.Hero)) == 0 && Hits(r).On(0).Total() == 300
	})
}

func TestTeleportDimensionDoorTakesFoesAwayAndDropsThem(t *testing.T) {
	Sets(t, "ability/teleport/dimension-door", func(id string) bool {
		r := Cast(t, id, `"ranged": "weapon/training-bow", "ticks": 125, "casts": [{"x": 120}], "enemies": [{"x": -30}]`)
		return slices.Equal(Hits(r).Amounts(), []int64{380, 350}) && Hits(r)[1].Tick == 120
	})
}

func TestTeleportPortalLeadsBothWays(t *testing.T) {
	Sets(t, "ability/teleport/portal", func(id string) bool {
		// The hero steps clear of the gate that they came out of, and back into it.
		const back = `"casts": [{"x": 120}], "moves": [{"y": 1}, {"tick": 20, "y": -1}, {"tick": 40}, {"tick": 100, "y": 1}, {"tick": 130, "y": -1}, {"tick": 160}]`
		return Cast(t, id, `"ticks": 60, `+back).Hero.X == 0 && Cast(t, id, `"ticks": 180, `+back).Hero.X == 120
	})
}

func TestTeleportPortalSendsFoesBack(t *testing.T) {
	r := Cast(t, "ability/teleport/portal", `"casts": [{"x": 120}], "enemies": [{"x": 120, "y": 26}]`)
	if r.Enemies[0].X != 0 || Hits(r).Total() != 140 {
		t.Errorf("the foe is at %v and took %d", r.Enemies[0].X, Hits(r).Total())
	}
}

func TestTeleportOmnipresenceStrikesOnEverySide(t *testing.T) {
	Sets(t, "ability/teleport/omnipresence", func(id string) bool {
		r := Cast(t, id, `"ticks": 300, "casts": [{"x": 120}], "enemies": [{"x": 220}, {"x": 150, "y": 95}, {"x": 150, "y": -95}]`)
		return Hits(r).On(0).Total() == 560 && Hits(r).Total() == 3*560
	})
}
