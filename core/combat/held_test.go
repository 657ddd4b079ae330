package combat_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/fixed"
)

func TestAHeldShotHangsAndThenFliesOn(t *testing.T) {
	dart := &combat.Missile{Speed: 4 * fixed.Px, Radius: fixed.Px, Damage: 100 * fixed.One}
	y := ct.New(ct.Setup{Declared: []any{dart}})
	c := y.CastBy(y.Foe(60, 0))
	c.Dir, c.Reach, c.Power = fixed.Right.Neg(), 60*fixed.Px, fixed.Int(10)
	y.Launch(c, dart, ct.Px(40, 0))
	y.Run(1)
	y.Shots[0].HeldUntil = 200
	y.Run(100)
	_, coming := y.IncomingShot(30)
	ct.Equal(t, "place while held", y.Shots[0].Pos, ct.Px(40, 0))
	ct.Equal(t, "a threat while held", coming, false)
	y.Run(120)
	ct.Equal(t, "damage", ct.Lost(y.Me), []int{10})
}
