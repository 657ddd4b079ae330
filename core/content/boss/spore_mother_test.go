package boss_test

import (
	"testing"

	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/boss"
	"cindercrown/core/effect"
	"cindercrown/core/fixed"
)

const mothersRing, mothersSowing, mothersBurrow = 0, 2, 3

func TestAFairyRingBurstsBeforeItsMiddle(t *testing.T) {
	y, _ := provoked(boss.SporeMother, mothersRing, 250)
	y.Run(fixed.Second)
	y.Me.Pos = ct.Px(-78, 0)
	y.Run(2 * fixed.Second)
	ct.Equal(t, "hits on one who waits and then steps out", heroHits(y), 0)
	ct.Equal(t, "hits on one who steps out at once", hitsAt(boss.SporeMother, mothersRing, 250, ct.Px(-78, 0)), 1)
}

func TestOnlyAPuffballLeftToRipenLeavesACloud(t *testing.T) {
	y, _ := provoked(boss.SporeMother, mothersSowing, 250)
	y.Run(7 * fixed.Second)
	puffballs := bodiesOf(y, boss.Puffball)
	ct.Equal(t, "puffballs and clouds", []int{len(puffballs), len(y.Fields)}, []int{3, 0})
	y.Cast(y.Me, puffballs[0], effect.Execute{})
	y.Run(fixed.Second)
	ct.Equal(t, "a second later", []int{len(bodiesOf(y, boss.Puffball)), len(y.Fields)}, []int{0, 2})
	y.Run(12 * fixed.Second)
	ct.Equal(t, "clouds in the end", len(y.Fields), 0)
}

func TestTheSporeMotherComesUpWhereTheHeroStood(t *testing.T) {
	y, mother := provoked(boss.SporeMother, mothersBurrow, 400)
	y.Me.Pos = ct.Px(0, 200)
	y.Run(2 * fixed.Second)
	ct.Equal(t, "her place", mother.Pos, ct.Px(0, 0))
}
