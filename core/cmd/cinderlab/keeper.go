package main

import (
	"fmt"
	"math/rand/v2"

	"cindercrown/core/content/class"
	"cindercrown/core/lab/play"
	"cindercrown/core/run"
	"cindercrown/core/save"
	"cindercrown/core/save/vault"
)

// keeper hands out the runs to play.
type keeper interface {
	next(seed uint64, hero *class.Class) (*run.Run, play.Controls)
}

type unsaved struct{}

func (unsaved) next(seed uint64, hero *class.Class) (*run.Run, play.Controls) {
	r := run.New(seed, hero)
	return r, r
}

// saved keeps runs in a folder. Like the game, it tells of trouble with the save and plays on.
type saved struct {
	game  *save.Game
	found bool // the folder's run is still to be continued
	warn  func(trouble any)
}

func openGame(c *console, dir string) (*saved, error) {
	game, err := save.Open(vault.Dir(dir))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", dir, err)
	}
	s := &saved{game, game.InRun(), func(trouble any) { c.warn("%s: %v", dir, trouble) }}
	switch report := game.Report; {
	case report.Later:
		s.warn("the save is from a later version, so it is neither loaded nor replaced")
	case report.Err != nil:
		s.warn(report.Err)
	case report.Recovered:
		s.warn("the newest save was damaged and is set aside; the one before it is loaded")
	case report.Damaged:
		s.warn("a damaged save is set aside")
	}
	if game.Restarted {
		s.warn("the content has changed since the save, so the run's wave starts again")
	}
	return s, nil
}

func (s *saved) next(seed uint64, hero *class.Class) (*run.Run, play.Controls) {
	if !s.found {
		s.game.Begin(rand.Uint64(), run.New(seed, hero))
	}
	s.found = false
	return s.game.Run, s.game
}

func (s *saved) close() {
	if err := s.game.Close(); err != nil {
		s.warn(fmt.Errorf("nothing was saved at the end: %w", err))
	}
}
