package synth

import (
	"errors"
	"fmt"
	"time"

	"cindercrown/core/sound/notation"
)

const maxLength = 4 * time.Second

// Parse reads a recipe. Anything unknown, repeated, missing or out of range is an error.
func Parse(text string) (Recipe, error) {
	var r Recipe
	parseLine := r.parseHeader
	if err := notation.Lines(text, func(kind string, words []string) error {
		parse := parseLine
		parseLine = r.AddLayer
		return parse(kind, words)
	}); err != nil {
		return Recipe{}, err
	}
	if r.Silent() {
		return Recipe{}, errors.New("no layers")
	}
	if r.Length() > maxLength {
		return Recipe{}, fmt.Errorf("lasts %v, and the limit is %v", r.Length(), maxLength)
	}
	return r, nil
}

func (r *Recipe) parseHeader(kind string, words []string) error {
	if kind != "sound" {
		return fmt.Errorf("a recipe starts with sound, not %q", kind)
	}
	r.Steps = []float64{0}
	return notation.Fields{
		"peak":     notation.Into(&r.Peak, notation.Number(-60, -1)),
		"priority": notation.Into(&r.Priority, notation.Whole(0, 9)),
		"gap":      notation.Into(&r.Gap, notation.Duration(10*time.Millisecond)),
		"vary":     notation.Into(&r.Vary, notation.Number(0, 300)),
		"steps":    notation.Into(&r.Steps, notation.List(notation.Number(-12, 12))),
		"echo":     notation.Into(&r.echo, notation.Duration(10*time.Millisecond)),
	}.Read(words, "peak", "priority", "gap")
}

// AddLayer reads one layer's line: its wave, and its keys.
func (r *Recipe) AddLayer(kind string, words []string) error {
	w, ok := waves[kind]
	if !ok {
		return fmt.Errorf("unknown wave %q", kind)
	}
	l := layer{wave: w, attack: 2 * time.Millisecond, q: 0.7, gain: 1}
	pitches := []sweep{{}}
	var every time.Duration
	known := notation.Fields{
		"at":      notation.Into(&l.at, notation.Duration(0)),
		"attack":  notation.Into(&l.attack, notation.Duration(time.Millisecond)), // any faster is a click
		"hold":    notation.Into(&l.hold, notation.Duration(0)),
		"decay":   notation.Into(&l.decay, notation.Duration(5*time.Millisecond)),
		"gain":    notation.Into(&l.gain, notation.Number(0.01, 1)),
		"drive":   notation.Into(&l.drive, notation.Number(1, 10)),
		"low":     notation.Into(&l.low, parseSweep),
		"high":    notation.Into(&l.high, parseSweep),
		"band":    notation.Into(&l.band, parseSweep),
		"q":       notation.Into(&l.q, notation.Number(0.5, 20)),
		"flutter": notation.Into(&l.flutter, notation.Number(1, 100)),
	}
	required := []string{"decay"}
	if w != noise {
		known["pitch"] = notation.Into(&pitches, notation.List(parseSweep))
		known["every"] = notation.Into(&every, notation.Duration(0))
		required = append(required, "pitch")
	}
	if err := known.Read(words, required...); err != nil {
		return err
	}
	for _, l.pitch = range pitches {
		r.layers = append(r.layers, l)
		l.at += every
	}
	return nil
}
