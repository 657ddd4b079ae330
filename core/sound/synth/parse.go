package synth

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

const maxLength = 4 * time.Second

// Parse reads a recipe. Anything unknown, repeated, missing or out of range is an error.
func Parse(text string) (Recipe, error) {
	var r Recipe
	parseLine := r.parseHeader
	for i, line := range strings.Split(text, "\n") {
		words := strings.Fields(line)
		if len(words) == 0 || strings.HasPrefix(words[0], "#") {
			continue
		}
		if err := parseLine(words[0], words[1:]); err != nil {
			return Recipe{}, fmt.Errorf("line %d: %w", i+1, err)
		}
		parseLine = r.parseLayer
	}
	if len(r.layers) == 0 {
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
	return fields{
		"peak":     into(&r.Peak, number(-60, -1)),
		"priority": into(&r.Priority, whole(0, 9)),
		"gap":      into(&r.Gap, duration(10*time.Millisecond)),
		"vary":     into(&r.Vary, number(0, 300)),
		"steps":    into(&r.Steps, list(number(-12, 12))),
		"echo":     into(&r.echo, duration(10*time.Millisecond)),
	}.read(words, "peak", "priority", "gap")
}

func (r *Recipe) parseLayer(kind string, words []string) error {
	w, ok := waves[kind]
	if !ok {
		return fmt.Errorf("unknown wave %q", kind)
	}
	l := layer{wave: w, attack: 2 * time.Millisecond, q: 0.7, gain: 1}
	pitches := []sweep{{}}
	var every time.Duration
	known := fields{
		"at":      into(&l.at, duration(0)),
		"attack":  into(&l.attack, duration(time.Millisecond)), // any faster is a click
		"hold":    into(&l.hold, duration(0)),
		"decay":   into(&l.decay, duration(5*time.Millisecond)),
		"gain":    into(&l.gain, number(0.01, 1)),
		"drive":   into(&l.drive, number(1, 10)),
		"low":     into(&l.low, parseSweep),
		"high":    into(&l.high, parseSweep),
		"band":    into(&l.band, parseSweep),
		"q":       into(&l.q, number(0.5, 20)),
		"flutter": into(&l.flutter, number(1, 100)),
	}
	required := []string{"decay"}
	if w != noise {
		known["pitch"] = into(&pitches, list(parseSweep))
		known["every"] = into(&every, duration(0))
		required = append(required, "pitch")
	}
	if err := known.read(words, required...); err != nil {
		return err
	}
	for _, l.pitch = range pitches {
		r.layers = append(r.layers, l)
		l.at += every
	}
	return nil
}

// fields maps each key that a line may have to the function that stores its value.
type fields map[string]func(value string) error

func (f fields) read(words []string, required ...string) error {
	var seen []string
	for _, word := range words {
		key, value, _ := strings.Cut(word, "=")
		store, ok := f[key]
		if !ok {
			return fmt.Errorf("unknown key %q", key)
		}
		if slices.Contains(seen, key) {
			return fmt.Errorf("%s is given twice", key)
		}
		seen = append(seen, key)
		if err := store(value); err != nil {
			return fmt.Errorf("%s: %w", key, err)
		}
	}
	for _, key := range required {
		if !slices.Contains(seen, key) {
			return fmt.Errorf("%s is missing", key)
		}
	}
	return nil
}

func into[T any](field *T, parse parser[T]) func(string) error {
	return func(value string) (err error) {
		*field, err = parse(value)
		return err
	}
}
