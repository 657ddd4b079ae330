package music

import (
	"math"
	"math/bits"
	"sync"
)

const (
	cycleBits   = 10
	cycleLength = 1 << cycleBits
	maxPartials = 32
	// highestPartial is in hertz. It is far enough below half the sample rate that nothing aliases.
	highestPartial = 14000
)

// cycle is one period of a wave, with its first sample repeated at the end.
type cycle [cycleLength + 1]float32

// wavetable holds a wave with 1, 2, 4, 8, 16 and 32 of its partials.
type wavetable [6]cycle

var sine = sync.OnceValue(func() *cycle {
	var c cycle
	for i := range c {
		c[i] = float32(math.Sin(2 * math.Pi * float64(i) / cycleLength))
	}
	return &c
})

// newWavetable sums partials to an RMS of 1. With a tail they go on past the last, falling by that power.
func newWavetable(partials []float64, tail float64) *wavetable {
	var levels [maxPartials]float64
	var power float64
	given := copy(levels[:], partials)
	for n := range levels {
		if n >= given && tail > 0 {
			levels[n] = levels[given-1] * math.Pow(float64(given)/float64(n+1), tail)
		}
		power += levels[n] * levels[n] / 2
	}
	var w wavetable
	var sum cycle
	wave := sine()
	for n, level := range levels {
		scale := float32(level / math.Sqrt(power))
		for i := range sum {
			sum[i] += scale * wave[i*(n+1)%cycleLength]
		}
		if count := uint(n + 1); bits.OnesCount(count) == 1 {
			w[bits.Len(count)-1] = sum
		}
	}
	return &w
}

// fitting returns the richest cycle that can be played at a frequency.
func (w *wavetable) fitting(hertz float64) *cycle {
	return &w[min(max(bits.Len(uint(highestPartial/hertz))-1, 0), len(w)-1)]
}
