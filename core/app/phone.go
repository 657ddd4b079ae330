package app

import (
	"golang.org/x/mobile/event/lifecycle"

	"cindercrown/core/canvas"
	"cindercrown/core/platform"
	"cindercrown/core/save"
)

// phone is the part of the app that answers to a shell. Elsewhere it is zero.
type phone struct {
	device *platform.Device
	life   lifecycle.Stage
	told   *wishes // nil until this host has been told

	played canvas.Rect // the screen at the last tick
}

// wishes are what the game wants of the system.
type wishes struct{ awake, back bool }

// NewPhone returns the app for a phone, in focus. Each tick begins with the events in the inbox.
func NewPhone(game *save.Game, device *platform.Device, inbox *Inbox) *App {
	return newApp(game, nil, inbox, phone{device: device, life: lifecycle.StageFocused})
}

// SetHost replaces the shell, as when Android makes the activity again.
func (a *App) SetHost(host platform.Host) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.device.Host, a.told = host, nil
}

// SetStage follows the app through its life. Out of focus, it returns once the game is paused and saved.
func (a *App) SetStage(to lifecycle.Stage) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	change := lifecycle.Event{From: a.life, To: to}
	a.life = to
	if change.Crosses(lifecycle.StageFocused) == lifecycle.CrossOn {
		a.speaker.Resume()
		if a.device.Cloud != nil {
			a.device.Cloud.Refresh()
		}
	}
	if !a.away() {
		return nil
	}
	err := a.suspend()
	a.tellShell()
	return err
}

func (a *App) away() bool { return a.device != nil && a.life < lifecycle.StageFocused }

func (a *App) tendPhone() {
	// Turning or folding the screen takes the thumbs off the controls.
	if a.played != a.view.Full {
		a.played = a.view.Full
		a.stage.Pause()
	}
	a.device.Tick()
}

func (a *App) tellShell() {
	want := wishes{awake: !a.halted() && a.stage.Fighting(), back: !a.halted() && !a.stage.AtTitle()}
	if a.told != nil && *a.told == want {
		return
	}
	if a.told == nil || a.told.awake != want.awake {
		a.device.KeepAwake(want.awake)
	}
	if a.told == nil || a.told.back != want.back {
		a.device.SetBackHandled(want.back)
	}
	a.told = new(want)
}
