package global_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestAuraSearsNearFoesAndStrengthensTheHero(t *testing.T) {
	Sets(t, "ability/aura", func(id string) bool {
		r := Cast(t, id, `"ticks": 500, "enemies": [{"x": 70}, {"x": 150}]`)
		return Hits(r).On(0).Total() == 12*40 && len(Hits(r).On(1)) == 0
	})
}

func TestAuraDamageStrengthensTheSword(t *testing.T) {
	Sets(t, "ability/aura/damage-aura", func(id string) bool {
		r := Cast(t, id, `"melee": "weapon/training-sword", "enemies": [{"x": 30}]`)
		return Hits(r).From("weapon/training-sword").Amounts()[1] == 135
	})
}

func TestAuraOverwhelmingPresenceFellsFoesAndCrushesTheWeak(t *testing.T) {
	Sets(t, "ability/aura/overwhelming-presence", func(id string) bool {
		r := Cast(t, id, `"ticks": 95, "enemies": [{"x": 110}, {"x": -110, "hp": 260}]`)
		return len(Statuses(r, "kneel").On(0)) == 2 && slices.Equal(Of(r, trial.Kill).Targets(), []trial.Target{1})
	})
}

func TestAuraSpeedQuickensTheHero(t *testing.T) {
	Sets(t, "ability/aura/speed-aura", func(id string) bool {
		const walk = `"ticks": 60, "moves": [{"x": 1}]`
		gain := Cast(t, id, walk).Hero.X / Cast(t, id, walk+`, "casts": []`).Hero.X
		return gain > 1.23 && gain < 1.26
	})
}

func TestAuraChampionsCallRidesDownFoesAtTheEdge(t *testing.T) {
	Sets(t, "ability/aura/champions-call", func(id string) bool {
		r := Cast(t, id, `"ticks": 30, "casts": [{"x": 50}], "enemies": [{"y": 110}, {"y": 20}]`)
		return slices.Equal(Hits(r).On(0).Amounts(), []int64{149}) && !slices.Contains(Hits(r).On(1).Amounts(), 149)
	})
}

func TestAuraDefenseSoftensBlows(t *testing.T) {
	Sets(t, "ability/aura/defense-aura", func(id string) bool {
		r := Cast(t, id, `"stats": {"max_hp": 1000}, "enemies": [{"kind": "enemy/archer", "x": 150, "damage": 100}]`)
		return Hits(r).On(trial.Hero).Amounts()[0] == 70
	})
}

func TestAuraDivineDomainStopsShotsAndSmites(t *testing.T) {
	Sets(t, "ability/aura/divine-domain", func(id string) bool {
		r := Cast(t, id, `"ticks": 300, "enemies": [{"y": 130}, {"kind": "enemy/archer", "x": 220, "hp": 100000}]`)
		return len(Hits(r).On(trial.Hero)) == 0 && len(Statuses(r, "stun")) == 20
	})
}

func TestAuraOverwhelmingPresenceCrushesAWeakBoss(t *testing.T) {
	Sets(t, "ability/aura/overwhelming-presence", func(id string) bool {
		var left int64
		Watch(t, id, `"ticks": 95, "stats": {"max_hp": 1e6}, "enemies": [{"kind": "boss/orc-warlord", "x": 60, "hp": 1e6}]`, func(f *combat.Fight) {
			f.Bodies[1].HP = min(f.Bodies[1].HP, 240_000)
			left = f.Bodies[1].HP
		})
		return left == 0
	})
}
