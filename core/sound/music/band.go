package music

import (
	"errors"
	"fmt"
	"time"

	"cindercrown/core/sound/notation"
	"cindercrown/core/sound/synth"
)

// Band is the instruments that scores may name.
type Band map[string]*instrument

// instrument sounds all its tones for each note or, if it is a drum, its stroke.
type instrument struct {
	tones  []*tone
	stroke []float32
}

// tone is one oscillator with its filter and envelope. Times are in frames.
type tone struct {
	waves                  *wavetable
	ratio, detune          float64 // of the note's frequency, and in cents
	attack, decay, release float64
	sustain                float64
	bright, mellow         float64 // the filter's cutoff at full level and at none, in multiples of the pitch
	vibrato                float64 // cents
	gain, pan              float64
}

// ParseBand reads and builds the instruments. It calls pause between pieces of work, as
// [synth.Recipe.Render] does.
func ParseBand(text string, pause func()) (Band, error) {
	band, drums := Band{}, map[*instrument]*synth.Recipe{}
	var last *instrument
	err := notation.Lines(text, func(kind string, words []string) error {
		switch {
		case kind == "instrument" || kind == "drum":
			if len(words) != 1 || band[words[0]] != nil {
				return fmt.Errorf("%s takes one new name", kind)
			}
			last = &instrument{}
			band[words[0]] = last
			if kind == "drum" {
				drums[last] = &synth.Recipe{}
			}
			return nil
		case drums[last] != nil:
			return drums[last].AddLayer(kind, words)
		case last == nil || kind != "tone":
			return errors.New("expected an instrument and its tones, or a drum and its layers")
		}
		pause()
		return last.addTone(words)
	})
	if err != nil {
		return nil, err
	}
	for name, i := range band {
		if recipe := drums[i]; recipe != nil && !recipe.Silent() {
			i.stroke = recipe.Render(pause)
		} else if i.tones == nil {
			return nil, fmt.Errorf("%s makes no sound", name)
		}
	}
	return band, nil
}

func (i *instrument) addTone(words []string) error {
	t := &tone{ratio: 1, gain: 1, bright: maxPartials}
	var partials []float64
	var tail float64
	frames := func(s string) (float64, error) {
		d, err := notation.Duration(2 * time.Millisecond)(s) // any faster is a click
		return float64(synth.Frames(d)), err
	}
	err := notation.Fields{
		"partials": notation.Into(&partials, notation.List(notation.Number(0, 1))),
		"tail":     notation.Into(&tail, notation.Number(0.5, 4)),
		"ratio":    notation.Into(&t.ratio, notation.Number(0.5, 6)),
		"detune":   notation.Into(&t.detune, notation.Number(-30, 30)),
		"attack":   notation.Into(&t.attack, frames),
		"decay":    notation.Into(&t.decay, frames),
		"sustain":  notation.Into(&t.sustain, notation.Number(0, 1)),
		"release":  notation.Into(&t.release, frames),
		"bright":   notation.Into(&t.bright, notation.Number(1, maxPartials)),
		"mellow":   notation.Into(&t.mellow, notation.Number(1, maxPartials)),
		"vibrato":  notation.Into(&t.vibrato, notation.Number(0, 50)),
		"gain":     notation.Into(&t.gain, notation.Number(0.01, 1)),
		"pan":      notation.Into(&t.pan, notation.Number(-1, 1)),
	}.Read(words, "partials", "attack", "decay", "release")
	if err != nil {
		return err
	}
	if partials[0] == 0 || len(partials) > maxPartials {
		return fmt.Errorf("partials: give 1 to %d, the first above 0", maxPartials)
	}
	if t.mellow == 0 {
		t.mellow = t.bright
	}
	t.waves = newWavetable(partials, tail)
	i.tones = append(i.tones, t)
	return nil
}
