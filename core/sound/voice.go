package sound

import "cindercrown/core/sound/synth"

// clip is a rendered sound.
type clip struct {
	synth.Recipe
	samples []float32
	next    int64 // the mixer's clock when its gap ends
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
	samples := v.clip.samples
	slope := (endLevel - 1) / blockFrames
	for i := range out {
		at := int(v.position)
		if at+1 >= len(samples) {
			*v = voice{}
			return
		}
		x := samples[at] + (samples[at+1]-samples[at])*float32(v.position-float64(at))
		x *= 1 + slope*float32(i)
		out[i].left += x * v.left
		out[i].right += x * v.right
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
