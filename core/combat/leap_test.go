package combat_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	. "cindercrown/core/effect"
)

func TestALeapPassesOverTheHurtAndGainsDamage(t *testing.T) {
	shoot := Shoot{Range: 200 * Px, Missile: &Missile{
		Speed: 8 * Px, Radius: Px, Damage: 10 * Percent, Bounce: 1, Leap: combat.Leap{By: combat.AtFreshest, Gain: 5 * Percent},
	}}
	y := ct.New(ct.Setup{Declared: []any{shoot}})
	first, hurt, fresh := y.Foe(40, 0), y.Foe(80, 0), y.Foe(120, 0)
	full := first.HP
	hurt.HP--
	y.Run(1)
	y.Cast(y.Me, first, shoot)
	y.Run(Second)
	ct.Equal(t, "lost", [3]int64{full - first.HP, full - hurt.HP, full - fresh.HP}, [3]int64{10, 1, 15})
}
