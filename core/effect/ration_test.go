package effect_test

import (
	"testing"

	ct "cindercrown/core/combat/combattest"
	. "cindercrown/core/effect"
)

func TestARationRunsOutUntilItIsStartedAfresh(t *testing.T) {
	tally := &Status{}
	greedy := Times{Count: 5, Do: Ration{Tally: tally, Most: 2, Do: Damage(10)}}
	_, foes := row(Each{greedy, Rationed(tally, Second), greedy, Rationed(tally, Second), greedy})
	ct.Equal(t, "lost", foes[0].HP-foes[1].HP, 40)
}
