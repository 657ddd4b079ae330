package screen

import (
	"fmt"
	"math/rand/v2"

	"cindercrown/core/content"
	"cindercrown/core/content/class"
	"cindercrown/core/profile"
	"cindercrown/core/run"
	"cindercrown/core/ui"
)

// newRun starts the run that the player's wishes ask for.
func (s *Stage) newRun() {
	seed := rand.Uint64N(run.Seeds)
	if s.Seed != nil {
		seed = *s.Seed
	}
	s.begin(s.wishedSetup(seed))
}

func (s *Stage) wishedSetup(seed uint64) run.Setup { return s.game.Profile.Setup(seed, s.game.Wishes) }

func (s *Stage) chosenHero() *class.Class { return s.game.Profile.Hero(s.game.Wishes) }

// askToStart starts a run, after asking if that would end another.
func (s *Stage) askToStart(start func()) {
	if !s.game.InRun() {
		start()
		return
	}
	s.push(newDialog(s, "Start a new run?", "The run that you are in will end here.",
		option{"Keep it", ui.Secondary, nil}, option{"New run", ui.Warning, start}))
}

func (s *Stage) begin(setup run.Setup) {
	s.game.Begin(rand.Uint64(), run.Start(setup))
	s.resume()
	s.openIris(floorTicks)
}

func (s *Stage) resume() {
	f := newFight(s)
	s.reset(f)
	f.openOffer()
}

// offerDaily tells of today's run, and starts it if asked.
func (s *Stage) offerDaily() {
	const day = 24 * 60 * 60
	var now int64
	if s.game.Clock != nil {
		now = s.game.Clock()
	}
	setup := run.DailySetup(now / day)
	text := fmt.Sprintf("Today everybody is the %s, on seed %s.\nTier 1, no perks and no Cinders. All gear can be found, and crowns and feats count.",
		content.Class(setup.Class).Name, run.FormatSeed(setup.Seed))
	var best profile.Record
	for _, r := range s.game.Profile.Runs {
		if r.Mode == run.Daily && r.Seed == setup.Seed && r.Wave > best.Wave {
			best = r
		}
	}
	if best.Wave > 0 {
		text += fmt.Sprintf("\nYour best today: floor %d, wave %d.", best.Floor, best.Wave)
	}
	s.push(newDialog(s, "Daily run", text,
		option{"PLAY", ui.Primary, func() { s.askToStart(func() { s.begin(setup) }) }}, option{"Back", ui.Secondary, nil}))
}
