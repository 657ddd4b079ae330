package sound

import (
	"math"
	"math/rand/v2"
	"sync"

	"cindercrown/core/sound/music"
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

type block [blockFrames]synth.Frame

// ramp scales the block by a gain that goes from one value to another.
func (b *block) ramp(from, to float32) {
	slope := (to - from) / blockFrames
	for i := range b {
		gain := from + slope*float32(i)
		b[i].Left *= gain
		b[i].Right *= gain
	}
}

type volumes struct{ music, effects float32 }

// mixer sums the playing sounds and the music. Its methods are safe from any goroutine.
type mixer struct {
	mu      sync.Mutex
	clips   map[string]*clip
	voices  [maxVoices]voice
	fading  [maxVoices]voice // voices that were cut short get one more block, to end without a click
	jukebox jukebox
	limiter limiter
	random  *rand.Rand
	clock   int64 // frames mixed so far
	volume  volumes
	reached volumes // where the last block ended
	paused  bool
}

func newMixer() *mixer {
	return &mixer{clips: map[string]*clip{}, random: rand.New(rand.NewPCG(1, 2)), volume: volumes{1, 1}}
}

func (m *mixer) add(name string, recipe synth.Recipe, samples []float32) {
	c := newClip(recipe, samples)
	m.mu.Lock()
	defer m.mu.Unlock()
	m.clips[name] = c
}

func (m *mixer) setScores(scores map[string]*music.Score) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.jukebox.scores = scores
}

func (m *mixer) setMusic(piece string, layers int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.jukebox.piece, m.jukebox.layers = piece, max(layers, 1)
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

func (m *mixer) setVolumes(v volumes) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.volume = volumes{taper(v.music), taper(v.effects)}
}

// taper makes a slider feel even along its length.
func taper(position float32) float32 {
	position = clamp(position, 0, 1)
	return position * position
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
	volume := m.volume
	if m.paused {
		volume.music = 0
	}
	out.ramp(m.reached.effects, volume.effects)
	if m.reached.music > 0 || volume.music > 0 { // unheard, it keeps its place and costs nothing
		m.jukebox.addTo(out, m.reached.music, volume.music)
	}
	m.reached = volume
	m.limiter.process(out)
	m.clock += blockFrames
}

// clamp takes NaN as zero: in the limiter's state it would silence the game for good.
func clamp(x, lo, hi float32) float32 {
	if math.IsNaN(float64(x)) {
		return 0
	}
	return min(max(x, lo), hi)
}
