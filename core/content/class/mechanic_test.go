package class_test

import (
	"fmt"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/content/class"
	"cindercrown/core/fixed"
	"cindercrown/core/lab/trial"
	"cindercrown/core/lab/trialtest"
)

type end = map[string]float64

var mechanics = []trialtest.Rule{
	// Plate Mail gives 15 of the armor.
	{ID: "class/knight", Scenario: `"ticks": 121, "enemies": [{"x": 40}]`, End: end{"armor": 24}},
	{
		ID: "class/knight", Scenario: `"ticks": 181, "enemies": [{"x": 40}, {"x": 75}, {"x": 100}]`,
		Story: "@180 #0 120 #0 stun #1 120 #1 stun", End: end{"armor": 15},
	},
	// Wounds build Resolve too, and so do blocks.
	{ID: "class/knight", Scenario: `"ticks": 100, "offhand": "none", "enemies": [{"x": 40, "damage": 5}]`, Story: "@60 #0 120 #0 stun"},
	{
		ID: "class/knight", Scenario: `"ticks": 100, "offhand": "none", "stats": {"block": 100}, "enemies": [{"x": 40, "damage": 5}]`,
		Story: "@60 #0 120 #0 stun",
	},
	{ID: "class/knight", Scenario: `"ticks": 300, "enemies": [{"x": 100}]`, End: end{"armor": 15}},
	{ID: "class/ranger", Scenario: `"ticks": 31`, End: end{"damage": 130, "pierce": 0}},
	{ID: "class/ranger", Scenario: `"ticks": 200`, End: end{"damage": 140, "pierce": 2}},
	{ID: "class/ranger", Scenario: `"ticks": 160, "moves": [{"tick": 46, "x": 1}]`, End: end{"damage": 140}},
	{ID: "class/ranger", Scenario: `"ticks": 170, "moves": [{"tick": 46, "x": 1}]`, End: end{"damage": 100, "pierce": 0}},
	{
		ID: "class/mage", Scenario: `"ticks": 1, "enemies": [{"x": 40}, {"x": 80}, {"x": 120}, {"x": 160}, {"x": 200}]`,
		Story: "@0 #0 80 #1 80 #2 80 #3 80", End: end{"mana left": 3},
	},
	// With no mana coming back, it never reaches the brim again.
	{ID: "class/mage", Scenario: `"ticks": 300, "stats": {"mana_regen": -25}, "enemies": [{"x": 40}]`, Story: "@0 #0 80"},
	// The gem of a foe that it kills restores a point.
	{
		ID: "class/mage", Scenario: `"ticks": 80, "stats": {"mana_regen": -25}, "enemies": [{"x": 40, "kind": "enemy/grunt"}]`,
		Story: "@0 #0 80", End: end{"mana left": 4},
	},
	{
		ID: "class/berserker", Scenario: `"ticks": 61, "melee": "weapon/training-sword", "enemies": [{"x": 40}]`,
		End: end{"attack_speed": 112},
	},
	{ID: "class/berserker", Scenario: `"ticks": 2, "enemies": [{"x": 40, "damage": 5}]`, End: end{"attack_speed": 106}},
	{
		ID: "class/berserker", Scenario: `"ticks": 120, "melee": "weapon/training-sword", "stats": {"hp": 50, "attack_speed": 1000}, "enemies": [{"x": 40}]`,
		Story: "@41 +5 @104 +5", End: end{"attack_speed": 1048},
	},
	{
		ID: "class/wraith", Scenario: `"ticks": 60, "rolls": [0], "enemies": [{"x": 50}, {"y": 90}]`,
		Story: "@4 #0 150 #0 chill", End: end{"dodge": 35},
	},
	{ID: "class/wraith", Scenario: `"ticks": 92, "rolls": [0]`, End: end{"dodge": 0}},
	{
		ID: "class/chronomancer", Scenario: `"ticks": 450, "moves": [{"x": 0.001}], "enemies": [{"x": 100}, {"x": 160}]`,
		Story: "@440 #0 timeless",
	},
	{ID: "class/chronomancer", Scenario: `"ticks": 600, "enemies": [{"x": 100}]`},
	{ID: "class/warlock", Scenario: `"ticks": 70, "enemies": [{"x": 100}, {"x": 140}]`, Story: "@0 #0 hex @60 #0 25 @61 #0 hex"},
	{ID: "class/warlock", Scenario: `"ticks": 62, "enemies": [{"x": 100, "hp": 20}]`, Story: "@0 #0 hex @60 #0 25 summon"},
	{ID: "class/hellknight", Scenario: `"ticks": 31, "enemies": [{"x": 30}, {"x": 80}]`, Story: "@0 #0 burn @30 #0 burn #0 17"},
	{
		ID: "class/hellknight", Scenario: `"ticks": 40, "stats": {"hp": 50}, "enemies": [{"x": 30, "hp": 10}]`,
		Story: "@0 #0 burn @30 #0 burn #0 17 +2",
	},
	{
		ID: "class/paladin", Scenario: `"ticks": 70, "stats": {"hp": 50}, "enemies": [{"x": 60}, {"x": 100}]`,
		Story: "@0 +4 #0 35 @60 +4 #0 35", End: end{"armor": 15},
	},
	{ID: "class/paladin", Scenario: `"ticks": 70, "stats": {"hp": 50}, "enemies": [{"x": 100}]`, End: end{"armor": 0}},
	{ID: "class/seraph", Scenario: `"ticks": 121, "enemies": [{"x": 100}]`, End: end{"damage": 115}},
	// 120% of a hit, with six feathers' 30%.
	{ID: "class/seraph", Scenario: `"ticks": 440, "enemies": [{"x": 100}]`, Story: "@300 #0 156 @421 #0 156", End: end{"damage": 130}},
	{ID: "class/seraph", Scenario: `"ticks": 50, "enemies": [{"x": 40, "damage": 5}]`, End: end{"damage": 100}},
}

