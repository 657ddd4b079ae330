// Package app joins the screens to Ebitengine: the window, the devices, the GPU and the clock.
package app

import (
	"math"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"cindercrown/core/canvas"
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
	speaker *sound.Speaker
	focused bool
	display

	devices input.Devices
	tickAt  time.Time // when the last tick was due
}

// New returns the app for an open save. With a seed, every new run has that seed.
func New(game *save.Game, seed *uint64) *App {
	a := &App{game: game, display: newDisplay()}
	a.stage = screen.New(game, speaker{a}, a.view)
	a.stage.Seed = seed
	return a
}

// speaker is silent until the first tick opens the device, which would otherwise delay the first frame.
type speaker struct{ *App }

func (s speaker) Play(name string, pan float32) { s.speaker.Play(name, pan) }

// Update implements [ebiten.Game].
func (a *App) Update() error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.speaker == nil {
		a.speaker = sound.Open()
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
		a.stage.Pause()
	}
	a.focused = focused
	a.stage.Resize(a.view)
	a.stage.Update(a.devices.Poll(a.view.Unit))
	return nil
}

// Draw implements [ebiten.Game].
func (a *App) Draw(target *ebiten.Image) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.stage.Resize(a.view)
	a.stage.Draw(&a.canvas, canvas.Unit(float32(time.Since(a.tickAt))/float32(tick)))
	a.paint(target)
}

// Suspend pauses the game and returns once it is saved. It needs no tick, and may be called from any
// goroutine.
func (a *App) Suspend() error {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.stage.Pause()
	return a.game.Flush()
}

// display is the screen, at the device's own resolution.
type display struct {
	view    ui.View
	canvas  canvas.Canvas
	painter *canvas.Painter
}

func newDisplay() display { return display{view: ui.NewView(360, 780, 1, ui.Insets{})} }

// LayoutF implements [ebiten.LayoutFer].
func (d *display) LayoutF(width, height float64) (float64, float64) {
	density := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		density = monitor.DeviceScaleFactor()
	}
	width, height = max(width, 1), max(height, 1)
	d.view = ui.NewView(float32(width), float32(height), float32(density), ui.Insets{})
	return math.Ceil(width * density), math.Ceil(height * density)
}

// Layout is never called, since there is LayoutF.
func (d *display) Layout(width, height int) (int, int) { return width, height }

func (d *display) paint(target *ebiten.Image) {
	if d.painter == nil {
		var err error
		if d.painter, err = canvas.NewPainter(); err != nil {
			panic(err) // the shader and the atlas are part of the program
		}
	}
	d.painter.Paint(target, &d.canvas)
}
