package boss_test

import (
	"testing"

	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/boss"
	"cindercrown/core/fixed"
)

const jarlsCuts, jarlsHarpoon, jarlsShield, jarlsAvalanche = 0, 1, 2, 4

func TestTheRimeJarlsShieldStopsAllFromInFrontAndHisBackTakesDouble(t *testing.T) {
	y, jarl := provoked(boss.RimeJarl, jarlsShield, 100)
	y.Run(fixed.Second)
	front := woundOf(y, jarl)
	y.Me.Pos = ct.Px(200, 0)
	back := woundOf(y, jarl)
	y.Run(4 * fixed.Second)
	ct.Equal(t, "in front, behind and afterwards", []int64{front, back, woundOf(y, jarl)}, []int64{0, 200, 100})
}

func TestTheRimeJarlCutsThreeTimes(t *testing.T) {
	ct.Equal(t, "hits", hitsAt(boss.RimeJarl, jarlsCuts, 70, ct.Px(0, 0)), 3)
}

func TestTheHarpoonHaulsTheHeroIn(t *testing.T) {
	y, _ := provoked(boss.RimeJarl, jarlsHarpoon, 250)
	y.Until(t, "the hit", func() bool { return heroHits(y) > 0 })
	y.Run(fixed.Second / 4)
	ct.Near(t, "the hero's place", y.Me.Pos.X.Float(), 150, 1)
}

func TestAnAvalancheSparesAPocketOnEachSide(t *testing.T) {
	for side, want := range map[int]int{-156: 1, -104: 0, 0: 1, 104: 0, 156: 1} {
		ct.Equal(t, "hits", hitsAt(boss.RimeJarl, jarlsAvalanche, 250, ct.Px(0, side)), want)
	}
}
