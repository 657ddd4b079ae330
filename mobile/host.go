package mobile

import "cindercrown/core/platform"

// Host is what a shell does for the game. Methods arrive on any thread, while the game is locked:
// each must post its work to the main thread and return, without waiting, throwing, or calling
// [Start] or [SetStage] itself. Byte slices are borrowed: copy them before returning.
type Host interface {
	// Haptic plays one of the Haptic kinds with the system's own effect.
	Haptic(kind int32)
	// KeepAwake holds the screen on, or lets it sleep. It is on exactly while a fight is under way, so
	// it also tells when to keep system gestures off the thumbs. Each new host is told at its first tick.
	KeepAwake(on bool)
	// SetBackHandled tells whether the system's back should go to [Back]. While it is off, back is the
	// system's, and leaves the app. Each new host is told at its first tick.
	SetBackHandled(on bool)

	// Buy opens the store's sheet for [ProductID]. Report what was bought with [OnEntitlement], and in
	// every case finish with one [OnPurchaseEnd].
	Buy()
	// Acknowledge acknowledges (Play) or finishes (StoreKit) the purchase with a token given to
	// [OnEntitlement]. It needs no answer: after a failure, the next query reports the token again.
	Acknowledge(token string)
	// Restore is the player's tap on Restore: AppStore.sync on iOS, then on both systems a query of
	// the price and of purchases. Answer with [OnProduct] and, in every case, [OnEntitlement].
	Restore()

	// CloudSignIn is the player's tap on Sign in. Prompt if the system can, then answer as for CloudFetch.
	CloudSignIn()
	// CloudFetch reads [CloudSlot] without prompting, and answers with one [OnCloud]. Settle a Saved Games
	// conflict with [MergeSaves]; if that fails, leave the conflict and answer [CloudFailed].
	CloudFetch()
	// CloudPut writes MergeSaves(what [CloudSlot] holds now, data) to it, and answers with one [OnCloudPut].
	// If the account is no longer the one named, or the merge fails, it writes nothing and answers false.
	CloudPut(request int32, account string, data []byte)

	// ExportSave has the player choose where to put a file, suggesting a name, writes data there, and
	// answers with [OnExport].
	ExportSave(name string, data []byte)
	// PickImport has the player choose a file of any type, and answers with [OnImport], or with nothing
	// if they cancel.
	PickImport()
}

// relay gives a Host the named types that gobind cannot bind.
type relay struct{ Host }

func (r relay) Haptic(kind platform.Haptic) { r.Host.Haptic(int32(kind)) }
