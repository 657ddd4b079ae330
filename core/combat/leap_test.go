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

func TestALeapThatReboundsSpendsItsBouncesOnALoneFoe(t *testing.T) {
	shoot := Shoot{Range: 200 * Px, Missile: &Missile{
		Speed: 8 * Px, Radius: Px, Damage: 10 * Percent, Bounce: 2, Lasts: 2 * Second, Leap: combat.Leap{Rebounds: true},
	}}
	y := ct.New(ct.Setup{Declared: []any{shoot}})
	foe := y.Foe(40, 0)
	full := foe.HP
	y.Run(1)
	y.Cast(y.Me, foe, shoot)
	y.Run(3 * Second)
	ct.Equal(t, "lost", full-foe.HP, 30)
}
