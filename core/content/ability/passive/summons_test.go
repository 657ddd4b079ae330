package passive_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

// summonsField reports whether a node fields so many minions, whose every hit on a lone dummy is one of some amounts.
func summonsField(t *testing.T, id string, count int, amounts ...int64) bool {
	t.Helper()
	r := Cast(t, id, `"ticks": 480, "enemies": [{"x": 130}]`)
	dealt := slices.Compact(slices.Sorted(slices.Values(Hits(r).From(id).Amounts())))
	return len(Of(r, trial.Summon)) == count && slices.Equal(dealt, amounts)
}

func TestSummonsIsOneHound(t *testing.T) {
	Sets(t, "passive/summons", func(id string) bool { return summonsField(t, id, 1, 80) })
}

func TestAFallenMinionReturnsAfterTheCooldown(t *testing.T) {
	r := Cast(t, "passive/summons", `"ticks": 400, "enemies": [{"x": 130, "damage": 500}]`)
	if got := Of(r, trial.Summon).Ticks(); !slices.Equal(got, []int{0, 315}) {
		t.Errorf("summoned at %v", got)
	}
}

func TestPackIsThreeHoundsInPlaceOfOne(t *testing.T) {
	Sets(t, "passive/summons/pack", func(id string) bool { return summonsField(t, id, 3, 65) })
}

func TestLegionIsFifteenWhoThrowTogether(t *testing.T) {
	Sets(t, "passive/summons/legion", func(id string) bool {
		volley := Of(Cast(t, id, `"enemies": [{"x": 130}]`), trial.Shot).Ticks()
		return summonsField(t, id, 15, 45, 54) && slices.Equal(volley, slices.Repeat([]int{150}, 15))
	})
}

func TestEliteIsOneBearThatMaulsSeveral(t *testing.T) {
	Sets(t, "passive/summons/elite", func(id string) bool {
		ticks := Hits(Cast(t, id, `"enemies": [{"x": 130, "y": 9}, {"x": 130, "y": -9}]`)).Ticks()
		return summonsField(t, id, 1, 220) && ticks[0] == ticks[1]
	})
}

func TestChampionStompsAndTauntsAllAround(t *testing.T) {
	Sets(t, "passive/summons/champion", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 130}, {"x": 20, "y": 50}, {"x": -200}]`)
		return summonsField(t, id, 1, 128, 320) && len(Statuses(r, "taunt")) == 2 && len(Statuses(r, "airborne")) == 2
	})
}

func TestSwarmIsTenScarabs(t *testing.T) {
	Sets(t, "passive/summons/swarm", func(id string) bool { return summonsField(t, id, 10, 30) })
}

func TestHiveMindIsFiftyUntouchableWaspsOnTheToughestFoe(t *testing.T) {
	Sets(t, "passive/summons/hive-mind", func(id string) bool {
		const scene = `"ticks": 290, "enemies": [{"x": -70, "hp": 10000, "damage": 500}, {"x": 130, "damage": 500}]`
		alive := 0
		Watch(t, id, scene, func(f *combat.Fight) { alive = f.Allies(nil) })
		late := Hits(Cast(t, id, scene)).Where(func(e trial.Event) bool { return e.Tick >= 200 })
		return summonsField(t, id, 50, 35) && alive == 50 && len(late) == 50 && len(late.On(1)) == 50
	})
}

func TestMinionsNeitherShoveNorHemInTheHero(t *testing.T) {
	for _, id := range []string{"passive/summons/legion", "passive/summons/champion", "passive/summons/hive-mind"} {
		still := Cast(t, id, `"enemies": [{"x": -150}]`).Hero
		walked := Cast(t, id, `"moves": [{"tick": 60, "x": 1}]`).Hero
		if still.X != 0 || still.Y != 0 || walked.X != 450 {
			t.Errorf("%s: standing, the hero ends at %+v, and walking at %+v", id, still, walked)
		}
	}
}
