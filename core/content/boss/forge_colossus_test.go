package boss_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/boss"
	"cindercrown/core/fixed"
)

const colossusStamp = 1

func TestTheColossusVentsAfterEveryThirdAttackAndThenTakesDouble(t *testing.T) {
	for _, x := range []int{60, 200} {
		y, colossus := ct.Meet(boss.ForgeColossus, x)
		for range 3 {
			y.Log = nil
			ct.Equal(t, "a blow on its iron", woundOf(y, colossus), 50)
			y.Until(t, "the vent", func() bool {
				y.Me.Pos = colossus.Pos.Sub(ct.Px(x, 0))
				return y.Has(colossus, boss.Venting)
			})
			ct.Equal(t, "attacks, with the vent", len(y.Seen(combat.Attacked)), 4)
			ct.Equal(t, "a blow on its furnace", woundOf(y, colossus), 200)
			y.Run(4 * fixed.Second)
		}
	}
}

func TestTheColossusTremorCanBeRolledThrough(t *testing.T) {
	for rolls, want := range map[bool]int{false: 1, true: 0} {
		y, _ := provoked(boss.ForgeColossus, colossusStamp, 200)
		y.Until(t, "the wave", func() bool { return len(y.Fields) > 0 && y.AreaOf(&y.Fields[0]).Reach > 160*fixed.Px })
		y.Hold(combat.Input{Move: fixed.Right, Roll: rolls}, combat.RollTime)
		y.Run(2 * fixed.Second)
		ct.Equal(t, "hits", heroHits(y), want)
	}
}
