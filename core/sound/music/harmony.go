package music

import (
	"fmt"
	"slices"

	"cindercrown/core/sound/notation"
)

// intervals are semitones above a root.
type intervals []notation.Note

var scales = map[string]intervals{
	"major": {0, 2, 4, 5, 7, 9, 11}, "dorian": {0, 2, 3, 5, 7, 9, 10}, "phrygian": {0, 1, 3, 5, 7, 8, 10},
	"lydian": {0, 2, 4, 6, 7, 9, 11}, "minor": {0, 2, 3, 5, 7, 8, 10}, "locrian": {0, 1, 3, 5, 6, 8, 10},
}

var chordKinds = map[string]intervals{
	"": {0, 4, 7}, "m": {0, 3, 7}, "dim": {0, 3, 6}, "sus2": {0, 2, 7}, "sus4": {0, 5, 7},
	"7": {0, 4, 7, 10}, "m7": {0, 3, 7, 10}, "maj7": {0, 4, 7, 11},
}

// degrees name the root, third and fifth of a chord through two octaves, in order.
var degrees = []string{"1", "3", "5", "8", "10", "12", "15"}

// harmony is a chord or a scale.
type harmony struct {
	root  notation.Note
	tones intervals
}

func (h harmony) has(n notation.Note) bool { return slices.Contains(h.tones, n.Above(h.root)-h.root) }

// degree returns the note for an index into degrees, with the root as low as floor allows.
func (h harmony) degree(index int, floor notation.Note) notation.Note {
	const triad = 3
	return h.root.Above(floor) + h.tones[index%triad] + notation.Note(index/triad*notation.Octave)
}

// voicing keeps every note within the octave above floor, so that chords change by small steps.
func (h harmony) voicing(floor notation.Note) (notes []notation.Note) {
	for _, tone := range h.tones {
		notes = append(notes, (h.root + tone).Above(floor))
	}
	return notes
}

func parseChord(s string) (harmony, error) {
	root, kind, ok := notation.CutName(s)
	if !ok || chordKinds[kind] == nil {
		return harmony{}, fmt.Errorf("%q is not a chord, such as D, F#m or Asus4", s)
	}
	return harmony{root, chordKinds[kind]}, nil
}

func parseTonic(s string) (notation.Note, error) {
	n, rest, ok := notation.CutName(s)
	if !ok || rest != "" {
		return 0, fmt.Errorf("%q is not a note's name, such as F#", s)
	}
	return n, nil
}
