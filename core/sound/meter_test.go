package sound

import (
	"encoding/binary"
	"math"
	"os"
	"path/filepath"
	"testing"

	"cindercrown/core/sound/synth"
)

type biquad struct{ b0, b1, b2, a1, a2, s1, s2 float64 }

func (f *biquad) next(x float64) float64 {
	y := f.b0*x + f.s1
	f.s1, f.s2 = f.b1*x-f.a1*y+f.s2, f.b2*x-f.a2*y
	return y
}

// loudness is in LUFS, by the weighting of ITU-R BS.1770 and with no gate.
func loudness(frames []synth.Frame) float64 {
	shelf := biquad{b0: 1.53512485958697, b1: -2.69169618940638, b2: 1.19839281085285, a1: -1.69065929318241, a2: 0.73248077421585}
	cut := biquad{b0: 1, b1: -2, b2: 1, a1: -1.99004745483398, a2: 0.99007225036621}
	rightShelf, rightCut := shelf, cut
	var power float64
	for _, f := range frames {
		l, r := cut.next(shelf.next(float64(f.Left))), rightCut.next(rightShelf.next(float64(f.Right)))
		power += l*l + r*r
	}
	return -0.691 + 10*math.Log10(power/float64(len(frames)))
}

// truePeak also looks at three points between each two samples, wherever a peak could hide.
func truePeak(frames []synth.Frame) float64 {
	const reach = 8
	var peak float64
	for _, samples := range channels(frames) {
		highest, _, _ := levels(samples)
		peak = max(peak, highest)
		for i := reach; i < len(samples)-reach; i++ {
			if math.Abs(float64(samples[i])) < 0.7*highest {
				continue
			}
			for _, offset := range [...]float64{-0.5, -0.25, 0.25, 0.5} {
				var x float64
				for j := -reach; j <= reach; j++ {
					angle := math.Pi * (float64(j) - offset)
					x += float64(samples[i+j]) * math.Sin(angle) / angle * (1 + math.Cos(angle/(reach+1))) / 2
				}
				peak = max(peak, math.Abs(x))
			}
		}
	}
	return peak
}

func channels(frames []synth.Frame) [2][]float32 {
	left, right := make([]float32, len(frames)), make([]float32, len(frames))
	for i, f := range frames {
		left[i], right[i] = f.Left, f.Right
	}
	return [2][]float32{left, right}
}

func centred(samples []float32) []synth.Frame {
	frames := make([]synth.Frame, len(samples))
	for i, x := range samples {
		frames[i] = synth.Frame{Left: x, Right: x}
	}
	return frames
}

// keep writes NAME.wav into the folder that WAVS names, if it names one.
func keep(t *testing.T, name string, frames []synth.Frame) {
	t.Helper()
	folder := os.Getenv("WAVS")
	if folder == "" {
		return
	}
	const floatStereo, bitsAndAlignment = 2<<16 | 3, 32<<16 | frameBytes
	size := uint32(len(frames) * frameBytes)
	var file []byte
	for _, field := range []any{
		[]byte("RIFF"), size + 36, []byte("WAVEfmt "),
		[]uint32{16, floatStereo, synth.SampleRate, synth.SampleRate * frameBytes, bitsAndAlignment},
		[]byte("data"), size, frames,
	} {
		file, _ = binary.Append(file, binary.LittleEndian, field) // every field has a fixed size
	}
	if err := os.WriteFile(filepath.Join(folder, name+".wav"), file, 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestTheMetersReadKnownTones(t *testing.T) {
	tone := func(hertz, phase float64) []synth.Frame {
		samples := make([]float32, synth.SampleRate/4)
		for i := range samples {
			samples[i] = float32(0.1 * math.Sin(phase+2*math.Pi*hertz*float64(i)/synth.SampleRate))
		}
		return centred(samples)
	}
	if got := loudness(tone(997, 0)); math.Abs(got+20) > 0.05 {
		t.Errorf("the standard's tone at -20 dB reads %.2f LUFS", got)
	}
	if got := decibels(truePeak(tone(12000, math.Pi/4))); math.Abs(got+20) > 0.1 {
		t.Errorf("a tone that peaks at -20 dB between its samples reads %.2f", got)
	}
}
