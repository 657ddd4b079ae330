package gear_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/content/gear"
	"cindercrown/core/fixed"
	"cindercrown/core/lab/trial"
	"cindercrown/core/lab/trialtest"
	"cindercrown/core/stat"
)

// A devout hero stands at every pole at once, so that all that grows with alignment shows.
const devout = `"good": 4, "evil": 4, "lawful": 4, "chaotic": 4, "strength": 31`

// changes tells how the stats of one result differ from another's, weight aside.
func changes(from, to *trial.Result) string {
	var told []string
	for s := range stat.Count {
		if by := to.Stats[s.Key()] - from.Stats[s.Key()]; by != 0 && s != stat.Weight {
			told = append(told, fmt.Sprintf("%s%+.4g", s.Key(), by))
		}
	}
	return strings.Join(told, " ")
}

var passives = map[string]string{
	"weapon/seraph-harp":     "holy_damage+32",
	"weapon/wild-deck":       "crit+12",
	"weapon/soul-eater":      "void_damage+32",
	"weapon/wardens-halberd": "armor+8",
	"gear/buckler":           "block+18",
	"gear/kite-shield":       "block+25",
	"gear/spiked-shield":     "block+25",
	"gear/tower-shield":      "armor+8 block+32",
	"gear/mirror-shield":     "block+30",
	"gear/aegis-of-dawn":     "block+30 holy_damage+48",
	"gear/bulwark-of-law":    "block+44",
	"gear/leather-jerkin":    "armor+7 dodge+7",
	"gear/plate-mail":        "armor+15 plating+3",
	"gear/apprentice-robe":   "mana+2 mana_regen+25",
	"gear/chain-hauberk":     "armor+16",
	"gear/pilgrims-habit":    "holy_damage+32 healing+20",
	"gear/night-cloak":       "dodge+8 void_damage+32",
	"gear/bearskin":          "max_hp+20 companion_damage+40",
	"gear/archmage-robe":     "mana+5 mana_refund+25",
	"gear/brimstone-plate":   "armor+22 void_damage+48",
	"gear/fools-motley":      "crit+12 dodge+18",
	"gear/wraith-shroud":     "dodge+12 mana+6",
	"gear/rabbits-foot":      "crit+8 lucky_hit+10",
	"gear/porters-belt":      "damage+4 equip_load+10",
	"gear/winged-anklet":     "stamina+1",
	"gear/mana-crystal":      "mana+3",
	"gear/ward-stone":        "damage+12 shield+15",
	"gear/hunting-horn":      "companion_damage+25",
	"gear/sun-medallion":     "holy_damage+40",
	"gear/shrunken-skull":    "void_damage+40",
	"gear/gamblers-coin":     "crit_damage+60 lucky_hit+15",
	"gear/clockwork-heart":   "trigger_damage+40",
	"gear/soul-jar":          "max_hp+15",
	"gear/angels-feather":    "speed+18 dodge+20 holy_damage+48",
	"gear/devils-contract":   "max_hp-20 damage+50 lifesteal+4 void_damage+48",
	"gear/scales-of-justice": "max_hp+21.55 armor+12 non_crit_damage+30",
	"gear/knucklebones":      "crit+16 lucky_hit+20",
	"gear/pale-hourglass":    "mana+4",
	"enchantment/frostbite":  "lucky_hit+10",
	"enchantment/serration":  "crit+5",
	"enchantment/siphoning":  "mana+2 lucky_hit+15",
	"enchantment/thunder":    "lucky_hit+15",
	"enchantment/mending":    "lucky_hit+10",
	"enchantment/eruption":   "lucky_hit+15",
	"enchantment/radiance":   "holy_damage+40",
	"enchantment/damnation":  "void_damage+40",
	"enchantment/edict":      "armor+8",
	"enchantment/havoc":      "crit+12",
	"enchantment/haunting":   "mana+3",
}

func TestWhatEachPieceGivesByBeingWorn(t *testing.T) {
	wear := func(give string) *trial.Result {
		return trialtest.Run(t, fmt.Sprintf(`{"ticks": 1, "moves": [{"x": 1}], "ranged": "weapon/ember-wand", "melee": "weapon/mace", "stats": {%s, "equip_load": 40}, "give": [%s]}`, devout, give))
	}
	bare := wear("")
	for _, c := range gear.All() {
		is(t, c.ID, changes(bare, wear(`"`+c.ID+`"`)), passives[c.ID])
	}
}

const (
	unarmed = `"ranged": "none", "melee": "none", `
	// bully strikes the hero for 10 in the first tick and once a second after. An empty hand's hit is 100.
	bully = `"enemies": [{"x": 30, "damage": 10}, {"x": -60}, {"x": 200}]`
	// prey is two foes who die to one swing of the training sword each, beside one who does not.
	prey = `"ranged": "none", "enemies": [{"x": 30, "hp": 1}, {"x": 30, "y": 20, "hp": 1}, {"x": 70}]`
)

// rule is a scenario in which a piece acts, and what should come of it.
type rule struct {
	piece           string
	ticks           int
	stats, scenario string
	read            func(*trial.Result) any // without it, the piece's story
	want            string
}

func stats(key string) func(*trial.Result) any {
	return func(r *trial.Result) any { return r.Stats[key] }
}

func manaLeft(r *trial.Result) any { return math.Round(r.Hero.Mana) }
func soul(r *trial.Result) any     { return r.Hero.Soul }

func (c rule) check(t *testing.T) {
	t.Helper()
	s := trialtest.Parse(t, fmt.Sprintf(`{"ticks": %d, "stats": {%s}, %s}`, c.ticks, c.stats, c.scenario))
	for _, key := range []string{"crit", "dodge", "armor"} {
		if _, set := s.Stats[key]; !set {
			s.Stats[key] = 0
		}
	}
	s.Give = append(s.Give, c.piece)
	r, err := trial.Run(s)
	if err != nil {
		t.Fatal(err)
	}
	var got any = story(r, c.piece)
	if c.read != nil {
		got = c.read(r)
	}
	is(t, c.piece, got, c.want)
}

