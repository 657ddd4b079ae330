package screen_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/class"
	"cindercrown/core/content/enemy"
	"cindercrown/core/fixed"
	"cindercrown/core/lab/savetest"
	"cindercrown/core/profile"
	"cindercrown/core/run"
	"cindercrown/core/save"
	"cindercrown/core/save/vault"
	"cindercrown/core/screen/screentest"
)

// deepFight returns a fight on floor 12 with a full build, amid 800 enemies.
func deepFight(b *testing.B) (*screentest.Phone, vault.Folder) {
	cards := slices.Concat(fourAbilities(), slices.Repeat([]string{"reward/crown"}, 11),
		[]string{"power/godlike-vitality", "power/invincible", "power/devastation", "power/triple-shot"})
	folder := screentest.Saved(b, 45, cards...)
	p := screentest.Open(b, folder, portrait, 7)
	p.Tap("RESUME")
	f := p.Game.Run.Fight
	for rand := fixed.Stream(1, "crowd"); f.Crowd() < 800; {
		if at := rand.In(fixed.Around(f.HeroBody().Pos, 400*fixed.Px)); f.Terrain.Under(at) == combat.Floor {
			f.Spawn(f.BreedOf(enemy.Grunt, combat.Horde), at)
		}
	}
	f.HeroBody().HitAt = fixed.Second * 60
	if p.Wait(90); !p.Fighting() {
		b.Fatal("the fight has stopped")
	}
	return p, folder
}

func benchmarkDraw(b *testing.B, p *screentest.Phone, before func()) {
	var c canvas.Canvas
	p.Draw(&c, 0.5)
	b.ReportAllocs()
	for b.Loop() {
		before()
		p.Draw(&c, 0.5)
	}
	quads, calls := c.Size()
	b.ReportMetric(float64(quads), "quads")
	b.ReportMetric(float64(calls), "calls")
}

func BenchmarkOpenCodex(b *testing.B) {
	p := screentest.Open(b, vault.Memory(), portrait, 7)
	benchmarkDraw(b, p, func() {
		p.Back()
		p.Button("Codex").Do()
	})
}

// A step that saves, beside one that does not. Each counts with its median, which a busy machine moves least.
func BenchmarkCheckpoint(b *testing.B) {
	for _, runs := range []int{0, profile.CensusSize} {
		b.Run(fmt.Sprint(runs, " runs"), func(b *testing.B) {
			p, _ := deepFight(b)
			g := p.Game
			g.Profile = savetest.Profile(runs)
			start := g.Run.Snapshot()
			var times [2][]time.Duration
			for b.Loop() {
				b.StopTimer()
				g.Run, _, _ = run.Resume(start)
				g.Run.Tick = 2*int64(fixed.Second) - 6
				for range 4 {
					g.Step(combat.Input{})
				}
				b.StartTimer()
				for i := range times {
					began := time.Now()
					g.Step(combat.Input{})
					times[i] = append(times[i], time.Since(began))
				}
				_ = g.Flush()
			}
			tick, saving := median(times[0]), median(times[1])
			b.ReportMetric(tick, "tick-µs")
			b.ReportMetric(saving-tick, "save-µs")
			b.ReportMetric(float64(g.Run.Fight.Crowd()), "enemies")
		})
	}
}

func median(times []time.Duration) float64 {
	slices.Sort(times)
	return float64(times[len(times)/2]) / float64(time.Microsecond)
}

func BenchmarkResumeDeepFight(b *testing.B) {
	p, folder := deepFight(b)
	if p.Game.Save(); p.Game.Flush() != nil {
		b.Fatal("cannot save")
	}
	for b.Loop() {
		if contents, _ := save.Inspect(folder); !contents.InRun() {
			b.Fatal("no run")
		}
	}
	b.ReportMetric(float64(len(must(folder.Read(saveFile)))), "bytes")
}

func BenchmarkNumberContent(b *testing.B) {
	for b.Loop() {
		combat.NewBook(content.Cards, class.All, content.Enemies)
	}
}
