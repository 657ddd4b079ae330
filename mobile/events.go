package mobile

import (
	"bytes"
	"math"
	"runtime/debug"

	"cindercrown/core/app"
	"cindercrown/core/input"
	"cindercrown/core/platform"
	"cindercrown/core/platform/cloud"
	"cindercrown/core/platform/store"
	"cindercrown/core/ui"
)

// SetInsets gives the margins that notches, rounded corners and system bars take, in dp or points.
// Call it whenever they change.
func SetInsets(left, top, right, bottom float64) {
	insets := ui.Insets{Left: float32(left), Top: float32(top), Right: float32(right), Bottom: float32(bottom)}
	process.inbox.Post(func(t app.Target) { t.SetInsets(insets) })
}

// Back is the system's back button or gesture, while [Host.SetBackHandled] is on.
func Back() {
	process.inbox.Post(func(t app.Target) { t.Stage.Back() })
}

// Touch tells what a finger has done, as one of the Touch phases, in dp or points from the view's top
// left. finger is any number that no other finger on the screen has. Keep touches from the engine, which
// loses a tap that falls within one slow frame.
func Touch(phase int32, finger int64, x, y float64) {
	if phase < TouchLanded || phase > TouchLifted || !(math.Abs(x)+math.Abs(y) < farthestTouch) {
		return
	}
	process.inbox.Post(func(t app.Target) { t.Touch(input.Phase(phase), int(finger), x, y) })
}

const farthestTouch = 1e6

// CancelTouches drops the fingers that are down, without a tap. Call it when the system cancels a touch.
func CancelTouches() {
	process.inbox.Post(app.Target.CancelTouches)
}

// SetPower gives a thermal level, and whether the system's low-power mode is on. Call it after
// [Start] and whenever either changes.
func SetPower(thermal int32, lowPower bool) {
	power := platform.Power{Thermal: platform.Thermal(thermal), LowPower: lowPower}
	process.inbox.Post(func(t app.Target) { t.Device.Power = power })
}

// LowMemory is onTrimMemory, onLowMemory or didReceiveMemoryWarning.
func LowMemory() {
	process.inbox.Post(app.Target.Shrink)
	go debug.FreeOSMemory() // at once, since a suspended game has no next tick
}

// OnProduct gives the pack's price exactly as the store formats it, or "" if the query failed. Query
// it at launch, on each return to the foreground, and for [Host.Restore].
func OnProduct(price string) {
	toStore(func(s *store.Store) { s.OnProduct(price) })
}

// OnPurchaseEnd tells that the sheet opened by [Host.Buy] has closed, with one of the Purchase results.
func OnPurchaseEnd(result int32) {
	toStore(func(s *store.Store) { s.OnPurchaseEnd(store.Result(result)) })
}

// OnEntitlement gives one of the Entitlement states. Call it with the answer to a query at launch, on each
// return to the foreground and for [Host.Restore], and with every update that the store sends. token
// names an owned purchase that has yet to be acknowledged or finished, and is otherwise "".
func OnEntitlement(state int32, token string) {
	toStore(func(s *store.Store) { s.OnEntitlement(store.Entitlement(state), token) })
}

// OnCloud answers [Host.CloudFetch] and [Host.CloudSignIn] with one of the Cloud statuses. Call it also,
// unasked, when the system reports a change from outside. account is the Play Games player id, or
// the random id kept in the iCloud store; [CloudData] and [CloudEmpty] need it.
func OnCloud(status int32, account string, data []byte) {
	data = keep(data)
	toCloud(func(s *cloud.Sync) { s.OnCloud(cloud.Answer(status), account, data) })
}

// OnCloudPut answers the [Host.CloudPut] with the same request. A write that the system rejects later,
// such as over quota, may be reported by a second call with that request and false.
func OnCloudPut(request int32, ok bool) {
	toCloud(func(s *cloud.Sync) { s.OnPut(request, ok) })
}

// OnImport gives the file chosen for [Host.PickImport]: at most its first [MaxImportSize] + 1 bytes, or
// nothing if it could not be read. The game checks it and asks the player.
func OnImport(data []byte) {
	data = keep(data)
	process.inbox.Post(func(t app.Target) { t.Stage.Import(data) })
}

// OnExport answers [Host.ExportSave]: true once the file is written, false if it failed or was cancelled.
func OnExport(ok bool) {
	process.inbox.Post(func(t app.Target) { t.Stage.Exported(ok) })
}

// keep copies borrowed bytes, up to the one that shows them to be too many.
func keep(data []byte) []byte { return bytes.Clone(data[:min(len(data), int(MaxImportSize)+1)]) }

func toStore(event func(*store.Store)) {
	process.inbox.Post(func(t app.Target) {
		if t.Device.Store != nil {
			event(t.Device.Store)
		}
	})
}

func toCloud(event func(*cloud.Sync)) {
	process.inbox.Post(func(t app.Target) {
		if t.Device.Cloud != nil {
			event(t.Device.Cloud)
		}
	})
}
