package music

import (
	"math"

	"cindercrown/core/sound/synth"
)

const (
	// inaudible is the share of its full level at which a dying voice is freed.
	inaudible = 0.004
	// fall makes a decay or a release lose 40 dB in its time.
	fall = 4.6

	vibratoRate = 5.3 / synth.SampleRate
	// vibratoOnset is how long vibrato takes to reach its depth, so that short notes stay straight.
	vibratoOnset = synth.SampleRate / 2
	perCent      = math.Ln2 / 1200
	// highestCutoff is in radians a frame: about 6 kHz.
	highestCutoff = 0.8
)

// voice is a tone or a drum stroke that is sounding. The zero value is free.
type voice struct {
	part        *part
	left, right float32
	age         int // in frames

	tone          *tone // nil for a drum
	cycle         *cycle
	held          int
	speed         float64 // cycles a frame
	phase         uint32
	level         float64 // of the envelope
	first, second float32 // the poles of the filter
}

func newVoice(n *note, t *tone, force float64) voice {
	v := voice{part: n.part, tone: t, held: int(n.frames)}
	gain, pan := n.part.gain*force, n.part.pan
	if t != nil {
		hertz := n.pitch.Hertz() * t.ratio * (1 + t.detune*perCent)
		v.cycle, v.speed = t.waves.fitting(hertz), hertz/synth.SampleRate
		gain, pan = gain*t.gain, min(max(pan+t.pan, -1), 1)
	}
	v.left, v.right = float32(gain*math.Sqrt(1-pan)), float32(gain*math.Sqrt(1+pan))
	return v
}

// addTo mixes the next few frames, while its layer's gain goes from one value to another.
func (v *voice) addTo(out []synth.Frame, from, to float32) {
	var ended bool
	if v.tone == nil {
		ended = v.strike(out, from, to)
	} else {
		ended = v.sing(out, from, to)
	}
	if v.age += len(out); ended {
		*v = voice{}
	}
}

func (v *voice) strike(out []synth.Frame, gain, to float32) (ended bool) {
	stroke, slope := v.part.stroke[v.age:], (to-gain)/float32(len(out))
	for i, x := range stroke[:min(len(out), len(stroke))] {
		out[i].Left += x * gain * v.left
		out[i].Right += x * gain * v.right
		gain += slope
	}
	return len(stroke) <= len(out)
}

func (v *voice) sing(out []synth.Frame, from, to float32) (ended bool) {
	t := v.tone
	gain := from * float32(v.level)
	ended = v.advanceEnvelope(float64(len(out)))
	if from == 0 && to == 0 {
		return ended
	}
	slope := (to*float32(v.level) - gain) / float32(len(out))
	sway := float64(sine()[int(float64(v.age)*vibratoRate*cycleLength)%cycleLength])
	bend := 1 + t.vibrato*perCent*sway*min(1, float64(v.age)/vibratoOnset)
	step := uint32(int64(v.speed * bend * (1 << 32)))
	cutoff := min(2*math.Pi*v.speed*(t.mellow+(t.bright-t.mellow)*v.level), highestCutoff)
	follow := float32(cutoff / (1 + cutoff/2))

	const fractionBits = 32 - cycleBits
	wave, phase, first, second, left, right := v.cycle, v.phase, v.first, v.second, v.left, v.right
	for i := range out {
		at, between := phase>>fractionBits, float32(int32(phase&(1<<fractionBits-1)))/(1<<fractionBits)
		first += follow * (wave[at] + (wave[at+1]-wave[at])*between - first)
		second += follow * (first - second)
		x := second * gain
		out[i].Left += x * left
		out[i].Right += x * right
		phase += step
		gain += slope
	}
	v.phase, v.first, v.second = phase, first, second
	return ended
}

func (v *voice) advanceEnvelope(frames float64) (ended bool) {
	t := v.tone
	switch {
	case v.age >= v.held:
		v.level /= 1 + fall*frames/t.release
	case float64(v.age) < t.attack:
		v.level = min(1, v.level+frames/t.attack)
		return false
	default:
		v.level = t.sustain + (v.level-t.sustain)/(1+fall*frames/t.decay)
	}
	if v.level < inaudible {
		v.level = 0
	}
	return v.level == 0
}
