package fixed

import (
	"math"
	"testing"
)

func TestTheStreamIsSplitMix64(t *testing.T) {
	var r Rand
	for _, want := range []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f} {
		if got := r.Uint64(); got != want {
			t.Errorf("got %#x, want %#x", got, want)
		}
	}
}

func TestStreamsOfOtherSeedsPurposesOrKeysShareNothing(t *testing.T) {
	seen := map[uint64]bool{}
	for i, r := range []Rand{Stream(1, "a"), Stream(2, "a"), Stream(1, "b"), Stream(1, "a", 0), Stream(1, "a", 1, 0), Stream(1, "a", 0, 1)} {
		for range 1000 {
			n := r.Uint64()
			if seen[n] {
				t.Fatalf("stream %d repeats another", i)
			}
			seen[n] = true
		}
	}
}

func TestDrawsFollowTheirOdds(t *testing.T) {
	r := Stream(1, "odds")
	for name, c := range map[string]struct {
		draw func() bool
		want float64
	}{
		"never":             {func() bool { return r.Chance(0) }, 0},
		"always":            {func() bool { return r.Chance(100 * One) }, 1},
		"half a percent":    {func() bool { return r.Chance(One / 2) }, 0.005},
		"the low end":       {func() bool { return Between(&r, -1, 2) == -1 }, 0.25},
		"the high end":      {func() bool { return Between(&r, -1, 2) == 2 }, 0.25},
		"by weight":         {func() bool { return r.Pick([]Num{1, 0, -5, 3}) == 3 }, 0.75},
		"no weight":         {func() bool { return r.Pick([]Num{0, -1}) == -1 }, 1},
		"a direction":       {func() bool { return r.Dir().X > 0 }, 0.5},
		"a point of a box":  {func() bool { return r.In(Around(Vec{}, 1)) == V(1, -1) }, 1.0 / 9},
		"a negative weight": {func() bool { return r.Pick([]Num{1, -5, 3}) == 1 }, 0},
	} {
		const draws = 100_000
		r = Stream(1, name)
		hits := 0.0
		for range draws {
			if c.draw() {
				hits++
			}
		}
		if math.Abs(hits/draws-c.want) > 4*math.Sqrt(c.want*(1-c.want)/draws) {
			t.Errorf("%s: %v of draws, want %v", name, hits/draws, c.want)
		}
	}
}

func TestNoChanceDrawsNothing(t *testing.T) {
	r := Rand(7)
	if r.Chance(0); r != 7 {
		t.Error("the stream moved")
	}
}
