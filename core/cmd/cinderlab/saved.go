package main

import (
	"fmt"
	"math/rand/v2"

	"cindercrown/core/bot"
	"cindercrown/core/content/world"
	"cindercrown/core/lab/play"
	"cindercrown/core/run"
	"cindercrown/core/save"
	"cindercrown/core/save/vault"
)

// saved keeps runs in a folder. Like the game, it tells of trouble with the save and plays on.
type saved struct {
	game  *save.Game
	found bool // the folder's run is still to be continued
	warn  func(trouble any)
}

// openGame opens a folder's save, or with none a new one in memory.
func openGame(c *console, dir string) (*saved, error) {
	folder := vault.Memory()
	if dir != "" {
		folder = vault.Dir(dir)
	}
	game, err := save.Open(folder)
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

// plan spends the profile's points, and returns the campaign's next run and the gate to make for.
func (s *saved) plan(seed uint64) (run.Setup, string, error) {
	p := &s.game.Profile
	for p.Unspent() > 0 {
		if err := s.game.Buy(bot.NextPerk(p)); err != nil {
			return run.Setup{}, "", err
		}
	}
	wishes, gate := bot.Plan(p)
	return p.Setup(seed, wishes), gate, nil
}

func (s *saved) tiers() (reached []int) {
	for tier := 1; tier <= world.LastTier; tier++ {
		if s.game.Profile.Tiers().Has(tier) {
			reached = append(reached, tier)
		}
	}
	return reached
}

// next returns the run to play. With no save, nothing is kept.
func (s *saved) next(setup run.Setup) (*run.Run, play.Controls) {
	if s == nil {
		r := run.Start(setup)
		return r, r
	}
	if !s.found {
		s.game.Begin(rand.Uint64(), run.Start(setup))
	}
	s.found = false
	return s.game.Run, s.game
}

func (s *saved) close() {
	if err := s.game.Close(); err != nil {
		s.warn(fmt.Errorf("nothing was saved at the end: %w", err))
	}
}
