package boss_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/boss"
	"cindercrown/core/fixed"
)

const twinShoots, twinTreads, twinRaisesHall = 1, 3, 4

func TestOnlyTheShatteredTwinIsMirroredAcrossTheHero(t *testing.T) {
	for phase, arrows := range []int{3, 6} {
		y, twin := provoked(boss.UmbralTwin, twinShoots, 200)
		beginPhases(y, twin, phase)
		y.Run(fixed.Second)
		reflections := zonesOf(y, "twin_reflection")
		ct.Equal(t, "reflections", len(reflections), phase)
		for _, r := range reflections {
			ct.Equal(t, "its place and aim", []fixed.Vec{r.Cast.At, r.Cast.Dir}, []fixed.Vec{ct.Px(-200, 0), fixed.Right})
		}
		y.Run(2 * fixed.Second)
		ct.Equal(t, "arrows, and hits", []int{len(y.Seen(combat.Fired)), heroHits(y)}, []int{arrows, 1 + phase})
	}
}

func TestTheTwinTreadsInTheHerosFootsteps(t *testing.T) {
	for _, turnsBack := range []bool{false, true} {
		y, _ := provoked(boss.UmbralTwin, twinTreads, 200)
		way := fixed.V(0, fixed.Px)
		y.Hold(combat.Input{Move: way}, 2*fixed.Second)
		if turnsBack {
			way = way.Neg()
		}
		y.Hold(combat.Input{Move: way}, 4*fixed.Second)
		steps := cuesOf(y, "twin_burst")
		ct.Equal(t, "footsteps", len(steps), 10)
		ct.Equal(t, "a stride", steps[1].Area.At.Sub(steps[0].Area.At), ct.Px(0, 50))
		ct.Equal(t, "hurt", heroHits(y) > 0, turnsBack)
	}
}

func TestEachOfTheTwinsFiveReflectionsThrustsAtTheHero(t *testing.T) {
	ct.Equal(t, "hits", hitsAt(boss.UmbralTwin, twinRaisesHall, 200, fixed.Vec{}), 5)
}
