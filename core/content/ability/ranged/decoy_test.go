package ranged_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestDecoyDrawsAFoeOffTheHeroAndHurtsIt(t *testing.T) {
	Sets(t, "ability/decoy", func(id string) bool {
		r := Cast(t, id, `"stats": {"max_hp": 1000}, "casts": [{"x": 130, "y": 0}], "enemies": [{"kind": "enemy/grunt", "x": 70, "hp": 1e6, "armor": 0}]`)
		return len(Hits(r).On(trial.Hero)) == 0 && r.Enemies[0].X > 80 && slices.Equal(slices.Compact(Hits(r).On(0).Amounts()), []int64{150})
	})
}

func TestDecoyExplodesOnceWhetherItFallsOrRunsOut(t *testing.T) {
	Sets(t, "ability/decoy/exploding-decoy", func(id string) bool {
		const thrown = `"ticks": 400, "casts": [{"x": 130, "y": 0}], `
		left := Hits(Cast(t, id, thrown+`"enemies": [{"x": 160}]`)).On(0)
		felled := Hits(Cast(t, id, thrown+`"enemies": [{"x": 160, "damage": 1e6}]`)).On(0)
		return left.Total() == 650 && left[0].Tick > 290 && felled.Total() == 650 && felled[0].Tick < 100
	})
}

func TestDecoySquadGoesOffInAGrowingChain(t *testing.T) {
	Sets(t, "ability/decoy/suicide-squad", func(id string) bool {
		return slices.Equal(Hits(Cast(t, id, `"enemies": [{"x": 120}]`)).On(0).Amounts(), []int64{450, 540, 648, 777, 933})
	})
}

func TestDecoyMirrorImageShoots(t *testing.T) {
	Sets(t, "ability/decoy/mirror-image", func(id string) bool {
		hits := Hits(Cast(t, id, `"ticks": 400, "enemies": [{"x": 140}]`))
		return len(hits) == 13 && hits.Total() == 13*150
	})
}

func TestDecoyArmyStaysAndStopsAtNine(t *testing.T) {
	Sets(t, "ability/decoy/army-of-me", func(id string) bool {
		var army []int
		Watch(t, id, `"ticks": 3000, "autocast": true, "enemies": [{"x": 140}]`, func(f *combat.Fight) { army = append(army, f.Allies(nil)) })
		return slices.Equal(slices.Compact(army), []int{3, 6, 9})
	})
}

func TestDecoySwapTradesPlaces(t *testing.T) {
	Sets(t, "ability/decoy/swap", func(id string) bool {
		const thrown = `"ticks": 5, "casts": [{"x": 100, "y": 0}]`
		var behind float32
		Watch(t, id, thrown, func(f *combat.Fight) { behind = (f.HeroBody().Pos.X - f.Bodies[1].Pos.X).Float() })
		return Cast(t, id, thrown).Hero.X == 100 && behind == 100
	})
}

func TestDecoyShadowFlitsToAFoeAndCutsIt(t *testing.T) {
	Sets(t, "ability/decoy/shadow-clone-jutsu", func(id string) bool {
		hits := Hits(Cast(t, id, `"ticks": 120, "casts": [{"x": 100, "y": 0}], "enemies": [{"x": -140}]`))
		return slices.Equal(hits.Amounts(), []int64{320, 320, 320})
	})
}

func TestDecoyNowYouSeeMeHidesTheHeroWhileItStands(t *testing.T) {
	Sets(t, "ability/decoy/now-you-see-me", func(id string) bool {
		unseen := func(foes string) int {
			return TicksWhile(t, id, `"ticks": 400, "casts": [{"x": 100, "y": 0}]`+foes, func(f *combat.Fight) bool {
				return f.HeroBody().Flags&combat.Hidden != 0
			})
		}
		whole := unseen("")
		return whole >= 295 && whole <= 305 && unseen(`, "enemies": [{"x": -30, "damage": 1e6}]`) < 100
	})
}
