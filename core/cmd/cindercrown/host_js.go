package main

import (
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"cindercrown/core/app"
	"cindercrown/core/input"
	"cindercrown/core/save/vault"
)

func refuse(err error) error { return ebiten.RunGame(app.Refusal(vault.Explain(err))) }

// watchHost relays the page's touches, and saves when it is hidden or closed, after which it may never
// get another frame.
func watchHost(a *app.App) {
	suspend := func(js.Value) { _ = a.Suspend() } // the game itself shows a save that fails
	listen("visibilitychange", suspend)
	listen("pagehide", suspend)

	listen("touchstart", relayTouches(a, input.Landed))
	listen("touchmove", relayTouches(a, input.Moved))
	listen("touchend", relayTouches(a, input.Lifted))
	listen("touchcancel", func(js.Value) { a.Post(app.Target.CancelTouches) })
}

// listen hears an event at the window, on its way to wherever it happened.
func listen(name string, hear func(event js.Value)) {
	const capture = true
	js.Global().Call("addEventListener", name, js.FuncOf(func(_ js.Value, args []js.Value) any {
		hear(args[0])
		return nil
	}), capture)
}

func relayTouches(a *app.App, phase input.Phase) func(js.Value) {
	return func(event js.Value) {
		touches := event.Get("changedTouches")
		for i := range touches.Length() {
			touch := touches.Index(i)
			finger, x, y := touch.Get("identifier").Int(), touch.Get("clientX").Float(), touch.Get("clientY").Float()
			a.Post(func(t app.Target) { t.Touch(phase, finger, x, y) })
		}
	}
}
