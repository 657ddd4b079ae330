package app

import (
	"testing"

	"golang.org/x/mobile/event/lifecycle"

	"cindercrown/core/input"
	"cindercrown/core/platform"
	"cindercrown/core/platform/platformtest"
	"cindercrown/core/save"
	"cindercrown/core/save/vault"
	"cindercrown/core/screen/screentest"
)

func fighting(t *testing.T) (*App, vault.Folder) {
	folder := screentest.Saved(t, 0)
	return launch(t, folder), folder
}

// launch opens a saved fight, and resumes it.
func launch(t *testing.T, folder vault.Folder) *App {
	game, err := save.Open(folder)
	if err != nil {
		t.Fatal(err)
	}
	a := NewPhone(game, platform.NewDevice(&platformtest.Shell{}, platform.Capabilities{}, game, folder), &Inbox{})
	_ = a.Tick(input.Frame{})
	a.stage.Back()
	return a
}

func TestPowerCapsFramesAndLeavesTheFightAlone(t *testing.T) {
	hashes := map[string]bool{}
	for power, want := range map[platform.Power]int{
		{}: 240, {Thermal: platform.Fair}: 120, {LowPower: true}: 60, {Thermal: platform.Serious}: 60, {Thermal: platform.Critical}: 40,
	} {
		a, _ := fighting(t)
		a.device.Power = power
		frames := 0
		for i := range 240 { // two seconds of a 120 Hz display
			if i%2 == 0 {
				_ = a.Tick(input.Frame{})
			}
			if a.frameDue() {
				frames++
			}
		}
		if hashes[a.game.Run.Hash()] = true; frames != want || a.game.Run.Tick != 120 || len(hashes) != 1 {
			t.Errorf("%+v: %d frames, want %d; %d ticks; %d different fights", power, frames, want, a.game.Run.Tick, len(hashes))
		}
		a.width++
		if a.measure(); !a.frameDue() {
			t.Errorf("%+v: a resized screen is left blank", power)
		}
	}
}

func TestTurningTheScreenPausesAndKeepsTheRun(t *testing.T) {
	a, _ := fighting(t)
	want := a.game.Run.Hash()
	a.width, a.height = a.height, a.width
	a.measure()
	if _ = a.Tick(input.Frame{}); a.stage.Screen() != "pause" || a.game.Run.Hash() != want {
		t.Errorf("the %s screen is on top", a.stage.Screen())
	}
}

type ear struct{ suspended bool }

func (e *ear) Play(string, float32)    {}
func (e *ear) Music(string, int)       {}
func (e *ear) SetVolumes(_, _ float32) {}
func (e *ear) Suspend()                { e.suspended = true }
func (e *ear) Resume()                 { e.suspended = false }

func TestAHiddenPageIsSilentUntilItsNextTick(t *testing.T) {
	a, _ := fighting(t)
	var e ear
	a.speaker.audio, a.device = &e, nil
	if err := a.Suspend(); err != nil || !e.suspended {
		t.Errorf("the sound plays on (%v)", err)
	}
	if _ = a.Tick(input.Frame{}); e.suspended {
		t.Error("the sound does not come back")
	}
}

func TestSoundPlaysOnlyInFocus(t *testing.T) {
	a, _ := fighting(t)
	var e ear
	a.speaker.audio = &e
	for _, stage := range []lifecycle.Stage{lifecycle.StageVisible, lifecycle.StageAlive, lifecycle.StageVisible, lifecycle.StageFocused} {
		if err := a.SetStage(stage); err != nil || e.suspended != (stage != lifecycle.StageFocused) {
			t.Errorf("at %v, suspended: %v (%v)", stage, e.suspended, err)
		}
	}
}

func TestAHiddenPageKeepsNoFingerDown(t *testing.T) {
	a, _ := fighting(t)
	a.device = nil
	a.Post(func(t Target) { t.Touch(input.Landed, 1, 100, 600) })
	_, _ = a.Tick(input.Frame{}), a.Suspend()
	if _ = a.Tick(input.Frame{}); len(a.contacts) > 0 {
		t.Errorf("%v is still down", a.contacts)
	}
}
