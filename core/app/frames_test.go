package app

import (
	"testing"

	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/input"
	"cindercrown/core/screen"
)

// playAt plays two seconds on a display of a refresh rate, with 60 ticks to each as Ebitengine gives
// them, and returns how many frames were painted.
func (a *App) playAt(hertz int) (painted int) {
	for frame := range 2 * hertz {
		if frame%(hertz/60) == 0 {
			_ = a.Tick(input.Frame{})
		}
		if a.compose() {
			painted++
		}
	}
	return painted
}

func TestTheFrameCapAndTheDisplaysRateLeaveTheFightAlone(t *testing.T) {
	hashes := map[string]bool{}
	for _, hertz := range []int{60, 120, 240} {
		for halvings, limit := range []int{120, 60, 30} {
			a, _ := fighting(t)
			a.game.Settings.Halvings = halvings
			ct.Equal(t, "frames and ticks", []any{a.playAt(hertz), a.game.Run.Tick}, []any{2 * min(limit, hertz), int64(120)})
			hashes[a.game.Run.Hash()] = true
		}
	}
	ct.Equal(t, "different fights", len(hashes), 1)
}

func TestAStillMenuIsNotPaintedUntilSomethingChanges(t *testing.T) {
	a, _ := fighting(t)
	a.stage.Pause()
	for range screen.RestTicks/120 + 1 {
		a.playAt(60)
	}
	ct.Equal(t, "at rest", a.playAt(120), 0)
	a.game.Run.Level++
	ct.Equal(t, "after news", a.playAt(120), 1)
	_ = a.Tick(input.Frame{Contacts: []input.Contact{{}}})
	ct.Equal(t, "after a touch", a.playAt(120), 240)
}
