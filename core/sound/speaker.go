// Package sound plays the game's effects and music, synthesized from recipes and mixed into one stream.
// It drives oto directly, because through ebiten/audio a missing device ends the game.
package sound

import "sync"

// Speaker plays sounds by name. Its methods are safe from any goroutine and never wait for the
// device. A nil Speaker is valid and silent.
type Speaker struct {
	mixer *mixer
	wake  chan struct{} // tells the device's goroutine that the mixer was paused or resumed
}

// Open returns the speaker at once, and opens the device in the background. Plays are dropped
// until it is ready, and for good if there is none. Every call returns the same Speaker, since a
// process can open the device only once.
func Open() *Speaker { return shared() }

var shared = sync.OnceValue(func() *Speaker {
	s := newSpeaker()
	go s.run()
	return s
})

func newSpeaker() *Speaker { return &Speaker{mixer: newMixer(), wake: make(chan struct{}, 1)} }

// Play starts a sound, panned from -1 (left) to 1 (right). An unknown name is ignored.
func (s *Speaker) Play(name string, pan float32) {
	if s != nil {
		s.mixer.play(name, pan)
	}
}

// Music asks for a piece, with 1 to [music.Layers] of its layers, and may be called every tick.
// Changes fade. An unknown name, such as "", asks for silence.
func (s *Speaker) Music(piece string, layers int) {
	if s != nil {
		s.mixer.setMusic(piece, layers)
	}
}

// SetVolumes takes the positions of two sliders, from 0 to 1. Both start at 1.
func (s *Speaker) SetVolumes(music, effects float32) {
	if s != nil {
		s.mixer.setVolumes(volumes{music, effects})
	}
}

// Suspend ends every sound, holds the music and stops the device, for when the app leaves the foreground.
// Plays are dropped until Resume.
func (s *Speaker) Suspend() { s.setPaused(true) }

// Resume undoes Suspend.
func (s *Speaker) Resume() { s.setPaused(false) }

func (s *Speaker) setPaused(paused bool) {
	if s == nil {
		return
	}
	s.mixer.setPaused(paused)
	select {
	case s.wake <- struct{}{}:
	default: // a pending wake reads the latest state
	}
}
