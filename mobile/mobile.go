package mobile

import (
	"errors"
	"fmt"
	"sync"

	"golang.org/x/mobile/event/lifecycle"

	"cindercrown/core/app"
	"cindercrown/core/platform"
	"cindercrown/core/save"
	"cindercrown/core/save/vault"
)

// process is all that outlives a call.
var process struct {
	inbox app.Inbox

	mu    sync.Mutex
	app   *app.App        // nil until Start
	stage lifecycle.Stage // zero until SetStage
}

// Start opens the save in dataDir, the app's private directory, and hands the game to Ebitengine.
// Call it on the main thread, before the view is made. caps is a sum of capabilities. Later calls in one
// process only replace the host. After an error there is no game: show the message.
func Start(dataDir string, caps int32, host Host) (err error) {
	defer contain(&err)
	process.mu.Lock()
	defer process.mu.Unlock()
	switch {
	case host == nil || dataDir == "":
		return errors.New("the game needs a host and a data directory")
	case process.app != nil:
		process.app.SetHost(relay{host})
		return nil
	}
	folder := vault.Dir(dataDir)
	game, err := save.Open(folder)
	if err != nil {
		return err
	}
	has := platform.Capabilities{Store: caps&CapStore != 0, Cloud: caps&CapCloud != 0}
	device := platform.NewDevice(relay{host}, has, game, folder)
	a := app.NewPhone(game, device, &process.inbox)
	if process.stage != 0 {
		_ = a.SetStage(process.stage) // the game itself shows a save that fails
	}
	setGame(a)
	process.app = a
	return nil
}

// SetStage reports each change of stage; repeats are harmless, and until the first call the game
// takes itself to be focused. Below [StageFocused] the fight is paused, touches are dropped, sound
// stops, and the save is on disk when SetStage returns, with no tick needed. Call it on the main thread,
// after suspendGame. An error is a save that failed: log it and go on, since the game tells the player.
func SetStage(stage int32) (err error) {
	defer contain(&err)
	if stage < StageHidden || stage > StageFocused {
		return fmt.Errorf("%d is not a stage", stage)
	}
	process.mu.Lock()
	defer process.mu.Unlock()
	if process.stage = lifecycle.Stage(stage); process.app == nil {
		return nil
	}
	return process.app.SetStage(process.stage)
}

// MergeSaves returns the union of two cloud saves, either of which may be empty. It is pure,
// commutative, associative and idempotent. It fails if either is unreadable or from a later version,
// and then nothing may be written to the cloud.
func MergeSaves(a, b []byte) (merged []byte, err error) {
	defer contain(&err)
	return save.MergeCloud(a, b)
}

// contain turns a panic, which would kill the process on crossing into the shell, into an error.
func contain(err *error) {
	if thrown := recover(); thrown != nil {
		*err = fmt.Errorf("internal error: %v", thrown)
	}
}
