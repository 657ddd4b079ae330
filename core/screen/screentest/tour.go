package screentest

import (
	"testing"

	"cindercrown/core/canvas"
	"cindercrown/core/input"
	"cindercrown/core/save/vault"
	"cindercrown/core/ui"
)

// TourAll visits every screen.
func TourAll(t testing.TB, view ui.View, visit func(p *Phone, name string)) {
	t.Helper()
	TourHome(t, view, visit)
	TourRun(t, view, visit)
	TourApp(t, view, visit)

	p := FullHUD(t, view)
	visit(p, "hud")
	see := func(name string, taps ...string) {
		t.Helper()
		p.Tap(taps...)
		visit(p, name)
	}
	see("pause", "Pause")
	see("codex", "Codex")
	see("tree", "Bash", "Earthquake Slam")
	p.Draw(&canvas.Canvas{}, 1)
	p.Press(input.Cast1)
	see("keywords")
	see("yard", "Back", "TRY IT")
	see("give-up", "Back", "Back", "Back", "Give up")
	see("continue", "Keep going", "Title")
	p = Open(t, vault.Memory(), view, 7)
	see("help", "How to play")
}
