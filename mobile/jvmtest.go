//go:build jvmtest

package mobile

// These stand in for Ebitengine's loop and touch screen, on a screen of 360 by 780 dp, for tests that
// have no GL. They are bound only with -tags jvmtest. The game's only clock is the tick, 60 to a second.

// TestTick runs ticks. The first takes in the queued events.
func TestTick(n int32) {}

// TestTap waits 300 ms of ticks unless in a fight, and taps the top screen's button with a label.
// From the title: "PLAY", "Settings", "Supporter". In supporter: "Buy", "Restore", "Back". In settings:
// "Sign in", "Export save", "Import save", "Back". In pause: "RESUME", and "Give up", twice, to end the run.
func TestTap(label string) error { return nil }

// TestTouch puts a finger down or moves it, in dp, until [TestLift].
func TestTouch(finger int32, x, y float64) {}

// TestLift takes a finger off the screen.
func TestLift(finger int32) {}

// TestScreen names the top screen: title, fight, pause, offer, results, settings, supporter, dialog...
func TestScreen() string { return "" }

// TestText returns all the text that is drawn, a line to each piece.
func TestText() string { return "" }

// TestRunHash sums up the whole state of the run in progress, or is "" if there is none.
func TestRunHash() string { return "" }

// TestOwned reports whether the game takes the supporter pack to be owned.
func TestOwned() bool { return false }

// TestRunsPlayed counts the runs in the profile.
func TestRunsPlayed() int32 { return 0 }

// TestCloudSave returns another device's cloud save, of count runs with ids from first on.
func TestCloudSave(first, count int32) []byte { return nil }

// TestCloudRuns counts the runs in a cloud save, or is -1 if it cannot be read.
func TestCloudRuns(data []byte) int32 { return 0 }

// TestKill forgets the game without saving it, as the death of the process would, and frees the
// directory for another [Start].
func TestKill() {}
