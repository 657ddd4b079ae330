package trial_test

import (
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"cindercrown/core/lab/trial"
	"cindercrown/core/lab/trialtest"
)

func TestWeaponsAndDummiesFirstStrikeAtTickZero(t *testing.T) {
	r := trialtest.Run(t, `{"ticks": 121, "ranged": "none", "stats": {"crit": 0, "armor": 0, "dodge": 0},
		"enemies": [{"x": 40, "damage": 7}]}`)
	for source, target := range map[string]trial.Target{"weapon/training-sword": 0, "enemy/dummy": trial.Hero} {
		if got := trialtest.Hits(r).From(source).On(target).Ticks(); !slices.Equal(got, []int{0, 60, 120}) {
			t.Errorf("%s hit at ticks %v", source, got)
		}
	}
	if r.Hero.HP != 79 || r.Enemies[0].HP != 999_700 {
		t.Errorf("the hero has %d HP and the dummy %d", r.Hero.HP, r.Enemies[0].HP)
	}
}

func TestAnExplicitZeroOverridesTheWave(t *testing.T) {
	r := trialtest.Run(t, `{"ticks": 0, "wave": 11, "enemies": [{"x": 50}, {"x": 90, "armor": 0, "dodge": 0, "hp": 5}]}`)
	want := []trial.EnemyState{
		{Kind: "enemy/dummy", HP: 1_000_000, X: 50, Armor: 20, Dodge: 10},
		{Kind: "enemy/dummy", HP: 5, X: 90},
	}
	if diff := cmp.Diff(want, r.Enemies); diff != "" {
		t.Error(diff)
	}
}

func TestCountPacksAroundThePointAndTheHero(t *testing.T) {
	r := trialtest.Run(t, `{"ticks": 30, "ranged": "none", "melee": "none", "enemies": [{"x": 50, "y": 3, "count": 200}]}`)
	if first := r.Enemies[0]; len(r.Enemies) != 200 || first.X != 50 || first.Y != 3 {
		t.Fatalf("%d enemies, the first %+v", len(r.Enemies), first)
	}
	for i, a := range r.Enemies {
		if math.Hypot(a.X-50, a.Y-3) > 130 {
			t.Errorf("enemy %d strays to %v, %v", i, a.X, a.Y)
		}
		for j, b := range r.Enemies[:i] {
			if math.Hypot(a.X-b.X, a.Y-b.Y) < 16 {
				t.Errorf("enemies %d and %d overlap", i, j)
			}
		}
	}
	if r.Hero.X != 0 || r.Hero.Y != 0 {
		t.Errorf("the hero was pushed to %v, %v", r.Hero.X, r.Hero.Y)
	}
}

func TestTheDeadKeepTheirPlaceWhenTheirSlotIsReused(t *testing.T) {
	r := trialtest.Run(t, `{"ticks": 3000, "stats": {"max_hp": 1e9},
		"enemies": [{"x": 30, "hp": 1}, {"kind": "boss/orc-warlord", "x": -200, "hp": 1e9}]}`)
	if dead := r.Enemies[0]; dead != (trial.EnemyState{Kind: "enemy/dummy", X: 30}) {
		t.Errorf("the dead dummy is %+v", dead)
	}
	summons := trialtest.Of(r, trial.Summon).Targets()
	if len(summons) == 0 || summons[0] != 2 || len(r.Enemies) != 2+len(summons) {
		t.Errorf("%d enemies after the summons %v", len(r.Enemies), summons)
	}
	if kills := trialtest.Of(r, trial.Kill).On(0); len(kills) != 1 {
		t.Errorf("the dummy died %d times", len(kills))
	}
}

func TestMovesAndRolls(t *testing.T) {
	r := trialtest.Run(t, `{"ticks": 90, "moves": [{"tick": 60}, {"tick": 0, "x": 1}]}`)
	if r.Hero.X != 150 || r.Hero.Y != 0 {
		t.Errorf("a second's run ends at %v, %v", r.Hero.X, r.Hero.Y)
	}
	if r = trialtest.Run(t, `{"ticks": 31, "rolls": [30]}`); r.Hero.Stamina != 2 || r.Hero.X <= 0 {
		t.Errorf("after a roll the hero is %+v", r.Hero)
	}
}

func TestAClassBringsItsWeaponsUnlessToldOtherwise(t *testing.T) {
	b := trialtest.Build(t, `{"class": "class/wanderer", "melee": "weapon/training-sword", "give": ["power/decapitate"]}`)
	if b.Worn[0].ID != "weapon/shortbow" || b.Worn[1].ID != "weapon/training-sword" || len(b.Cards) != 1 {
		t.Errorf("the hero holds %s and %s, and has %d cards", b.Worn[0].ID, b.Worn[1].ID, len(b.Cards))
	}
}
