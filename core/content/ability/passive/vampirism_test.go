package passive_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

const vampirismSword = `"melee": "weapon/training-sword", `

func TestVampirismHealsATwentiethOfTheDamage(t *testing.T) {
	Sets(t, "passive/vampirism", func(id string) bool {
		return Cast(t, id, vampirismSword+`"stats": {"hp": 10}, "enemies": [{"x": 40}]`).Hero.HP == 10+4*5
	})
}

func TestBloodDrainFeedsOnEveryFoeNear(t *testing.T) {
	Sets(t, "passive/vampirism/blood-drain", func(id string) bool {
		r := Cast(t, id, `"ticks": 60, "stats": {"hp": 10}, "enemies": [{"x": 60}, {"x": -60}, {"y": 60}, {"y": 150}]`)
		return slices.Equal(Hits(r).Amounts(), []int64{40, 40, 40}) && r.Hero.HP == 10+3*4
	})
}

func TestVampiricLordRaisesThrallsWhoseBitesHeal(t *testing.T) {
	Sets(t, "passive/vampirism/vampiric-lord", func(id string) bool {
		r := Cast(t, id, `"ranged": "weapon/training-bow", "stats": {"hp": 10}, "enemies": [{"x": 150}]`)
		bites, arrows := Hits(r).From(id), Hits(r).From("weapon/training-bow")
		return len(Of(r, trial.Summon)) == 2 && len(bites) > 2 && r.Hero.HP == 10+(arrows.Total()/2+bites.Total())/10
	})
}

func TestFeastHealsInFullOnAKillAndThenRests(t *testing.T) {
	Sets(t, "passive/vampirism/feast", func(id string) bool {
		r := Cast(t, id, vampirismSword+`"stats": {"max_hp": 1000, "hp": 100}, "ticks": 100,
			"enemies": [{"x": 20, "hp": 1}, {"x": -25, "hp": 1}, {"y": 35, "damage": 300}]`)
		return len(Of(r, trial.Kill)) == 2 && slices.Equal(Of(r, trial.Heal).Amounts(), []int64{900}) && r.Hero.HP == 400
	})
}

func TestFeastGorgesOnKillsUpToALimit(t *testing.T) {
	Sets(t, "passive/vampirism/feast", func(id string) bool {
		return Cast(t, id, vampirismSword+`"ticks": 2, "stats": {"cleave": 1, "reach": 400}, "enemies": [{"x": 90, "hp": 1, "count": 12}]`).Stats["damage"] == 130
	})
}

func TestUndyingAddsDamageOnceTheCoffinIsFull(t *testing.T) {
	Sets(t, "passive/vampirism/undying", func(id string) bool {
		after := func(ticks string) float64 {
			return Cast(t, id, vampirismSword+`"ticks": `+ticks+`, "stats": {"max_hp": 20}, "enemies": [{"x": 30}]`).Stats["damage"]
		}
		return after("170") == 100 && after("270") == 140
	})
}

func TestUndyingRisesOnceWithWhatLifestealStored(t *testing.T) {
	Sets(t, "passive/vampirism/undying", func(id string) bool {
		r := Cast(t, id, vampirismSword+`"ticks": 600, "enemies": [{"x": 30, "damage": 60}]`)
		revival := Of(r, trial.Heal).Where(func(e trial.Event) bool { return e.Tick == 60 }).Amounts()
		return len(revival) > 2 && slices.Equal(revival[:3], []int64{5, 20, 10})
	})
}

func TestSiphonMovesFullHealthFromTheToughestFoeToTheHero(t *testing.T) {
	Sets(t, "passive/vampirism/siphon", func(id string) bool {
		var full []int64
		Watch(t, id, `"ticks": 120, "enemies": [{"x": 100, "hp": 2000}, {"x": 50, "hp": 500}]`, func(f *combat.Fight) {
			full = []int64{f.MaxHP(&f.Bodies[0]), f.MaxHP(&f.Bodies[1]), f.Bodies[1].HP, f.MaxHP(&f.Bodies[2])}
		})
		return slices.Equal(full, []int64{102, 1445, 1445, 500})
	})
}

func TestSiphonTakesOnlyALittleOfABoss(t *testing.T) {
	r := Cast(t, "passive/vampirism/siphon", `"ticks": 1500, "stats": {"max_hp": 100000}, "enemies": [{"kind": "boss/orc-warlord", "x": 60, "hp": 10000}]`)
	if hp := r.Enemies[0].HP; hp < 9130 || hp > 9145 {
		t.Errorf("the boss is left with %d of 10000", hp)
	}
}

func TestHemophiliaSpreadsBleedingAndFeedsOnIt(t *testing.T) {
	Sets(t, "passive/vampirism/hemophilia", func(id string) bool {
		r := Cast(t, id, vampirismSword+`"ticks": 121, "stats": {"max_hp": 1000, "hp": 100},
			"enemies": [{"x": 40, "hp": 200}, {"x": 80, "hp": 100}, {"x": -100, "hp": 300}]`)
		return len(Statuses(r, "bleed").On(1)) == 1 && len(Statuses(r, "bleed").On(2)) == 0 && slices.Contains(Of(r, trial.Heal).Amounts(), 10)
	})
}
