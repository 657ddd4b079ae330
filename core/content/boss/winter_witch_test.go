package boss_test

import (
	"testing"

	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/boss"
	"cindercrown/core/fixed"
)

const witchsWhiteout, witchsEscape = 0, 3

func TestAWhiteoutSparesOnlyTheGroundBesideTheWitch(t *testing.T) {
	witch := ct.Px(200, 0)
	for way := fixed.Angle(0); way < fixed.FullTurn; way += 30 * fixed.Degree {
		for distance, want := range map[fixed.Length]int{48: 0, 90: 1, 380: 1} {
			ct.Equal(t, "hits", hitsAt(boss.WinterWitch, witchsWhiteout, 200, witch.Add(way.Dir().Times(distance*fixed.Px))), want)
		}
	}
}

func TestTheWitchSlipsAwayFromASword(t *testing.T) {
	y, witch := provoked(boss.WinterWitch, witchsEscape, 50)
	y.Run(fixed.Second)
	ct.Near(t, "how far she went", witch.Pos.Sub(ct.Px(50, 0)).Len().Float(), 150, 1)
}
