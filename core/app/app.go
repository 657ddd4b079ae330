// Package app joins the screens to Ebitengine: the window, the devices, the GPU and the clock.
package app

import (
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"cindercrown/core/input"
	"cindercrown/core/save"
	"cindercrown/core/screen"
	"cindercrown/core/sound"
	"cindercrown/core/ui"
)

const tick = time.Second / 60

// App is the game as Ebitengine runs it.
type App struct {
	// mu is held by each frame, and by the host's calls from other threads.
	mu      sync.Mutex
	game    *save.Game
	stage   *screen.Stage
	speaker speaker
	focused bool
	seed    *uint64
	health
	display
	frames
	phone

	inbox       *Inbox
	devices     input.Devices
	touchscreen input.Touchscreen
	contacts    []input.Contact
	tickAt      time.Time // when the last tick was due
}

// New returns the app for an open save. With a seed, every new run has that seed.
func New(game *save.Game, seed *uint64) *App { return newApp(game, seed, &Inbox{}, phone{}) }

func newApp(game *save.Game, seed *uint64, inbox *Inbox, p phone) *App {
	ebiten.SetScreenClearedEveryFrame(false) // so that a skipped frame shows the last one again
	game.Clock = func() int64 { return time.Now().Unix() }
	a := &App{game: game, seed: seed, speaker: speaker{audio: silent}, display: newDisplay(), inbox: inbox, phone: p}
	a.safely(a.openScreens)
	return a
}

// speaker is silent until the first tick opens the device, which would otherwise delay the first frame.
type speaker struct {
	audio
	hushed bool // until a tick in focus
}

type audio interface {
	screen.Speaker
	Suspend()
	Resume()
}

var silent audio = (*sound.Speaker)(nil)

// Update implements [ebiten.Game].
func (a *App) Update() error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.blind {
		return ErrHalted
	}
	if a.speaker.audio == silent && !a.away() {
		a.speaker.audio = sound.Open()
	}
	// Ticks are due at even intervals, whenever the display lets them run.
	now := time.Now()
	if a.tickAt = a.tickAt.Add(tick); a.tickAt.After(now) {
		a.tickAt = now
	} else if now.Sub(a.tickAt) > tick {
		a.tickAt = now.Add(-tick)
	}

	focused := ebiten.IsFocused()
	if a.focused && !focused {
		a.pause()
	}
	a.focused = focused
	a.step(a.devices.Poll(a.view.Unit))
	return nil
}

// ErrHalted is returned once the game has stopped for good, after panics that nothing cured.
var ErrHalted = errors.New("the game stopped after an error")

// Tick is Update without Ebitengine, on a frame of the caller's.
func (a *App) Tick(frame input.Frame) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.step(frame); a.halted() {
		return ErrHalted
	}
	return nil
}

func (a *App) step(frame input.Frame) {
	a.undrawn++
	a.sinceTick = 0
	if a.speaker.hushed && !a.away() {
		a.speaker.hushed = false
		a.speaker.Resume()
	}
	a.safely(func() {
		if a.hearHost(); a.device != nil {
			a.tendPhone()
		}
		a.stage.Resize(a.view)
		a.contacts = append(append(a.contacts[:0], frame.Contacts...), a.touchscreen.Next()...)
		frame.Contacts = a.contacts
		a.stage.Update(frame)
		if a.device != nil {
			a.tellShell()
		}
		a.age++
	})
	if !a.halted() {
		return
	}
	for range a.inbox.waiting() { // nothing will ever hear them
		a.inbox.take()
	}
	if a.device != nil {
		catch(a.tellShell) // gives the back button to the system, unless the shell is what panics
	}
}

func (a *App) pause() { a.safely(func() { a.stage.Pause() }) }

// Inspect lends the stage, the game and the view between ticks.
func (a *App) Inspect(look func(*screen.Stage, *save.Game, ui.View)) {
	a.mu.Lock()
	defer a.mu.Unlock()
	look(a.stage, a.game, a.view)
}

// Draw implements [ebiten.Game].
func (a *App) Draw(target *ebiten.Image) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.blind || !a.compose() {
		return
	}
	target.Clear()
	// With no picture there is nobody to tell, and the run is not to blame.
	if cause := catch(func() { a.paint(target) }); cause != "" {
		fmt.Fprint(console, a.game.Recover(cause, false))
		a.relapses, a.blind = maxRelapses, true
	}
}

// Suspend pauses the game, drops the fingers, stops the sound until the next tick, and returns once the
// game is saved. It needs no tick, and may be called from any goroutine.
func (a *App) Suspend() error {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.suspend()
}

func (a *App) suspend() error {
	a.speaker.Suspend()
	a.speaker.hushed = true
	a.Post(Target.CancelTouches) // after those that are still in the inbox
	a.pause()
	return a.game.Flush()
}
