package screen_test

import (
	"slices"
	"strings"
	"testing"

	"cindercrown/assets"
	"cindercrown/core/canvas"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/fixed"
	"cindercrown/core/input"
	"cindercrown/core/render"
	"cindercrown/core/save"
	"cindercrown/core/save/vault"
	"cindercrown/core/screen"
	"cindercrown/core/screen/screentest"
	"cindercrown/core/ui"
)

func times(n int, label string) []string { return slices.Repeat([]string{label}, n) }

// fightWith starts a fight after some taps in the settings.
func fightWith(t *testing.T, taps ...string) *screentest.Phone {
	p := screentest.Open(t, vault.Memory(), portrait, 7)
	p.Tap(slices.Concat([]string{"Settings"}, taps, []string{"Back", "PLAY"})...)
	return p
}

func TestEverySettingIsSetByTouchStopsAtItsEndAndIsSaved(t *testing.T) {
	for _, v := range []ui.View{notched[0], views[3]} {
		folder := vault.Memory()
		p := screentest.OpenApp(t, folder, v, screentest.Everything)
		p.Tap(slices.Concat(
			[]string{"Settings", "Music up", "Vibration"}, times(3, "Music down"), times(11, "Effects down"),
			[]string{"Screen"}, times(3, "Text size up"), times(5, "Margin up"), times(3, "Frame cap down"),
			[]string{"Play", "Roll button", "Stick"}, times(5, "Button size up"), times(6, "Game speed down"),
			[]string{"Comfort", "Motion", "Flashing", "Numbers down"}, times(5, "Your effects down"))...)
		ct.Equal(t, "volumes", p.Volumes, [2]float32{0.7, 0})
		ct.Equal(t, "the picture", p.SceneOptions(), render.Options{ReducedMotion: true, NoFlash: true, Transparency: 80, Numbers: render.CritNumbers})
		ct.Equal(t, "flushing", p.Game.Flush(), nil)
		saved, _ := save.Inspect(folder)
		ct.Equal(t, "saved", saved.Settings, save.Settings{
			MusicCut: 30, EffectsCut: 100, NoHaptics: true, LeftHand: true, FixedStick: true, ButtonGrowth: 40, Slowdown: 50,
			TextGrowth: 50, Margin: 24, Halvings: 2, ReducedMotion: true, NoFlash: true, Transparency: 80, Numbers: 1, Taught: screen.AllTips,
		})
	}
}

func TestTextGrowsAtOnceAndTheTappedButtonStaysInView(t *testing.T) {
	p := screentest.Open(t, vault.Memory(), notched[0], 7)
	p.Tap("Settings", "Screen")
	var sizes []float32
	for range 3 {
		var c canvas.Canvas
		c.OnText = func(text string, _ float32, box canvas.Rect) {
			if placed, _ := c.InPixels(box); text == "Margin" {
				sizes = append(sizes, float32(int(placed.H+0.5)))
			}
		}
		p.Draw(&c, 1)
		if p.Tap("Text size up"); !inside(p.View.Safe, p.OnDisplay(p.Button("Text size up").Rect)) {
			t.Error("the button has left the screen")
		}
	}
	ct.Equal(t, "heights in pixels", sizes, []float32{24, 30, 36})
}

func TestKeysReachEverySettingAndThePageFollowsThem(t *testing.T) {
	p := screentest.Open(t, vault.Memory(), notched[0], 7)
	display{view: notched[0], text: 50}.hold(p)
	p.Tap("Settings")
	for _, key := range []input.Action{input.Right, input.Confirm, input.Down, input.Down, input.Down, input.Down, input.Down, input.Left, input.Confirm} {
		p.Press(key)
	}
	ct.Equal(t, "slowdown", p.Game.Settings.Slowdown, 10)
	if b := p.OnDisplay(p.Button("Game speed down").Rect); !inside(p.View.Safe, b) {
		t.Errorf("the focus is at %v", b)
	}
}

func TestADragScrollsLargeCardsAndTakesNone(t *testing.T) {
	p := screentest.Open(t, screentest.Saved(t, 0), notched[0], 7)
	display{view: notched[0], text: 50}.hold(p)
	p.Tap("RESUME")
	levelUp(p)
	p.Wait(ui.GuardTicks)
	p.Draw(&canvas.Canvas{}, 1)
	from := p.Reach(p.Buttons()[0])
	for step := range 60 {
		p.Touch(finger, from.Up(5*float32(step)))
		p.Wait(1)
	}
	p.Wait(1)
	p.Lift(finger)
	p.Wait(5)
	_, scrolled := p.Paper()
	if p.Expect("cards"); scrolled < 170 || scrolled > 200 {
		t.Errorf("300 units of the glass scrolled the page by %v", scrolled)
	}
	want := p.Game.Run.Offer.Cards[2]
	p.TapAt(p.Reach(p.Buttons()[2]))
	ct.Equal(t, "taken", p.Game.Run.Owned, []string{want})
}

