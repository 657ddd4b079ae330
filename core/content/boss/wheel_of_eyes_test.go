package boss_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/boss"
	"cindercrown/core/fixed"
)

const wheelTurnsSpokes, wheelKeepsVigil = 0, 4

func TestTheWheelsVigilStrikesOnlyAHeroWhoMoves(t *testing.T) {
	for _, c := range []struct {
		stick       fixed.Vec
		bolts, hits int
	}{{fixed.Vec{}, 0, 0}, {ct.Px(0, 1), 13, 7}} {
		y, _ := provoked(boss.WheelOfEyes, wheelKeepsVigil, 200)
		y.Hold(combat.Input{Move: c.stick}, 6*fixed.Second)
		ct.Equal(t, "bolts, and hits", []int{len(cuesOf(y, "wheel_bolt")), heroHits(y)}, []int{c.bolts, c.hits})
	}
}

func TestAHeroWhoStopsAtTheFirstBoltsWarningIsSpared(t *testing.T) {
	y, _ := provoked(boss.WheelOfEyes, wheelKeepsVigil, 200)
	for len(y.Threats(nil)) == 0 {
		y.Hold(combat.Input{Move: ct.Px(0, 1)}, 1)
	}
	y.Run(4 * fixed.Second)
	ct.Equal(t, "bolts, and hits", []int{len(cuesOf(y, "wheel_bolt")), heroHits(y)}, []int{1, 0})
}

func TestTheSpokesSpareAHeroWhoWalksWithThem(t *testing.T) {
	for walks, hurt := range []bool{true, false} {
		y, wheel := provoked(boss.WheelOfEyes, wheelTurnsSpokes, 150)
		y.Me.Pos = wheel.Pos.Add(ct.Px(100, 100))
		y.Until(t, "four spokes", func() bool { return len(zonesOf(y, "wheel_spoke")) == 4 })
		for range 4 * fixed.Second {
			round := y.Me.Pos.Sub(wheel.Pos).Dir().Turned(90 * fixed.Degree)
			y.Hold(combat.Input{Move: round.Scaled(fixed.Length(walks), 2)}, 1)
		}
		ct.Equal(t, "hurt", heroHits(y) > 0, hurt)
	}
}
