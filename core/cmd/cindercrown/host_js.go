package main

import (
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"cindercrown/core/app"
	"cindercrown/core/save/vault"
)

func refuse(err error) error { return ebiten.RunGame(app.Refusal(vault.Explain(err))) }

// watchHost saves when the page is hidden or closed, after which it may never get another frame.
func watchHost(a *app.App) {
	suspend := js.FuncOf(func(js.Value, []js.Value) any {
		_ = a.Suspend() // the game itself shows a save that fails
		return nil
	})
	js.Global().Get("document").Call("addEventListener", "visibilitychange", suspend)
	js.Global().Call("addEventListener", "pagehide", suspend)
}
