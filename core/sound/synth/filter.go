package synth

import (
	"math"
	"slices"
)

type response int

const (
	lowPass response = iota
	highPass
	bandPass
)

// retune is how many samples share one cutoff: a tangent for each would be most of the work.
const retune = 16

// filter applies a two-pole state-variable filter, which stays stable while its cutoff moves.
func (r response) filter(samples []float64, cutoff sweep, q float64) {
	if cutoff == (sweep{}) {
		return
	}
	hertz, glide := cutoff.from, cutoff.ratio(len(samples)/retune+1)
	var bandState, lowState float64
	for chunk := range slices.Chunk(samples, retune) {
		g := math.Tan(math.Pi * hertz / SampleRate)
		feedback := g + 1/q
		scale := 1 / (1 + g*feedback)
		for i, x := range chunk {
			high := (x - feedback*bandState - lowState) * scale
			band := g*high + bandState
			low := g*band + lowState
			bandState, lowState = band+g*high, low+g*band
			chunk[i] = [...]float64{lowPass: low, highPass: high, bandPass: band}[r]
		}
		hertz *= glide
	}
}
