package synth

import (
	"math"
	"math/cmplx"
	"slices"
	"testing"
)

func render(t *testing.T, layers string) []float32 {
	t.Helper()
	r, err := Parse(header + layers)
	if err != nil {
		t.Fatal(err)
	}
	return r.Render(func() {})
}

// strength is the mean amplitude of one frequency.
func strength(samples []float32, hertz float64) float64 {
	var sum complex128
	for i, x := range samples {
		sum += cmplx.Rect(float64(x), 2*math.Pi*hertz*float64(i)/SampleRate)
	}
	return 2 * cmplx.Abs(sum) / float64(len(samples))
}

func TestTunedWavesSoundTheirNote(t *testing.T) {
	for _, wave := range []string{"sine", "triangle", "saw", "square", "chime", "metal"} {
		samples := render(t, wave+" pitch=D5 hold=500ms decay=500ms")
		if on, sharp := strength(samples, 587.33), strength(samples, 600); on < 10*sharp {
			t.Errorf("%s: %.4f on the note, %.4f beside it", wave, on, sharp)
		}
	}
}

func TestSweepPassesItsMusicalMiddle(t *testing.T) {
	middle := render(t, "sine pitch=2000>500 hold=990ms decay=8ms")[23760:24240]
	if got := strength(middle, 1000); got < 0.45 {
		t.Errorf("1000 Hz has amplitude %.2f halfway, want about 0.5", got)
	}
}

func TestFiltersKeepTheirBand(t *testing.T) {
	tones := []float64{200, 1000, 5000}
	for filter, kept := range map[string]float64{"low=200": 200, "band=1000 q=5": 1000, "high=5000": 5000} {
		samples := render(t, "noise hold=1s decay=5ms "+filter)
		power := map[float64]float64{}
		for _, hertz := range tones {
			for offset := range 20 {
				power[hertz] += strength(samples[:9600], hertz+5*float64(offset-10))
			}
		}
		for _, hertz := range tones {
			if hertz != kept && power[hertz] > power[kept]/5 {
				t.Errorf("%s passes %v Hz: %v", filter, hertz, power)
			}
		}
	}
}

func TestSawHardlyAliases(t *testing.T) {
	// The 15th harmonic of 3100 Hz would fold down to 1500 Hz, at a fifteenth of the fundamental.
	samples := render(t, "saw pitch=3100 hold=500ms decay=500ms")
	if ratio := strength(samples, 1500) / strength(samples, 3100); ratio > 0.001 {
		t.Errorf("the alias is %.4f of the fundamental", ratio)
	}
}

func TestLayerWaitsForItsOffset(t *testing.T) {
	samples := render(t, "noise at=100ms decay=50ms")
	if first := slices.IndexFunc(samples, func(x float32) bool { return x != 0 }); first != 4801 {
		t.Errorf("the sound starts at sample %d", first)
	}
}

func TestRenderPausesAfterEachLayer(t *testing.T) {
	r, err := Parse(header + "sine pitch=D5,A5 decay=20ms\nnoise decay=20ms")
	if err != nil {
		t.Fatal(err)
	}
	pauses := 0
	if a, b := r.Render(func() { pauses++ }), r.Render(func() {}); pauses != 3 || !slices.Equal(a, b) {
		t.Errorf("%d pauses, want 3; the same twice: %v", pauses, slices.Equal(a, b))
	}
}
