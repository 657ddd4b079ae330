// Package music reads scores and plays them note by note, so that a piece takes kilobytes and not
// megabytes. docs/sound.md describes the format.
package music

import "cindercrown/core/sound/notation"

// Layers is how many a piece has. The first always plays, and each adds to those before it.
const Layers = 4

// Score is a piece, ready to play.
type Score struct {
	// Frames is how long it plays before it repeats, and BarFrames how long one bar lasts.
	Frames, BarFrames int

	beats int     // in a bar
	room  float32 // how much of the reverberation is heard
	notes []note  // in order of start
}

// part is one player in a piece.
type part struct {
	*instrument
	layer int // from 0
	gain  float64
	pan   float64
	floor notation.Note // chords are built up from here
	shift int           // octaves added to written notes
}

type note struct {
	part          *part
	start, frames int32
	force         float32
	pitch         notation.Note
	written       bool // by name, and not taken from the chord
	inChord       bool
}
