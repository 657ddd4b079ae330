package boss_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/boss"
	"cindercrown/core/fixed"
)

const wardenBuildsCell, wardenHooks, wardenFlingsArms = 1, 2, 5

func TestACellIsLeftUnhurtOnlyByItsDoorWhichMayBeOnAnySide(t *testing.T) {
	doors := map[fixed.Vec]bool{}
	for seed := range uint64(16) {
		for _, way := range []fixed.Vec{ct.Px(1, 0), ct.Px(0, 1), ct.Px(-1, 0), ct.Px(0, -1), {}} {
			y, _ := provoked(boss.AbyssWarden, wardenBuildsCell, 300)
			y.Rand = fixed.Stream(seed, "cell")
			y.Until(t, "three walls", func() bool { return len(zonesOf(y, "warden_bars")) == 3 })
			door := zonesOf(y, "warden_door")[0].Cast.At.Dir()
			doors[door] = true
			y.Hold(combat.Input{Move: way}, fixed.Second)
			y.Run(2 * fixed.Second)
			ct.Equal(t, "unhurt", heroHits(y) == 0, way == door)
		}
	}
	ct.Equal(t, "sides with a door", len(doors), 4)
}

func TestTheWardensHookHaulsTheHeroToHim(t *testing.T) {
	y, warden := provoked(boss.AbyssWarden, wardenHooks, 280)
	y.Run(3 * fixed.Second)
	ct.Near(t, "px between them", warden.Pos.Sub(y.Me.Pos).Len().Float(), 44, 8)
}

func TestTheWardenHasOneMoreArmOnEachFloorUpToTen(t *testing.T) {
	for _, c := range []struct{ wave, arms int }{{1, 4}, {33, 4}, {36, 5}, {39, 6}, {51, 10}, {300, 10}} {
		y, _ := provoked(boss.AbyssWarden, wardenFlingsArms, 200)
		y.Wave = c.wave
		y.Run(6 * fixed.Second)
		ct.Equal(t, "arms", len(cuesOf(y, "warden_lash")), c.arms)
	}
}
