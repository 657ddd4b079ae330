package bench

import (
	"flag"
	"math"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/lab/yardstick"
	"cindercrown/core/run"
)

func TestTheHordeDoesTheYardsticksWorkWithoutAllocating(t *testing.T) {
	game := Wall.Measure(NewHorde(10_000, 2000), WarmUp, 600, func() {})
	bare := Wall.Measure(yardstick.New(10_000, 2000), WarmUp, 600, func() {})
	if math.Abs(game.HitsPerTick/bare.HitsPerTick-1) > 0.2 {
		t.Errorf("%.0f hits a tick, and the bare loop has %.0f", game.HitsPerTick, bare.HitsPerTick)
	}
	// The count is the whole process's. The game's own allocations come again, and the runtime's do not.
	for try := 0; try < 3 && game.AllocsPerTick != 0; try++ {
		game = Wall.Measure(NewHorde(10_000, 2000), WarmUp, 600, func() {})
	}
	if game.AllocsPerTick != 0 {
		t.Errorf("%v allocations a tick", game.AllocsPerTick)
	}
}

func TestEveryRuleIsOnInTheHorde(t *testing.T) {
	h := NewHorde(2000, 400)
	seen, taken := map[combat.EventType]bool{}, map[combat.Handle]int{}
	var crit, swung, heroHit bool
	for tick := range WarmUp {
		h.Prepare(tick)
		h.Step()
		for _, e := range h.fight.Events {
			seen[e.Type] = true
			switch e.Type {
			case combat.Hit:
				taken[e.Target]++
				crit, heroHit = crit || e.Crit, heroHit || e.Target == combat.TheHero
				swung = swung || e.Source == h.fight.Hero.Arms[combat.Melee].Weapon
			case combat.Killed:
				if taken[e.Target] != 3 {
					t.Fatalf("tick %d: a grunt died of hit %d", tick, taken[e.Target])
				}
			}
		}
	}
	if !seen[combat.Missed] || !seen[combat.Killed] || !seen[combat.Collected] || !crit || !swung || !heroHit {
		t.Errorf("events %v, crit %v, sword %v, hero hit %v", seen, crit, swung, heroHit)
	}
}

func TestAnArrowOfTheHordeFliesFor24Ticks(t *testing.T) {
	h := NewHorde(0, 1)
	h.Step()
	if s := h.fight.Shots[0]; s.Age+s.Life != 24 {
		t.Errorf("it lives for %d", s.Age+s.Life)
	}
}

// The benchmarks are for profiling; cinderlab bench gives the figures.
func BenchmarkHorde(b *testing.B) { profile(b, NewHorde(10_000, 2000), WarmUp) }

func BenchmarkWorst(b *testing.B) {
	for _, c := range Worst {
		b.Run(c.Name, func(b *testing.B) {
			w, err := c.New()
			if err != nil {
				b.Fatal(err)
			}
			profile(b, w, c.WarmUp)
		})
	}
}

var buildSeed = flag.Uint64("build", 1, "the seed of the build that BenchmarkBuild plays")

func BenchmarkBuild(b *testing.B) { profile(b, NewStand(DrawBuild(*buildSeed), 2000), BuildWarmUp) }

func profile(b *testing.B, w Workload, warmUp int) {
	timing := Thread.Measure(w, warmUp, b.N, func() {})
	b.ReportMetric(timing.MedianUS, "median-µs")
	b.ReportMetric(timing.P99US, "p99-µs")
	b.ReportMetric(0, "ns/op") // it would count the warm-up
}

// BenchmarkGauge is what a tap on a piece of gear costs, over twenty drawn builds.
func BenchmarkGauge(b *testing.B) {
	var builds [20]run.Build
	for seed := range builds {
		builds[seed] = DrawBuild(uint64(seed))
	}
	for n := 0; b.Loop(); n++ {
		builds[n%len(builds)].Gauge(deepFloor * run.WavesPerFloor)
	}
}
