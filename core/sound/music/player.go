package music

import "cindercrown/core/sound/synth"

const (
	maxVoices = 64
	// stride is how many frames share one reckoning of envelopes, filters and vibrato.
	stride = 128
	// A layer comes in faster than it leaves. These are shares of its gain for each frame.
	layerRise, layerFall = 1 / (0.8 * synth.SampleRate), 1 / (2.0 * synth.SampleRate)
	// unevenness is how much softer than written a note may be, as from a hand.
	unevenness = 0.15
)

// Player plays a score round and round. Notes ring on over the end, so there is no seam to hide.
// It never allocates.
type Player struct {
	score  *Score
	frame  int // within the score
	next   int // the first note not yet begun
	gains  [Layers]float32
	voices [maxVoices]voice
	reverb reverb
	random uint32
}

// Start begins a score from the top, with some layers already in.
func (p *Player) Start(s *Score, layers int) {
	*p = Player{score: s}
	for i := range min(layers, Layers) {
		p.gains[i] = 1
	}
}

// Play overwrites out with the next frames, fading towards so many layers.
func (p *Player) Play(out []synth.Frame, layers int) {
	clear(out)
	for left := out; len(left) > 0; {
		frames := min(len(left), stride, p.beginNotes(layers))
		p.mix(left[:frames], layers)
		left = left[frames:]
		if p.frame += frames; p.frame == p.score.Frames {
			p.frame, p.next = 0, 0
		}
	}
	p.reverb.addTo(out, p.score.room)
}

// beginNotes starts the notes that are due, and returns the frames until there is more to do.
func (p *Player) beginNotes(layers int) (wait int) {
	for ; p.next < len(p.score.notes); p.next++ {
		n := &p.score.notes[p.next]
		if int(n.start) > p.frame {
			return int(n.start) - p.frame
		}
		if n.part.layer < layers || p.gains[n.part.layer] > 0 {
			p.begin(n)
		}
	}
	return p.score.Frames - p.frame
}

func (p *Player) begin(n *note) {
	force := float64(n.force) * (1 - unevenness*float64(p.roll())/(1<<32))
	if n.part.stroke != nil {
		p.admit(newVoice(n, nil, force))
	}
	for _, t := range n.part.tones {
		v := newVoice(n, t, force)
		if t.detune != 0 {
			v.phase = p.roll() // or every note would beat against its twin in the same way
		}
		p.admit(v)
	}
}

// admit drops the voice if none is free.
func (p *Player) admit(v voice) {
	for i := range p.voices {
		if p.voices[i].part == nil {
			p.voices[i] = v
			return
		}
	}
}

func (p *Player) roll() uint32 {
	p.random = p.random*1664525 + 1013904223
	return p.random
}

func (p *Player) mix(out []synth.Frame, layers int) {
	before, frames := p.gains, float32(len(out))
	for i, gain := range before {
		if i < layers {
			p.gains[i] = min(1, gain+frames*layerRise)
		} else {
			p.gains[i] = max(0, gain-frames*layerFall)
		}
	}
	for i := range p.voices {
		if v := &p.voices[i]; v.part != nil {
			v.addTo(out, before[v.part.layer], p.gains[v.part.layer])
		}
	}
}
