package effect_test

import (
	"testing"

	ct "cindercrown/core/combat/combattest"
	. "cindercrown/core/effect"
)

func TestAnewEndsTheOldStatusWhereLayRenewsIt(t *testing.T) {
	doom := Lay(&Status{End: Damage(10)}, RestOfWave)
	_, foes := row(Each{doom, doom, Anew{Lay: doom}, Anew{Lay: doom}})
	ct.Equal(t, "lost", foes[0].HP-foes[1].HP, 20)
}
