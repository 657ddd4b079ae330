//go:build display

package e2e

import (
	"fmt"
	"testing"

	"cindercrown/core/run"
	"cindercrown/core/save"
	"cindercrown/core/save/vault"
	"cindercrown/core/screen/screentest"
	"cindercrown/core/ui"
)

// The test cannot look into the guest, so it plays a twin in its own process with the same touches,
// to know where to tap. That the guest did the same shows in its save.
func TestTouchesPlayFromTheTitleToTheResults(t *testing.T) {
	program := build(t)
	for _, size := range [][2]float32{{360, 780}, {780, 360}} {
		t.Run(fmt.Sprint(size[0], "x", size[1]), func(t *testing.T) {
			data, folder := t.TempDir(), vault.Memory()
			g := launch(t, program, data, size[0], size[1])
			twin := screentest.Newcomer(t, folder, g.view, seed)
			twin.OnTick = g.tick
			player := screentest.Bot(t, "smart")

			twin.Wait(30)
			g.shoot("1-title")
			twin.Tap("PLAY")
			twin.Fight(player, nil)
			twin.Expect("cards")
			twin.Wait(40)
			g.shoot("2-cards")
			twin.Choose(player)
			twin.PlayUntil(player, func() bool { return twin.Screen() == "powers" })
			twin.Expect("powers")
			twin.Wait(40)
			g.shoot("3-powers")
			twin.PlayUntil(player, func() bool {
				return twin.Game.Run.Round == 2 && twin.Game.Run.Fight.Tick > 1200 && twin.Screen() == "fight"
			})
			g.shoot("4-fight")

			twin.Tap("Pause")
			g.shoot("5-pause")
			hash := twin.Game.Run.Hash()
			saved(t, data, func(c save.Contents) bool { return c.Run != nil && c.Run.Hash() == hash })
			g.kill()
			must(t, twin.Game.Close())
			g = launch(t, program, data, size[0], size[1])
			twin = screentest.Newcomer(t, folder, g.view, seed)
			twin.OnTick = g.tick
			twin.Wait(30)
			twin.Expect("pause")
			g.shoot("6-killed-and-started-again")

			twin.Tap("Character")
			twin.Wait(ui.GuardTicks)
			g.shoot("7-character")
			twin.Tap("Back")
			twin.Tap("RESUME")
			twin.PlayUntil(screentest.Bot(t, "idle"), func() bool { return false })
			twin.Wait(60)
			g.shoot("8-results")

			got := saved(t, data, func(c save.Contents) bool { return c.Profile.RunsPlayed() == 1 }).Profile.Runs[0]
			want := twin.Game.Profile.Runs[0]
			if got.ID, got.Time = want.ID, want.Time; got != want || got.KilledBy == "" || got.Level < 2 {
				t.Errorf("the game recorded %+v, its twin %+v", got, want)
			}
			twin.Tap("AGAIN")
			g.shoot("9-again")
			saved(t, data, func(c save.Contents) bool { return c.Run != nil && c.Run.Stage == run.Fighting })
		})
	}
}
