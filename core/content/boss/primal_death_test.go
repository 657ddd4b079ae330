package boss_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/boss"
	"cindercrown/core/fixed"
)

const primalInhales, primalThrowsTar, primalLoosesHerd, primalCallsStar = 1, 2, 4, 5

func TestPrimalDeathsBreathCanBeOutwalkedButNotInTar(t *testing.T) {
	// He walks 2.5 px in a tick, 55% of that in tar, and the breath draws 1.6.
	for tarred, gained := range []float64{18, -4.5} {
		y, primal := provoked(boss.PrimalDeath, primalInhales, 200)
		if tarred == 1 {
			provoke(y, primal, primalThrowsTar)
			y.Run(3 * fixed.Second)
			provoke(y, primal, primalInhales)
		}
		y.Until(t, "the breath", func() bool { return len(zonesOf(y, "primal_breath")) == 1 })
		from := y.Me.Pos.X
		y.Hold(combat.Input{Move: fixed.Right.Neg()}, 20)
		ct.Near(t, "px gained in 20 ticks", (from - y.Me.Pos.X).Float(), gained, 0.5)
	}
}

func TestPrimalDeathKeepsNinePitsOfTar(t *testing.T) {
	y, primal := provoked(boss.PrimalDeath, primalThrowsTar, 200)
	for _, pits := range []int{3, 6, 9, 9} {
		y.Run(2 * fixed.Second)
		ct.Equal(t, "pits", len(zonesOf(y, "primal_tar")), pits)
		provoke(y, primal, primalThrowsTar)
	}
}

func TestEachRankOfTheStampedeRunsInTheGapsOfTheLast(t *testing.T) {
	for aside, hits := range []int{2, 1} {
		y, _ := provoked(boss.PrimalDeath, primalLoosesHerd, 200)
		y.Run(fixed.Second)
		y.Me.Pos = ct.Px(0, 54*aside)
		y.Run(5 * fixed.Second)
		ct.Equal(t, "beasts, and hits", []int{len(y.Seen(combat.Fired)), heroHits(y)}, []int{14, hits})
	}
}

func TestTheFallingStarStrikesItsCraterAndThrowsTwelveShards(t *testing.T) {
	y, _ := provoked(boss.PrimalDeath, primalCallsStar, 300)
	y.Run(6 * fixed.Second)
	ct.Equal(t, "HP lost, and shards", []int{int(ct.Lavish - y.Me.HP), len(y.Seen(combat.Fired))}, []int{38, 12})
}
