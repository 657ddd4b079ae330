package combat_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/fixed"
)

func TestRazeClearsWhatStandsInTheArenaButNotItsBounds(t *testing.T) {
	y := ct.New(ct.Setup{})
	y.Terrain = combat.NewTerrain(5, 5)
	y.Terrain.Tiles[2*5+2] = combat.Pillar
	at := combat.TileCentre(2, 2)
	if !y.Raze(at) || !y.Terrain.InSight(combat.TileCentre(0, 2), combat.TileCentre(4, 2)) {
		t.Error("the pillar still stands")
	}
	if y.Raze(at) || y.Raze(fixed.V(-fixed.Tile, 0)) {
		t.Error("it razed the floor, or the arena's edge")
	}
}
