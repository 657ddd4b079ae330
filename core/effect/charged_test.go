package effect_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	. "cindercrown/core/effect"
)

func TestChargedHappensToItsTargetOnlyAfterTheWindUp(t *testing.T) {
	_, foes := row(Each{Charged("", 30, combat.AtNearest, Damage(10)), Charged("", 90, combat.AtNearest, Damage(99))})
	ct.Equal(t, "lost", ct.Lost(foes...), []int{0, 10, 0})
}