func TestMechanics(t *testing.T) {
	for _, rule := range mechanics {
		rule.Check(t)
	}
}

func TestTheThiefTurnsGoldIntoCrit(t *testing.T) {
	// The bonus stops at 100, which only a base below zero can show.
	for _, c := range []struct{ gold, base, want float64 }{
		{0, 5, 5}, {9, 5, 5}, {10, 5, 6}, {500, 5, 55}, {1000, 5, 100}, {2000, 5, 100}, {1000, -20, 80}, {2000, -20, 80},
	} {
		r := trialtest.Run(t, fmt.Sprintf(`{"class": "class/thief", "ticks": 1, "stats": {"gold": %v, "crit": %v}}`, c.gold, c.base))
		if r.Stats["crit"] != c.want {
			t.Errorf("%v gold on %v%% gives %v%% crit, want %v", c.gold, c.base, r.Stats["crit"], c.want)
		}
	}
}

func TestTheThiefsOwnWeaponsAddNoCrit(t *testing.T) {
	r := trialtest.Run(t, `{"class": "class/thief", "ticks": 120, "stats": {"crit": 0, "agility": 500}, "enemies": [{"x": 30}]}`)
	for _, weapon := range class.Thief.Gear[:2] {
		hits := trialtest.Hits(r).From(weapon.ID)
		if len(hits) < 100 || len(hits.Crits()) > 0 {
			t.Errorf("%d of %d hits by %s are critical", len(hits.Crits()), len(hits), weapon.ID)
		}
	}
}

func TestTheThiefsCritsKnockACoinLooseEveryThreeSeconds(t *testing.T) {
	s := trialtest.Parse(t, `{"class": "class/thief", "stats": {"gold": 1000}, "enemies": [{"x": 130}]}`)
	if f := stepped(t, s, 7*fixed.Second); len(f.Pickups) != 3 || f.Pickups[0].Loot != combat.Coin {
		t.Errorf("seven seconds of crits left %+v", f.Pickups)
	}
}

func TestTheChronomancersHourWeakensFoesAndHurriesAbilities(t *testing.T) {
	r := trialtest.Run(t, `{"class": "class/chronomancer", "give": ["ability/time-manipulation"], "ranged": "weapon/training-bow", "ticks": 800,
"stats": {"crit": 0, "int": 0}, "moves": [{"x": 0.001}], "enemies": [{"x": 80, "count": 3}]}`)
	ticks := trialtest.Of(r, trial.Casted).Ticks()
	if len(ticks) != 3 || ticks[2]-ticks[1] != ticks[1]-ticks[0]-120 {
		t.Errorf("it casts at %v", ticks)
	}
	for _, hit := range trialtest.Hits(r).From("weapon/training-bow") {
		if stopped := hit.Tick > 440 && hit.Tick < 560; stopped != (hit.Amount == 130) {
			t.Errorf("an arrow deals %d in tick %d", hit.Amount, hit.Tick)
		}
	}
}

func stepped(t *testing.T, s trial.Scenario, ticks fixed.Ticks) *combat.Fight {
	t.Helper()
	f, err := s.Fight()
	if err != nil {
		t.Fatal(err)
	}
	for range ticks {
		f.Step(combat.Input{})
	}
	return f
}
