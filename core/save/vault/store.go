package vault

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
)

// maxAside ends the search for a free name in a folder that fails every read.
const maxAside = 9999

// store rotates the generations in a folder. It is for one goroutine at a time.
type store struct {
	folder   Folder
	format   int
	unlock   func() error // nil while the lock is not held
	later    bool
	known    files // sound files that were there at loading or were written since
	rejected files // files with a good checksum that Decode refused
}

type files [][]byte

func (set files) has(file []byte) bool {
	return slices.ContainsFunc(set, func(f []byte) bool { return bytes.Equal(f, file) })
}

func (s *store) open(decode Decode) (Report, error) {
	// Locking writes to the folder, which a later version's save forbids.
	if g := s.survey().first(later); g != nil {
		return s.refuse(g), nil
	}
	err := s.lock()
	if errors.Is(err, ErrInUse) {
		return Report{}, err
	}
	r := s.load(decode)
	if err == nil && r.Damaged {
		err = s.setAside(s.survey())
	}
	r.Err = cmp.Or(r.Err, err)
	return r, nil
}

func (s *store) lock() (err error) {
	if s.unlock == nil {
		s.unlock, err = s.folder.Lock()
	}
	return err
}

func (s *store) close() error {
	if s.unlock == nil {
		return nil
	}
	return s.unlock()
}

// write looks at the folder afresh each time, so it needs no memory of how an earlier write failed
// and notices whatever happened to the files in between.
func (s *store) write(payload []byte) error {
	if s.later {
		return ErrLater
	}
	file := Seal(s.format, payload)
	if _, _, err := Unseal(file); err != nil {
		return fmt.Errorf("the save would not load again: %w", err)
	}
	if err := s.lock(); err != nil {
		return err
	}
	gs := s.survey()
	if err := s.mayReplace(gs); err != nil {
		return err
	}
	if err := s.setAside(gs); err != nil {
		return err
	}

	// A write that reports failure may still have left the file, so it is known beforehand.
	s.known = files{file}
	for _, g := range gs {
		if g.condition == sound {
			s.known = append(s.known, g.file)
		}
	}
	if err := s.folder.Write(names[incoming], file); err != nil {
		return err
	}
	if gs[current].condition == sound && gs[previous].condition != unreadable {
		if err := s.folder.Rename(names[current], names[previous]); err != nil {
			return err
		}
	}
	return s.folder.Rename(names[incoming], names[current])
}

// mayReplace refuses to bury a save that this copy of the game has never seen.
func (s *store) mayReplace(gs *generations) error {
	if gs.first(later) != nil {
		return ErrLater
	}
	if err := cmp.Or(gs[incoming].err, gs[current].err); err != nil {
		return err
	}
	newest := gs.first(sound)
	if newest == nil {
		return gs[previous].err
	}
	if !s.known.has(newest.file) {
		return ErrChanged
	}
	return nil
}

func (s *store) setAside(gs *generations) error {
	for i, g := range gs {
		if g.condition != damaged {
			continue
		}
		name, err := s.freeName()
		if err != nil {
			return err
		}
		if err := s.folder.Rename(names[i], name); err != nil {
			return err
		}
	}
	return nil
}

func (s *store) freeName() (string, error) {
	for n := 1; n <= maxAside; n++ {
		name := fmt.Sprintf("save.damaged-%d.cbor", n)
		if _, err := s.folder.Read(name); errors.Is(err, fs.ErrNotExist) {
			return name, nil
		}
	}
	return "", errors.New("no free name for a damaged save")
}
