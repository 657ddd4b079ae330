package sound

import (
	"math"

	"cindercrown/core/sound/synth"
)

// clip is a rendered sound, kept in 16 bits to halve its memory.
type clip struct {
	synth.Recipe
	samples []int16
	unit    float32 // the value of a sample of 1
	next    int64   // the mixer's clock when its gap ends
}

func newClip(recipe synth.Recipe, samples []float32) *clip {
	c := &clip{Recipe: recipe, samples: make([]int16, len(samples))}
	for _, x := range samples {
		c.unit = max(c.unit, x/math.MaxInt16, -x/math.MaxInt16)
	}
	for i, x := range samples {
		c.samples[i] = int16(math.Round(float64(x / c.unit)))
	}
	return c
}

// voice is one play of a clip. The zero value is free.
type voice struct {
	clip        *clip
	position    float64 // in samples of the clip
	speed       float64
	left, right float32
}

// addTo mixes the voice's next block, fading from full level to endLevel, and frees it at its end.
func (v *voice) addTo(out *block, endLevel float32) {
	if v.clip == nil {
		return
	}
	samples, unit := v.clip.samples, v.clip.unit
	slope := (endLevel - 1) / blockFrames
	for i := range out {
		at := int(v.position)
		if at+1 >= len(samples) {
			*v = voice{}
			return
		}
		x, next := float32(samples[at]), float32(samples[at+1])
		x += (next - x) * float32(v.position-float64(at))
		x *= unit * (1 + slope*float32(i))
		out[i].Left += x * v.left
		out[i].Right += x * v.right
		v.position += v.speed
	}
}

// yieldsBefore reports whether v is missed less than w: it matters less, or is nearer its end.
func (v *voice) yieldsBefore(w *voice) bool {
	if v.clip.Priority != w.clip.Priority {
		return v.clip.Priority < w.clip.Priority
	}
	return v.remaining() < w.remaining()
}

func (v *voice) remaining() float64 { return float64(len(v.clip.samples)) - v.position }
