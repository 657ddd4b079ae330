package bench

import (
	"flag"
	"fmt"
	"runtime"
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content"
	"cindercrown/core/content/class"
	"cindercrown/core/content/world"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
	"cindercrown/core/run/runtest"
	"cindercrown/core/stat"
)

func TestDrawnBuildsAreLegalAndOfEveryClass(t *testing.T) {
	classes := map[*class.Class]bool{}
	for seed := range uint64(40) {
		b := DrawBuild(seed)
		classes[b.Class] = true
		ct.Equal(t, "actives, passives and traits", []int{len(b.Actives()), len(b.Passives()), len(b.OfKind("trait"))},
			[]int{combat.ActiveSlots, run.PassiveSlots, drawnTraits})
		for _, c := range b.Cards {
			if c.MaxStack > 0 && b.Stacks(c) > c.MaxStack || c.Parent != nil && b.Stacks(c.Parent) == 0 {
				t.Fatalf("seed %d has %d of %s", seed, b.Stacks(c), c.ID)
			}
		}
	}
	ct.Equal(t, "classes", len(classes), len(class.All))
}

func TestThePlagueBuildHasItsFourNodes(t *testing.T) {
	b := withPlagues(run.NewBuild(class.Wanderer))
	ct.Equal(t, "trees", len(b.Trees()), 4)
}

func TestALongFightHoldsNoMoreThanAShortOne(t *testing.T) {
	for seed := range uint64(3) {
		b := DrawBuild(seed)
		b.Base[stat.Agility] = stat.Hero[stat.Agility]
		s := NewStand(b, 60).(stand)
		peak := func(span fixed.Ticks) (most [5]int) {
			for f, end := s.fight, s.fight.Tick+span; f.Tick < end; {
				s.Prepare(int(f.Tick))
				s.Step()
				for i, n := range [...]int{len(f.Breeds), len(f.Bodies), len(f.Marks), len(f.Fields), len(f.Shots)} {
					most[i] = max(most[i], n)
				}
			}
			return most
		}
		early, late := peak(run.WaveTime), peak(2*run.WaveTime)
		for i := range late {
			if late[i] > 2*early[i]+20 {
				t.Errorf("seed %d: breeds, bodies, marks, fields and shots were %v, and then %v", seed, early, late)
			}
		}
	}
}

// deepRun is a run at a round with the storm's powers, at a run's own Agility.
func deepRun(round int) *run.Run {
	return runtest.At(round, func(s *run.State) {
		for _, c := range withPlagues(stormBuild()).Cards {
			if c != content.Abilities[0] {
				s.Owned = append(s.Owned, c.ID)
			}
		}
		s.Level, s.Gate = 1000, world.BeyondDeath[len(world.BeyondDeath)-1].ID
	})
}

// endure is a tick or a choice of a hero who runs in circles and cannot be killed.
func endure(t testing.TB, r *run.Run) {
	if r.Offer != nil {
		if err := r.Choose(r.Choices()[0]); err != nil {
			t.Fatal(err)
		}
		return
	}
	r.Fight.HeroBody().Soul = stat.MaxHP.Cap().Whole()
	r.Step(combat.Input{Move: (fixed.Angle(r.Tick) * fixed.Degree).Dir()})
}

func TestADeepWaveAllocatesOnlyForANewPeakOrKind(t *testing.T) {
	r := deepRun(44)
	for r.Fight.Tick < 15*fixed.Second {
		endure(t, r)
	}
	allocating := 0
	for r.Fight.Tick < 25*fixed.Second {
		if ct.Allocations(func() { endure(t, r) }) > 0 {
			allocating++
		}
	}
	if allocating > 6 || r.Kills == 0 {
		t.Errorf("%d of 600 ticks allocate, with %d kills", allocating, r.Kills)
	}
}

func liveHeap() int64 {
	var m runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&m)
	return int64(m.HeapAlloc)
}

// BenchmarkTwoHours reports the most that is live as a round of the Abyss begins, and 20 s into one.
func BenchmarkTwoHours(b *testing.B) {
	for b.Loop() {
		r := deepRun(48)
		var between, within int64
		for end := r.Tick + int64(7200*fixed.Second); r.Tick < end && r.Stage != run.Over; {
			round := r.Round
			if endure(b, r); r.Round != round {
				between = max(between, liveHeap())
			} else if r.Fight.Tick == 20*fixed.Second {
				within = max(within, liveHeap())
			}
		}
		b.ReportMetric(float64(between)/1e6, "MB-between")
		b.ReportMetric(float64(within)/1e6, "MB-within")
		b.ReportMetric(float64(r.Floor()), "floor")
	}
}

func TestTheAbyssKeepsNothingOfARoundButItsSample(t *testing.T) {
	r := deepRun(51)
	heapAt := func(round int) int64 {
		for r.Round < round && r.Stage != run.Over {
			if r.Fight.Tick == 3*fixed.Second && !r.BossRound() {
				r.Fight.Tick = run.WaveTime // the rest of the wave is more of the same
			}
			endure(t, r)
		}
		return liveHeap()
	}
	first := heapAt(52)
	if grown := heapAt(60) - first; grown > 100<<10 || r.Place() != world.Abyss {
		t.Errorf("two floors of %s grew the heap by %d bytes", r.Place().ID, grown)
	}
}

var mixes = flag.Uint64("mixes", 40, "how many drawn builds TestDrawnBuildsMixWithoutFault plays")

// Cards meet in ways that no test of one card sees. Foes are frail and the hero slow, so that statuses,
// deaths and conversions all overlap.
func TestDrawnBuildsMixWithoutFault(t *testing.T) {
	for seed := range *mixes {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			b := DrawBuild(seed)
			b.Base[stat.Agility], b.Base[stat.Cooldown] = stat.Hero[stat.Agility], fixed.Int(int64(seed%3*40))
			s := NewStand(b, 60).(stand)
			f := s.fight
			for tick := range int(20 * fixed.Second) {
				s.Prepare(tick)
				if frail := &f.Bodies[tick%len(f.Bodies)]; !frail.IsHero() && tick%3 == 0 {
					frail.HP = min(frail.HP, 1+f.WeaponPower(combat.Ranged).Whole())
				}
				s.Step()
			}
			if _, err := combat.Restore(f.Book(), f.State); err != nil {
				t.Errorf("%v: %v", err, Contents(&b))
			}
		})
	}
}
