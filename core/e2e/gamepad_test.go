//go:build display

package e2e

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"cindercrown/core/save"
	"cindercrown/core/ui"
)

// press presses each of a gamepad's buttons in turn, and waits out any guard after it.
func (g *guest) press(buttons ...ebiten.StandardGamepadButton) {
	for _, button := range buttons {
		for _, state := range []vmhost.GamepadStandardButtonState{{Pressed: true, Value: 1}, {}} {
			g.session.UpdateGamepads([]vmhost.GamepadState{{
				StandardButtons: map[ebiten.StandardGamepadButton]vmhost.GamepadStandardButtonState{button: state},
			}})
			g.session.AdvanceTicks(ui.GuardTicks)
		}
	}
}

func TestAGamepadGoesThroughTheYardAndEndsARun(t *testing.T) {
	const (
		a, b, start = ebiten.StandardGamepadButtonRightBottom, ebiten.StandardGamepadButtonRightRight, ebiten.StandardGamepadButtonCenterRight
		down, right = ebiten.StandardGamepadButtonLeftBottom, ebiten.StandardGamepadButtonLeftRight
	)
	data := t.TempDir()
	g := launch(t, build(t), data, 360, 780)
	g.press(a, start, down, a, a) // play, pause, the codex, its first tree
	g.shoot("gamepad-tree")
	g.press(down, down, down, a)
	g.shoot("gamepad-yard")
	g.press(b, b, b, down, right, a, right, a) // back to the pause, and give up
	g.shoot("gamepad-results")
	if c := saved(t, data, func(c save.Contents) bool { return c.Run == nil && c.Profile.RunsPlayed() == 1 }); c.Profile.Runs[0].KilledBy != "" {
		t.Errorf("the run was not given up: %+v", c.Profile.Runs[0])
	}
}
