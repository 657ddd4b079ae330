package run

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
)

func TestWhatWasRazedDoesNotRiseAgainUnderTheHero(t *testing.T) {
	r := champion(1)
	terrain := &r.Fight.Terrain
	i := int32(slices.IndexFunc(terrain.Tiles, func(g combat.Ground) bool { return g != combat.Floor }))
	at := combat.TileCentre(i%terrain.Cols, i/terrain.Cols)
	r.Fight.Raze(at)
	playUntil(t, r, func() bool { return r.Round == 1 })
	if r.Fight.Terrain.Under(at) != combat.Floor {
		t.Error("it stands again in the next round")
	}
}
