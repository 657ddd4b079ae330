package food_test

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"

	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/food"
	"cindercrown/core/lab/trial"
	"cindercrown/core/lab/trialtest"
	"cindercrown/core/stat"
)

func eat(t *testing.T, name, rest string) *trial.Result {
	t.Helper()
	return trialtest.Rule{ID: "food/" + name, Scenario: rest}.Play(t)
}

func TestPlainFoodChangesAttributesAndSoTheHit(t *testing.T) {
	// A weapon for each attribute, with a grade in that one alone.
	weapons := []struct {
		slot, id string
	}{{"melee", "weapon/arming-sword"}, {"ranged", "weapon/shortbow"}, {"ranged", "weapon/void-tome"}}
	gains := map[string][3]int64{
		"beef": {1, 0, 0}, "sausage": {2, 0, -1}, "meat-shank": {3, 0, 0},
		"pear": {0, 1, 0}, "salad": {-1, 2, 0}, "broccoli": {0, 3, 0},
		"candy": {0, 0, 1}, "chocolate": {0, -1, 2}, "lollipop": {0, 0, 3},
		"burger": {1, 1, 0}, "cake": {0, 1, 1}, "fish-n-chips": {1, 0, 1},
	}
	if len(gains) != len(food.Plain) {
		t.Errorf("there are %d foods", len(food.Plain))
	}
	for name, gain := range gains {
		for i, w := range weapons {
			r := eat(t, name, fmt.Sprintf(`%q: %q, "ticks": 20, "enemies": [{"x": 40}],
				"stats": {"str": 4, "dex": 4, "int": 4, "crit": -50, "damage": 10000}`, w.slot, w.id))
			points, hit := r.Stats[stat.Attributes[i].Key()], trialtest.Hits(r).From(w.id).Amounts()[0]
			if want := 4 + gain[i]; points != float64(want) || hit != content.Card(w.id).Weapon.Damage*(100+5*want) {
				t.Errorf("%s leaves %v %v, and %s hits for %d", name, points, stat.Attributes[i], w.id, hit)
			}
		}
		c := content.Card("food/" + name)
		plate := slices.Index([]card.Element{card.Blood, card.Venom, card.Frost}, c.Icon.Element)
		if c.Gift.EXP != 1 || gain[plate] != slices.Max(gain[:]) {
			t.Errorf("%s gives %d EXP, on the plate of %v", name, c.Gift.EXP, stat.Attributes[plate])
		}
	}
}

func TestGoldenFoodChangesOneStat(t *testing.T) {
	const hero = `"ticks": 1, "stats": {"str": 2, "crit": 5}`
	plain := trialtest.Rule{ID: "booze/cheese", Scenario: hero}.Play(t).Stats
	plain["tolerance"]--
	for name, changes := range map[string]end{
		"golden-steak": {"non_crit_damage": 110}, "golden-candy": {"crit": 7.5}, "golden-pear": {"attack_speed": 102.5},
		"golden-meat-shank": {"equip_load": 37}, "golden-broccoli": {"crit_damage": 215}, "golden-lollipop": {"mana_refund": 2.5},
		"ambrosia": {"str": 3, "equip_load": 23}, "golden-croissant": {"companion_damage": 110},
		"golden-cherries": {"trigger_damage": 110}, "golden-clover": {"lucky_hit": 2.5},
	} {
		want := maps.Clone(plain)
		if maps.Copy(want, changes); !maps.Equal(eat(t, name, hero).Stats, want) {
			t.Errorf("%s does not change just %v", name, changes)
		}
	}
}

func TestGoldenFoodInRealHits(t *testing.T) {
	const sword, hound = "weapon/training-sword", "passive/summons"
	for _, c := range []struct {
		food, rest, source string
		want               int64
	}{
		{"golden-steak", `"stats": {"damage": 200}`, sword, 220},
		{"golden-steak", `"give": ["food/golden-steak", "booze/orc-grog"]`, sword, 157}, // 130 × 1.1 × 1.1
		{"golden-steak", `"stats": {"crit": 100}`, sword, 200},
		{"golden-broccoli", `"stats": {"crit": 100}`, sword, 215},
		{"golden-cherries", `"give": ["booze/dragons-breath"]`, "booze/dragons-breath", 143},
		{"golden-cherries", `"give": ["booze/dragons-breath"]`, sword, 100},
		{"golden-croissant", `"give": ["` + hound + `"]`, hound, 88}, // 80 × 1.1,
		{"golden-croissant", `"give": ["` + hound + `"]`, sword, 100},
	} {
		r := eat(t, c.food, `"melee": "weapon/training-sword", "enemies": [{"x": 40}], `+c.rest)
		if hits := trialtest.Hits(r).From(c.source).Amounts(); len(hits) == 0 || hits[0] != c.want {
			t.Errorf("%s with %s: %s hits for %v, want %d", c.food, c.rest, c.source, hits, c.want)
		}
	}
}

func TestGoldenRatesOverManyHits(t *testing.T) {
	const flurry = `"melee": "weapon/training-sword", "ticks": 1200, "stats": {"agility": 500}, "enemies": [{"x": 40}]`
	if swings := eat(t, "golden-pear", flurry).Counts[trial.Attack]; swings != 4100 {
		t.Errorf("Golden Pear makes 4000 swings %d", swings)
	}
	if crits := len(trialtest.Hits(eat(t, "golden-candy", flurry)).Crits()); crits < 75 || crits > 125 {
		t.Errorf("Golden Candy makes %d of 4000 hits critical", crits)
	}
	// The trait's 15% and the stat make 97.5%, so that with the clover no swing can fail to be lucky.
	r := eat(t, "golden-clover", `"melee": "weapon/training-sword", "ticks": 6000, "stats": {"lucky_hit": 82.5}, "give": ["trait/roll-the-bones"], "enemies": [{"x": 40}]`)
	if bursts := trialtest.Hits(r).From("trait/roll-the-bones").Where(func(e trial.Event) bool { return !e.DOT }); len(bursts) != 100 {
		t.Errorf("%d of 100 swings are lucky", len(bursts))
	}
}

func TestGoldenLollipopRefundsMana(t *testing.T) {
	spent := func(name string) float64 {
		return 100 - eat(t, name, `"ranged": "weapon/void-tome", "ticks": 600, "stats": {"mana": 100, "mana_regen": 0}, "enemies": [{"x": 90}]`).Hero.Mana
	}
	if share := spent("golden-lollipop") / spent("golden-clover"); math.Abs(share-0.975) > 1e-6 {
		t.Errorf("it drains %v as much", share)
	}
}

func TestGoldenMeatShankLiftsAHeavyLoad(t *testing.T) {
	const laden = `"ticks": 1, "stats": {"weight": 35}`
	if with, without := eat(t, "golden-meat-shank", laden).Stats["speed"], eat(t, "golden-clover", laden).Stats["speed"]; with != 150 || without != 90 {
		t.Errorf("speed is %v with it and %v without", with, without)
	}
}

func TestAmbrosiaRaisesTheHighestAttribute(t *testing.T) {
	for _, a := range stat.Attributes {
		s := eat(t, "ambrosia", fmt.Sprintf(`"ticks": 1, "stats": {%q: 7}`, a.Key())).Stats
		if s[a.Key()] != 8 || s["str"]+s["dex"]+s["int"] != 8 {
			t.Errorf("with 7 %v it leaves %v, %v and %v", a, s["str"], s["dex"], s["int"])
		}
	}
}
