package boss_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/boss"
	"cindercrown/core/fixed"
)

func TestFloorBossesKeepTheirMinionsFew(t *testing.T) {
	for _, c := range []struct {
		kind, minion *combat.Kind
		least, most  int
	}{{boss.SporeMother, boss.Puffball, 3, 4}, {boss.WidowQueen, boss.Spiderling, 4, 5}, {boss.BoneBishop, boss.Pawn, 4, 4}} {
		y, _ := ct.Meet(c.kind, 100)
		most := 0
		for range 120 * fixed.Second {
			y.Run(1)
			most = max(most, len(bodiesOf(y, c.minion)))
		}
		if most < c.least || most > c.most {
			t.Errorf("%s had %d minions at once, want %d to %d", c.kind.ID, most, c.least, c.most)
		}
	}
}
