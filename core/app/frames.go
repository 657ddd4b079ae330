package app

import (
	"time"

	"cindercrown/core/canvas"
	"cindercrown/core/screen"
	"cindercrown/core/ui"
)

// glanceTicks is how often a screen at rest is looked at for news, such as the store's answer.
const glanceTicks = 15

// frames decides which of the display's frames are drawn. Ebitengine presents none that is left alone,
// and sleeps through it.
type frames struct {
	undrawn   int     // ticks since the last frame
	sinceTick int     // frames
	drawn     ui.View // of the last frame
	spare     canvas.Canvas
}

func (a *App) resting() bool { return !a.halted() && a.stage.Resting() }

// frameDue applies the player's cap and the device's. A screen of a new size holds no picture to show again.
func (a *App) frameDue() bool {
	limit := a.game.Settings.FrameCap()
	ticks := 60 / limit
	if a.device != nil {
		ticks = max(ticks, a.device.Power.TicksPerFrame())
	}
	if a.resting() {
		ticks = glanceTicks
	}
	if a.drawn == a.view && (a.undrawn < ticks || a.sinceTick >= max(limit/60, 1)) {
		return false
	}
	a.undrawn, a.drawn = 0, a.view
	a.sinceTick++
	return true
}

// compose fills the canvas if a frame is due, and reports whether there is anything new to paint.
func (a *App) compose() bool {
	still := a.resting() && a.drawn == a.view
	if !a.frameDue() {
		return false
	}
	if still {
		a.canvas, a.spare = a.spare, a.canvas
	}
	a.safely(func() {
		a.stage.Resize(a.view)
		a.stage.Draw(&a.canvas, canvas.Unit(float32(time.Since(a.tickAt))/float32(tick)))
	})
	if a.halted() {
		screen.Refusal(&a.canvas, a.view, haltedText)
	}
	return !still || !a.canvas.Same(&a.spare)
}
