package boss_test

import (
	"testing"

	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/boss"
	"cindercrown/core/fixed"
)

const houndBites, houndLunges, houndPounces, houndHunts = 0, 1, 3, 5

func TestALungePastTheChainsEndChokesTheHoundUntilTheChainBreaks(t *testing.T) {
	for phase, want := range []struct {
		ran   float64
		wound int64
	}{{170, 150}, {280, 100}} {
		y, hound := provoked(boss.GateHound, houndLunges, 100)
		beginPhases(y, hound, phase)
		y.Me.Pos = ct.Px(0, 200)
		y.Run(2 * fixed.Second)
		ct.Near(t, "px run", 100-hound.Pos.X.Float(), want.ran, 9)
		ct.Equal(t, "a blow of 100", woundOf(y, hound), want.wound)
	}
}

func TestTheHoundWalksNoFurtherThanItsChainAndIsNotChokedByThat(t *testing.T) {
	y, hound := provoked(boss.GateHound, houndBites, 80)
	y.Run(3 * fixed.Second)
	ct.Equal(t, "bites", heroHits(y), 3)
	hound.Stride, y.Me.Pos = 2*fixed.Px, ct.Px(-2000, 0)
	y.Run(4 * fixed.Second)
	ct.Near(t, "px from the stake", 80-hound.Pos.X.Float(), 170, 2.1)
	ct.Equal(t, "a blow of 100", woundOf(y, hound), 100)
	beginPhases(y, hound, 1)
	y.Run(2 * fixed.Second)
	ct.Near(t, "px from the stake, unchained", 80-hound.Pos.X.Float(), 170+2*104*1.15, 4)
}

func TestAPounceMovesTheStake(t *testing.T) {
	y, hound := provoked(boss.GateHound, houndBites, 400)
	y.Run(3 * fixed.Second)
	provoke(y, hound, houndPounces)
	y.Run(2 * fixed.Second)
	stakes := zonesOf(y, "hound_chain")
	ct.Equal(t, "stakes, and hits", []int{len(stakes), heroHits(y)}, []int{1, 1})
	ct.Near(t, "the stake's place", stakes[0].Cast.At.X.Float(), 0, 12)
}

func TestTheUnchainedHoundLungesThreeTimes(t *testing.T) {
	ct.Equal(t, "hits", hitsAt(boss.GateHound, houndHunts, 140, fixed.Vec{}), 3)
}
