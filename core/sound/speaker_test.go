package sound

import (
	"sync"
	"testing"
)

func useEveryMethod(s *Speaker) {
	for range 100 {
		s.Play("hit", 0)
		s.Play("no such sound", 0)
		s.SetVolumes(0.5, 0.5)
		s.Music("title", 2)
		s.Suspend()
		s.Resume()
	}
}

func TestNilSpeakerIsValid(*testing.T) { useEveryMethod(nil) }

func TestSpeakerIsSharedBetweenGoroutines(t *testing.T) {
	s := loadedSpeaker(t)
	var group sync.WaitGroup
	group.Go(func() { useEveryMethod(s) })
	group.Go(func() { useEveryMethod(s) })
	group.Go(func() { record(s, 100) })
	group.Wait()
	if _, ok := starts(s, "tap"); !ok {
		t.Error("the speaker did not resume")
	}
}

func TestNothingStaleAfterResume(t *testing.T) {
	s := loadedSpeaker(t)
	s.Play("roar", 0)
	record(s, 30)
	s.Suspend()
	s.Play("crown", 0)
	s.Resume()
	record(s, 2) // the limiter's block, and the fade
	if left, _ := record(s, 30); biggestStep(left) != 0 {
		t.Error("a sound from before Resume is playing")
	}
}

func TestSynthesizeLoadsEverySound(t *testing.T) {
	s := newSpeaker()
	s.synthesize()
	_, names := shipped(t)
	for _, name := range names {
		s.Suspend() // frees every voice
		s.Resume()
		if _, ok := starts(s, name); !ok {
			t.Errorf("%s does not play", name)
		}
	}
}
