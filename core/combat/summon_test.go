package combat_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

func TestWhatTheHordeSummonsRisesClearOfTheHeroEvenInACorner(t *testing.T) {
	room := combat.NewTerrain(12, 12)
	for _, hero := range []fixed.Vec{room.Bounds().Centre(), combat.TileCentre(1, 1), combat.TileCentre(10, 5)} {
		for _, off := range []fixed.Vec{{}, ct.Px(3, 0), ct.Px(-3, -3), ct.Px(0, 30)} {
			y := ct.New(ct.Setup{Terrain: room, At: hero})
			caller := y.Spawn(y.BreedOf(ct.Post, combat.Horde), room.Bounds().Centre().Add(ct.Px(0, 80)))
			y.Summon(y.CastBy(caller), ct.Post, hero.Add(off), 0)
			y.Step(combat.Input{})
			risen := y.Bodies[2].Pos
			ct.Near(t, "px from the hero", float64(risen.Sub(y.Me.Pos).Len())/float64(fixed.Px), 45, 1)
			ct.Equal(t, "ground", y.Terrain.Under(risen), combat.Floor)
		}
	}
}

func TestAHitThatPlatingStopsWholeDoesNotDelayTheShield(t *testing.T) {
	for blow, shield := range map[int64]int64{10: 1, 11: 0} {
		y := ct.New(ct.Setup{Stats: stat.Values{stat.Shield: 120, stat.Plating: 10}})
		y.Me.Shield = 0
		c := y.CastBy(y.Spawn(y.BreedOf(ct.Post, combat.Horde), ct.Px(100, 0)))
		y.Strike(&c, y.Me, combat.Blow{Amount: fixed.Int(blow)})
		y.Step(combat.Input{})
		ct.Equal(t, "shield a tick later", y.Me.Shield, shield)
	}
}
