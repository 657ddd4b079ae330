package synth

import (
	"strconv"
	"strings"

	"cindercrown/core/sound/notation"
)

// parseSweep reads "440", "A4" or "440>220".
func parseSweep(s string) (sweep, error) {
	first, last, glides := strings.Cut(s, ">")
	if !glides {
		last = first
	}
	hertz := notation.Within(20, 12000, parseFrequency)
	from, err := hertz(first)
	if err != nil {
		return sweep{}, err
	}
	to, err := hertz(last)
	return sweep{from, to}, err
}

func parseFrequency(s string) (float64, error) {
	if note, err := notation.ParseNote(s); err == nil {
		return note.Hertz(), nil
	}
	return strconv.ParseFloat(s, 64)
}
