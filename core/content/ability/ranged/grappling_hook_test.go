package ranged_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestHookFliesToTheSpotOverFoesAndLandsInArrows(t *testing.T) {
	Sets(t, "ability/grappling-hook", func(id string) bool {
		r := Cast(t, id, `"casts": [{"x": 140}], "enemies": [{"x": 50}]`)
		return r.Hero.X > 138 && r.Hero.X <= 140 && len(Of(r, trial.Shot)) == 8 && Hits(r).Total() == 320
	})
}

func TestHookZiplineGoesFurtherAndShootsOnTheWay(t *testing.T) {
	Sets(t, "ability/grappling-hook/zipline", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 130, "y": 60}]`)
		return r.Hero.X > 260 && len(Of(r, trial.Shot)) == 10+8
	})
}

func TestHookLightningZipHitsThePathAndLeavesItLive(t *testing.T) {
	Sets(t, "ability/grappling-hook/lightning-zip", func(id string) bool {
		hits := Hits(Cast(t, id, `"enemies": [{"x": 100, "y": 20}]`))
		return slices.Contains(hits.Amounts(), 400) && len(hits.Sized(80)) == 6
	})
}

func TestHookShotBringsTheFoeAndNotTheHero(t *testing.T) {
	Sets(t, "ability/grappling-hook/hook-shot", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 200}]`)
		return r.Hero.X == 0 && r.Enemies[0].X < 30 && Hits(r).Total() == 400+5*130
	})
}

func TestHookGetOverHereStunsAndAlwaysCrits(t *testing.T) {
	Sets(t, "ability/grappling-hook/get-over-here", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 200}, {"x": 110, "y": 50, "hp": 5000}]`)
		return len(Statuses(r, "stun").On(0)) == 1 && len(Hits(r).On(0).Crits()) == 1 && slices.Contains(Hits(r).On(1).Amounts(), 300)
	})
}

func TestHookSwingGoesRoundThePivotAndLeavesMomentum(t *testing.T) {
	Sets(t, "ability/grappling-hook/swing", func(id string) bool {
		var highest float32
		Watch(t, id, `"ticks": 60`, func(f *combat.Fight) {
			highest = max(highest, (f.Terrain.Bounds().Centre().Y - f.HeroBody().Pos.Y).Float())
		})
		r := Cast(t, id, `"ticks": 60`)
		return highest > 80 && highest < 88 && r.Hero.X > 165 && r.Hero.X < 171 && len(Statuses(r, "momentum")) == 1
	})
}

func TestHookWreckingBallCrashesHarderForEachFoeOnTheWay(t *testing.T) {
	Sets(t, "ability/grappling-hook/wrecking-ball", func(id string) bool {
		alone := Cast(t, id, `"enemies": [{"x": 240, "y": 30}]`)
		after := Cast(t, id, `"enemies": [{"x": 240, "y": 30}, {"x": 84, "y": -90}, {"x": 20, "y": -60}]`)
		return slices.Contains(Hits(alone).Amounts(), 400) && slices.Contains(Hits(after).On(0).Amounts(), 560)
	})
}
