package music

import (
	"fmt"
	"slices"
	"strings"

	"cindercrown/core/sound/notation"
)

const (
	rest, hold, wholeChord = ".", "-", "c"
	// offBeat is the force of a note between beats. The difference is what gives a run its pulse.
	offBeat = 0.8
)

var strokes = map[string]float32{"x": 1, "o": 0.5}

// notesOf plays a line over some chords, repeating its bars as needed. The steps of a bar share it evenly.
func (r *reader) notesOf(l line, chords []harmony) (notes []note, err error) {
	barFrames, beats := r.score.BarFrames, r.score.beats
	sounding := 0 // the notes from here on are still held
	for bar, chord := range chords {
		steps := l.steps(bar)
		if n := len(steps); n == 0 || n%beats != 0 && beats%n != 0 {
			return nil, fmt.Errorf("bar %d: %d steps do not fit %d beats", bar+1, n, beats)
		}
		for i, step := range steps {
			if step != hold {
				sounding = len(notes)
				n := note{part: l.part, start: int32(bar*barFrames + i*barFrames/len(steps)), force: 1}
				if i*beats%len(steps) != 0 {
					n.force = offBeat
				}
				if notes, err = r.appendStep(notes, n, step, chord); err != nil {
					return nil, fmt.Errorf("bar %d: %w", bar+1, err)
				}
			}
			for j := sounding; j < len(notes); j++ {
				notes[j].frames += int32(barFrames / len(steps))
			}
		}
	}
	return notes, nil
}

// steps splits a bar into words or, for a drum, into letters.
func (l line) steps(bar int) []string {
	words := strings.Fields(l.bars[bar%len(l.bars)])
	if l.part.stroke != nil {
		return strings.Split(strings.Join(words, ""), "")
	}
	return words
}

func (r *reader) appendStep(notes []note, n note, step string, chord harmony) ([]note, error) {
	switch degree := slices.Index(degrees, step); {
	case step == rest:
		return notes, nil
	case n.part.stroke != nil:
		force, err := notation.OneOf("stroke", strokes)(step)
		n.force *= force
		return append(notes, n), err
	case step == wholeChord:
		for _, n.pitch = range chord.voicing(n.part.floor) {
			notes = append(notes, n)
		}
		return notes, nil
	case degree >= 0:
		n.pitch = chord.degree(degree, n.part.floor)
		return append(notes, n), nil
	}
	pitch, err := notation.ParseNote(step)
	if err == nil && !chord.has(pitch) && !r.key.has(pitch) {
		err = fmt.Errorf("%s is in neither the scale nor the bar's chord", step)
	}
	n.pitch, n.written, n.inChord = pitch+notation.Note(n.part.shift*notation.Octave), true, chord.has(pitch)
	return append(notes, n), err
}
