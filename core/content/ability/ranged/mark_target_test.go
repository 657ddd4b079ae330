package ranged_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

// markLoot counts the loot that a scenario drops, whether or not it is picked up.
func markLoot(t *testing.T, id, rest string) (loot [combat.Loots]int) {
	Watch(t, id, rest, func(f *combat.Fight) {
		for _, p := range f.Pickups {
			if p.Born == f.Tick-1 {
				loot[p.Loot] += int(p.Value)
			}
		}
	})
	return loot
}

func TestMarkTargetWeakensTheToughestAndLeapsAsItDies(t *testing.T) {
	Sets(t, "ability/mark-target", func(id string) bool {
		r := Cast(t, id, `"ticks": 500, "enemies": [{"x": 60, "hp": 900}, {"x": 150, "hp": 950}, {"x": -60, "hp": 50}]`)
		return slices.Equal(Statuses(r, "marked").Targets(), []trial.Target{1, 0}) && slices.Equal(slices.Compact(Hits(r).Amounts()), []int64{90}) && len(Hits(r)) == 12
	})
}

func TestMarkHuntersPreyDropsGoldUpToItsLimit(t *testing.T) {
	Sets(t, "ability/mark-target/hunters-prey", func(id string) bool {
		const herd = `"autocast": true, "enemies": [{"x": 150, "count": 150, "hp": 1}]`
		return markLoot(t, id, `"ticks": 300, `+herd)[combat.Coin] == 3 && markLoot(t, id, `"ticks": 4000, `+herd)[combat.Coin] == 15
	})
}

func TestMarkBigGameShakesLootFromABoss(t *testing.T) {
	Sets(t, "ability/mark-target/big-game-hunter", func(id string) bool {
		loot := markLoot(t, id, `"ticks": 1500, "autocast": true, "stats": {"max_hp": 1e6},
			"enemies": [{"kind": "boss/orc-warlord", "x": 150, "hp": 6000, "armor": 0, "dodge": 0}]`)
		return loot[combat.Orb] == 1 && loot[combat.Coin] >= 17 && loot[combat.Coin] <= 19
	})
}

func TestMarkBountyHealsByHitsOnTheMarkedOnly(t *testing.T) {
	Sets(t, "ability/mark-target/bounty-hunter", func(id string) bool {
		r := Cast(t, id, `"ticks": 70, "melee": "weapon/training-sword", "stats": {"max_hp": 1000, "hp": 100}, "enemies": [{"x": 150}, {"x": 30, "hp": 900}]`)
		return Of(r, trial.Heal).From(id).Total() == 27
	})
}

func TestMarkVampiricKillHealsFullyButNotTwiceRunning(t *testing.T) {
	Sets(t, "ability/mark-target/vampiric-hunt", func(id string) bool {
		r := Cast(t, id, `"stats": {"max_hp": 1000, "hp": 100}, "enemies": [{"x": 150, "hp": 100}]`)
		again := Cast(t, id, `"ticks": 360, "stats": {"max_hp": 1000, "hp": 300}, "enemies": [{"x": 200, "hp": 100}, {"x": 200, "y": 100, "hp": 99}, {"x": 100, "hp": 98}]`)
		return r.Hero.HP == 1000 && len(Statuses(again, "feasts")) == 1
	})
}

func TestMarkExecutionOrderSendsHoundsPastANearerFoe(t *testing.T) {
	Sets(t, "ability/mark-target/execution-order", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 190}, {"x": -70, "hp": 5000}]`)
		bites := Hits(r).On(0).Sized(105)
		return len(bites) >= 6 && len(Hits(r).On(1)) == 0
	})
}

func TestMarkProtocolEchoesHitsOnOthers(t *testing.T) {
	Sets(t, "ability/mark-target/extermination-protocol", func(id string) bool {
		r := Cast(t, id, `"ticks": 100, "melee": "weapon/training-sword", "enemies": [{"x": 190}, {"x": -30, "hp": 5000}]`)
		return slices.Equal(Hits(r).On(0).Where(func(e trial.Event) bool { return e.DOT }).Amounts(), []int64{75, 75})
	})
}
