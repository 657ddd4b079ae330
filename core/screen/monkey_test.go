package screen_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"cindercrown/core/canvas"
	"cindercrown/core/input"
	"cindercrown/core/run"
	"cindercrown/core/save/vault"
	"cindercrown/core/screen/screentest"
	"cindercrown/core/ui"
)

const pokes = 100_000

// poke does one thing that a hand or a phone might.
func poke(p *screentest.Phone, r *rand.Rand) {
	switch n := r.IntN(100); {
	case n < 45:
		p.TapAt(p.Reach(p.Buttons()[r.IntN(len(p.Buttons()))]))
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
		allDisplays[r.IntN(len(allDisplays))].hold(p)
	case n < 88:
		p.Pause()
	case n < 90:
		p.CancelTouches()
	case n < 93:
		p.Back()
	case p.Fighting():
		p.Game.Run.Level++
		p.Game.Run.Picks++
	}
	p.Wait(r.IntN(ui.GuardTicks))
}

// exits are the labels of the buttons that lead towards the title.
var exits = []string{"Title", "Back", "OK", "Cancel", "Not now", "Not yet", "Keep it", "Keep going", "Put it back", "Pause"}

// leave goes to the title, by touch alone as on an iPhone, or else by the back button as far as that leads.
func leave(t *testing.T, p *screentest.Phone, byTouch bool, see func()) {
	t.Helper()
	p.Frame = input.Frame{}
	for range 60 {
		p.Wait(ui.GuardTicks)
		exit := slices.IndexFunc(exits, func(label string) bool {
			return slices.ContainsFunc(p.Buttons(), func(b *ui.Button) bool { return b.Label == label && !b.Disabled })
		})
		switch see(); {
		case p.Screen() == "title":
			return
		case !byTouch && p.Screen() != "pause":
			p.Press(input.Back)
		case exit >= 0:
			p.Tap(exits[exit])
		}
	}
	t.Fatalf("no way out of the %s screen, with %q", p.Screen(), buttonLabels(p))
}

// monkeyPhones returns a phone on each screen, or on one that it opens.
func monkeyPhones(t *testing.T) (all []*screentest.Phone) {
	screentest.TourAll(t, portrait, func(p *screentest.Phone, _ string) {
		if !slices.Contains(all, p) {
			all = append(all, p)
		}
	})
	for _, p := range all {
		if p.Screen() == string(run.Gates) && slices.Contains(buttonLabels(p), "Retire") {
			p.Tap("Retire")
		}
	}
	for _, taps := range [][]string{
		{"Hero"}, {"World"}, {"Cinders"}, {"Mastery", "Buy"}, {"Feats", "Looks"}, {"History", "Play a seed"}, {"Daily"},
		{"Settings", "Play"}, {"Settings", "Credits", "Licences"}, {"Codex", "Contents", "Search"}, {"Codex", "Bash", "TRY IT"}, {"PLAY"},
	} {
		all = append(all, screentest.Veteran(t, vault.Memory(), portrait))
		all[len(all)-1].Tap(taps...)
	}
	all = append(all, openApp(t))
	all[len(all)-1].Tap("Supporter")
	return all
}

func TestAMonkeyFindsNoPanicAndNoDeadEnd(t *testing.T) {
	types, names := map[string]bool{}, map[string]bool{}
	r := rand.New(rand.NewPCG(1, 0))
	var c canvas.Canvas
	// round plays every phone in bouts of pokes, and leaves after each. It returns how many pokes that was.
	round := func(bouts, most int) (done int) {
		for _, p := range monkeyPhones(t) {
			see := func() { types[p.TopType()], names[p.Screen()] = true, true }
			for bout := range bouts {
				for range r.IntN(most + 1) {
					poke(p, r)
					p.Draw(&c, 0.5)
					see()
					done++
				}
				leave(t, p, bout%2 == 0, see)
			}
			_ = p.Game.Close()
		}
		return done
	}
	round(1, 0) // each screen has a way out as it opens
	for done := 0; done < pokes; {
		done += round(4, 170)
	}
	expectEveryScreen(t, types)
	for _, deck := range []run.Deck{run.Cards, run.Powers, run.Traits, run.Food, run.Doors, run.Gates, run.Chest, run.Armory, run.Shop, run.Event, run.Outcome, run.Mercy} {
		if !names[string(deck)] {
			t.Errorf("the monkey never saw the %s deck", deck)
		}
	}
}
