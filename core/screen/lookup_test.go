package screen_test

import (
	"slices"
	"strings"
	"testing"

	"cindercrown/core/canvas"
	"cindercrown/core/input"
	"cindercrown/core/run"
	"cindercrown/core/save/vault"
	"cindercrown/core/screen/screentest"
	"cindercrown/core/ui"
)

func TestACardIsExplainedWithoutBeingTaken(t *testing.T) {
	corner := func(p *screentest.Phone, x, y float32) {
		box := p.Button("Bash").Rect
		p.TapAt(canvas.Pt(box.Right()+x, box.Y+y))
	}
	for way, ask := range map[string]func(*screentest.Phone){
		"its corner":              func(p *screentest.Phone) { corner(p, -22, 12) },
		"the corner's inner edge": func(p *screentest.Phone) { corner(p, -22-ui.Target/2+1, 12+ui.Target/2-1) },
		"a long press": func(p *screentest.Phone) {
			p.Touch(screentest.Finger, p.Button("Bash").Rect.Centre())
			p.Wait(40)
			p.Lift(screentest.Finger)
			p.Wait(1)
		},
		"a key": func(p *screentest.Phone) {
			p.Press(input.Down)
			p.Press(input.Cast1)
		},
	} {
		t.Run(way, func(t *testing.T) {
			p := screentest.Open(t, vault.Memory(), portrait, 7)
			p.Tap("PLAY")
			p.Game.Run.Picks = 1
			p.Lay(run.Offer{Deck: run.Cards, Cards: []string{"boon/damage", "ability/bash", "ability/fireball"}})
			shown(p)
			ask(p)
			p.Expect("keywords")
			expectText(t, p, "Stun It neither walks nor attacks")
			checkLayout(t, p)
			if p.Tap("Back"); len(p.Game.Run.Owned) != 0 {
				t.Fatalf("asking took %v", p.Game.Run.Owned)
			}
			shown(p)
			if p.Tap("Bash"); !slices.Equal(p.Game.Run.Owned, []string{"ability/bash"}) {
				t.Errorf("a tap took %v", p.Game.Run.Owned)
			}
		})
	}
}

func TestATextIsExplainedByATapAndNotByADrag(t *testing.T) {
	p := screentest.Midway(t, portrait, nil)
	p.Tap("Character")
	p.Tap("Build")
	p.Wait(ui.GuardTicks)
	var c canvas.Canvas
	p.Draw(&c, 1)
	i := slices.IndexFunc(c.Passages(), func(p canvas.Passage) bool { return strings.Contains(p.Text, "block") })
	at := c.Passages()[i].Box.Centre()

	for _, y := range []float32{0, -60, -60, -60} {
		p.Touch(screentest.Finger, at.Up(y))
		p.Wait(1)
	}
	p.Lift(screentest.Finger)
	p.Wait(1)
	p.Expect("sheet")

	p.TapAt(at.Up(ui.Target/2 - 2))
	p.Expect("keywords")
	expectText(t, p, "Block The chance to stop a physical hit")
}
