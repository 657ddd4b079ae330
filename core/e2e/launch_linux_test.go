//go:build display

package e2e

import (
	"runtime"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/sys/unix"

	"cindercrown/core/app"
	"cindercrown/core/combat"
	"cindercrown/core/content/enemy"
	"cindercrown/core/fixed"
	"cindercrown/core/input"
	"cindercrown/core/lab/savetest"
	"cindercrown/core/run/runtest"
	"cindercrown/core/save"
	"cindercrown/core/save/vault"
	"cindercrown/core/screen"
	"cindercrown/core/ui"
)

func threadTime() time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now)
	return time.Duration(now.Nano())
}

// launchOn opens a folder and draws the first frame, and reports the CPU time of that.
func launchOn(b *testing.B, folder vault.Folder) (a *app.App, target *ebiten.Image) {
	gpu.do(func() {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		began := threadTime()
		game, _ := save.Open(folder)
		a, target = app.New(game, nil), ebiten.NewImage(360, 780)
		_ = a.Tick(input.Frame{})
		a.Draw(target)
		b.ReportMetric(float64((threadTime() - began).Milliseconds()), "first-frame-ms")
	})
	return a, target
}

// These two measure a new process: run each alone, with -benchtime 1x.
func BenchmarkLaunchToTitle(b *testing.B) { launchOn(b, vault.Memory()) }

func BenchmarkLaunchOnFloor12(b *testing.B) {
	c, folder := save.Contents{Profile: savetest.Profile(1000), Run: runtest.At(45, nil)}, vault.Memory()
	f := c.Run.Fight
	for rand := fixed.Stream(1, "crowd"); f.Crowd() < 800; {
		if at := rand.In(f.Terrain.Bounds()); f.Terrain.Under(at) == combat.Floor {
			f.Spawn(f.BreedOf(enemy.Grunt, combat.Horde), at)
		}
	}
	f.HeroBody().HitAt = 60 * fixed.Second
	if err := folder.Write("save.cbor", c.Export()); err != nil {
		b.Fatal(err)
	}
	a, target := launchOn(b, folder)
	a.Inspect(func(s *screen.Stage, _ *save.Game, _ ui.View) { s.Back() })
	for range 15 * fixed.Second {
		gpu.do(func() {
			_ = a.Tick(input.Frame{})
			a.Draw(target)
		})
	}
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.HeapAlloc)/1e6, "heap-MB")
	runtime.KeepAlive(a)
}
