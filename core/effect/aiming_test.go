package effect_test

import (
	"testing"

	ct "cindercrown/core/combat/combattest"
	. "cindercrown/core/effect"
)

func TestLeadingAimsAheadOfAWalkerButKeepsItsGap(t *testing.T) {
	word := Leading{By: Second, Gap: 60 * Px, Do: Strike{Shape: Circle(Px), From: AtAim, Do: Damage(10)}}
	y := ct.New(ct.Setup{Declared: []any{word}})
	walker, atGap := y.Foe(100, 0), y.Foe(60, 0)
	y.Run(1)
	walker.Stride, walker.Was.X = Px, walker.Pos.X+Px
	y.Cast(y.Me, walker, word)
	ct.Equal(t, "lost", walker.HP-atGap.HP, 10)
}

func TestAstrayMissesSometimesButStaysWithinItsAngle(t *testing.T) {
	word := Times{Count: 50, Do: Astray{Half: 20 * Degree, Do: Strike{Shape: Line(200*Px, Px), Do: Damage(1)}}}
	y := ct.New(ct.Setup{Declared: []any{word}})
	ahead, aside := y.Foe(100, 0), y.Foe(100, 70)
	full := aside.HP
	y.Run(1)
	y.Cast(y.Me, ahead, word)
	if lost := full - ahead.HP; lost == 0 || lost > 25 || aside.HP != full {
		t.Errorf("the foe ahead lost %d, and the one aside %d", lost, full-aside.HP)
	}
}
