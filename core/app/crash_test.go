package app

import (
	"errors"
	"io"
	"io/fs"
	"strings"
	"testing"

	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/input"
	"cindercrown/core/profile"
	"cindercrown/core/save"
	"cindercrown/core/save/vault"
)

func init() { console = io.Discard }

func wait(a *App, ticks int) {
	for range ticks {
		_ = a.Tick(input.Frame{})
	}
}

// spoilAndPanic has the next tick stop half done.
func spoilAndPanic(a *App, thrown any) {
	a.inbox.Post(func(Target) {
		a.game.Run.Gold = 999
		panic(thrown)
	})
	wait(a, 1)
}

// playOn closes the notice and the pause screen, and fights past a checkpoint.
func playOn(t *testing.T, a *App) {
	t.Helper()
	ct.Equal(t, "screen", a.stage.Screen(), "dialog")
	a.stage.Back()
	a.stage.Back()
	wait(a, 130)
}

func flushed(t *testing.T, a *App, folder vault.Folder) save.Contents {
	t.Helper()
	if err := a.game.Flush(); err != nil {
		t.Fatal(err)
	}
	c, _ := save.Inspect(folder)
	return c
}

func TestPanicsInOneRoundReloadThenRestartThenSetTheRunAside(t *testing.T) {
	a, folder := fighting(t)
	a.game.Profile.Add(profile.Record{ID: 5})
	wait(a, 130)

	spoilAndPanic(a, "a bug")
	r := flushed(t, a, folder).Run
	ct.Equal(t, "after one", []any{a.game.Remedy, r.Gold, int(r.Fight.Tick), r.Hash()}, []any{save.Reloaded, int64(0), 120, a.game.Run.Hash()})

	// The count outlives the process.
	if err := a.game.Close(); err != nil {
		t.Fatal(err)
	}
	a = launch(t, folder)
	wait(a, 130)
	spoilAndPanic(a, "a bug")
	r = flushed(t, a, folder).Run
	ct.Equal(t, "after two", []any{a.game.Remedy, int(r.Fight.Tick), int(r.Tick)}, []any{save.RoundRestarted, 0, 240})

	playOn(t, a)
	spoilAndPanic(a, "a bug")
	c := flushed(t, a, folder)
	ct.Equal(t, "after three", []any{a.game.Remedy, c.InRun(), c.Profile.RunsPlayed(), a.stage.Screen()}, []any{save.SetAside, false, 1, "dialog"})
	file, _ := folder.Read("save.crashed-1.cbor")
	if aside, err := save.Parse(file); err != nil || aside.Run.Tick != 360 {
		t.Errorf("the run that was set aside: %v", err)
	}
}

func TestAPanicInAMenuOrInAnotherRoundIsNotHeldAgainstTheRun(t *testing.T) {
	a, _ := fighting(t)
	for range 4 {
		a.stage.Pause()
		wait(a, settleTicks)
		spoilAndPanic(a, "a bug")
		ct.Equal(t, "remedy in a menu", a.game.Remedy, save.Reloaded)
	}
	for round := range 3 {
		playOn(t, a)
		a.game.Run.Round, a.game.Run.Fight.Wave = round, round+1
		a.game.Save()
		spoilAndPanic(a, "a bug")
		ct.Equal(t, "remedy in a new round", a.game.Remedy, save.Reloaded)
	}
}

func TestTheReportHasTheSeedAndTheStackAndNoPath(t *testing.T) {
	a, folder := fighting(t)
	a.game.Account = "ada"
	spoilAndPanic(a, &fs.PathError{Op: "open", Path: "/home/ada lovelace/save", Err: fs.ErrPermission})
	file, _ := folder.Read(save.ReportName)
	report := string(file)
	for _, want := range []string{"seed 7, class/wanderer", "panic: open <path>\n  cindercrown/core/app.spoilAndPanic.func1 crash_test.go:"} {
		if !strings.Contains(report, want) {
			t.Errorf("no %q in\n%s", want, report)
		}
	}
	if strings.Contains(report, "ada") || strings.Contains(report, " /") {
		t.Errorf("something personal is in\n%s", report)
	}
}

func TestAnEventOutlivesThePanicOfTheOneBefore(t *testing.T) {
	a, _ := fighting(t)
	heard := false
	a.inbox.Post(func(Target) { panic("a bug") })
	a.inbox.Post(func(Target) { heard = true })
	wait(a, 2)
	ct.Equal(t, "heard", heard, true)
}

type screeching struct{ ear }

func (*screeching) Music(string, int) { panic("a bug") }

func TestAGameThatPanicsOnEveryScreenHaltsWithItsSaveWhole(t *testing.T) {
	a, folder := fighting(t)
	a.game.Settings.LeftHand = true
	a.game.Save()
	a.speaker.audio = &screeching{}
	wait(a, maxRelapses-1)
	err := a.Tick(input.Frame{})
	ct.Equal(t, "halted, suspended and kept", []any{errors.Is(err, ErrHalted), a.Suspend(), flushed(t, a, folder).Settings.LeftHand}, []any{true, nil, true})
}
