package notation

import (
	"fmt"
	"math"
	"strings"
)

// Octave is in semitones.
const Octave = 12

// Note counts semitones up from C0.
type Note int16

const concertA Note = 4*Octave + 9

// Hertz is the note's frequency in equal temperament.
func (n Note) Hertz() float64 { return 440 * math.Exp2(float64(n-concertA)/Octave) }

// Above returns the lowest note of the same name that is not below floor.
func (n Note) Above(floor Note) Note { return floor + ((n-floor)%Octave+Octave)%Octave }

// CutName takes a name such as D or F# from the front of s, as a note of octave 0.
func CutName(s string) (n Note, rest string, ok bool) {
	if s == "" || s[0] < 'A' || s[0] > 'G' {
		return 0, s, false
	}
	n = Note(strings.IndexByte("C D EF G A B", s[0]))
	rest, sharp := strings.CutPrefix(s[1:], "#")
	if sharp {
		n++
	}
	return n, rest, true
}

// ParseNote reads a name and an octave, such as F#5.
func ParseNote(s string) (Note, error) {
	n, octave, ok := CutName(s)
	if !ok || len(octave) != 1 || octave[0] < '0' || octave[0] > '9' {
		return 0, fmt.Errorf("%q is not a note, such as F#4", s)
	}
	return n + Octave*Note(octave[0]-'0'), nil
}
