package effect_test

import (
	"testing"

	"cindercrown/core/combat"
	. "cindercrown/core/effect"
)

func TestChargedHappensToItsTargetOnlyAfterTheWindUp(t *testing.T) {
	_, foes := row(Each{Charged("", 30, combat.AtNearest, Damage(10)), Charged("", 90, combat.AtNearest, Damage(99))})
	if _, want := row(Damage(10)); foes[1].HP != want[1].HP || foes[0].HP != want[0].HP {
		t.Errorf("the foes have %d and %d HP, want %d and %d", foes[0].HP, foes[1].HP, want[0].HP, want[1].HP)
	}
}
