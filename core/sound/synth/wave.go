package synth

import (
	"math"
	"math/rand/v2"
)

type wave int

const (
	sine wave = iota
	triangle
	saw
	square
	chime
	metal
	noise
)

var waves = map[string]wave{
	"sine": sine, "triangle": triangle, "saw": saw, "square": square,
	"chime": chime, "metal": metal, "noise": noise,
}

// oscillate fills out with the wave.
func (w wave) oscillate(out []float64, pitch sweep, random *rand.Rand) {
	if w == noise {
		for i := range out {
			out[i] = 2*random.Float64() - 1
		}
		return
	}
	step, glide := pitch.from/SampleRate, pitch.ratio(len(out))
	// Struck things lose their overtones before their fundamental.
	bright, dulling := 1.0, math.Exp(-4/float64(len(out)))
	var cycles float64
	for i := range out {
		out[i] = w.sample(cycles, step, bright)
		cycles += step
		step *= glide
		bright *= dulling
	}
}

func (w wave) sample(cycles, step, bright float64) float64 {
	angle := 2 * math.Pi * cycles
	switch w {
	case triangle:
		return 1 - 4*math.Abs(fraction(cycles+0.25)-0.5)
	case saw:
		return ramp(cycles, step)
	case square:
		return ramp(cycles, step) - ramp(cycles+0.5, step)
	case chime: // a whole ratio keeps the overtones in tune
		return math.Sin(angle + 0.9*bright*math.Sin(2*angle))
	case metal: // and any other makes them clang
		return math.Sin(angle + 1.6*bright*math.Sin(1.41*angle))
	default:
		return math.Sin(angle)
	}
}

// ramp is a sawtooth whose edge is rounded over two samples, so that it hardly aliases.
func ramp(cycles, step float64) float64 {
	phase := fraction(cycles)
	after, before := max(0, 1-phase/step), max(0, 1-(1-phase)/step)
	return 2*phase - 1 + after*after - before*before
}

func fraction(x float64) float64 { return x - math.Floor(x) }

// ratio is the factor for each of n equal musical steps along the sweep.
func (s sweep) ratio(n int) float64 { return math.Pow(s.to/s.from, 1/float64(n)) }
