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
	ct.Equal(t, "lost", ct.Lost(walker, atGap), []int{0, 10})
}

func TestAstrayMissesSometimesButStaysWithinItsAngle(t *testing.T) {
	word := Times{Count: 900, Do: Astray{Half: 20 * Degree, Do: Strike{Shape: Line(200*Px, Px), Do: Damage(1)}}}
	y := ct.New(ct.Setup{Declared: []any{word}})
	ahead, aside := y.Foe(100, 0), y.Foe(100, 70)
	y.Run(1)
	y.Cast(y.Me, ahead, word)
	ct.Odds(t, "hits on a foe who fills 4.9° to each side", ct.Lost(ahead)[0], 900, 100*4.9/20)
	ct.Equal(t, "lost by the foe aside", ct.Lost(aside), []int{0})
}

func TestSightedPrefersAFoeAheadToANearerOne(t *testing.T) {
	word := Sighted{Reach: 200 * Px, Do: Strike{Shape: Line(200*Px, Px), Do: Damage(10)}}
	y := ct.New(ct.Setup{Declared: []any{word}})
	faced, ahead, behind := y.Foe(400, 0), y.Foe(100, 50), y.Foe(-40, 0)
	y.Run(1)
	y.Cast(y.Me, faced, word)
	ct.Equal(t, "lost", ct.Lost(faced, ahead, behind), []int{0, 10, 0})
}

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
