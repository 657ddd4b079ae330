package boss_test

import (
	"testing"

	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/boss"
	"cindercrown/core/fixed"
)

const drakesStrafe, drakesEruption = 1, 4

func TestTheDrakesStrafeLeavesALaneOfSlagThatCools(t *testing.T) {
	y, _ := provoked(boss.SlagDrake, drakesStrafe, 200)
	y.Me.Pos = ct.Px(0, 100)
	y.Run(3 * fixed.Second)
	ct.Equal(t, "pools", y.Laid(boss.Slag), 9)
	for x := -100; x <= 180; x += 10 {
		ct.Equal(t, "the lane burns", y.Dangerous(ct.Px(x, 0)), true)
	}
	y.Run(10 * fixed.Second)
	ct.Equal(t, "pools in the end", y.Laid(boss.Slag), 0)
}

func TestAnEruptionStrikesRoundEveryPoolAndUsesThemUp(t *testing.T) {
	for side, want := range map[int]int{45: 1, 70: 0} {
		y, drake := provoked(boss.SlagDrake, drakesStrafe, 200)
		y.Me.Pos = ct.Px(0, 200)
		y.Run(3 * fixed.Second)
		provoke(y, drake, drakesEruption)
		y.Me.Pos = ct.Px(0, side)
		y.Run(3 * fixed.Second)
		ct.Equal(t, "hits and pools", []int{heroHits(y), y.Laid(boss.Slag)}, []int{want, 0})
	}
}
