package save

import (
	"slices"

	"cindercrown/core/combat"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
	"cindercrown/core/save/vault"
)

// checkpointEvery is the most play that a kill can cost.
const checkpointEvery = 2 * fixed.Second

// Game is a save that is being played. Playing through it is what keeps the run on disk.
type Game struct {
	Contents
	Report vault.Report // what was found on opening
	// Remedy is what had to be done about the run, on opening or after the last panic.
	Remedy Remedy
	// Clock, if set, gives Unix seconds, which put the runs of several devices in order.
	Clock func() int64

	folder vault.Folder
	vault  *vault.Vault
	saved  func() []byte // the last save's payload
}

// Open loads a folder's save, or starts an empty one. Its only error is [vault.ErrInUse]: all other
// trouble is in the report, and the game can go on.
func Open(folder vault.Folder) (*Game, error) {
	g := &Game{folder: folder}
	var salvage *document
	var err error
	g.vault, g.Report, err = vault.Open(folder, Format, func(format int, payload []byte) error {
		err := g.decode(format, payload)
		if err != nil && salvage == nil {
			salvage, _ = read(format, payload)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	// A run that no generation can resume must not take the profile with it.
	if !g.Report.Found && salvage != nil {
		g.Contents, g.Remedy = salvage.withoutRun(), SetAside
		g.Save()
	}
	g.saved = g.freeze()
	return g, nil
}

// Begin starts playing a run, under an id that no other run has. A run in progress is given up.
func (g *Game) Begin(id uint64, r *run.Run) {
	g.Abandon()
	g.Run, g.RunID, g.Restarted, g.Unlocked = r, id, false, nil
	g.crashes = crashes{}
	g.Save()
}

// Step advances the run by a tick, and saves at each offer, each stage, each crown and every few seconds.
func (g *Game) Step(in combat.Input) {
	r := g.Run
	if r == nil || r.Waiting() {
		return
	}
	stage, felled := r.Stage, len(r.Felled)
	r.Step(in)
	if r.Stage != stage || len(r.Felled) != felled || r.Offer != nil {
		g.record()
	} else if r.Tick%int64(checkpointEvery) == 0 {
		g.Save() // what else the run has earned is in the run, and the next record will find it
	}
}

// Choose answers the run's offer, and saves.
func (g *Game) Choose(c run.Choice) error {
	if !g.InRun() {
		return run.ErrChoice
	}
	if err := g.Run.Choose(c); err != nil {
		return err
	}
	g.record()
	return nil
}

// Buy spends a point of mastery on a perk, and saves.
func (g *Game) Buy(perk string) error {
	if err := g.Profile.Buy(perk, g.now()); err != nil {
		return err
	}
	g.Save()
	return nil
}

// Abandon gives up the run in progress, if any. It counts as played.
func (g *Game) Abandon() {
	if g.InRun() {
		g.Run.Abandon()
		g.record()
	}
}

// record notes in the profile what the run has earned, and saves the two together, so that no kill of
// the game can lose a crown or have it earned again.
func (g *Game) record() {
	before := g.Profile
	g.Profile.Note(g.RunID, g.Run)
	if g.Run.Stage == run.Over {
		g.Profile.Finish(g.RunID, &g.Run.State, g.now())
	}
	if !g.Profile.Equal(before) {
		had := before.Unlocks()
		g.Unlocked = append(g.Unlocked, slices.DeleteFunc(g.Profile.Unlocks(), func(u string) bool { return slices.Contains(had, u) })...)
	}
	g.Save()
}

func (g *Game) now() int64 {
	if g.Clock == nil {
		return 0
	}
	return g.Clock()
}

// Save copies the game now, and has it encoded and written in the background.
func (g *Game) Save() {
	g.saved = g.freeze()
	g.vault.Put(g.saved)
}

// Flush waits until the last save is on disk.
func (g *Game) Flush() error { return g.vault.Flush() }

// Err tells why the last save could not be written, or is nil.
func (g *Game) Err() error { return g.vault.Err() }

// Close waits for the last save and frees the folder for another copy of the game.
func (g *Game) Close() error { return g.vault.Close() }
