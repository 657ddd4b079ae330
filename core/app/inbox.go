package app

import (
	"slices"
	"sync"

	"cindercrown/core/canvas"
	"cindercrown/core/platform"
	"cindercrown/core/screen"
	"cindercrown/core/ui"
)

// Inbox holds a shell's events until the next tick, however long the app is suspended. It has a lock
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

// Target is what an event acts on.
type Target struct {
	Stage  *screen.Stage
	Device *platform.Device
	app    *App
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
