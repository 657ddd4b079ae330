package melee_test

import (
	"math"
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/fixed"
	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestSpinCutsTwiceOnEverySide(t *testing.T) {
	Sets(t, "ability/spin", func(id string) bool {
		hits := Hits(Cast(t, id, `"enemies": [{"x": 60}, {"x": -60}, {"y": 100}]`))
		return slices.Equal(hits.Amounts(), []int64{100, 100, 100, 100}) && len(hits.On(2)) == 0
	})
}

func TestBladeVortexSpinsForAsLongAsStaminaLasts(t *testing.T) {
	Sets(t, "ability/spin/blade-vortex", func(id string) bool {
		fresh, tired := ticksHeld(t, id, `"ticks": 400`), ticksHeld(t, id, `"stats": {"stamina": 1}`)
		return fresh == 360 && tired == 120 && Cast(t, id, `"ticks": 250`).Hero.Stamina == 0 &&
			slices.Equal(Hits(Cast(t, id, `"ticks": 50, "enemies": [{"x": 30}]`)).Amounts(), []int64{70, 70, 70, 70})
	})
}

func TestBladestormDragsFoesInAndRoundAndLeavesTheHeroFree(t *testing.T) {
	Sets(t, "ability/spin/bladestorm", func(id string) bool {
		foe := Cast(t, id, `"ticks": 45, "enemies": [{"x": 140}]`).Enemies[0]
		const running = `"ticks": 60, "moves": [{"x": 1}]`
		free := Cast(t, id, running).Hero.X == Cast(t, id, `"casts": [], `+running).Hero.X
		return free && math.Abs(math.Hypot(foe.X, foe.Y)-60) < 6 && math.Abs(foe.Y) > 50
	})
}

// spinShotAt is an archer's first arrow, met by a spin that auto-cast begins.
const spinShotAt = `"autocast": true, "ticks": 200, "enemies": [{"kind": "enemy/archer", "x": 170, "hp": 1e6, "armor": 0, "dodge": 0}]`

func TestDeflectingSpinSendsAnArrowBack(t *testing.T) {
	Sets(t, "ability/spin/deflecting-spin", func(id string) bool {
		hits := Hits(Cast(t, id, spinShotAt))
		return len(hits) > 0 && hits[0].Target != trial.Hero && hits[0].Amount == 200
	})
}

func TestMirrorDanceLoosesShardsThatSeekAndReturnsShotsThatDo(t *testing.T) {
	Sets(t, "ability/spin/mirror-dance", func(id string) bool {
		seeking := false
		Watch(t, id, spinShotAt, func(f *combat.Fight) {
			seeking = seeking || slices.ContainsFunc(f.Shots, func(s combat.Shot) bool { return s.Homing > 0 && s.Pierce == 2 })
		})
		return seeking && Hits(Cast(t, id, `"enemies": [{"x": 80, "y": 80}]`)).Total() == 16*100
	})
}

func TestRazorTornadoSpiralsOutPastTheSpin(t *testing.T) {
	Sets(t, "ability/spin/razor-tornado", func(id string) bool {
		hits := Hits(Cast(t, id, `"enemies": [{"x": 110}, {"x": -150}, {"y": 200}]`))
		return len(hits.On(0)) > 0 && len(hits.On(1)) > 0 && len(hits.On(2)) == 0 &&
			hits.On(0)[0].Tick < hits.On(1)[0].Tick && hits.Total() == 70*int64(len(hits))
	})
}

func TestStormOfSteelRoamsAfterFoesForSevenSeconds(t *testing.T) {
	Sets(t, "ability/spin/storm-of-steel", func(id string) bool {
		ticks := Hits(Cast(t, id, `"ticks": 600, "enemies": [{"y": -200}]`)).Ticks()
		return len(ticks) >= 6 && slices.Max(ticks) > int(5*fixed.Second) && slices.Max(ticks) <= int(7*fixed.Second)
	})
}
