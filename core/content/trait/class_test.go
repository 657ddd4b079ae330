package trait_test

import (
	"slices"
	"testing"

	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/content/trait"
	"cindercrown/core/lab/trialtest"
)

var classRules = []trialtest.Rule{
	{
		ID: "trait/bow-and-blade", Scenario: `"ticks": 2, "melee": "weapon/training-sword", "ranged": "weapon/training-bow", "enemies": [{"x": 40}]`,
		End: map[string]float64{"damage": 125, "speed": 162},
	},
	{
		ID: "trait/roll-the-bones", Scenario: `"ticks": 1, "melee": "weapon/training-sword", "stats": {"lucky_hit": 100}, "enemies": [{"x": 40}, {"x": 80}, {"x": 120}]`,
		Story: "@0 #0 65 #0 burn #1 65 #1 burn",
	},
	{ID: "trait/roll-the-bones", Scenario: `"ticks": 1`, End: map[string]float64{"lucky_hit": 15}},
	{
		ID: "trait/second-oath", Scenario: `"class": "class/knight", "ticks": 200, "stats": {"hp": 50}, "enemies": [{"x": 40}]`,
		Story: "@181 +5",
	},
	{
		ID: "trait/iron-decree", Scenario: `"class": "class/knight", "ticks": 200, "enemies": [{"x": 40}, {"x": 120}, {"x": 150}]`,
		Story: "@181 #0 40 #0 suppress #1 40 #1 suppress",
	},
	{
		ID: "trait/kings-cross", Scenario: `"class": "class/knight", "ticks": 200, "enemies": [{"x": 40}, {"y": 180}, {"x": 90, "y": 90}]`,
		Story: "@181 #0 220 #1 220", End: map[string]float64{"shield left": 9},
	},
	// One stack of Focus adds a tenth.
	{
		ID: "trait/parting-snare", Scenario: `"class": "class/ranger", "ticks": 20, "rolls": [5], "enemies": [{"x": -80}, {"x": -120}]`,
		Story: "@5 #0 176 #0 root",
	},
	{
		ID: "trait/parting-snare", Scenario: `"class": "class/ranger", "ticks": 20, "rolls": [5], "moves": [{"x": 0.001}], "enemies": [{"x": -80}]`,
		Story: "@5 #0 160",
	},
	{
		ID: "trait/falconer", Scenario: `"class": "class/ranger", "ticks": 160, "enemies": [{"x": 50, "hp": 900}, {"x": 200}]`,
		Story: "@46 #1 560 #1 mark @137 #1 728 #1 mark",
	},
	{ID: "trait/spillway-ward", Scenario: `"class": "class/mage", "ticks": 5, "enemies": [{"x": 100}]`, End: map[string]float64{"shield left": 4}},
	{
		ID: "trait/eureka", Scenario: `"class": "class/mage", "ticks": 1, "melee": "weapon/training-sword", "stats": {"lucky_hit": 90}, "enemies": [{"x": 40}]`,
		End: map[string]float64{"lucky_hit": 100, "mana left": 5, "attack_speed": 120},
	},
	{
		ID: "trait/falling-star", Scenario: `"class": "class/mage", "ticks": 5, "enemies": [{"x": 100}, {"x": 130}, {"x": -120}]`,
		Story: "@1 #0 100 #1 100",
	},
	// The coin is the one that the first crit knocks loose.
	{
		ID: "trait/light-fingers", Scenario: `"class": "class/thief", "ticks": 55, "melee": "weapon/training-sword", "stats": {"crit": 100}, "enemies": [{"x": 40}]`,
		End: map[string]float64{"attack_speed": 125, "dodge": 10},
	},
	{
		ID: "trait/coin-toss", Scenario: `"class": "class/thief", "ticks": 1, "melee": "weapon/training-sword", "stats": {"crit": 100}, "enemies": [{"x": 40}, {"x": 80}, {"x": 120}, {"x": 160}, {"x": 200}]`,
		Story: "@0 #1 140 #2 140 #3 140",
	},
	{
		ID: "trait/dragons-hoard", Scenario: `"class": "class/thief", "ticks": 1, "melee": "weapon/training-sword", "stats": {"gold": 2000}, "enemies": [{"x": 40}, {"x": 80}, {"x": 120}]`,
		Story: "@0 #0 300 #1 300", End: map[string]float64{"crit_damage": 300},
	},
	{
		ID: "trait/last-roar", Scenario: `"class": "class/berserker", "ticks": 2, "melee": "weapon/training-sword", "stats": {"hp": 1}, "enemies": [{"x": 40, "damage": 50}]`,
		Story: "@0 +70 #0 300", End: map[string]float64{"hp": 70},
	},
	{
		ID: "trait/last-roar", Scenario: `"class": "class/berserker", "ticks": 2, "stats": {"hp": 1}, "enemies": [{"x": 40, "damage": 50}]`,
		End: map[string]float64{"hp": 0},
	},
	{
		ID: "trait/red-whirl", Scenario: `"class": "class/berserker", "ticks": 60, "melee": "weapon/training-sword", "stats": {"attack_speed": 1000}, "enemies": [{"x": 40}, {"x": 75}, {"x": 100}]`,
		Story: "@47 #0 100 #1 100",
	},
	{
		ID: "trait/soul-sip", Scenario: `"class": "class/wraith", "ticks": 30, "rolls": [0], "stats": {"hp": 10}, "enemies": [{"x": 50, "hp": 10}]`,
		Story: "@4 +2", End: map[string]float64{"stamina left": 4},
	},
	{
		ID: "trait/banshees-wail", Scenario: `"class": "class/wraith", "ticks": 30, "rolls": [0], "enemies": [{"x": -80}, {"x": -130}]`,
		Story: "@1 #0 100 #0 suppress",
	},
	{
		ID: "trait/stolen-seconds", Scenario: `"class": "class/chronomancer", "ticks": 450, "moves": [{"x": 0.001}], "enemies": [{"x": 100}]`,
		End: map[string]float64{"attack_speed": 170, "speed": 180},
	},
	{
		ID: "trait/shattered-hour", Scenario: `"class": "class/chronomancer", "ticks": 600, "moves": [{"x": 0.001}], "enemies": [{"x": 100}, {"x": 160}]`,
		Story: "@561 #0 200",
	},
	{
		ID: "trait/blood-tithe", Scenario: `"class": "class/warlock", "ticks": 62, "stats": {"hp": 10, "max_hp": 100}, "enemies": [{"x": 100, "hp": 20}]`,
		Story: "@60 +2",
	},
	{
		ID: "trait/creeping-hex", Scenario: `"class": "class/warlock", "ticks": 62, "enemies": [{"x": 100, "hp": 20}, {"x": 140}, {"x": 180}]`,
		Story: "@60 #1 140 #1 hex",
	},
	{
		ID: "trait/brimstone-step", Scenario: `"class": "class/hellknight", "ticks": 2, "rolls": [0], "enemies": [{"x": -70}, {"x": -100}]`,
		Story: "@0 #0 220 #0 burn",
	},
	{
		ID: "trait/furnace-heart", Scenario: `"class": "class/hellknight", "ticks": 130, "melee": "weapon/training-sword", "enemies": [{"x": 30}]`,
		End: map[string]float64{"damage": 108},
	},
	{ID: "trait/sanctum", Scenario: `"class": "class/paladin", "ticks": 5, "enemies": [{"x": 60}]`, End: map[string]float64{"shield left": 24}},
	{
		ID: "trait/swift-verdict", Scenario: `"class": "class/paladin", "ticks": 70, "melee": "weapon/training-sword", "enemies": [{"x": 40}, {"x": 100}, {"x": 120}]`,
		Story: "@60 #0 180 #1 180",
	},
	{
		ID: "trait/pinion-volley", Scenario: `"class": "class/seraph", "ticks": 50, "ranged": "weapon/training-bow", "enemies": [{"x": 30}]`,
		Story: "@2 #0 84 #0 84 #0 84",
	},
	{
		ID: "trait/ascendant", Scenario: `"class": "class/seraph", "ticks": 320, "enemies": [{"x": 140}, {"x": 170}]`,
		Story: "@301 #0 143", End: map[string]float64{"shield left": 4},
	},
}

func TestClassTraitsDoWhatTheySay(t *testing.T) { checkRules(t, card.OfClass, classRules) }

// checkRules fails too for a trait of the group that has no rule.
func checkRules(t *testing.T, group card.Group, rules []trialtest.Rule) {
	t.Helper()
	for _, rule := range rules {
		rule.Check(t)
	}
	for _, c := range trait.All() {
		if c.Group == group && !slices.ContainsFunc(rules, func(r trialtest.Rule) bool { return r.ID == c.ID }) {
			t.Errorf("%s has no rule to test", c.ID)
		}
	}
}

func TestEveryClassHasTwoOrThreeTraits(t *testing.T) {
	for _, c := range class.All {
		own := slices.DeleteFunc(trait.All(), func(o *card.Card) bool { return o.Needs.Class != c.ID })
		if len(own) < 2 || len(own) > 3 {
			t.Errorf("%s has %d traits", c.ID, len(own))
		}
	}
}
