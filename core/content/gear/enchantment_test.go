package gear_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/content/gear"
	"cindercrown/core/fixed"
	"cindercrown/core/lab/trial"
	"cindercrown/core/lab/trialtest"
	"cindercrown/core/run"
)

const (
	// trio stands before the training sword, which strikes the first for 100 once a second.
	trio   = `"ranged": "none", "enemies": [{"x": 30}, {"x": 60}, {"x": 130}]`
	always = `"lucky_hit": 100`
)

var enchantmentRules = []rule{
	{"enchantment/kindling", 40, ``, trio, nil, "[0:burn 0~15]"},
	{"enchantment/nightshade", 100, ``, trio, nil, "[0:poison 0~4 0:poison 0~8 0~8]"},
	{"enchantment/daunting", 10, ``, trio, nil, "[0:suppress]"},
	{"enchantment/frostbite", 10, always, trio, nil, "[0:chill 0:freeze]"},
	{"enchantment/serration", 40, `"crit": 100, "crit_damage": 100`, trio, nil, "[0:bleed 0~25]"},
	{"enchantment/splintering", 40, ``, `"melee": "none", "enemies": [{"x": 30, "hp": 1}, {"x": 70}, {"x": 50, "y": 35}]`, nil, "[1:100 2:100]"},
	{"enchantment/quickening", 200, ``, `"melee": "weapon/dagger", ` + trio, stats("attack_speed"), "124"},
	{"enchantment/siphoning", 200, always + `, "mana_regen": 0`, `"melee": "weapon/flameblade", ` + trio, manaLeft, "2"},
	{"enchantment/tremors", 100, ``, `"melee": "weapon/mace", ` + trio, nil, "[0:18 1:18]"},
	{"enchantment/thunder", 10, always, trio, nil, "[1:100 2:100]"},
	{"enchantment/mending", 190, always + `, "hp": 50`, trio, nil, "[hero+3 hero+3]"},
	{"enchantment/echoes", 310, ``, trio, nil, "[0:100 0:100]"},
	{"enchantment/eruption", 10, always, trio, nil, "[0:180 1:180]"},
	{"enchantment/radiance", 10, `"good": 4`, trio, nil, "[0:42]"},
	{"enchantment/damnation", 10, `"evil": 1`, prey, nil, "[2:132 1:132]"},
	{"enchantment/edict", 70, ``, trio, func(r *trial.Result) any { return trialtest.Hits(r).Amounts() }, "[100 130]"},
	{"enchantment/havoc", 10, `"crit": 100, "crit_damage": 100`, trio, nil, "[1:200]"},
	{"enchantment/haunting", 50, ``, trio, nil, "[0:70 1:70 2:70]"},
}

func TestEachEnchantmentsRule(t *testing.T) {
	for _, c := range enchantmentRules {
		c.check(t)
	}
}

func TestEveryTriggerOfGearHasARule(t *testing.T) {
	rules := slices.Concat(wearableRules, enchantmentRules)
	for _, c := range gear.All() {
		if len(c.Triggers) > 0 && !slices.ContainsFunc(rules, func(r rule) bool { return r.piece == c.ID }) {
			t.Errorf("%s has no test of its rule", c.ID)
		}
	}
}

// The enchanted weapon hangs idle, while the other lands lucky criticals and kills.
func TestAnEnchantmentAnswersOnlyToItsOwnWeapon(t *testing.T) {
	for _, e := range gear.All() {
		if e.Kind() != "enchantment" {
			continue
		}
		acts := func(place card.Place) bool {
			s := trialtest.Parse(t, `{"stats": {"crit": 100, "lucky_hit": 100}, "enemies": [{"x": 120, "hp": 500, "count": 7}]}`)
			f, err := s.Fight()
			if err != nil {
				t.Fatal(err)
			}
			build, _ := s.Build()
			build.Worn[place].Enchantments = []*card.Card{e}
			f.Equip(build.Loadout())
			f.Hero.Mana = 0
			for range 4 * fixed.Second {
				before := f.Hero.Mana
				f.Step(combat.Input{})
				if f.Hero.Mana-before > fixed.One/2 || slices.ContainsFunc(f.Events, func(ev combat.Event) bool { return f.Book().ID(ev.Source) == e.ID }) {
					return true
				}
			}
			return false
		}
		is(t, e.ID+" on the bow, and on the sword", []bool{acts(card.Bow), acts(card.Hand)}, "[true false]")
	}
}

func TestSomeEnchantmentsAskForAKindOfWeapon(t *testing.T) {
	build := run.NewBuild(class.Trainee)
	build.Worn[card.Bow].Card, build.Worn[card.Hand].Card, build.Worn[card.OffHand].Card = gear.FrostStaff, gear.Greataxe, gear.Dagger
	for name, want := range map[string]string{
		"kindling": "[Ranged weapon Melee weapon Off-hand]", "serration": "[Melee weapon Off-hand]", "splintering": "[Ranged weapon]",
		"siphoning": "[Ranged weapon]", "tremors": "[Melee weapon]", "quickening": "[Off-hand]",
	} {
		is(t, name, build.Fits(content.Card("enchantment/"+name)), want)
	}
}