var wearableRules = []rule{
	{"gear/buckler", 100, `"block": 100`, unarmed + `"rolls": [0], "enemies": [{"x": 100, "y": 30, "damage": 10}]`, func(r *trial.Result) any { return r.Hero.Stamina }, "3"},
	{"gear/kite-shield", 30, `"block": 100`, unarmed + bully, func(r *trial.Result) any { return math.Round(r.Enemies[0].X) }, "78"},
	{"gear/spiked-shield", 30, `"block": 100`, unarmed + bully, nil, "[0:500]"},
	{"gear/tower-shield", 30, ``, unarmed + bully, stats("block"), "52"},
	{"gear/mirror-shield", 200, ``, unarmed + `"enemies": [{"kind": "enemy/archer", "x": 150, "hp": 1000}]`, nil, "[0:500]"},
	{"gear/aegis-of-dawn", 30, `"block": 100, "good": 4`, unarmed + bully, nil, "[1:444 0:444]"},
	{"gear/bulwark-of-law", 170, `"block": 100`, unarmed + bully, nil, "[1:400 1:stun 0:400 0:stun]"},

	{"gear/chain-hauberk", 30, ``, unarmed + bully, stats("armor"), "18"},
	{"gear/pilgrims-habit", 5, ``, unarmed + `"enemies": []`, soul, "20"},
	{"gear/night-cloak", 5, `"evil": 1`, unarmed + `"rolls": [0], ` + bully, nil, "[1:162 0:162]"},
	{"gear/archmage-robe", 30, `"mana_regen": 0`, unarmed + bully, func(r *trial.Result) any { return []any{r.Hero.Shield, r.Hero.Mana} }, "[15 3]"},
	{"gear/brimstone-plate", 30, ``, unarmed + bully, nil, "[1:140 0:140]"},
	{"gear/fools-motley", 30, `"dodge": 100`, unarmed + bully, nil, "[0:confuse]"},
	{"gear/wraith-shroud", 70, `"dodge": 100, "mana_regen": 0`, `"ranged": "weapon/void-tome", "melee": "none", ` + bully, manaLeft, "6"},

	{"gear/rabbits-foot", 5, `"lucky_hit": 100`, prey, stats("speed"), "172.5"},
	{"gear/winged-anklet", 30, ``, unarmed + `"rolls": [0]`, stats("attack_speed"), "125"},
	{"gear/mana-crystal", 30, `"mana_regen": 0`, `"ranged": "weapon/void-tome", "melee": "none", "enemies": [{"x": 30, "hp": 1}]`, manaLeft, "3"},
	{"gear/ward-stone", 30, ``, unarmed + `"enemies": []`, stats("damage"), "112"},
	{"gear/ward-stone", 200, ``, unarmed + bully, stats("damage"), "100"},
	{"gear/hunting-horn", 170, ``, unarmed + bully, stats("attack_speed"), "130"},
	{"gear/hunting-horn", 190, ``, unarmed + bully, stats("attack_speed"), "100"},
	{"gear/dread-mask", 290, ``, unarmed + bully, nil, "[1:100 1:suppress 0:100 0:suppress]"},
	{"gear/sun-medallion", 200, `"good": 2`, unarmed + bully, nil, "[0:420 0:420]"},
	{"gear/shrunken-skull", 30, `"evil": 1`, prey, nil, "[2:88 1:88]"},
	{"gear/gamblers-coin", 70, always, trio, nil, "[0:60 0:60]"},
	{"gear/clockwork-heart", 5, ``, unarmed + `"give": ["ability/bash"], ` + bully, nil, "[0:252 1:252]"},
	{"gear/soul-jar", 1, `"cleave": 1, "reach": 1000`, `"enemies": [{"x": 150, "hp": 1, "count": 19}]`, soul, "0"},
	{"gear/soul-jar", 1, `"cleave": 1, "reach": 1000`, `"enemies": [{"x": 150, "hp": 1, "count": 60}]`, soul, "20"},
	{"gear/angels-feather", 30, `"hp": 5, "dodge": -20`, unarmed + bully, nil, "[hero+50]"},
	{"gear/knucklebones", 300, `"lucky_hit": 100`, `"ranged": "none", "enemies": [{"x": 30}]`, nil, "[0:10 0:10 0:60 0:10 0:200]"},
	// Bash waits 180 ticks, less the 45 of the hourglass, less its own 70% for a kill.
	{"gear/pale-hourglass", 60, ``, `"give": ["ability/bash"], "melee": "none", "ranged": "none", "enemies": [{"x": 30, "hp": 1}, {"x": -40}]`,
		func(r *trial.Result) any { return trialtest.Of(r, trial.Casted).Ticks() }, "[0 41]"},
}

func TestEachWearablesRule(t *testing.T) {
	for _, c := range wearableRules {
		c.check(t)
	}
}

func TestTheGamblersCoinPaysOnceInFiveSeconds(t *testing.T) {
	s := trialtest.Parse(t, `{"give": ["gear/gamblers-coin"], "stats": {"lucky_hit": 100, "agility": 400}, "enemies": [{"x": 30}]}`)
	f, err := s.Fight()
	if err != nil {
		t.Fatal(err)
	}
	coins := 0
	for range 14 * fixed.Second {
		f.Step(combat.Input{})
		for _, e := range f.Events {
			if e.Type == combat.Collected && e.Loot == combat.Coin {
				coins++
			}
		}
	}
	is(t, "coins", coins, "3")
}
