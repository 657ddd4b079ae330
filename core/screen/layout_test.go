package screen_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"cindercrown/core/canvas"
	"cindercrown/core/content"
	"cindercrown/core/content/boon"
	"cindercrown/core/content/card"
	"cindercrown/core/input"
	"cindercrown/core/run"
	"cindercrown/core/save/vault"
	"cindercrown/core/screen/screentest"
	"cindercrown/core/sound"
	"cindercrown/core/ui"
)

var views = []ui.View{
	ui.NewView(320, 568, 2, ui.Insets{}),
	ui.NewView(568, 320, 2, ui.Insets{}),
	ui.NewView(360, 780, 3, ui.Insets{Top: 44, Bottom: 30}),
	ui.NewView(780, 360, 3, ui.Insets{Left: 44, Right: 44, Bottom: 20}),
	ui.NewView(600, 600, 1, ui.Insets{}),
	ui.NewView(1024, 768, 2, ui.Insets{}),
	ui.NewView(2560, 1080, 1, ui.Insets{}),
}

func eachView(t *testing.T, test func(*testing.T, ui.View)) {
	for _, v := range views {
		t.Run(fmt.Sprintf("%.0fx%.0f", v.Full.W, v.Full.H), func(t *testing.T) { test(t, v) })
	}
}

type line struct {
	text string
	box  canvas.Rect
}

func inside(outer, inner canvas.Rect) bool {
	return outer.Inset(-1, -1).Holds(canvas.Pt(inner.X, inner.Y)) && outer.Inset(-1, -1).Holds(canvas.Pt(inner.Right(), inner.Bottom()))
}

// checkLayout fails for text that is small, off the screen or over other text, and for buttons that
// are small, out of reach or over each other. It returns the text.
func checkLayout(t *testing.T, p *screentest.Phone) []line {
	t.Helper()
	var lines []line
	var c canvas.Canvas
	c.OnText = func(text string, size float32, box canvas.Rect) {
		if text == "" {
			return
		}
		if size < ui.SmallText-0.01 {
			t.Errorf("%s: %q is set at %.1f", p.Screen(), text, size)
		}
		if !inside(p.View.Safe, box) {
			t.Errorf("%s: %q at %v leaves %v", p.Screen(), text, box, p.View.Safe)
		}
		if i := slices.IndexFunc(lines, func(l line) bool { return l.box.Overlaps(box.Inset(1, 1)) }); i >= 0 {
			t.Errorf("%s: %q is over %q", p.Screen(), text, lines[i].text)
		}
		lines = append(lines, line{text, box})
	}
	p.Draw(&c, 1)
	for i, b := range p.Buttons() {
		if min(b.Rect.W, b.Rect.H) < ui.Target || !inside(p.View.Safe, b.Rect) {
			t.Errorf("%s: the button %q is at %v in %v", p.Screen(), b.Label, b.Rect, p.View.Safe)
		}
		for _, o := range p.Buttons()[:i] {
			if o.Rect.Overlaps(b.Rect) {
				t.Errorf("%s: the button %q is over %q", p.Screen(), b.Label, o.Label)
			}
		}
	}
	return lines
}

func TestEveryScreenFits(t *testing.T) {
	eachView(t, func(t *testing.T, v ui.View) {
		p := screentest.Open(t, vault.Memory(), v, 7)
		checkLayout(t, p)
		for _, label := range []string{"How to play", "Back", "PLAY", "Pause", "Character", "Back", "Title", "New run", "Keep it", "CONTINUE", "Give up", "Give up"} {
			p.Tap(label)
			p.Wait(20)
			checkLayout(t, p)
		}
		p.Expect("results")
		for _, name := range p.Sounds {
			if !sound.Has(name) {
				t.Errorf("there is no sound %q", name)
			}
		}
	})
}

// offering opens an offer in a run that has taken some cards.
func offering(p *screentest.Phone, offer run.Offer) {
	r := p.Game.Run
	r.Offer, r.Picks, r.Orbs = &offer, 1, 1
	r.Fight.Rout() // or its damage numbers would count as text
	r.Fight.Tick = 0
	p.Wait(30)
	p.Expect(string(offer.Deck))
}

func TestEveryCardFitsItsFrame(t *testing.T) {
	eachView(t, func(t *testing.T, v ui.View) {
		p := screentest.Open(t, vault.Memory(), v, 7)
		p.Tap("PLAY")
		for _, c := range content.Cards {
			if c == boon.Crown {
				continue
			}
			offer := run.Offer{Deck: run.Cards, Cards: []string{c.ID, c.ID, c.ID}}
			if c.Kind() == "power" {
				offer.Deck, offer.Locked = run.Powers, "power/godlike-strength"
			}
			offering(p, offer)
			frame := p.Buttons()[0].Rect
			var said []string
			for _, l := range checkLayout(t, p) {
				if frame.Inset(0, 16).Holds(l.box.Centre()) {
					if said = append(said, l.text); !inside(frame.Inset(14, 14), l.box) {
						t.Errorf("%s: %q at %v leaves the card %v", c.ID, l.text, l.box, frame)
					}
				}
			}
			if all := strings.Join(said, " "); !strings.Contains(all, c.Text) || !strings.Contains(all, cmp.Or(c.Empowers, c).Name) {
				t.Errorf("%s says %q", c.ID, all)
			}
			p.Game.Run.Offer, p.Game.Run.Picks = &run.Offer{Deck: run.Cards, Cards: []string{"reward/gold"}}, 1
			p.Press(input.First)
		}
	})
}

func TestALockedCardSaysWhatIsMissingAndCannotBeTaken(t *testing.T) {
	p := screentest.Open(t, screentest.Saved(t, 0, "power/strength", "reward/crown"), portrait, 7)
	p.Tap("RESUME")
	offering(p, run.Offer{Deck: run.Powers, Cards: []string{"power/luck", "power/nimble", "power/range"}, Locked: "power/finishing-blow"})
	lines := checkLayout(t, p)
	i := slices.IndexFunc(lines, func(l line) bool { return strings.HasPrefix(l.text, "Needs") })
	if i < 0 || !strings.HasPrefix(lines[i].text+" "+lines[i+1].text, "Needs +20 Strength from powers (you have +10)") {
		t.Fatalf("the screen says %v", lines)
	}
	p.TapAt(lines[i].box.Centre())
	p.Expect("powers")
}

func TestNoTwoCardsShareAnIcon(t *testing.T) {
	seen := map[card.Icon]string{}
	for _, c := range content.Cards {
		if other, taken := seen[c.Icon]; taken {
			t.Errorf("%s has the icon of %s", c.ID, other)
		}
		seen[c.Icon] = c.ID
	}
}
