//go:build jvmtest

package mobile

import (
	"cindercrown/core/app/apptest"
	"cindercrown/core/platform/platformtest"
	"cindercrown/core/save"
)

// These stand in for Ebitengine's loop and the player, on a screen of 360 by 780 dp, for tests that
// have no GL. They are bound only with -tags jvmtest. The game's only clock is the tick, 60 to a second.
// Call them from one thread, and those that touch the game only after Start.

// TestTick runs ticks. The first takes in the queued events.
func TestTick(n int32) {
	_ = hand().Tick(int(n)) // it fails only after a panic
}

// TestTap waits 300 ms of ticks unless in a fight, and taps the top screen's button with a label.
// From the title: "PLAY", "Settings", "Supporter". In supporter: "Buy", "Restore", "Back". In settings:
// "Save", and then "Sign in", "Export save", "Import save", "Back".
// In pause: "RESUME", and "Give up", twice, to end the run.
func TestTap(label string) error {
	return hand().Tap(label)
}

// TestScreen names the top screen: title, fight, pause, results, settings, supporter, dialog...
func TestScreen() string {
	return hand().Look().Screen
}

// TestText returns all the text that is drawn, a line to each piece.
func TestText() string {
	return hand().Look().Text
}

// TestRunHash sums up the whole state of the run in progress, or is "" if there is none.
func TestRunHash() string {
	return hand().Look().RunHash
}

// TestOwned reports whether the game takes the supporter pack to be owned.
func TestOwned() bool {
	return hand().Look().Owned
}

// TestRunsPlayed counts the runs in the profile.
func TestRunsPlayed() int32 {
	return int32(hand().Look().Runs)
}

// TestCloudSave returns another device's cloud save, of count runs with ids from first on.
func TestCloudSave(first, count int32) []byte {
	return save.EncodeCloud(platformtest.Profile(int(first), int(count)))
}

// TestCloudRuns counts the runs in a cloud save, or is -1 if it cannot be read.
func TestCloudRuns(data []byte) int32 {
	p, err := save.DecodeCloud(data)
	if err != nil {
		return -1
	}
	return int32(p.RunsPlayed())
}

func hand() *apptest.Hand { return &apptest.Hand{App: process.app} }
