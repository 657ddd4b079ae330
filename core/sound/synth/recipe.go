// Package synth turns a short text recipe into samples. docs/sound.md describes the format.
package synth

import "time"

// SampleRate is the native rate of most phones, which spares them a resampler and its delay.
const SampleRate = 48000

// Frame is one sample for each ear.
type Frame struct{ Left, Right float32 }

// Recipe is one effect: how to make it, and how a mixer should treat it.
type Recipe struct {
	Peak     float64       // dB below full scale
	Priority int           // a higher one takes the voice of a lower
	Gap      time.Duration // least time between two plays
	Vary     float64       // random detuning of each play, in cents either way
	Steps    []float64     // semitones, of which each play takes one

	echo   time.Duration
	layers []layer
}

// layer is one source, shaped in this order: drive, filters, envelope, gain.
type layer struct {
	wave                    wave
	pitch                   sweep
	drive                   float64
	low, high, band         sweep
	q                       float64
	at, attack, hold, decay time.Duration
	flutter                 float64
	gain                    float64
}

// sweep is a frequency in hertz that glides over the length of a layer. The zero value means none.
type sweep struct{ from, to float64 }

// Silent reports a recipe with no layers, which cannot be rendered.
func (r Recipe) Silent() bool { return len(r.layers) == 0 }

// Length is how long the effect lasts at its own pitch.
func (r Recipe) Length() time.Duration {
	var end time.Duration
	for _, l := range r.layers {
		end = max(end, l.at+l.length())
	}
	return end + echoRepeats*r.echo + fadeOut
}

func (l layer) length() time.Duration { return l.attack + l.hold + l.decay }

// Frames converts a duration to a count of samples.
func Frames(d time.Duration) int { return int(d * SampleRate / time.Second) }
