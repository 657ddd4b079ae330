package global_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/fixed"
	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

// conjureMost returns the most allies that stand at once.
func conjureMost(t *testing.T, id, rest string) (most int) {
	t.Helper()
	Watch(t, id, rest, func(f *combat.Fight) { most = max(most, f.Allies(nil)) })
	return most
}

func conjureOnly(hits Events, amount int64) bool {
	return slices.Equal(slices.Compact(hits.Amounts()), []int64{amount})
}

func TestSummonRaisesAnImpThatFightsAndLeaves(t *testing.T) {
	Sets(t, "ability/summon", func(id string) bool {
		hits := Hits(Cast(t, id, `"ticks": 800, "enemies": [{"x": 150}]`)).From(id)
		return conjureOnly(hits, 90) && len(hits) >= 12 && hits[len(hits)-1].Tick < 610
	})
}

func TestSummonedAlliesTakeACrowdsBlowsOneAtATime(t *testing.T) {
	var hurt []fixed.Ticks
	Watch(t, "ability/summon", `"ticks": 200, "casts": [{"x": 48}], "enemies": [{"kind": "enemy/grunt", "x": 110, "count": 12, "hp": 1e6}]`, func(f *combat.Fight) {
		for _, e := range f.Events {
			if b := f.Body(e.Target); e.Type == combat.Hit && b != nil && !b.IsHero() && f.TeamOf(b) == combat.Heroes {
				hurt = append(hurt, f.Tick)
			}
		}
	})
	if len(hurt) < 2 || hurt[1]-hurt[0] < combat.HeroGrace {
		t.Errorf("the imp was hurt at %v", hurt)
	}
}

func TestSummonSkeletonRaisesThree(t *testing.T) {
	Sets(t, "ability/summon/skeleton", func(id string) bool {
		const foe = `"enemies": [{"x": 150}]`
		return conjureMost(t, id, foe) == 3 && conjureOnly(Hits(Cast(t, id, foe)), 65)
	})
}

func TestSummonArmyOfDeadGrowsWithKillsUpToItsLimit(t *testing.T) {
	Sets(t, "ability/summon/army-of-dead", func(id string) bool {
		return conjureMost(t, id, `"enemies": [{"x": 150}]`) == 12 && conjureMost(t, id, `"give": ["ability/black-hole"],
			"casts": [{}, {"slot": 1, "x": 160}], "enemies": [{"x": 200, "count": 150, "hp": 10}]`) == 24
	})
}

func TestSummonGolemTauntsAndSlamsAllAround(t *testing.T) {
	Sets(t, "ability/summon/golem", func(id string) bool {
		r := Cast(t, id, `"ticks": 100, "casts": [{"x": 48}], "enemies": [{"x": 48, "y": 35}, {"x": 48, "y": -50}]`)
		return slices.Equal(Hits(r).Amounts(), []int64{140, 140}) && len(Statuses(r, "taunt")) == 2
	})
}

func TestSummonTitanBowlsBouldersAndStompsFoesIntoTheAir(t *testing.T) {
	Sets(t, "ability/summon/titan", func(id string) bool {
		r := Cast(t, id, `"ticks": 500, "casts": [{"x": 84}], "enemies": [{"x": 250}, {"x": 310}]`)
		return slices.Equal(Hits(r).Targets()[:2], []trial.Target{0, 1}) && conjureOnly(Hits(r), 300) && len(Statuses(r, "airborne")) > 0
	})
}

func TestSummonSpiritPiercesAndChillsFromAfarAndCannotBeHurt(t *testing.T) {
	Sets(t, "ability/summon/spirit", func(id string) bool {
		r := Cast(t, id, `"ticks": 75, "enemies": [{"x": 160}, {"x": 185}]`)
		untouched := true
		Watch(t, id, `"casts": [{"x": 48}], "enemies": [{"x": 70, "damage": 5}]`, func(f *combat.Fight) {
			untouched = untouched && (f.Tick < 3 || f.Bodies[2].Flags&combat.Aloof != 0)
		})
		return untouched && slices.Equal(Hits(r).Amounts(), []int64{140, 140}) && len(Statuses(r, "chill")) == 2
	})
}

func TestSummonPhantomLegionChargesInThreeRanks(t *testing.T) {
	Sets(t, "ability/summon/phantom-legion", func(id string) bool {
		r := Cast(t, id, `"casts": [{"x": 100}], "enemies": [{"x": -40, "y": 100}, {"x": 200, "y": -100}]`)
		tramples := Hits(r).Sized(220)
		return len(tramples.On(0)) == 3 && len(tramples.On(1)) == 3 && len(Statuses(r, "fear")) == 6
	})
}
