package effect_test

import (
	"testing"

	ct "cindercrown/core/combat/combattest"
	. "cindercrown/core/effect"
)

func TestTrackTurnsAZoneOntoAFoeAtItsOwnPace(t *testing.T) {
	lane := func(turn Track) Effect {
		return Ahead{Turn: 90 * Degree, Do: Place{Zone: &Zone{
			Lasts: 10, Beat: turn, End: Strike{Shape: Line(200*Px, Px), Do: Damage(10)},
		}}}
	}
	_, foes := row(lane(Track{Reach: 200 * Px, Turn: 10 * Degree}))
	ct.Equal(t, "quick", ct.Lost(foes...), []int{10, 10, 10})
	_, foes = row(lane(Track{Reach: 200 * Px, Turn: Degree}))
	ct.Equal(t, "slow", ct.Lost(foes...), []int{0, 0, 0})
}
