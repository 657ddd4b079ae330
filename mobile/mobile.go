package mobile

// Start opens the save in dataDir, the app's private directory, and hands the game to Ebitengine.
// Call it on the main thread, before the view is made. locale is a BCP 47 tag; the game has only
// English so far. caps is a sum of capabilities. Later calls in one process, as from a second
// onCreate, only replace the host. After an error there is no game: show the message.
func Start(dataDir, locale string, caps int32, host Host) error { return nil }

// SetStage reports each change of stage; repeats are harmless, and until the first call the game
// takes itself to be focused. Below [StageFocused] the fight is paused, touches are dropped, sound
// stops, and the save is on disk when SetStage returns, with no tick needed. Call it on the main thread,
// after suspendGame. An error is a save that failed: log it and go on, since the game tells the player.
func SetStage(stage int32) error { return nil }

// SetInsets gives the margins that notches, rounded corners and system bars take, in dp or points.
// Call it whenever they change.
func SetInsets(left, top, right, bottom float64) {}

// Back is the system's back button or gesture, while [Host.SetBackHandled] is on.
func Back() {}

// CancelTouches drops the fingers that are down, so that their lifting taps nothing. Call it when the
// system cancels a touch, before the engine hears of the release.
func CancelTouches() {}

// SetPower gives a thermal level, and whether the system's low-power mode is on. Call it after
// [Start] and whenever either changes.
func SetPower(thermal int32, lowPower bool) {}

// LowMemory is onTrimMemory, onLowMemory or didReceiveMemoryWarning.
func LowMemory() {}

// OnProduct gives the pack's price exactly as the store formats it, or "" if the query failed. Query
// it at launch, on each return to the foreground, and for [Host.Restore].
func OnProduct(price string) {}

// OnPurchaseEnd tells that the sheet opened by [Host.Buy] has closed, with one of the Purchase results.
func OnPurchaseEnd(result int32) {}

// OnEntitlement gives one of the Entitlement states. Call it with the answer to a query at launch, on each
// return to the foreground and for [Host.Restore], and with every update that the store sends. token
// names an owned purchase that has yet to be acknowledged or finished, and is otherwise "".
func OnEntitlement(state int32, token string) {}

// OnCloud answers [Host.CloudFetch] and [Host.CloudSignIn] with one of the Cloud statuses. Call it also,
// unasked, when the system reports a change from outside. account is the Play Games player id, or
// the random id kept in the iCloud store; [CloudData] and [CloudEmpty] need it.
func OnCloud(status int32, account string, data []byte) {}

// OnCloudPut answers the [Host.CloudPut] with the same request. A write that the system rejects later,
// such as over quota, may be reported by a second call with that request and false.
func OnCloudPut(request int32, ok bool) {}

// MergeSaves returns the union of two cloud saves, either of which may be empty. It is pure,
// commutative, associative and idempotent. It fails if either is unreadable or from a later version,
// and then nothing may be written to the cloud.
func MergeSaves(a, b []byte) ([]byte, error) { return a, nil }

// OnImport gives the file chosen for [Host.PickImport]: at most its first [MaxImportSize] + 1 bytes, or
// nothing if it could not be read. The game checks it and asks the player.
func OnImport(data []byte) {}

// OnExport answers [Host.ExportSave]: true once the file is written, false if it failed or was cancelled.
func OnExport(ok bool) {}
