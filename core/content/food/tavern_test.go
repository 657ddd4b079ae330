package food_test

import (
	"slices"
	"testing"

	"cindercrown/core/content/food"
	"cindercrown/core/lab/trialtest"
)

type end = map[string]float64

var drinks = []trialtest.Rule{
	{ID: "booze/orc-grog", Scenario: `"ticks": 2, "enemies": [{"x": 40, "damage": 20}]`, End: end{"damage": 130, "hp": 77}},
	{ID: "booze/dwarven-stout", Scenario: `"ticks": 1`, End: end{"max_hp": 125, "armor": 8, "speed": 135}},
	{ID: "booze/elven-wine", Scenario: `"ticks": 1`, End: end{"crit": 15, "crit_damage": 250, "max_hp": 85}},
	{ID: "booze/goblin-moonshine", Scenario: `"ticks": 1`, End: end{"attack_speed": 140, "blindness": 12}},
	{ID: "booze/misers-gin", Scenario: `"ticks": 1`, End: end{"gold_gain": 140, "luck": 25, "healing": 70}},
	{
		ID: "booze/dragons-breath", Scenario: `"ticks": 200, "enemies": [{"x": 60}, {"x": 110}, {"x": -70}]`,
		Story: "@0 #0 130 #1 130 @180 #0 130 #1 130", End: end{"speed": 105},
	},
	{ID: "booze/dragons-breath", Scenario: `"ticks": 62, "enemies": [{"x": 60}]`, Story: "@0 #0 130", End: end{"speed": 150}},
	{ID: "booze/troll-sweat", Scenario: `"ticks": 200, "stats": {"hp": 50}`, Story: "@0 +3 @180 +3", End: end{"damage": 88}},
	{
		ID: "booze/thunder-rum", Scenario: `"ticks": 5, "rolls": [0], "enemies": [{"x": 40}, {"x": 80}, {"x": 120}, {"x": 160}, {"x": 200}, {"x": 240}]`,
		Story: "@0 #0 120 #1 120 #2 120 #3 120 #4 120", End: end{"stamina": 2},
	},
	{
		ID: "booze/brawlers-ale", Scenario: `"ticks": 5, "enemies": [{"x": 40, "damage": 5}, {"x": 75}, {"x": 100}]`,
		Story: "@0 #0 150 #1 150", End: end{"range": 7.5},
	},
	{
		ID: "booze/ghost-absinthe", Scenario: `"ticks": 250, "enemies": [{"x": 100}]`,
		Story: "@0 #0 90 #0 confuse @240 #0 90 #0 confuse", End: end{"xp_gain": 88},
	},
	// A second glass doubles both sides.
	{
		ID: "booze/dragons-breath", Scenario: `"give": ["booze/dragons-breath"], "ticks": 5, "enemies": [{"x": 60}]`,
		Story: "@0 #0 130 #0 130", End: end{"speed": 73.5},
	},
	{ID: "booze/orc-grog", Scenario: `"give": ["booze/orc-grog"], "ticks": 1`, End: end{"damage": 160, "damage_taken": 130}},
}

func TestEachDrinkHasItsGainAndItsDrawback(t *testing.T) {
	for _, rule := range drinks {
		rule.Check(t)
	}
	for _, c := range food.Booze {
		if !slices.ContainsFunc(drinks, func(r trialtest.Rule) bool { return r.ID == c.ID }) {
			t.Errorf("%s has no rule to test", c.ID)
		}
	}
}

func TestTipsinessStopsAtThreeAndOneMoreForEachCheese(t *testing.T) {
	b := trialtest.Build(t, `{}`)
	for cheeses := range 3 {
		for range 10 {
			if !b.TooTipsyFor(food.Booze[0]) {
				b = b.With(food.Booze[0])
			}
		}
		if had, limit := b.Tipsiness(); had != 3+cheeses || limit != had || b.TooTipsyFor(food.Cheese) {
			t.Errorf("with %d cheeses the hero has had %d drinks of %d", cheeses, had, limit)
		}
		b = b.With(food.Cheese)
	}
}
