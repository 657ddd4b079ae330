package power_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/lab/trial"
	tt "cindercrown/core/lab/trialtest"
)

// volley looses the bow once at dummies placed by index, and returns what was hit.
func volley(t *testing.T, give string, dummies int, at func(i float64) (x, y float64)) tt.Events {
	var list []string
	for i := range dummies {
		x, y := at(float64(i))
		list = append(list, fmt.Sprintf(`{"x": %.3f, "y": %.3f}`, x, y))
	}
	return tt.Hits(fight(t, give, `"ticks": 60, "stats": {"crit": 0}, "melee": "none", "enemies": [%s]`, strings.Join(list, ",")))
}

func firstOf(n float64) (targets []trial.Target) {
	for i := range trial.Target(n) {
		targets = append(targets, i)
	}
	return targets
}

func multiShot(t *testing.T, give string, n float64) {
	hits := volley(t, give, 10, func(i float64) (x, y float64) {
		sin, cos := math.Sincos([]float64{0, 15, -15, 30, -30, 45, -45, 60, -60, 75}[int(i)] * math.Pi / 180)
		return (200 + i) * cos, (200 + i) * sin
	})
	ct.Equal(t, "struck", slices.Sorted(slices.Values(hits.Targets())), firstOf(1+n))
	ct.Near(t, "damage", hits.Total(), 100*(1+n), 0)
}

func pierce(t *testing.T, give string, n float64) {
	hits := volley(t, give, all, func(i float64) (x, y float64) { return 30 + 5*i, 0 })
	ct.Equal(t, "struck in order", hits.Targets(), firstOf(min(1+n, all)))
}

func bounce(t *testing.T, give string, n float64) {
	hits := volley(t, give, 10, func(i float64) (x, y float64) { return 60, 40 * i })
	ct.Equal(t, "struck in order", hits.Targets(), firstOf(1+n))
}

func TestABounceSeeksTheNearestWithin200Pixels(t *testing.T) {
	for gap, want := range map[float64]float64{200: 2, 209: 1} {
		hits := volley(t, `"power/ricochet"`, 3, func(i float64) (x, y float64) { return 60, []float64{0, gap, -gap - 5}[int(i)] })
		ct.Equal(t, fmt.Sprint("struck across ", gap), hits.Targets(), firstOf(want))
	}
}

func TestArrowsPierceAndBounceTogether(t *testing.T) {
	hits := volley(t, `"power/ricochet", "power/impaling-arrows"`, 6, func(i float64) (x, y float64) { return 60 + 25*i, 0 })
	ct.Equal(t, "struck", hits.Targets(), firstOf(4))
}

const gentle, strong = 1, 2

func homing(t *testing.T, give string, n float64) {
	landed := func(give string) (hits int) {
		for x := 60.0; x <= 240; x += 30 {
			hits += len(volley(t, `"power/double-shot", "power/triple-shot", "power/arrow-storm"`+give, 1, func(float64) (_, _ float64) { return x, 0 }))
		}
		return hits
	}
	weaker := landed("")
	if n == strong {
		weaker = landed(`, "power/seeking-arrows"`)
		ct.Equal(t, "hits, against the top tier's alone", landed(","+give), landed(`, "power/homing-arrows"`))
	}
	if got := landed("," + give); got <= weaker {
		t.Errorf("%d arrows of a fan land, and %d with the tier below", got, weaker)
	}
}

func explosion(t *testing.T, give string, n float64) {
	hits := volley(t, give, 3, func(i float64) (x, y float64) { return 100, []float64{0, n + 8, -n - 9}[int(i)] })
	ct.Equal(t, "hits on the target and at either side of the edge", []int{len(hits.On(0)), len(hits.On(1)), len(hits.On(2))}, []int{2, 1, 0})
	ct.Equal(t, "the blast", hits.On(1).Total(), 50)
}

func cleave(t *testing.T, give string, _ float64) {
	for give, want := range map[string]float64{"": 1, give: 3} {
		r := fight(t, give, `"ticks": 1, "stats": {"crit": 0}, "ranged": "none", "enemies": [{"x": 30}, {"x": -40}, {"y": 48}, {"y": -57}]`)
		ct.Equal(t, "struck", slices.Sorted(slices.Values(tt.Hits(r).Targets())), firstOf(want))
		ct.Near(t, "damage", tt.Hits(r).Total(), 100*want, 0)
	}
}

func riposte(t *testing.T, give string, n float64) {
	r := fight(t, give, `"ticks": 6000, "stats": {"crit": 0, "dodge": 100}, "ranged": "none", "enemies": [{"x": 20}, {"x": -40, "count": 1, "damage": 1}]`)
	counters := tt.Hits(r).On(1)
	ct.Odds(t, "counters", len(counters), len(tt.Of(r, trial.Miss)), n)
	ct.Equal(t, "damage", slices.Compact(counters.Amounts()), []int64{100})
}

func execute(t *testing.T, give string, n float64) {
	for _, kind := range []string{"enemy/dummy", "boss/orc-warlord"} {
		for left, want := range map[float64]float64{10 * n: 10 * n, 10*n - 1: 0} {
			r := fight(t, give, `"ticks": 1, "stats": {"crit": 0, "damage": %v}, "ranged": "none",
				"enemies": [{"kind": %q, "x": 40, "hp": 1000, "armor": 0, "dodge": 0}]`, 1000-left, kind)
			ct.Near(t, kind+"'s HP", r.Enemies[0].HP, want, 0)
		}
	}
}

func vorpal(t *testing.T, give string, n float64) {
	r := fight(t, give+`, "power/cleave"`, `"ticks": 3000, "stats": {"agility": 500}, "ranged": "none", "enemies": [{"count": 400, "hp": 1e9}]`)
	ct.Odds(t, "kills", len(tt.Of(r, trial.Kill)), len(tt.Hits(r).From(sword)), n)
	if n == 3 { // the odds alone are too loose to tell 3% from 4%
		ct.Equal(t, "kills by the lower tier", len(tt.Hits(r).From("power/vorpal-edge")), 0)
	}
}

func TestVorpalTakesATwentiethOfABossAtMostOnceInTwoSeconds(t *testing.T) {
	r := fight(t, `"power/vorpal-blade"`, `"stats": {"agility": 500, "max_hp": 1e6}, "enemies": [{"kind": "boss/orc-warlord", "x": 40, "hp": 1e9}]`)
	wounds := tt.Hits(r).From("power/vorpal-blade")
	ct.Equal(t, "wounds", slices.Compact(wounds.Amounts()), []int64{50_000_000})
	for i := 1; i < len(wounds); i++ {
		if gap := wounds[i].Tick - wounds[i-1].Tick; gap < 120 {
			t.Errorf("two wounds are %d ticks apart", gap)
		}
	}
}

func TestOnHitPowersWorkThroughExplosions(t *testing.T) {
	r := fight(t, `"power/devastation", "power/decapitate", "power/leech-lord"`,
		`"stats": {"hp": 1}, "melee": "none", "enemies": [{"x": 100}, {"x": 100, "y": 40, "hp": 130}]`)
	ct.Equal(t, "executed", tt.Of(r, trial.Kill).From("power/decapitate").Targets(), []trial.Target{1})
	ct.Equal(t, "drunk", tt.Of(r, trial.Heal).From("power/leech-lord").Total(), 99)
}
