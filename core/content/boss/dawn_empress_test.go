package boss_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/boss"
	"cindercrown/core/fixed"
)

const empressRises, empressRollsHorizon, empressTurnsSundial = 3, 4, 5

// beside returns a place at a distance from a body on the hero's right, turned from the way to the hero.
func beside(b *combat.Body, degrees fixed.Angle, distance fixed.Length) fixed.Vec {
	return b.Pos.Add(((180 + degrees) * fixed.Degree).Dir().Times(distance * fixed.Px))
}

func TestASunriseSparesOnlyTheShadeBehindTheObelisks(t *testing.T) {
	for degrees := fixed.Angle(0); degrees < 360; degrees += 30 {
		for _, distance := range []fixed.Length{60, 110, 400} {
			y, empress := provoked(boss.DawnEmpress, empressRises, 150)
			y.Run(fixed.Second)
			y.Me.Pos = beside(empress, degrees, distance)
			shaded := slices.ContainsFunc(zonesOf(y, "empress_obelisk"), func(o combat.Field) bool {
				shade := y.AreaOf(&o)
				return shade.Touches(y.Me.Pos, 0)
			})
			ct.Equal(t, "in the shade", shaded, degrees%120 == 60 && distance > 60)
			y.Run(3 * fixed.Second)
			ct.Equal(t, "spared", heroHits(y) == 0, shaded)
		}
	}
}

func TestAtNoonTheShadeMustBeFollowed(t *testing.T) {
	for follows, hits := range []int{2, 0} {
		y, empress := provoked(boss.DawnEmpress, empressTurnsSundial, 150)
		y.Run(fixed.Second)
		for blaze := range 3 {
			y.Me.Pos = beside(empress, fixed.Angle(60+28*blaze*follows), 150)
			y.Until(t, "the blaze", func() bool { return len(cuesOf(y, "empress_blaze")) == 4*(blaze+1) })
		}
		ct.Equal(t, "hits", heroHits(y), hits)
	}
}

func TestTheHorizonRollsAwayFromTheEmpressInSevenBands(t *testing.T) {
	y, _ := provoked(boss.DawnEmpress, empressRollsHorizon, 168)
	y.Run(5 * fixed.Second)
	var bands []int
	for _, band := range cuesOf(y, "empress_ray") {
		bands = append(bands, int(band.Area.At.X/fixed.Px))
	}
	ct.Equal(t, "bands", bands, []int{168, 112, 56, 0, -56, -112, -168})
	ct.Equal(t, "hits", heroHits(y), 1)
}
