package sound

import (
	"math"
	"runtime"
	"testing"

	"cindercrown/core/sound/music"
	"cindercrown/core/sound/synth"
)

// droning returns a speaker with three pieces, each one held sine, so that any jump is the mixer's.
func droning(t *testing.T) *Speaker {
	t.Helper()
	band, err := music.ParseBand("instrument sine\ntone partials=1 attack=20ms decay=1s sustain=1 release=20ms", func() {})
	if err != nil {
		t.Fatal(err)
	}
	scores := map[string]*music.Score{}
	for _, note := range []string{"A3", "C4", "E4"} {
		scores[note], err = music.Parse("music key=A scale=minor tempo=40 beats=7 room=0\n"+
			"part p on=sine layer=1 level=-20\nsection A Am\np "+note+"\nplay A", band)
		if err != nil {
			t.Fatal(err)
		}
	}
	s := newSpeaker()
	s.mixer.setScores(scores)
	return s
}

// smooth is more than two of those sines move from one sample to the next.
const smooth = 0.01

func rmsOf(samples []float32) float64 {
	_, rms, _ := levels(samples)
	return rms
}

func TestPiecesCrossFadeAtEvenPower(t *testing.T) {
	s := droning(t)
	s.Music("A3", 1)
	record(s, crossfadeBlocks)
	before, _ := record(s, 40)
	s.Music("E4", 1)
	during, _ := record(s, crossfadeBlocks)
	const tenth = synth.SampleRate / 10
	for at := 0; at+tenth < len(during); at += tenth {
		if change := decibels(rmsOf(during[at:at+tenth]) / rmsOf(before)); math.Abs(change) > 0.5 {
			t.Errorf("%.1f dB at frame %d", change, at)
		}
	}
	j := &s.mixer.jukebox
	if step := biggestStep(append(before, during...)); step > smooth || j.decks[0].score != nil || j.decks[1].score != j.scores["E4"] {
		t.Errorf("a step of %v, or the old piece plays on", step)
	}
}

func TestQuickChangesNeverClickAndEndOnTheLast(t *testing.T) {
	s := droning(t)
	var all []float32
	for _, piece := range []string{"A3", "C4", "E4", "A3", "", "no such piece", "C4", "E4"} {
		s.Music(piece, 1)
		left, _ := record(s, 100)
		s.Suspend()
		paused, _ := record(s, 3)
		s.Resume()
		all = append(append(all, left...), paused...)
	}
	if step := biggestStep(all); step > smooth {
		t.Errorf("a click of %v", step)
	}
	record(s, 2*crossfadeBlocks)
	for i := range s.mixer.jukebox.decks {
		if d := &s.mixer.jukebox.decks[i]; d.score != nil && (d.score != s.mixer.jukebox.scores["E4"] || d.fade != crossfadeBlocks) {
			t.Errorf("deck %d is not wholly on the last piece", i)
		}
	}
}

func TestMusicHasItsOwnVolumeAndStops(t *testing.T) {
	level := func(change func(*Speaker)) float64 {
		s := droning(t)
		s.Music("A3", 1)
		record(s, crossfadeBlocks)
		change(s)
		record(s, crossfadeBlocks+2)
		left, _ := record(s, 75)
		return rmsOf(left)
	}
	full := level(func(*Speaker) {})
	for name, c := range map[string]struct {
		change func(*Speaker)
		want   float64
	}{
		"no effects": {func(s *Speaker) { s.SetVolumes(1, 0) }, 1},
		"half":       {func(s *Speaker) { s.SetVolumes(0.5, 1) }, 0.25},
		"none":       {func(s *Speaker) { s.SetVolumes(0, 1) }, 0},
		"no piece":   {func(s *Speaker) { s.Music("", 1) }, 0},
		"suspended":  {(*Speaker).Suspend, 0},
	} {
		if got := level(c.change) / full; !(math.Abs(got-c.want) < 1e-4) {
			t.Errorf("%s: the music is at %v of its level, want %v", name, got, c.want)
		}
	}
}

func TestAStormOverEveryLayerOfEveryPieceNeverClips(t *testing.T) {
	s := loadedSpeaker(t)
	_, sounds := shipped(t)
	_, pieces := shippedScores(t)
	var all []synth.Frame
	var b block
	for _, piece := range pieces {
		s.Music(piece, music.Layers)
		for i := range crossfadeBlocks {
			for j := range sounds {
				s.Play(sounds[(i+j)%len(sounds)], float32(j%3-1))
			}
			s.mixer.mix(&b)
			all = append(all, b[:]...)
		}
	}
	keep(t, "storm", all)
	peak := decibels(truePeak(all))
	t.Logf("storm: %.1f LUFS, true peak %.2f dB", loudness(all), peak)
	if !(peak < -0.8) {
		t.Errorf("the true peak is %.2f dB", peak)
	}
}

func TestEverySoundAndPieceFitsInLittleMemory(t *testing.T) {
	heap := func() float64 {
		var m runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&m)
		return float64(m.HeapAlloc) / 1e6
	}
	before, s := heap(), newSpeaker()
	s.synthesize()
	held := heap() - before
	t.Logf("memory: %.1f MB", held)
	if runtime.KeepAlive(s); held > 9 {
		t.Errorf("the speaker holds %.1f MB", held)
	}
}

// BenchmarkMusic reports the share of one core that each piece takes with every layer in.
func BenchmarkMusic(b *testing.B) {
	scores, names := shippedScores(b)
	for _, name := range names {
		b.Run(name, func(b *testing.B) {
			s := newSpeaker()
			s.mixer.setScores(scores)
			s.Music(name, music.Layers)
			var out block
			for b.Loop() {
				s.mixer.mix(&out)
			}
			b.ReportMetric(100*b.Elapsed().Seconds()*blocksPerSecond/float64(b.N), "%core")
		})
	}
}

func BenchmarkSynthesize(b *testing.B) {
	for b.Loop() {
		newSpeaker().synthesize()
	}
}
