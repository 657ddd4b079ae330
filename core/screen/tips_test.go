package screen_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"cindercrown/core/canvas"
	"cindercrown/core/content/door"
	"cindercrown/core/input"
	"cindercrown/core/run"
	"cindercrown/core/save/vault"
	"cindercrown/core/screen"
	"cindercrown/core/screen/screentest"
	"cindercrown/core/ui"
)

var tipNames = []string{
	"Move", "Weapons attack by themselves", "Stay out of the pink", "Gather gems", "Take a card", "Abilities cast themselves", "An orb",
	"Rank is not Level", "One door a wave", "STR, DEX and INT", "Gear has weight", "Spend your gold", "Choices leave a mark",
	"The boss", "A crown", "An elite", "Crowns become mastery",
}

func tipsShown(p *screentest.Phone) (names []string) {
	p.Draw(&canvas.Canvas{OnText: func(text string, _ float32, _ canvas.Rect) {
		if slices.Contains(tipNames, text) {
			names = append(names, text)
		}
	}}, 1)
	return names
}

func expectTips(t *testing.T, p *screentest.Phone, want ...string) {
	t.Helper()
	if got := tipsShown(p); !slices.Equal(got, want) {
		t.Fatalf("%s shows the tips %q, want %q", p.Screen(), got, want)
	}
}

func TestTheFirstFloorTeachesOneThingAtATimeAndEachOnce(t *testing.T) {
	folder := vault.Memory()
	p := screentest.Newcomer(t, folder, portrait, 7)
	p.Tap("PLAY")
	p.Expect("fight")
	var seen []string
	ticks := 0
	p.OnTick = func(input.Frame) {
		p.Game.Run.Fight.HeroBody().Soul = 1e6
		if ticks++; ticks%15 != 0 {
			return
		}
		now := tipsShown(p)
		if len(now) > 1 {
			t.Fatalf("%q are shown together", now)
		}
		if len(now) == 1 && !slices.Contains(seen, now[0]) {
			seen = append(seen, now[0])
		}
	}
	p.PlayUntil(screentest.Bot(t, "smart"), func() bool { return p.Game.Run.Floor() == 2 && p.Game.Run.Fight.Tick > 400 })
	for _, want := range slices.Concat(tipNames[:10], []string{"The boss", "A crown"}) {
		if !slices.Contains(seen, want) || seen[0] != "Move" {
			t.Errorf("the first floor showed %q, without %q", seen, want)
		}
	}
	p.OnTick = nil
	p.Game.Abandon()
	if err := p.Game.Close(); err != nil {
		t.Fatal(err)
	}

	p = screentest.Newcomer(t, folder, portrait, 7)
	p.Tap("PLAY")
	p.OnTick = func(input.Frame) {
		if ticks++; ticks%15 == 0 {
			expectTips(t, p)
		}
	}
	p.PlayUntil(screentest.Bot(t, "smart"), func() bool { return p.Game.Run.Level == 3 })
}

func TestATipLeavesTheThumbAndTheHeroAlone(t *testing.T) {
	p := screentest.Newcomer(t, vault.Memory(), portrait, 7)
	p.Tap("PLAY")
	p.Wait(20)
	var onTip canvas.Point
	p.Draw(&canvas.Canvas{OnText: func(text string, _ float32, box canvas.Rect) {
		if text == "Move" {
			onTip = box.Centre()
		}
	}}, 1)
	p.Touch(screentest.Thumb, onTip)
	p.Wait(1)
	p.Touch(screentest.Thumb, onTip.Up(-2*input.StickRadius))
	for range 120 {
		if p.Wait(1); p.Game.Run.Fight.Hero.Move.Y <= 0 {
			t.Fatalf("the hero stops at tick %d", p.Game.Run.Tick)
		}
	}
	if slices.Contains(tipsShown(p), "Move") {
		t.Error("the tip outstays two seconds of steering")
	}
}

