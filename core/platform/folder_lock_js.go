package platform

import (
	"crypto/rand"
	"syscall/js"
	"time"

	"cindercrown/core/save/vault"
)

// answerTime is how long a tab that holds the folder has to say so.
const answerTime = 250 * time.Millisecond

// taken is the holder's answer. It sorts before every claim.
const taken = ""

// Lock asks the other tabs whether one of them holds the folder. Nothing is stored, so a tab that is
// gone cannot leave the folder locked, and unlike Web Locks a BroadcastChannel works over plain http.
// A frozen tab does not answer; the vault's check before each write covers that.
//
// It fails only with ErrInUse. After any other error the vault would call it again from Flush,
// perhaps inside a callback, where no answer can arrive.
func (localStorage) Lock() (func() error, error) {
	channel, err := try(func() js.Value { return js.Global().Get("BroadcastChannel").New(keyPrefix + "lock") })
	if err != nil {
		return func() error { return nil }, nil //nolint:nilerr // see above
	}
	claim := rand.Text()
	var held, beaten bool
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		// Of two tabs that start together, the one with the lower claim wins.
		switch other := args[0].Get("data").String(); {
		case !held && other < claim:
			beaten = true
		case other != taken && !beaten:
			channel.Call("postMessage", taken)
		}
		return nil
	})
	unlock := func() error {
		channel.Set("onmessage", nil)
		channel.Call("close")
		listener.Release()
		return nil
	}
	channel.Set("onmessage", listener)
	channel.Call("postMessage", claim)
	time.Sleep(answerTime)
	if beaten {
		_ = unlock()
		return nil, vault.ErrInUse
	}
	held = true
	return unlock, nil
}