func TestATapOnTheSignThatMoreLiesBelowScrollsAndTakesNoCard(t *testing.T) {
	p := screentest.Open(t, screentest.Saved(t, 0), notched[0], 7)
	display{view: notched[0], text: 50}.hold(p)
	p.Tap("RESUME")
	levelUp(p)
	p.Wait(ui.GuardTicks)
	p.TapAt(canvas.Pt(p.View.Safe.Centre().X, p.View.Safe.Bottom()-30))
	p.Wait(120)
	_, scrolled := p.Paper()
	if p.Expect("cards"); scrolled < 480 || scrolled > 540 {
		t.Errorf("the page scrolled by %v", scrolled)
	}
}

func TestTheMarginMovesTheHUDIn(t *testing.T) {
	before, after := fightWith(t).Button("Pause").Rect, fightWith(t, "Screen", "Margin up", "Margin up").Button("Pause").Rect
	ct.Equal(t, "the pause button", after, before.Moved(-24, 24))
}

func TestASlowerGameIsTheSameFightInFewerTicksAndMovesEvenly(t *testing.T) {
	full := fightWith(t)
	full.Wait(210)
	for steps, ticks := range map[int]int{3: 300, 5: 420} {
		p := fightWith(t, append([]string{"Play"}, times(steps, "Game speed down")...)...)
		last := p.FightTime(0)
		for range ticks {
			p.Wait(1)
			now := p.FightTime(0)
			if moved := now - last - (1 - float32(steps)/10); max(moved, -moved) > 0.001 {
				t.Fatalf("the picture went from %v to %v", last, now)
			}
			last = now
		}
		ct.Equal(t, "the fight", p.Game.Run.Hash(), full.Game.Run.Hash())
	}
}

func TestARollIsNotLostBetweenTwoTicksOfASlowGame(t *testing.T) {
	for wait := range 2 {
		p := fightWith(t, append([]string{"Play"}, times(5, "Game speed down")...)...)
		p.Wait(wait)
		p.Press(input.Roll)
		ct.Equal(t, "rolling", p.Game.Run.Fight.Rolling(), true)
	}
}

func TestAFixedStickStaysPutAndTakesOnlyAThumbNearIt(t *testing.T) {
	p := fightWith(t, "Play", "Stick")
	base := canvas.Pt(170, p.View.Safe.Bottom()-190)
	steer(p, canvas.Pt(500, 600), canvas.Pt(80, 0))
	ct.Equal(t, "far from it", stick(p), fixed.Vec{})
	p.Touch(finger, base.Up(70))
	p.Wait(1)
	ct.Equal(t, "as a thumb lands", stick(p), fixed.V(0, -fixed.Px))
	for _, at := range []canvas.Point{base.Up(600), base.Up(300)} {
		p.Touch(finger, at)
		p.Wait(1)
	}
	ct.Equal(t, "after a long drag and half the way back", stick(p), fixed.V(0, -fixed.Px))
}

func TestLargerButtonsTakeTouchesFurtherOutWhateverTheText(t *testing.T) {
	for taps, want := range map[string]bool{"Screen": false, "Play,Button size up,Button size up": true, "Screen,Text size up": false,
		"Play,Button size up,Button size up,Screen,Text size up,Text size up": true} {
		p := fightWith(t, strings.Split(taps, ",")...)
		p.TapAt(p.RollButton().Up(140))
		ct.Equal(t, taps, p.Game.Run.Fight.Rolling(), want)
	}
}

func TestNoStickIsHeldAfterACall(t *testing.T) {
	for _, taps := range [][]string{nil, {"Play", "Stick"}} {
		p := fightWith(t, taps...)
		steer(p, canvas.Pt(170, 1370), canvas.Pt(70, 0))
		ct.Equal(t, "before", stick(p), fixed.Right)
		p.CancelTouches() // and the system never tells that the thumb has lifted
		p.Pause()
		p.Tap("RESUME")
		p.Wait(2)
		ct.Equal(t, "after", []any{p.Screen(), stick(p)}, []any{"fight", fixed.Vec{}})
	}
}

func TestEveryMenuComesToRestAndWakesAtATouch(t *testing.T) {
	var before, after canvas.Canvas
	screentest.TourAll(t, portrait, func(p *screentest.Phone, name string) {
		if p.Screen() == "fight" || p.Screen() == "yard" {
			ct.Equal(t, name+" rests", p.Resting(), false)
			return
		}
		p.Wait(screen.RestTicks + 1)
		p.Draw(&before, 0)
		p.Wait(37)
		p.Draw(&after, 0.5)
		ct.Equal(t, name+" rests, and is still", []bool{p.Resting(), after.Same(&before)}, []bool{true, true})
		p.TapAt(canvas.Pt(1, 1))
		ct.Equal(t, name+" rests after a touch", p.Resting(), false)
	})
}

func TestTheCreditsShowEveryLicenceInFull(t *testing.T) {
	p := screentest.Open(t, vault.Memory(), ui.NewView(320, 60_000, 2, ui.Insets{}), 7)
	p.Tap("Settings", "Credits", "Licences")
	bare := func(text string) string { return strings.Join(strings.Fields(text), "") }
	for _, l := range assets.Licences() {
		if !strings.Contains(bare(shown(p)), bare(l.Text)) {
			t.Errorf("the licence of %s is not whole", l.Work)
		}
		p.Tap("Next")
	}
}