func TestEachDeviceHasItsOwnWords(t *testing.T) {
	p := screentest.Newcomer(t, vault.Memory(), portrait, 7)
	p.Tap("PLAY")
	expectText(t, p, "Put a thumb down")
	p.Press(input.Up)
	expectText(t, p, "WASD")
	p.Frame.Gamepad = true
	expectText(t, p, "left stick")
}

func TestTipsCanBeSkippedAndBroughtBack(t *testing.T) {
	p := screentest.Newcomer(t, vault.Memory(), portrait, 7)
	p.Tap("PLAY")
	p.Game.Run.Picks = 1
	p.Lay(run.Offer{Deck: run.Cards, Cards: []string{"boon/damage", "ability/bash", "ability/fireball"}})
	expectTips(t, p, "Take a card")
	lines := checkLayout(t, p)
	p.TapAt(lines[slices.IndexFunc(lines, func(l line) bool { return l.text == "all tips" })].box.Centre())
	if expectTips(t, p); p.Game.Settings.Taught != screen.AllTips {
		t.Fatalf("skipping leaves %b", p.Game.Settings.Taught)
	}
	p.Tap("Bash")
	p.Wait(20)
	expectTips(t, p)
	p.Tap("Pause", "Help", "Tips", "Back", "RESUME")
	p.Wait(20)
	expectTips(t, p, "Move")
}

// tippedOffers each come with a tip.
var tippedOffers = []run.Offer{
	{Deck: run.Cards, Cards: []string{"boon/damage", "ability/bash", "ability/fireball"}},
	{Deck: run.Food, Cards: []string{"food/meat-shank", "food/salad", "food/cake"}},
	{Deck: run.Doors, Cards: screentest.IDs(door.Tavern, door.Champion, door.Gear)},
}

func untaughtAt(t *testing.T, v ui.View, offer run.Offer) *screentest.Phone {
	p := screentest.Midway(t, v, nil)
	p.Game.Settings.Taught = 0
	p.Lay(offer)
	return p
}

func TestAMenusTipFits(t *testing.T) {
	eachView(t, func(t *testing.T, v ui.View) {
		for _, offer := range tippedOffers {
			p := untaughtAt(t, v, offer)
			found := 0
			p.Draw(&canvas.Canvas{OnText: func(text string, _ float32, box canvas.Rect) {
				if slices.Contains(tipNames, text) || text == "all tips" {
					if found++; !inside(v.Safe, box) || slices.ContainsFunc(p.Buttons()[:3], func(b *ui.Button) bool { return b.Rect.Overlaps(box) }) {
						t.Errorf("%q is at %v", text, box)
					}
				}
			}}, 1)
			if found != 2 {
				t.Errorf("%s has no tip: %s", offer.Deck, shown(p))
			}
		}
	})
}

func TestNoTransitionDelaysInput(t *testing.T) {
	p := screentest.Open(t, vault.Memory(), portrait, 7)
	p.Tap("How to play")
	if p.Unveiled() {
		t.Fatal("the page opens with no transition")
	}
	p.TapAt(p.Button("Back").Rect.Centre())
	p.TapAt(p.Button("PLAY").Rect.Centre())
	if p.Wait(5); p.Unveiled() || p.Game.Run.Tick != 5 {
		t.Errorf("5 ticks into the first floor's transition, the run is at tick %d", p.Game.Run.Tick)
	}
}

func TestAMonkeyAmongTipsFindsNoPanicAndNoDeadEnd(t *testing.T) {
	p, r := screentest.Newcomer(t, vault.Memory(), portrait, 7), rand.New(rand.NewPCG(3, 0))
	var c canvas.Canvas
	for range 10 {
		p.TapAt(p.Reach(p.Buttons()[0]))
		for range 150 {
			p.Game.Settings.Taught = 0
			poke(p, r)
			p.Draw(&c, 0.5)
		}
		leave(t, p, false, func() {})
	}
}
