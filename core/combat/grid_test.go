package combat_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
)

func TestSearchesFindTheLargeAndTheSmallAsAWalkOverAllWould(t *testing.T) {
	for _, crowd := range []int{5, 400} {
		y, rand, box := ct.New(ct.Setup{}), fixed.Stream(1, "grid"), fixed.Around(fixed.Vec{}, 600*Px)
		for range crowd {
			breed := y.NewBreed(ct.Post, combat.Horde)
			breed.Radius = fixed.Between[fixed.Length](&rand, 1, 8) * 5 * Px
			y.Spawn(y.AddBreed(breed), rand.In(box))
		}
		y.Run(1)
		for range 300 {
			area := combat.Area{Shape: Circle(fixed.Below(&rand, 200*Px)), At: rand.In(box)}
			var nearest *combat.Body
			count := 0
			for i := 1; i < len(y.Bodies); i++ {
				if b := &y.Bodies[i]; area.Touches(b.Was, y.RadiusOf(b)) {
					if count++; nearest == nil || b.Was.Sub(area.At).LenSq() < nearest.Was.Sub(area.At).LenSq() {
						nearest = b
					}
				}
			}
			ct.Equal(t, "count", y.Count(area, combat.Horde), count)
			ct.Equal(t, "nearest", y.Nearest(combat.Search{From: area.At, Reach: area.Reach, Team: combat.Horde}) == nearest, true)
		}
	}
}
