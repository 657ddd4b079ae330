package music

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"cindercrown/core/sound/notation"
	"cindercrown/core/sound/synth"
)

// reader is a score as far as it has been read.
type reader struct {
	band     Band
	score    *Score
	key      harmony
	parts    map[string]*part
	sections map[string]*section
	section  *section // the one being written
}

// section is some bars, one to a chord. Its notes start from 0.
type section struct {
	chords []harmony
	lines  []line
}

// line is what a part plays in a section.
type line struct {
	part *part
	bars []string
}

// Parse reads a score. Anything unknown, repeated, missing, out of range or out of key is an error.
func Parse(text string, band Band) (*Score, error) {
	r := reader{band: band, score: &Score{}, parts: map[string]*part{}, sections: map[string]*section{}}
	if err := notation.Lines(text, r.readLine); err != nil {
		return nil, err
	}
	if len(r.score.notes) == 0 {
		return nil, errors.New("nothing is played")
	}
	slices.SortStableFunc(r.score.notes, func(a, b note) int { return cmp.Compare(a.start, b.start) })
	r.score.notes = slices.Clone(r.score.notes) // without the room that appending left
	return r.score, nil
}

func (r *reader) readLine(first string, words []string) error {
	switch started := r.score.beats > 0; {
	case started == (first == "music"):
		return errors.New("a score has one music line, which comes first")
	case len(words) == 0:
		return fmt.Errorf("nothing follows %s", first)
	}
	switch first {
	case "music":
		return r.readHeader(words)
	case "part":
		return r.readPart(words[0], words[1:])
	case "section":
		return r.readSection(words[0], words[1:])
	case "play":
		return r.readPlay(words[0], words[1:])
	}
	return r.readNotes(first, strings.Split(strings.Join(words, " "), "|"))
}

func (r *reader) readHeader(words []string) error {
	var tempo int
	room := 0.3
	err := notation.Fields{
		"key":   notation.Into(&r.key.root, parseTonic),
		"scale": notation.Into(&r.key.tones, notation.OneOf("scale", scales)),
		"tempo": notation.Into(&tempo, notation.Whole(40, 300)),
		"beats": notation.Into(&r.score.beats, notation.Whole(2, 7)),
		"room":  notation.Into(&room, notation.Number(0, 1)),
	}.Read(words, "key", "scale", "tempo", "beats")
	if err == nil {
		r.score.BarFrames, r.score.room = r.score.beats*60*synth.SampleRate/tempo, float32(room)
	}
	return err
}

func (r *reader) readPart(name string, words []string) error {
	if r.parts[name] != nil {
		return fmt.Errorf("there is already a part %s", name)
	}
	p := &part{floor: 4 * notation.Octave}
	var level float64
	err := notation.Fields{
		"on":    notation.Into(&p.instrument, notation.OneOf("instrument", r.band)),
		"layer": notation.Into(&p.layer, notation.Whole(1, Layers)),
		"level": notation.Into(&level, notation.Number(-60, -6)),
		"pan":   notation.Into(&p.pan, notation.Number(-1, 1)),
		"from":  notation.Into(&p.floor, notation.ParseNote),
		"shift": notation.Into(&p.shift, notation.Whole(-2, 2)),
	}.Read(words, "on", "layer", "level")
	p.layer, p.gain = p.layer-1, math.Pow(10, level/20)
	r.parts[name] = p
	return err
}

func (r *reader) readSection(name string, words []string) (err error) {
	if r.sections[name] != nil {
		return fmt.Errorf("there is already a section %s", name)
	}
	r.section = &section{}
	r.sections[name] = r.section
	r.section.chords, err = notation.List(parseChord)(strings.Join(words, ","))
	return err
}

func (r *reader) readNotes(names string, bars []string) error {
	parts, err := notation.List(notation.OneOf("part", r.parts))(names)
	switch {
	case err != nil:
		return err
	case r.section == nil:
		return errors.New("notes belong in a section")
	case len(r.section.chords)%len(bars) != 0:
		return fmt.Errorf("%d bars do not fill a section of %d", len(bars), len(r.section.chords))
	}
	for _, p := range parts {
		l := line{p, bars}
		if _, err := r.notesOf(l, r.section.chords); err != nil { // so that the error names this line
			return err
		}
		r.section.lines = append(r.section.lines, l)
	}
	return nil
}

// readPlay adds a section to the piece. A word such as horn=flute hands one part's notes to another.
func (r *reader) readPlay(name string, words []string) error {
	s, err := notation.OneOf("section", r.sections)(name)
	if err != nil {
		return err
	}
	lines, handovers := slices.Clone(s.lines), notation.Fields{}
	for name, p := range r.parts {
		if i := slices.IndexFunc(lines, func(l line) bool { return l.part == p }); i >= 0 {
			handovers[name] = notation.Into(&lines[i].part, notation.OneOf("part", r.parts))
		}
	}
	if err := handovers.Read(words); err != nil {
		return err
	}
	for _, l := range lines {
		notes, err := r.notesOf(l, s.chords)
		if err != nil {
			return err
		}
		for _, n := range notes {
			n.start += int32(r.score.Frames)
			r.score.notes = append(r.score.notes, n)
		}
	}
	r.score.Frames += len(s.chords) * r.score.BarFrames
	return nil
}
