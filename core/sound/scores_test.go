package sound

import (
	"maps"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"cindercrown/assets"
	"cindercrown/core/sound/music"
	"cindercrown/core/sound/synth"
)

var readAllScores = sync.OnceValues(func() (map[string]*music.Score, error) { return readScores(assets.Music, func() {}) })

// shippedScores returns the game's pieces and their names in order.
func shippedScores(t testing.TB) (map[string]*music.Score, []string) {
	t.Helper()
	scores, err := readAllScores()
	if err != nil {
		t.Fatal(err)
	}
	return scores, slices.Sorted(maps.Keys(scores))
}

func perform(score *music.Score, layers, frames int) []synth.Frame {
	var p music.Player
	p.Start(score, layers)
	out := make([]synth.Frame, frames)
	p.Play(out, layers)
	return out
}

// sharpest is the greatest bend of the wave within 5 ms of a frame, which is how a click shows.
func sharpest(samples []float32, at int) (bend float64) {
	for i := at - 240; i < at+240; i++ {
		bend = max(bend, math.Abs(float64(samples[i-1]-2*samples[i]+samples[i+1])))
	}
	return bend
}

func TestEveryPieceIsClean(t *testing.T) {
	scores, names := shippedScores(t)
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := scores[name]
			full := perform(s, music.Layers, s.Frames+s.BarFrames)
			keep(t, "music_"+name, full)
			left := channels(full)[0]
			_, _, mean := levels(left)
			level, peak := loudness(full), decibels(truePeak(full))

			var low, high, bend float64
			bars, softest := s.Frames/s.BarFrames, 0.0
			for at := s.BarFrames; at < s.Frames; at += s.BarFrames {
				l, h := shares(left[at+s.BarFrames/2:])
				low, high = low+l/float64(bars-1), high+h/float64(bars-1)
				bend, softest = max(bend, sharpest(left, at)), min(softest, loudness(full[at:at+s.BarFrames])-level)
			}
			seamBend, seamStep := sharpest(left, s.Frames)/bend, loudness(full[s.Frames:])-loudness(full[s.Frames-s.BarFrames:s.Frames])

			var opening [music.Layers]float64
			for i := range opening {
				opening[i] = loudness(perform(s, i+1, 2*s.BarFrames))
			}
			seconds := s.Frames / synth.SampleRate
			t.Logf("%-10s %d s  %.1f LUFS  true peak %5.1f dB  dc %8.1e  low %2.0f%%  high %.1f%%  seam %+.1f dB, bend %.2f  by layer %.1f",
				name, seconds, level, peak, mean, 100*low, 100*high, seamStep, seamBend, opening)
			expectNone(t, name, map[string]bool{
				"repeats within 30 s":             seconds >= 30,
				"is outside -28 to -25 LUFS":      level > -28 && level < -25,
				"is outside -35 to -32 LUFS calm": opening[0] > -35 && opening[0] < -32,
				"does not grow with its layers":   slices.IsSorted(opening[:]) && opening[music.Layers-1] > opening[0]+4,
				"has a gap":                       softest > -4,
				"leaves the effects no headroom":  peak < -6,
				"has a DC offset":                 math.Abs(mean) < 1e-4,
				"clicks at its seam":              seamBend < 1.5,
				"jumps in level at its seam":      math.Abs(seamStep) < 3,
				"is too low for a phone":          low < 0.5,
				"is shrill":                       high < 0.05,
				"is not found by its name":        HasMusic(name),
			})
		})
	}
}

func TestBadScoreIsNamed(t *testing.T) {
	_, err := readScores(fstest.MapFS{bandFile: {}, "music/oops.score": {Data: []byte("\nmusic loud=yes")}}, func() {})
	if err == nil || !strings.Contains(err.Error(), "oops.score: line 2") {
		t.Errorf("got %v", err)
	}
}
