package app

import (
	"slices"
	"sync"

	"cindercrown/core/canvas"
	"cindercrown/core/input"
	"cindercrown/core/platform"
	"cindercrown/core/screen"
	"cindercrown/core/ui"
)

// Inbox holds a host's events until the next tick, however long the app is suspended. It has a lock
// of its own, so a shell never waits for a frame, and may post from inside a call to the host.
type Inbox struct {
	mu     sync.Mutex
	events []func(Target)
}

// Post queues an event.
func (in *Inbox) Post(event func(Target)) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.events = append(in.events, event)
}

func (in *Inbox) waiting() int {
	in.mu.Lock()
	defer in.mu.Unlock()
	return len(in.events)
}

func (in *Inbox) take() func(Target) {
	in.mu.Lock()
	defer in.mu.Unlock()
	event := in.events[0]
	in.events = slices.Delete(in.events, 0, 1)
	return event
}

// Post queues an event in the app's inbox.
func (a *App) Post(event func(Target)) { a.inbox.Post(event) }

func (a *App) hearHost() {
	// One at a time, so that an event that panics takes no other with it.
	for range a.inbox.waiting() {
		a.inbox.take()(Target{a.stage, a.device, a})
	}
}

// Target is what an event acts on.
type Target struct {
	Stage  *screen.Stage
	Device *platform.Device
	app    *App
}

// Touch tells what a finger has done, at a place in dp.
func (t Target) Touch(phase input.Phase, finger int, x, y float64) {
	at := canvas.Pt(float32(x), float32(y)).Mul(t.app.density / t.app.view.Unit)
	t.app.touchscreen.Report(input.Touch{Phase: phase, Contact: input.Contact{ID: finger, At: at}})
}

// CancelTouches drops every finger without a tap.
func (t Target) CancelTouches() {
	t.app.touchscreen.Clear()
	t.Stage.CancelTouches()
}

// SetInsets keeps the screens clear of these margins.
func (t Target) SetInsets(insets ui.Insets) {
	t.app.insets = insets
	t.app.measure()
}

// Shrink lets go of buffers that the largest crowd so far has grown, and saves in case a kill follows.
func (t Target) Shrink() {
	t.app.canvas = canvas.Canvas{}
	t.app.game.Save()
}
