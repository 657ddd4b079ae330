// Package bench times the simulation's tick on fixed workloads, and its peers on the same work.
package bench

import (
	"runtime"
	"runtime/debug"
	"slices"
	"time"
)

// WarmUp is how many ticks pass before any is timed, for the crowd to gather and buffers to grow.
const WarmUp = 600

// Workload is something to time. Only Step is on the clock.
type Workload interface {
	Prepare(tick int)
	Step()
	Hits() int // of the last step
}

// Timing is what the timed ticks cost.
type Timing struct {
	MedianUS      float64 `json:"median_us"`
	P99US         float64 `json:"p99_us"`
	AllocsPerTick float64 `json:"allocs_per_tick"`
	HitsPerTick   float64 `json:"hits_per_tick"`
}

// Clock tells the time since some fixed instant.
type Clock func() time.Duration

var (
	// Wall is the clock that the peers read.
	Wall Clock = wallTime
	// Thread, on Linux, stands still while other programs run, which would otherwise be all that a p99 shows.
	Thread Clock = threadTime

	started = time.Now()
)

func wallTime() time.Duration { return time.Since(started) }

// Measure warms a workload up and times at least one more tick of it, calling onTick after each.
func (now Clock) Measure(w Workload, warmUp, ticks int, onTick func()) Timing {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	for tick := range warmUp {
		w.Prepare(tick)
		w.Step()
		onTick()
	}
	took := make([]time.Duration, ticks)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // or the runtime's own threads are counted as allocations
	debug.FreeOSMemory()                            // so that the set-up's garbage is not cleared away beside the ticks

	var before, after runtime.MemStats
	var hits int
	var allocs uint64
	// Counting allocations stops the world, and onTick may allocate, so both happen between batches.
	for first := 0; first < ticks; first += batch {
		last := min(first+batch, ticks)
		runtime.ReadMemStats(&before)
		for i := first; i < last; i++ {
			w.Prepare(warmUp + i)
			begin := now()
			w.Step()
			took[i] = now() - begin
			hits += w.Hits()
		}
		runtime.ReadMemStats(&after)
		allocs += after.Mallocs - before.Mallocs
		for range last - first {
			onTick()
		}
	}
	slices.Sort(took)
	micros := func(d time.Duration) float64 { return float64(d) / float64(time.Microsecond) }
	return Timing{
		MedianUS: micros(took[ticks/2]), P99US: micros(took[(ticks-1)*99/100]),
		AllocsPerTick: float64(allocs) / float64(ticks), HitsPerTick: float64(hits) / float64(ticks),
	}
}

const batch = 300
