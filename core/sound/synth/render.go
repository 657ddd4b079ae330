package synth

import (
	"math"
	"math/rand/v2"
	"time"
)

const (
	echoRepeats = 2
	echoGain    = 0.25
	fadeOut     = 10 * time.Millisecond
	// rumble is the cutoff in hertz below which sound only costs headroom.
	rumble = 70
	// hiss is the cutoff in hertz above which noise tires the ear.
	hiss = 7000
)

// Render makes the effect as mono samples, the same on every call.
// It calls pause after each layer, so that a caller on a single thread can let a frame through.
func (r Recipe) Render(pause func()) []float32 {
	mix := make([]float64, Frames(r.Length()))
	scratch := make([]float64, len(mix))
	random := rand.New(rand.NewPCG(1, 2))
	for _, l := range r.layers {
		start := Frames(l.at)
		for i, x := range l.render(scratch, random) {
			mix[start+i] += x
		}
		pause()
	}
	addEcho(mix, Frames(r.echo))
	highPass.filter(mix, sweep{rumble, rumble}, 0.7)
	lowPass.filter(mix, sweep{hiss, hiss}, 0.7)
	fade := Frames(fadeOut)
	for i := range fade {
		mix[len(mix)-1-i] *= float64(i) / float64(fade)
	}
	normalize(mix, math.Pow(10, r.Peak/20))

	out := make([]float32, len(mix))
	for i, x := range mix {
		out[i] = float32(x)
	}
	return out
}

func (l layer) render(scratch []float64, random *rand.Rand) []float64 {
	out := scratch[:Frames(l.length())]
	l.wave.oscillate(out, l.pitch, random)
	if l.drive > 0 {
		for i, x := range out {
			out[i] = math.Tanh(l.drive * x)
		}
	}
	lowPass.filter(out, l.low, l.q)
	highPass.filter(out, l.high, l.q)
	bandPass.filter(out, l.band, l.q)
	l.applyEnvelope(out)
	// Gains then compare layers as they come out, however much a filter took.
	normalize(out, l.gain)
	return out
}

func (l layer) applyEnvelope(samples []float64) {
	attack := samples[:Frames(l.attack)]
	for i := range attack {
		t := float64(i) / float64(len(attack))
		attack[i] *= t * t * (3 - 2*t)
	}
	// A cubic falls much like a natural decay, and unlike an exponential it reaches zero.
	decay := samples[Frames(l.attack+l.hold):]
	for i := range decay {
		left := 1 - float64(i)/float64(len(decay))
		decay[i] *= left * left * left
	}
	if l.flutter > 0 {
		for i := range samples {
			samples[i] *= 0.65 + 0.35*math.Cos(2*math.Pi*l.flutter*float64(i)/SampleRate)
		}
	}
}

func addEcho(samples []float64, delay int) {
	if delay == 0 {
		return
	}
	for i := delay; i < len(samples); i++ {
		samples[i] += echoGain * samples[i-delay]
	}
}

func normalize(samples []float64, peak float64) {
	var found float64
	for _, x := range samples {
		found = max(found, math.Abs(x))
	}
	for i := range samples {
		samples[i] *= peak / found
	}
}
