//go:build display

package e2e

import (
	"os"
	"os/exec"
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

// launchOn opens a folder on a phone of 1080 by 2340 pixels, and returns the CPU time to its first frame.
// Its frames are painted into one pixel, which spares a GPU that is only software.
func launchOn(folder vault.Folder) (a *app.App, frame func(), took time.Duration) {
	gpu.do(func() {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		began := threadTime()
		game, _ := save.Open(folder)
		a = app.New(game, nil)
		a.LayoutF(1080, 2340)
		target := ebiten.NewImage(1, 1)
		frame = func() {
			_ = a.Tick(input.Frame{})
			a.Draw(target)
		}
		frame()
		took = threadTime() - began
	})
	return a, frame, took
}

// It measures a new process: run it alone, with -benchtime 1x.
func BenchmarkLaunchToTitle(b *testing.B) {
	_, _, took := launchOn(vault.Memory())
	b.ReportMetric(float64(took.Milliseconds()), "first-frame-ms")
}

// ranAlone runs a test again in a process of its own, unless this is that process.
func ranAlone(t *testing.T) bool {
	const alone = "CINDERCROWN_TEST_ALONE"
	if os.Getenv(alone) != "" {
		return false
	}
	again := exec.Command(os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
	again.Env = append(os.Environ(), alone+"=1")
	out, err := again.CombinedOutput()
	t.Logf("%s", out)
	must(t, err)
	return true
}

func crowdedFloor12(t *testing.T) vault.Folder {
	c, folder := save.Contents{Profile: savetest.Profile(1000), Run: runtest.At(45, nil)}, vault.Memory()
	f := c.Run.Fight
	for rand := fixed.Stream(1, "crowd"); f.Crowd() < 800; {
		if at := rand.In(f.Terrain.Bounds()); f.Terrain.Under(at) == combat.Floor {
			f.Spawn(f.BreedOf(enemy.Grunt, combat.Horde), at)
		}
	}
	f.HeroBody().HitAt = 60 * fixed.Second
	must(t, folder.Write("save.cbor", c.Export()))
	return folder
}

func TestTheHeapStaysUnder64MB(t *testing.T) {
	for name, folderOf := range map[string]func(*testing.T) vault.Folder{
		"title":   func(*testing.T) vault.Folder { return vault.Memory() },
		"floor12": crowdedFloor12,
	} {
		t.Run(name, func(t *testing.T) {
			if ranAlone(t) {
				return
			}
			a, frame, took := launchOn(folderOf(t))
			a.Inspect(func(s *screen.Stage, g *save.Game, _ ui.View) {
				if g.Run != nil {
					s.Back() // out of the pause
				}
			})
			for range 3 * fixed.Second {
				gpu.do(frame)
			}
			// HeapSys never falls, so it is at least the peak, garbage included.
			var memory runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&memory)
			t.Logf("first frame %v, peak %.0f MB, live %.0f MB", took.Round(time.Millisecond), float64(memory.HeapSys)/1e6, float64(memory.HeapAlloc)/1e6)
			if memory.HeapSys > 64e6 {
				t.Errorf("the heap reached %d bytes", memory.HeapSys)
			}
			runtime.KeepAlive(a)
		})
	}
}
