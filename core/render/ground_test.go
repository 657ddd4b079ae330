package render

import (
	"testing"

	"cindercrown/core/combat"
)

func TestARazedPropIsNoLongerDrawn(t *testing.T) {
	room := combat.NewTerrain(9, 9)
	copy(room.Tiles[4*9:], []combat.Ground{combat.Wall, combat.Pillar, combat.Clutter, combat.Wall})
	g := newGround(&room, keepScenery)
	standing := len(g.props)
	for col := range 4 {
		if g.follow(&room); len(g.props) != standing-col {
			t.Errorf("%d of %d props stand after %d were razed", len(g.props), standing, col)
		}
		room.Tiles[4*9+col] = combat.Floor
	}
}
