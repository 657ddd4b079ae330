package synth

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
)

// parser reads the value of one key.
type parser[T any] func(string) (T, error)

func within[T cmp.Ordered](lo, hi T, parse parser[T]) parser[T] {
	return func(s string) (T, error) {
		v, err := parse(s)
		if err == nil && (cmp.Less(v, lo) || v > hi) { // cmp.Less also catches NaN
			err = fmt.Errorf("%s is outside %v to %v", s, lo, hi)
		}
		return v, err
	}
}

func number(lo, hi float64) parser[float64] {
	return within(lo, hi, func(s string) (float64, error) { return strconv.ParseFloat(s, 64) })
}

func whole(lo, hi int) parser[int] { return within(lo, hi, strconv.Atoi) }

func duration(lo time.Duration) parser[time.Duration] {
	return within(lo, maxLength, time.ParseDuration)
}

func list[T any](parse parser[T]) parser[[]T] {
	return func(s string) ([]T, error) {
		var values []T
		for item := range strings.SplitSeq(s, ",") {
			v, err := parse(item)
			if err != nil {
				return nil, err
			}
			values = append(values, v)
		}
		return values, nil
	}
}

// parseSweep reads "440", "A4" or "440>220".
func parseSweep(s string) (sweep, error) {
	first, last, glides := strings.Cut(s, ">")
	if !glides {
		last = first
	}
	hertz := within(20, 12000, parseFrequency)
	from, err := hertz(first)
	if err != nil {
		return sweep{}, err
	}
	to, err := hertz(last)
	return sweep{from, to}, err
}

var noteNames = []string{"C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"}

func parseFrequency(s string) (float64, error) {
	name := strings.TrimRight(s, "0123456789")
	semitone := slices.Index(noteNames, name)
	if semitone < 0 {
		return strconv.ParseFloat(s, 64)
	}
	octave, err := strconv.Atoi(s[len(name):])
	return 440 * math.Exp2(float64(octave)-4+float64(semitone-9)/12), err
}
