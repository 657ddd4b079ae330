package screentest

import (
	"testing"

	"cindercrown/core/content/class"
	"cindercrown/core/content/world"
	"cindercrown/core/run"
	"cindercrown/core/save"
	"cindercrown/core/save/vault"
)

// Saved returns a folder that holds a run at the start of a round, with these cards taken.
func Saved(t testing.TB, round int, cards ...string) vault.Folder {
	t.Helper()
	s := run.New(7, class.Wanderer).State
	s.Round, s.Owned, s.HP, s.Level = round, cards, 0, 1+round
	if s.Floor() > world.DeathFloor {
		s.Gate = world.BeyondDeath[len(world.BeyondDeath)-1].ID
	}
	return SavedAs(t, s)
}

// SavedAs returns a folder that holds a run in a state, at the start of its round.
func SavedAs(t testing.TB, s run.State) vault.Folder {
	t.Helper()
	// A snapshot of no known content has its round started afresh.
	r, _, err := run.Resume(&run.Snapshot{State: s})
	if err != nil {
		t.Fatal(err)
	}
	r.HP = r.Fight.HeroBody().HP

	folder := vault.Memory()
	game, err := save.Open(folder)
	if err != nil {
		t.Fatal(err)
	}
	game.Begin(1, r)
	if err := game.Close(); err != nil {
		t.Fatal(err)
	}
	return folder
}
