package power_test

import (
	"math"
	"testing"

	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/lab/trial"
	tt "cindercrown/core/lab/trialtest"
)

const bow, sword = "weapon/training-bow", "weapon/training-sword"

// firstBlow returns the training sword's first hit on a dummy with some armor.
func firstBlow(t *testing.T, give, stats string, armor int) int64 {
	return tt.Hits(fight(t, give, `"ticks": 1, "stats": {%s}, "ranged": "none", "enemies": [{"x": 30, "armor": %d}]`, stats, armor)).Total()
}

func strength(t *testing.T, give string, n float64) {
	ct.Near(t, "a blow of 10000", firstBlow(t, give, `"crit": 0, "damage": 10000`, 0), math.Floor(10000*(1+0.5*n/499)), 0)
}

func agility(t *testing.T, give string, n float64) {
	r := fight(t, give, `"ticks": 6000, "enemies": [{"x": 30}]`)
	for _, weapon := range []string{bow, sword} {
		ct.Near(t, "attacks in 100 s", len(tt.Of(r, trial.Attack).From(weapon)), math.Ceil(100/(1-0.995*n/450)), 0)
	}
}

func critical(t *testing.T, give string, n float64) {
	r := fight(t, give, `"ticks": 1800, "stats": {"agility": 500}, "ranged": "none", "enemies": [{"x": 30, "hp": 1e9}]`)
	ct.Near(t, "crit", r.Stats["crit"], 5+n, 0)
	ct.Odds(t, "crits", len(tt.Hits(r).Crits()), len(tt.Hits(r)), 5+n)
}

// What Luck does to drops and offers is tested with the run.
func luck(t *testing.T, give string, n float64) {
	ct.Near(t, "luck", fight(t, give, `"ticks": 1`).Stats["luck"], n, 0)
}

func vitality(t *testing.T, give string, n float64) {
	r := fight(t, give, `"ticks": 1, "stats": {"dodge": 0, "armor": 0}, "enemies": [{"x": 30, "damage": 100}]`)
	ct.Near(t, "HP after a blow of 100", r.Hero.HP, n, 0)
}

func speed(t *testing.T, give string, n float64) {
	ct.Near(t, "a second's run", fight(t, give, `"ticks": 60, "moves": [{"x": 1}]`).Hero.X, 150+n, 0.02)
}

func bowRange(t *testing.T, give string, n float64) {
	for beyond, want := range []float64{1, 0} {
		r := fight(t, give, `"ticks": 90, "enemies": [{"x": %v}]`, (10+n)*24+8+float64(beyond))
		ct.Near(t, "any hit", min(len(tt.Hits(r)), 1), want, 0)
	}
}

func critDamage(t *testing.T, give string, n float64) {
	ct.Near(t, "a crit", firstBlow(t, give, `"crit": 100`, 0), 200+n, 0)
}

func piercing(t *testing.T, give string, n float64) {
	ct.Near(t, "against 80 armor", firstBlow(t, give, `"crit": 0`, 80), 20+n, 0)
}

func accuracy(t *testing.T, give string, n float64) {
	r := fight(t, give, `"ticks": 1800, "stats": {"agility": 500}, "ranged": "none", "enemies": [{"x": 30, "hp": 1e9, "dodge": 100}]`)
	ct.Near(t, "accuracy", r.Stats["accuracy"], n, 0)
	ct.Odds(t, "hits on 100 dodge", len(tt.Hits(r)), 6000, n)
}

func damage(t *testing.T, give string, n float64) {
	ct.Near(t, "a blow", firstBlow(t, give, `"crit": 0`, 0), 100+n, 0)
}

func armor(t *testing.T, give string, n float64) {
	r := fight(t, give, `"ticks": 1, "stats": {"dodge": 0}, "enemies": [{"x": 30, "damage": 100}]`)
	ct.Near(t, "a blow of 100", tt.Hits(r).On(trial.Hero).Total(), 95-n, 0)
}

func dodge(t *testing.T, give string, n float64) {
	r := fight(t, give, `"ticks": 24000, "stats": {"max_hp": 1e6}, "ranged": "none", "melee": "none", "enemies": [{"x": 30, "damage": 1}]`)
	ct.Near(t, "dodge", r.Stats["dodge"], 10+n, 0)
	ct.Odds(t, "misses", len(tt.Of(r, trial.Miss)), 400, 10+n)
}

func regeneration(t *testing.T, give string, n float64) {
	ct.Near(t, "healed in 100 s", fight(t, give, `"ticks": 6000, "stats": {"max_hp": 1000, "hp": 1}`).Hero.HP-1, math.Round(100*n), 0)
}

func swordSpeed(t *testing.T, give string, n float64) {
	attacks := tt.Of(fight(t, give, `"ticks": 6000, "enemies": [{"x": 30}]`), trial.Attack)
	ct.Equal(t, "swings and shots in 100 s", []int{len(attacks.From(sword)), len(attacks.From(bow))}, []int{100 + int(n), 100})
}

func lifesteal(t *testing.T, give string, n float64) {
	r := fight(t, give, `"ticks": 60, "stats": {"crit": 0, "max_hp": 1000, "hp": 1}, "enemies": [{"x": 30}]`)
	ct.Near(t, "healed by a swing and an arrow", r.Hero.HP-1, 2*n, 0)
}
