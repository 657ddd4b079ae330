package combattest

import (
	"math"
	"reflect"
	"runtime"
	"testing"
)

// Equal fails the test unless the two values are deeply equal.
func Equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// Near fails the test unless a value is within a margin of the one wanted.
func Near[T ~int | ~int64 | ~float32 | ~float64](t testing.TB, what string, got T, want, margin float64) {
	t.Helper()
	if math.Abs(float64(got)-want) > margin {
		t.Errorf("%s: got %v, want %v ± %.3g", what, got, want, margin)
	}
}

// Odds fails the test unless hits in so many tries are within four standard deviations of a percentage.
func Odds(t testing.TB, what string, hits, tries int, percent float64) {
	t.Helper()
	if tries == 0 {
		t.Fatalf("%s: nothing was tried", what)
	}
	Near(t, what+", in percent", 100*float64(hits)/float64(tries), percent, 4*math.Sqrt(percent*(100-percent)/float64(tries)))
}

// Allocations counts exactly what one call allocates, with whatever the rest of the process does meanwhile.
func Allocations(do func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	do()
	runtime.ReadMemStats(&after)
	return after.Mallocs - before.Mallocs
}
