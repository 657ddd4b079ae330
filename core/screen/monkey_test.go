package screen_test

import (
	"math/rand/v2"
	"testing"

	"cindercrown/core/canvas"
	"cindercrown/core/input"
	"cindercrown/core/save/vault"
	"cindercrown/core/screen/screentest"
	"cindercrown/core/ui"
)

// poke does one thing that a hand or a phone might.
func poke(p *screentest.Phone, r *rand.Rand) {
	switch n := r.IntN(100); {
	case n < 45:
		p.TapAt(p.Buttons()[r.IntN(len(p.Buttons()))].Rect.Centre())
	case n < 55:
		p.Touch(3+r.IntN(3), canvas.Pt(r.Float32()*p.View.Full.W, r.Float32()*p.View.Full.H))
	case n < 65:
		p.Frame.Contacts = nil
	case n < 80:
		p.Press(1<<r.IntN(16) | 1<<r.IntN(32))
	case n < 83:
		p.Frame.Typed = []rune{[]rune("aes \bé")[r.IntN(6)]}
		p.Wait(1)
		p.Frame.Typed = nil
	case n < 86:
		p.View = views[r.IntN(len(views))]
		p.Resize(p.View)
	case n < 88:
		p.Pause()
	case n < 90:
		p.CancelTouches()
	case n < 96:
		p.Back()
	case p.Fighting():
		p.Game.Run.Level++
		p.Game.Run.Picks++
	}
	p.Wait(r.IntN(ui.GuardTicks))
}

// leave goes to the title with the buttons that a keyboard and a gamepad share.
func leave(t *testing.T, p *screentest.Phone) {
	t.Helper()
	p.Frame = input.Frame{}
	for range 30 {
		switch p.Wait(ui.GuardTicks); p.Screen() {
		case "title":
			return
		case "pause":
			for _, key := range []input.Action{input.Down, input.Down, input.Down, input.Left, input.Left, input.Left} {
				p.Press(key)
			}
			p.Press(input.Down)
			p.Press(input.Confirm)
		default:
			p.Press(input.Back)
		}
	}
	t.Fatalf("no way out of the %s screen", p.Screen())
}

func TestAMonkeyFindsNoPanicAndNoDeadEnd(t *testing.T) {
	seen := map[string]bool{}
	var c canvas.Canvas
	for seed, start := range [][]string{
		{"How to play"}, {"Settings"}, {"Supporter"}, {"Codex", "Search"}, {"Codex", "Bash", "TRY IT"},
		{"Hero"}, {"Codex", "Contents"},
		{"PLAY"}, {"PLAY", "Character"}, {"PLAY", "Pause", "Codex", "Bash", "TRY IT"}, {"PLAY", "Pause", "Give up", "Give up"},
	} {
		p, r := screentest.OpenApp(t, vault.Memory(), portrait, screentest.Everything), rand.New(rand.NewPCG(uint64(seed), 0))
		for _, label := range start {
			p.Tap(label)
		}
		for range 12 {
			for range r.IntN(120) {
				seen[p.Screen()] = true
				poke(p, r)
				p.Draw(&c, 0.5)
			}
			leave(t, p)
		}
	}
	for _, name := range []string{"title", "fight", "pause", "sheet", "cards", "results", "dialog", "settings", "codex", "tree", "search", "yard"} {
		if !seen[name] {
			t.Errorf("the monkey never saw the %s screen", name)
		}
	}
}
