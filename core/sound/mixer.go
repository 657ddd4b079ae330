package sound

import (
	"math"
	"math/rand/v2"
	"sync"

	"cindercrown/core/sound/synth"
)

const (
	maxVoices   = 16
	blockFrames = 256
	// panWidth keeps some of every sound in both ears, and in a phone's one good speaker.
	panWidth = 0.7
	// gapJitter stretches gaps at random: evenly spaced repeats sound like a motor.
	gapJitter = 0.5
)

type frame struct{ left, right float32 }

type block [blockFrames]frame

// mixer sums the playing sounds. Its methods are safe from any goroutine.
type mixer struct {
	mu      sync.Mutex
	clips   map[string]*clip
	voices  [maxVoices]voice
	fading  [maxVoices]voice // voices that were cut short get one more block, to end without a click
	limiter limiter
	random  *rand.Rand
	clock   int64 // frames mixed so far
	volume  float32
	paused  bool
}

func newMixer() *mixer {
	return &mixer{clips: map[string]*clip{}, random: rand.New(rand.NewPCG(1, 2)), volume: 1}
}

func (m *mixer) add(name string, recipe synth.Recipe, samples []float32) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.clips[name] = &clip{Recipe: recipe, samples: samples}
}

func (m *mixer) play(name string, pan float32) {
	m.mu.Lock()
	defer m.mu.Unlock()
	c := m.clips[name]
	if c == nil || m.paused || m.clock < c.next {
		return
	}
	slot, ok := m.slotFor(c.Priority)
	if !ok {
		return
	}
	m.release(slot)
	c.next = m.clock + int64(float64(synth.Frames(c.Gap))*(1+gapJitter*m.random.Float64()))
	semitones := c.Steps[m.random.IntN(len(c.Steps))] + c.Vary/100*(2*m.random.Float64()-1)
	// Equal power: a sound is as loud at the side as in the middle, where it is at its recipe's peak.
	right, left := math.Sincos((1 + panWidth*float64(clamp(pan, -1, 1))) * math.Pi / 4)
	m.voices[slot] = voice{
		clip:  c,
		speed: math.Exp2(semitones / 12),
		left:  float32(math.Sqrt2 * left),
		right: float32(math.Sqrt2 * right),
	}
}

// slotFor finds a free voice, or else the one missed least, unless that outranks the newcomer.
func (m *mixer) slotFor(priority int) (slot int, ok bool) {
	for i := range m.voices {
		if m.voices[i].clip == nil {
			return i, true
		}
		if m.voices[i].yieldsBefore(&m.voices[slot]) {
			slot = i
		}
	}
	return slot, m.voices[slot].clip.Priority <= priority
}

func (m *mixer) release(slot int) {
	if m.voices[slot].position > 0 {
		m.fading[slot] = m.voices[slot]
	}
	m.voices[slot] = voice{}
}

func (m *mixer) setVolume(v float32) {
	m.mu.Lock()
	defer m.mu.Unlock()
	v = clamp(v, 0, 1)
	m.volume = v * v // so that a slider feels even along its length
}

// setPaused ends every voice on pausing, so that nothing stale plays on return.
func (m *mixer) setPaused(paused bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.paused = paused
	if paused {
		for slot := range m.voices {
			m.release(slot)
		}
	}
}

func (m *mixer) isPaused() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.paused
}

// mix writes the next block.
func (m *mixer) mix(out *block) {
	m.mu.Lock()
	defer m.mu.Unlock()
	*out = block{}
	for i := range m.voices {
		m.voices[i].addTo(out, 1)
		m.fading[i].addTo(out, 0)
		m.fading[i] = voice{}
	}
	m.limiter.process(out, m.volume)
	m.clock += blockFrames
}

// clamp takes NaN as zero: in the limiter's state it would silence the game for good.
func clamp(x, lo, hi float32) float32 {
	if math.IsNaN(float64(x)) {
		return 0
	}
	return min(max(x, lo), hi)
}
