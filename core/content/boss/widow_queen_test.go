package boss_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/boss"
	"cindercrown/core/fixed"
)

const widowsWeb, widowsPounce, widowsDrop = 0, 1, 5

func TestTheWidowQueenPouncesOnWhoeverWalksIntoAThreadButNotOnOneWhoRolls(t *testing.T) {
	for _, rolls := range []bool{false, true} {
		y, queen := provoked(boss.WidowQueen, widowsWeb, 250)
		y.Me.Pos = ct.Px(-30, 110) // beside the thread that runs north and south
		y.Run(2 * fixed.Second)
		y.Hold(combat.Input{Move: fixed.Right, Roll: rolls}, combat.RollTime)
		ct.Equal(t, "snared", y.Has(y.Me, boss.Snared), !rolls)
		ct.Equal(t, "she pounces", queen.Stance == combat.WindingUp && queen.Attack == widowsPounce, !rolls)
	}
}

func TestTheWidowQueenDropsThreeTimesAndIsInReachBetween(t *testing.T) {
	y, queen := provoked(boss.WidowQueen, widowsDrop, 200)
	aloof := fixed.Ticks(0)
	for range 5 * fixed.Second {
		if y.Run(1); queen.Flags&combat.Aloof != 0 {
			aloof++
		}
	}
	ct.Equal(t, "hits", heroHits(y), 3)
	ct.Near(t, "ticks out of reach", int(aloof), 3*54, 3)
}
