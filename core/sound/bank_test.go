package sound

import (
	"maps"
	"math"
	"math/cmplx"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"cindercrown/assets"
	"cindercrown/core/sound/synth"
)

type rendered struct {
	synth.Recipe
	samples []float32
}

var renderAll = sync.OnceValues(func() (map[string]rendered, error) {
	recipes, err := readRecipes(assets.Sounds)
	clips := map[string]rendered{}
	for _, r := range recipes {
		clips[r.name] = rendered{Recipe: r.Recipe, samples: r.Render(func() {})}
	}
	return clips, err
})

// shipped returns the game's sounds and their names in order.
func shipped(t testing.TB) (map[string]rendered, []string) {
	t.Helper()
	clips, err := renderAll()
	if err != nil {
		t.Fatal(err)
	}
	return clips, slices.Sorted(maps.Keys(clips))
}

func decibels(amplitude float64) float64 { return 20 * math.Log10(amplitude) }

func levels(samples []float32) (peak, rms, mean float64) {
	for _, s := range samples {
		x := float64(s)
		peak, rms, mean = max(peak, math.Abs(x)), rms+x*x, mean+x
	}
	n := float64(len(samples))
	return peak, math.Sqrt(rms / n), mean / n
}

// spectrum is a radix-2 Fourier transform.
func spectrum(x []complex128) {
	half := len(x) / 2
	if half == 0 {
		return
	}
	for i := range half {
		a, b := x[i], x[i+half]
		x[i], x[i+half] = a+b, (a-b)*cmplx.Rect(1, -math.Pi*float64(i)/float64(half))
	}
	even, odd := slices.Clone(x[:half]), slices.Clone(x[half:])
	spectrum(even)
	spectrum(odd)
	for i := range half {
		x[2*i], x[2*i+1] = even[i], odd[i]
	}
}

// shares gives the part of the energy in the first third of a second that is below 300 Hz, where
// a phone is mute, and above 4 kHz, where it is shrill.
func shares(samples []float32) (low, high float64) {
	x := make([]complex128, 1<<14)
	for i := range min(len(x), len(samples)) {
		x[i] = complex(float64(samples[i]), 0)
	}
	spectrum(x)
	var total float64
	for bin, c := range x[:len(x)/2] {
		energy := real(c)*real(c) + imag(c)*imag(c)
		total += energy
		if hertz := bin * synth.SampleRate / len(x); hertz < 300 {
			low += energy
		} else if hertz > 4000 {
			high += energy
		}
	}
	return low / total, high / total
}

// loudest is the loudness of the loudest tenth of a second.
func loudest(frames []synth.Frame) float64 {
	const window = synth.SampleRate / 10
	padded, level := slices.Concat(frames, make([]synth.Frame, window)), math.Inf(-1)
	for at := 0; at < len(frames); at += window / 2 {
		level = max(level, loudness(padded[at:at+window]))
	}
	return level
}

func TestEverySoundIsClean(t *testing.T) {
	clips, names := shipped(t)
	for _, name := range names {
		c := clips[name]
		peak, rms, mean := levels(c.samples)
		start, _, _ := levels(c.samples[:4])
		end, _, _ := levels(c.samples[len(c.samples)-48:])
		low, high := shares(c.samples)
		keep(t, name, centred(c.samples))
		level := loudest(centred(c.samples))
		t.Logf("%-13s %6v  peak %5.1f dB  %5.1f LUFS  dc %8.1e  low %2.0f%%  high %4.1f%%",
			name, c.Length(), decibels(peak), level, mean, 100*low, 100*high)
		expectNone(t, name, map[string]bool{
			"misses its peak":            math.Abs(decibels(peak)-c.Peak) < 0.01,
			"is all spike, no body":      decibels(peak/rms) < 22,
			"is outside -33 to -12 LUFS": level > -33 && level < -12,
			"has a DC offset":            math.Abs(mean) < 1e-4,
			"starts with a click":        c.samples[0] == 0 && start < peak/100,
			"ends with a click":          end < peak/1000,
			"is too low for a phone":     low < 0.5,
			"is shrill":                  high < 0.1,
			"is not found by its name":   Has(name),
		})
	}
}

// expectNone reports each fault that a sound is not free of.
func expectNone(t *testing.T, name string, freeOf map[string]bool) {
	t.Helper()
	for fault, free := range freeOf {
		if !free {
			t.Errorf("%s %s", name, fault)
		}
	}
}

func TestFrequentSoundsAreShortAndSoft(t *testing.T) {
	clips, _ := shipped(t)
	for _, name := range []string{"bow", "hit", "hit_fire", "hit_poison", "hit_holy", "hit_void", "kill", "die_orc", "gem"} {
		c := clips[name]
		if _, high := shares(c.samples); c.Length() > 170*time.Millisecond || c.Peak > -15 || high > 0.005 {
			t.Errorf("%s lasts %v, peaks at %v dB and has %.3f of its energy above 4 kHz", name, c.Length(), c.Peak, high)
		}
	}
}

func TestHas(t *testing.T) {
	for name, want := range map[string]bool{"hurt": true, "": false, "Hurt": false, "../sounds/hurt": false} {
		if Has(name) != want {
			t.Errorf("Has(%q) = %v", name, !want)
		}
	}
}

func TestBadRecipeIsNamed(t *testing.T) {
	_, err := readRecipes(fstest.MapFS{"sounds/oops.sound": {Data: []byte("\nsound loud=yes")}})
	if err == nil || !strings.Contains(err.Error(), "oops.sound: line 2") {
		t.Errorf("got %v", err)
	}
}
