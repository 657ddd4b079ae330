package screen_test

import (
	"fmt"
	"path"
	"slices"
	"testing"
	"time"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/content/class"
	"cindercrown/core/content/world"
	"cindercrown/core/fixed"
	"cindercrown/core/lab/bench"
	"cindercrown/core/run"
	"cindercrown/core/screen/screentest"
	"cindercrown/core/ui"
)

const maxDrawCalls = 30

// bossRoundIn returns a run with a late and showy build, at a place's first or second boss.
func bossRoundIn(place *world.Place, boss int) run.State {
	s := run.New(7, class.Knight).State
	s.Tier, s.Reached, s.Level, s.HP, s.Orbs = world.LastTier, world.UpTo(world.LastTier), 200, 0, 2
	s.Owned = slices.Concat(
		signatures("ability/spin", "ability/fire-arrow", "ability/fireball", "ability/chain-lightning", "passive/orbital", "passive/summons", "passive/thorns"),
		[]string{"power/triple-shot", "power/explosive-arrows", "power/chain-shot", "power/impaling-arrows", "power/cleave", "power/leech-lord"},
		slices.Repeat([]string{"power/godlike-vitality", "power/godlike-agility", "power/true-damage", "power/godlike-power"}, 4))
	s.Gate = world.BeyondDeath[max(slices.IndexFunc(world.BeyondDeath, func(g *world.Gate) bool { return g.To == place }), 0)].ID
	for ; ; s.Seed++ {
		for s.Round = 0; s.Floor() <= world.LastFloor; s.Round++ {
			if s.BossRound() && s.Place() == place && (s.Floor()-1)%world.FloorsInPlace == boss {
				return s
			}
		}
	}
}

// chaos is a boss's round in which 800 of the place's cast are kept around a hero who cannot fall.
type chaos struct {
	*screentest.Phone
	rand   fixed.Rand
	canvas canvas.Canvas
}

func newChaos(t testing.TB, place *world.Place, boss int, view ui.View) *chaos {
	c := &chaos{Phone: screentest.Open(t, screentest.SavedAs(t, bossRoundIn(place, boss)), view, 7), rand: fixed.Stream(1, "crowd")}
	c.Tap("RESUME")
	return c
}

func (c *chaos) step(t testing.TB) {
	r, f := c.Game.Run, c.Game.Run.Fight
	for cast := r.Place().Cast; f.Crowd() < 800; {
		role := cast[0]
		if c.rand.Chance(10 * fixed.One) {
			role = cast[fixed.Between(&c.rand, 0, len(cast)-1)]
		}
		if at := c.rand.In(fixed.Around(f.HeroBody().Pos, 400*fixed.Px)); f.Terrain.Under(at) == combat.Floor {
			f.Spawn(f.BreedOf(role.Kind, combat.Horde), at)
		}
	}
	if boss := f.Living(r.Director.Boss); boss != nil {
		boss.HP = f.MaxHP(boss)
	}
	f.HeroBody().HitAt, r.XP = f.Tick+fixed.Second, 0
	f.HeroBody().HP, f.HeroBody().Soul = f.MaxHP(f.HeroBody()), 1e9
	if c.Wait(1); !c.Fighting() {
		t.Fatalf("the fight has given way to %s", c.Screen())
	}
}

func (c *chaos) draw() { c.Draw(&c.canvas, 0.5) }

func (c *chaos) overdraw() float32 {
	return c.canvas.Overdraw(canvas.Pt(c.View.Full.W, c.View.Full.H).Mul(c.View.Unit))
}

func TestAFrameOfChaosTakesFewDrawCallsAndNoAllocation(t *testing.T) {
	for _, place := range world.Places {
		t.Run(path.Base(place.ID), func(t *testing.T) {
			for boss := range place.Bosses {
				c, most := newChaos(t, place, boss, portrait), 0
				for tick := range 300 {
					if c.step(t); tick%10 == 0 {
						c.draw()
						_, calls := c.canvas.Size()
						most = max(most, calls)
					}
				}
				t.Logf("%s: %d draw calls at most, overdraw %.1f", place.Bosses[boss].Name, most, c.overdraw())
				if most > maxDrawCalls {
					t.Errorf("%d draw calls with %s", most, place.Bosses[boss].Name)
				}
				if n := testing.AllocsPerRun(3, c.draw); n != 0 {
					t.Errorf("%v allocations with %s", n, place.Bosses[boss].Name)
				}
			}
		})
	}
}

// BenchmarkDrawChaos plays on between its frames, and times only the drawing of each.
func BenchmarkDrawChaos(b *testing.B) {
	for _, place := range []*world.Place{world.Shadow, world.Hells, world.Heavens, world.Abyss} {
		b.Run(path.Base(place.ID), func(b *testing.B) {
			c := newChaos(b, place, 1, portrait)
			for range 240 {
				c.step(b)
			}
			var times []time.Duration
			var quads, calls int
			var overdraw float32
			for b.Loop() {
				c.step(b)
				start := time.Now()
				c.draw()
				times = append(times, time.Since(start))
				q, n := c.canvas.Size()
				quads, calls, overdraw = quads+q, max(calls, n), overdraw+c.overdraw()
			}
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(times[len(times)/2].Microseconds()), "median-µs")
			b.ReportMetric(float64(quads/len(times)), "quads")
			b.ReportMetric(float64(calls), "calls")
			b.ReportMetric(float64(overdraw)/float64(len(times)), "overdraw")
		})
	}
}

// BenchmarkAbsurdFrame times all that the game does in a frame, the tick and its drawing, with the
// heaviest of the drawn builds.
func BenchmarkAbsurdFrame(b *testing.B) {
	for _, seed := range []uint64{2, 7, 41} {
		b.Run(fmt.Sprint("build ", seed), func(b *testing.B) {
			c := newChaos(b, world.Abyss, 0, portrait)
			r := c.Game.Run
			r.Build = bench.DrawBuild(seed)
			r.Fight.Equip(r.Build.Loadout())
			for range bench.BuildWarmUp {
				c.step(b)
			}
			var times []time.Duration
			for b.Loop() {
				start := time.Now()
				c.step(b)
				c.draw()
				times = append(times, time.Since(start))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(times), "median-µs")
			b.ReportMetric(float64(times[len(times)*99/100].Microseconds()), "p99-µs")
		})
	}
}
