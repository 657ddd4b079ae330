package effect_test

import (
	"testing"

	ct "cindercrown/core/combat/combattest"
	. "cindercrown/core/effect"
)

func TestSightedPrefersAFoeAheadToANearerOne(t *testing.T) {
	word := Sighted{Reach: 200 * Px, Do: Strike{Shape: Line(200*Px, Px), Do: Damage(10)}}
	y := ct.New(ct.Setup{Declared: []any{word}})
	faced, ahead, behind := y.Foe(400, 0), y.Foe(100, 50), y.Foe(-40, 0)
	y.Run(1)
	y.Cast(y.Me, faced, word)
	ct.Equal(t, "lost", behind.HP-ahead.HP, 10)
}
