package screentest

import (
	"testing"

	"cindercrown/core/content/class"
	"cindercrown/core/run"
	"cindercrown/core/save"
	"cindercrown/core/save/vault"
)

// Saved returns a folder that holds a run at the start of a round, with these cards taken.
func Saved(t testing.TB, round int, cards ...string) vault.Folder {
	t.Helper()
	// A snapshot of no known content has its round started afresh.
	snapshot := run.Snapshot{State: run.New(7, class.Wanderer).State}
	snapshot.State.Round, snapshot.State.Owned, snapshot.State.HP, snapshot.State.Level = round, cards, 0, 1+round
	r, _, err := run.Resume(&snapshot)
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
