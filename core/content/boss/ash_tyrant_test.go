package boss_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/boss"
	"cindercrown/core/fixed"
)

const tyrantThrows, tyrantErupts, tyrantPours, tyrantWhirls = 1, 2, 5, 6

// vented has the Tyrant throw a boulder at the hero in each of some places.
func vented(places ...fixed.Vec) (*ct.Yard, *combat.Body) {
	y, tyrant := provoked(boss.AshTyrant, tyrantThrows, 300)
	for _, y.Me.Pos = range places {
		provoke(y, tyrant, tyrantThrows)
		y.Run(2 * fixed.Second)
	}
	y.Log = nil
	return y, tyrant
}

func TestTheTyrantKeepsTheVentsOfHisLastFourBlows(t *testing.T) {
	places := []fixed.Vec{ct.Px(0, 0), ct.Px(0, 50), ct.Px(0, 100), ct.Px(50, 0), ct.Px(100, 0)}
	y, _ := vented(places...)
	var vents []fixed.Vec
	for _, vent := range zonesOf(y, "tyrant_vent") {
		vents = append(vents, vent.Cast.At)
	}
	ct.Equal(t, "vents", vents, places[1:])
}

func TestEachVentEruptsAlongItsRowAndItsColumn(t *testing.T) {
	for _, c := range []struct{ x, y, hits int }{{-200, 0, 1}, {0, -200, 1}, {100, 250, 1}, {-100, 100, 1}, {50, 50, 0}, {-100, -100, 0}} {
		y, tyrant := vented(ct.Px(0, 0), ct.Px(100, 100))
		y.Me.Pos = ct.Px(c.x, c.y)
		provoke(y, tyrant, tyrantErupts)
		y.Run(3 * fixed.Second)
		ct.Equal(t, "lanes, and hits", []int{len(cuesOf(y, "tyrant_eruption")), heroHits(y)}, []int{4, c.hits})
	}
}

func TestARiverRunsThroughEachVentAndAWhirlRisesFromEach(t *testing.T) {
	y, tyrant := vented(ct.Px(300, 100), ct.Px(300, -100))
	y.Me.Pos = fixed.Vec{}
	provoke(y, tyrant, tyrantPours)
	y.Run(2 * fixed.Second)
	var ways []fixed.Vec
	for _, river := range zonesOf(y, "tyrant_lava") {
		ways = append(ways, river.Cast.Dir)
	}
	ct.Equal(t, "the rivers' ways", ways, []fixed.Vec{ct.Px(-1, 0), ct.Px(0, 1), ct.Px(0, -1)})
	provoke(y, tyrant, tyrantWhirls)
	y.Run(2 * fixed.Second)
	ct.Equal(t, "whirls, with his own", len(zonesOf(y, "tyrant_whirl")), 3)
}
