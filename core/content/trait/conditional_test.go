package trait_test

import (
	"maps"
	"strings"
	"testing"

	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/lab/trial"
	"cindercrown/core/lab/trialtest"
)

// A weapon that only wakes a trait is weaker than the training weapon beside it, so powers are of 100.
var conditionalRules = []trialtest.Rule{
	{
		ID: "trait/boss-and-rim", Scenario: `"ticks": 2, "offhand": "gear/buckler", "stats": {"block": 80}, "enemies": [{"x": 40, "damage": 5}, {"x": -60}]`,
		Story: "@0 #0 300 #0 stun", End: map[string]float64{"block": 100},
	},
	{ID: "trait/planted-shield", Scenario: `"ticks": 30, "offhand": "gear/buckler"`, End: map[string]float64{"block": 43, "damage": 125}},
	{
		ID: "trait/planted-shield", Scenario: `"ticks": 30, "offhand": "gear/buckler", "moves": [{"x": 0.001}]`,
		End: map[string]float64{"block": 18, "damage": 100},
	},
	{
		ID: "trait/scissor-cut", Scenario: `"ticks": 31, "melee": "weapon/training-sword", "offhand": "weapon/arming-sword", "enemies": [{"x": 40}]`,
		Story: "@0 #0 320 #0 bleed @30 #0 10",
	},
	{
		ID: "trait/twin-cyclone", Scenario: `"ticks": 5, "melee": "weapon/training-sword", "offhand": "weapon/arming-sword", "stats": {"lucky_hit": 88}, "enemies": [{"x": 40}, {"x": -75}, {"x": 100}]`,
		Story: "@0 #1 80 #0 80", End: map[string]float64{"lucky_hit": 100},
	},
	{ID: "trait/sucker-punch", Scenario: `"ticks": 140, "enemies": [{"x": 40}, {"x": -45}]`, Story: "@0 #0 400 @121 #1 400"},
	{
		ID: "trait/fencers-poise", Scenario: `"ticks": 2, "stats": {"dodge": 88}, "enemies": [{"x": 40, "damage": 5}]`,
		End: map[string]float64{"dodge": 100, "crit": 50},
	},
	{
		ID: "trait/mana-arc", Scenario: `"ticks": 1, "ranged": "weapon/frost-staff", "melee": "weapon/training-sword", "stats": {"lucky_hit": 90, "mana": 2}, "enemies": [{"x": 40}, {"x": 80}, {"x": 120}, {"x": 160}]`,
		Story: "@0 #1 70 #2 70", End: map[string]float64{"mana left": 2},
	},
	{
		ID: "trait/full-vessel", Scenario: `"ticks": 20, "ranged": "weapon/frost-staff", "melee": "weapon/training-sword", "stats": {"mana": 5}, "enemies": [{"x": 30}]`,
		Story: "@2 #0 130 #0 130 #0 130",
	},
	{
		ID: "trait/full-vessel", Scenario: `"ticks": 20, "ranged": "weapon/frost-staff", "melee": "weapon/training-sword", "enemies": [{"x": 30}]`,
		Story: "@2 #0 130 #0 130 #0 130",
	},
	{
		ID: "trait/dead-weight", Scenario: `"ticks": 100, "ranged": "weapon/crossbow", "melee": "weapon/training-sword", "enemies": [{"x": 40}, {"x": 80}, {"x": 120}]`,
		Story: "@0 #0 45 #0 suppress #1 45 #1 suppress",
	},
	{
		ID: "trait/groundbreaker", Scenario: `"ticks": 100, "ranged": "weapon/crossbow", "melee": "weapon/training-sword", "enemies": [{"x": 40}, {"x": 220}, {"x": -60}]`,
		Story: "@0 #0 160 #0 airborne #1 160 #1 airborne",
	},
	{
		ID: "trait/paper-cuts", Scenario: `"ticks": 31, "ranged": "weapon/sling", "melee": "weapon/training-sword", "stats": {"range": 0}, "enemies": [{"x": 40}]`,
		Story: "@0 #0 bleed @30 #0 7",
	},
	{ID: "trait/tumblers-tempo", Scenario: `"ticks": 170, "ranged": "weapon/sling", "rolls": [0]`, End: map[string]float64{"attack_speed": 145}},
	{ID: "trait/tumblers-tempo", Scenario: `"ticks": 182, "ranged": "weapon/sling", "rolls": [0]`, End: map[string]float64{"attack_speed": 100}},
	{
		ID: "trait/ringing-steel", Scenario: `"ticks": 150, "give": ["gear/plate-mail"], "enemies": [{"x": 40, "damage": 20}]`,
		Story: "@0 #0 60 #0 stun",
	},
	{
		ID: "trait/iron-avalanche", Scenario: `"ticks": 50, "give": ["gear/plate-mail"], "moves": [{"x": 0.001}], "enemies": [{"x": 15}, {"x": 70}]`,
		Story: "@0 #0 45 @31 #0 45", End: map[string]float64{"armor": 25},
	},
	{ID: "trait/iron-avalanche", Scenario: `"ticks": 50, "give": ["gear/plate-mail"], "enemies": [{"x": 35}]`, End: map[string]float64{"armor": 15}},
	{
		ID: "trait/deep-sleeves", Scenario: `"ticks": 20, "give": ["gear/apprentice-robe", "ability/bash"], "casts": [{}], "enemies": [{"x": 30}]`,
		Story: "@3 #0 150 #0 150 #0 150",
	},
	{
		ID: "trait/puff-of-smoke", Scenario: `"ticks": 2, "give": ["gear/apprentice-robe"], "enemies": [{"x": 40, "damage": 5}, {"x": 90}, {"x": 130}]`,
		Story: "@0 #0 blind #1 blind", End: map[string]float64{"shield left": 15},
	},
}

func TestConditionalTraitsDoWhatTheySay(t *testing.T) {
	checkRules(t, card.Conditional, conditionalRules)
}

func TestAConditionalTraitDoesNothingWithoutItsGear(t *testing.T) {
	ungeared := strings.NewReplacer(`"gear/buckler"`, `"none"`, `"weapon/arming-sword"`, `"none"`, `"weapon/frost-staff"`, `"weapon/training-bow"`,
		`"weapon/crossbow"`, `"weapon/training-bow"`, `"weapon/sling"`, `"weapon/training-bow"`, `"gear/plate-mail"`, `"gear/leather-jerkin"`, `"gear/apprentice-robe"`, `"gear/leather-jerkin"`)
	for _, rule := range conditionalRules {
		if rule.Scenario = ungeared.Replace(rule.Scenario); content.Card(rule.ID).Needs.Kit == card.FreeHand {
			rule.Scenario += `, "offhand": "gear/buckler"`
		}
		s := trialtest.Scenario(t, rule.ID, rule.Scenario)
		with, err := trial.Run(s)
		if err != nil {
			t.Fatal(err)
		}
		s.Give = s.Give[1:]
		if without, err := trial.Run(s); err != nil || with.Hash != without.Hash || !maps.Equal(with.Stats, without.Stats) {
			t.Errorf("%s changes a fight without its gear (%v)", rule.ID, err)
		}
	}
}
