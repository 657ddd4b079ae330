package vault

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
)

// Decode is given each candidate payload, newest first, until it accepts one.
// An error marks that file as damaged.
type Decode func(format int, payload []byte) error

// Report says what was in a folder.
type Report struct {
	Found     bool  // Decode accepted a payload
	Format    int   // of that payload, or of the later-version file
	Recovered bool  // the newest file was damaged and an older generation was loaded
	Damaged   bool  // some file was damaged, empty or cut off (with !Found: nothing could be loaded)
	Later     bool  // the save is from a later version: it is not loaded and nothing is ever written
	Err       error // the folder or a file could not be read, or the folder cannot be written
}

// The generations, newest first. An incoming file is whole and on disk before it has that name, so
// it is a save like the others; it is seen only when a write stopped short of its renames.
const (
	incoming = iota
	current
	previous
)

var names = [...]string{incoming: "save.new.cbor", current: "save.cbor", previous: "save.previous.cbor"}

type condition int

const (
	missing condition = iota
	sound
	damaged
	unreadable
	later
)

// generation is what was found under one of the names.
type generation struct {
	condition condition
	file      []byte
	format    int
	payload   []byte
	err       error // why it is unreadable
}

type generations [len(names)]generation

// first is the newest generation in the given condition, or nil.
func (gs *generations) first(c condition) *generation {
	for i := range gs {
		if gs[i].condition == c {
			return &gs[i]
		}
	}
	return nil
}

func (s *store) survey() *generations {
	var gs generations
	for i, name := range names {
		gs[i] = s.examine(name)
	}
	return &gs
}

func (s *store) examine(name string) generation {
	file, err := s.folder.Read(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return generation{condition: missing}
	case errors.Is(err, ErrTooLarge):
		return generation{condition: damaged}
	case err != nil:
		return generation{condition: unreadable, err: fmt.Errorf("%w: %w", ErrUnreadable, err)}
	case s.rejected.has(file):
		return generation{condition: damaged}
	case s.known.has(file):
		return generation{condition: sound, file: file}
	}
	format, payload, err := Unseal(file)
	switch {
	case err != nil:
		return generation{condition: damaged}
	case format > s.format:
		return generation{condition: later, format: format}
	}
	return generation{condition: sound, file: file, format: format, payload: payload}
}

// load offers the generations to decode, and remembers which files it has seen.
func (s *store) load(decode Decode) Report {
	gs := s.survey()
	if g := gs.first(later); g != nil {
		return s.refuse(g)
	}
	var r Report
	for _, g := range gs {
		if g.condition == sound && !r.Found {
			if decode(g.format, g.payload) == nil {
				r.Found, r.Format, r.Recovered = true, g.format, r.Damaged
			} else {
				g.condition = damaged
				s.rejected = append(s.rejected, g.file)
			}
		}
		if g.condition == sound {
			s.known = append(s.known, g.file)
		}
		r.Damaged = r.Damaged || g.condition == damaged
		r.Err = cmp.Or(r.Err, g.err)
	}
	return r
}

// refuse bars all writing, because g is from a later version.
func (s *store) refuse(g *generation) Report {
	s.later = true
	return Report{Later: true, Format: g.format}
}
