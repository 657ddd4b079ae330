package sound

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"cindercrown/core/sound/synth"
)

const blocksPerSecond = synth.SampleRate / blockFrames

func loadedSpeaker(t testing.TB) *Speaker {
	t.Helper()
	s := newSpeaker()
	clips, _ := shipped(t)
	for name, c := range clips {
		s.mixer.add(name, c.Recipe, c.samples)
	}
	scores, _ := shippedScores(t)
	s.mixer.setScores(scores)
	return s
}

// addPlateau adds a sound that rises slowly to a level and stays, so any jump is the mixer's.
func addPlateau(s *Speaker, name string, level float32, priority int) {
	samples := make([]float32, synth.SampleRate)
	for i := range samples {
		samples[i] = level * min(1, float32(i)/1000)
	}
	s.mixer.add(name, synth.Recipe{Priority: priority, Steps: []float64{0}}, samples)
}

func record(s *Speaker, blocks int) (left, right []float32) {
	var b block
	for range blocks {
		s.mixer.mix(&b)
		for _, f := range b {
			left, right = append(left, f.Left), append(right, f.Right)
		}
	}
	return left, right
}

func biggestStep(samples []float32) (step float64) {
	for i := range len(samples) - 1 {
		step = max(step, math.Abs(float64(samples[i+1]-samples[i])))
	}
	return step
}

// starts plays a sound and returns its voice, if it got one.
func starts(s *Speaker, name string) (voice, bool) {
	s.Play(name, 0)
	for _, v := range s.mixer.voices {
		if v.clip == s.mixer.clips[name] && v.position == 0 {
			return v, true
		}
	}
	return voice{}, false
}

func TestStormNeverClipsAndHurtAlwaysPlays(t *testing.T) {
	s := loadedSpeaker(t)
	_, names := shipped(t)
	names = slices.DeleteFunc(names, func(name string) bool { return name == "hurt" })
	random := rand.New(rand.NewPCG(3, 4))
	var loudest float64
	for i := range 10 * blocksPerSecond {
		if i%50 == 0 {
			if _, ok := starts(s, "hurt"); !ok {
				t.Fatalf("hurt was crowded out in block %d", i)
			}
		}
		for _, name := range names {
			s.Play(name, 2*random.Float32()-1)
		}
		playing := slices.ContainsFunc(s.mixer.voices[:], func(v voice) bool { return v.clip == s.mixer.clips["hurt"] })
		if i%50 < 40 && !playing {
			t.Fatalf("hurt was cut short in block %d", i)
		}
		left, right := record(s, 1)
		peak, _, _ := levels(append(left, right...))
		loudest = max(loudest, peak)
	}
	if !(math.Abs(loudest-ceiling) < 0.01 && loudest < ceiling+1e-5) {
		t.Errorf("the mix peaks at %v, want it held at %v", loudest, ceiling)
	}
}

func TestLimiterTurnsDownSmoothlyAndRecovers(t *testing.T) {
	s := newSpeaker()
	addPlateau(s, "quiet", 0.2, 0)
	burst := make([]float32, 4801)
	for i := range burst {
		burst[i] = 8 * float32(math.Sin(2*math.Pi*float64(i)/480))
	}
	s.mixer.add("burst", synth.Recipe{Steps: []float64{0}}, burst)
	s.Play("quiet", 0)
	record(s, 10)
	s.Play("burst", 0)
	left, _ := record(s, 170)
	if peak, _, _ := levels(left); peak > ceiling+1e-5 || biggestStep(left) > 0.02 {
		t.Errorf("peak %v, biggest step %v", peak, biggestStep(left))
	}
	if last := left[len(left)-1]; last < 0.198 {
		t.Errorf("the level came back to %v, want 0.2", last)
	}
}

func TestRepeatsKeepTheirGapAndVary(t *testing.T) {
	s := loadedSpeaker(t)
	hit := s.mixer.clips["hit"]
	var times []int64
	var cents []float64
	for range 5 * blocksPerSecond {
		if v, ok := starts(s, "hit"); ok {
			times, cents = append(times, s.mixer.clock), append(cents, 1200*math.Log2(v.speed))
		}
		record(s, 1)
	}
	for i := range len(times) - 1 {
		if gap, least := times[i+1]-times[i], int64(synth.Frames(hit.Gap)); gap < least || gap > 2*least {
			t.Errorf("a gap of %d frames, where the recipe asks for %d", gap, least)
		}
	}
	if lo, hi := slices.Min(cents), slices.Max(cents); lo < -hit.Vary || hi > hit.Vary || hi-lo < hit.Vary {
		t.Errorf("pitch ranges from %.0f to %.0f cents", lo, hi)
	}
}

func TestStolenVoicesFadeOut(t *testing.T) {
	s := newSpeaker()
	addPlateau(s, "lesser", 0.05, 0)
	addPlateau(s, "greater", -0.01, 1)
	for range maxVoices {
		s.Play("lesser", 0)
	}
	before, _ := record(s, 10)
	for range 2 * maxVoices {
		s.Play("greater", 0)
	}
	s.Play("lesser", 0) // outranked
	after, _ := record(s, 10)
	if step := biggestStep(append(before, after...)); step > 0.005 {
		t.Errorf("a click of %v", step)
	}
	if got := float64(after[len(after)-1]); math.Abs(got+0.01*maxVoices) > 1e-4 {
		t.Errorf("the mix settles at %v, want only the greater sound in every voice", got)
	}
}

func TestPanAndVolume(t *testing.T) {
	nan := float32(math.NaN())
	for _, c := range []struct{ pan, volume, left, right float32 }{
		{0, 1, 1, 1}, {-1, 1, 1.375, 0.330}, {1, 1, 0.330, 1.375}, {40, 9, 0.330, 1.375},
		{nan, 0.5, 0.25, 0.25}, {0, 0, 0, 0}, {0, -1, 0, 0}, {0, nan, 0, 0},
	} {
		s := newSpeaker()
		addPlateau(s, "tone", 0.5, 0)
		s.SetVolumes(1, c.volume)
		s.Play("tone", c.pan)
		left, right := record(s, 10)
		l, r := 2*left[2000], 2*right[2000]
		if near := math.Hypot(float64(l-c.left), float64(r-c.right)) < 0.002; !near {
			t.Errorf("%+v: got %v, %v", c, l, r)
		}
	}
}
