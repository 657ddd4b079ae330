package screen_test

import (
	"testing"

	"cindercrown/core/canvas"
	"cindercrown/core/fixed"
	"cindercrown/core/input"
	"cindercrown/core/run"
	"cindercrown/core/save/vault"
	"cindercrown/core/screen/screentest"
	"cindercrown/core/ui"
)

var portrait = ui.NewView(360, 780, 2, ui.Insets{})

const thumb, finger = screentest.Thumb, screentest.Finger

func inFight(t *testing.T) *screentest.Phone {
	p := screentest.Open(t, vault.Memory(), portrait, 7)
	p.Tap("PLAY")
	p.Expect("fight")
	return p
}

func stick(p *screentest.Phone) fixed.Vec { return p.Game.Run.Fight.Hero.Move }

func steer(p *screentest.Phone, from, by canvas.Point) {
	p.Touch(thumb, from)
	p.Wait(1)
	p.Touch(thumb, from.Add(by))
	p.Wait(1)
}

// levelUp opens a level's cards in the next tick.
func levelUp(p *screentest.Phone) {
	p.Game.Run.Level++
	p.Game.Run.Picks++
	p.Wait(1)
	p.Expect("cards")
}

func TestARunGoesByTouchFromTheTitleToTheResultsAndAgain(t *testing.T) {
	for _, view := range []ui.View{portrait, ui.NewView(780, 360, 2, ui.Insets{})} {
		p := screentest.Open(t, vault.Memory(), view, 7)
		p.Expect("title")
		p.Tap("PLAY")
		r := p.Game.Run
		p.PlayUntil(screentest.Bot(t, "smart"), func() bool { return r.Round == 2 })
		kinds := map[string]int{}
		for _, c := range r.Build.Cards {
			kinds[c.Kind()]++
		}
		if r.Round != 2 || kinds["power"] == 0 || len(kinds) < 2 {
			t.Fatalf("in round %d the hero has %v", r.Round, r.Owned)
		}
		p.PlayUntil(screentest.Bot(t, "idle"), func() bool { return false })
		if r.KilledBy == "" || p.Game.Profile.RunsPlayed() != 1 {
			t.Fatalf("killed by %q, with %d runs recorded", r.KilledBy, p.Game.Profile.RunsPlayed())
		}
		p.Tap("AGAIN")
		if p.Expect("fight"); p.Game.Run == r || p.Game.Run.Level != 1 {
			t.Error("AGAIN did not start a new run")
		}
	}
}

func TestTheStickAppearsUnderTheThumbAndStopsWhenItLifts(t *testing.T) {
	p := inFight(t)
	steer(p, canvas.Pt(500, 700), canvas.Pt(0, -70))
	if got := stick(p); got != fixed.V(0, -fixed.Px) {
		t.Errorf("a drag upwards tilts the stick %v", got)
	}
	// The base trails a long drag, so that turning back takes no longer than from a short one.
	p.Touch(thumb, canvas.Pt(500, 300))
	p.Wait(1)
	p.Touch(thumb, canvas.Pt(500, 300+2*input.StickRadius))
	if p.Wait(1); stick(p).Y <= 0 {
		t.Errorf("after turning back the stick is %v", stick(p))
	}
	p.Lift(thumb)
	if p.Wait(1); !stick(p).IsZero() {
		t.Errorf("with no thumb the stick is %v", stick(p))
	}
}

func TestASecondFingerRollsAndNeverMovesTheStick(t *testing.T) {
	p := inFight(t)
	steer(p, canvas.Pt(200, 1200), canvas.Pt(70, 0))
	p.Touch(9, canvas.Pt(400, 600))
	p.Wait(1)
	p.Touch(9, canvas.Pt(400, 900))
	p.TapAt(p.RollButton())
	if f := p.Game.Run.Fight; stick(p) != fixed.Right || !f.Rolling() || f.Hero.Stamina != 2 {
		t.Errorf("stick %v, rolling %v, stamina %d", stick(p), f.Rolling(), f.Hero.Stamina)
	}
}

func TestAThumbThatSteersOverTheRollButtonDoesNotRoll(t *testing.T) {
	p := inFight(t)
	steer(p, canvas.Pt(300, 1300), p.RollButton().Sub(canvas.Pt(300, 1300)))
	if p.Wait(5); p.Game.Run.Fight.Hero.Stamina != 3 {
		t.Error("the hero rolled")
	}
}

func TestTheSteeringThumbNeverPicksACard(t *testing.T) {
	p := inFight(t)
	steer(p, canvas.Pt(360, 800), canvas.Pt(30, 0))
	levelUp(p)
	card := p.Buttons()[1].Rect.Centre()

	p.TapAt(card) // a tap that was meant for the fight
	p.Touch(finger, card)
	p.Wait(60) // and one that came down in the first 300 ms
	p.Touch(thumb, card)
	p.Wait(1)
	p.Lift(thumb)
	p.Lift(finger)
	if p.Wait(5); len(p.Game.Run.Owned) != 0 {
		t.Fatalf("took %v by accident", p.Game.Run.Owned)
	}
	want := p.Game.Run.Offer.Cards[1]
	p.TapAt(card)
	if p.Expect("fight"); len(p.Game.Run.Owned) != 1 || p.Game.Run.Owned[0] != want {
		t.Errorf("a real tap took %v, want %s", p.Game.Run.Owned, want)
	}
	if p.Wait(1); !stick(p).IsZero() {
		t.Errorf("the stick is still held after the menu: %v", stick(p))
	}
}

func TestSlidingOffAButtonCancelsIt(t *testing.T) {
	p := screentest.Open(t, vault.Memory(), portrait, 7)
	p.Touch(finger, p.Button("PLAY").Rect.Centre())
	p.Wait(2)
	p.Touch(finger, canvas.Pt(10, 10))
	p.Wait(2)
	p.Lift(finger)
	p.Wait(2)
	p.Expect("title")
}

func TestRerollSkipAndBanishByTouch(t *testing.T) {
	p := inFight(t)
	r := p.Game.Run
	levelUp(p)
	p.Tap("Reroll")
	banished := r.Offer.Cards[2]
	p.Tap("Banish")
	p.Tap(p.Buttons()[2].Label)
	p.Tap("Skip")
	if p.Expect("fight"); r.Dice != 1 || len(r.Banished) != 1 || r.Banished[0] != banished || r.Gold != run.SkipGold || len(r.Owned) != 0 {
		t.Errorf("dice %d, banished %v, gold %d, owned %v", r.Dice, r.Banished, r.Gold, r.Owned)
	}
}

func TestKeysDoAllThatTouchDoes(t *testing.T) {
	p := screentest.Open(t, vault.Memory(), portrait, 7)
	p.Press(input.Confirm)
	p.Expect("fight")
	r := p.Game.Run
	p.Frame.Stick = canvas.Pt(-1, 0)
	if p.Press(input.Roll); stick(p) != fixed.Right.Neg() || !r.Fight.Rolling() {
		t.Errorf("stick %v, rolling %v", stick(p), r.Fight.Rolling())
	}
	levelUp(p)
	if p.Press(input.Confirm); len(r.Owned) != 0 {
		t.Fatal("the key that rolls took a card as it appeared")
	}
	p.Wait(ui.GuardTicks)
	want := r.Offer.Cards[1]
	p.Press(input.Down)
	if p.Press(input.Confirm); len(r.Owned) != 1 || r.Owned[0] != want {
		t.Errorf("took %v, want %s", r.Owned, want)
	}
	p.Press(input.Sheet)
	p.Expect("sheet")
	p.Press(input.Back)
	p.Expect("pause")
	p.Press(input.Pause)
	p.Expect("fight")
}

func TestAPausedFightStandsStillAndOpensPausedAfterARestart(t *testing.T) {
	folder := vault.Memory()
	p := screentest.Open(t, folder, portrait, 7)
	p.Tap("PLAY")
	p.Wait(200)
	p.Tap("Pause")
	hash := p.Game.Run.Hash()
	if p.Wait(100); p.Game.Run.Hash() != hash {
		t.Error("the fight went on")
	}
	if err := p.Game.Close(); err != nil {
		t.Fatal(err)
	}
	p = screentest.Open(t, folder, portrait, 7)
	p.Wait(100)
	if p.Expect("pause"); p.Game.Run.Hash() != hash {
		t.Error("it is another fight")
	}
}

func TestGivingUpAsksFirstAndCountsAsARun(t *testing.T) {
	p := inFight(t)
	p.Tap("Pause")
	p.Tap("Give up")
	p.Tap("Keep going")
	if !p.Game.InRun() {
		t.Fatal("the run ended")
	}
	p.Tap("Give up")
	p.Tap("Give up")
	if p.Expect("results"); p.Game.InRun() || p.Game.Profile.RunsPlayed() != 1 {
		t.Errorf("in a run: %v, runs played: %d", p.Game.InRun(), p.Game.Profile.RunsPlayed())
	}
}

func TestAFrameOfACrowdedFightTakesFewCallsAndNoAllocation(t *testing.T) {
	p := screentest.Open(t, screentest.Saved(t, 37, "power/godlike-vitality", "power/godlike-vitality", "power/invincible", "power/devastation", "power/triple-shot"), portrait, 7)
	p.Tap("RESUME")
	p.PlayUntil(screentest.Bot(t, "smart"), func() bool { return p.Game.Run.Fight.Tick > 500 && p.Screen() == "fight" })
	var c canvas.Canvas
	allocations := testing.AllocsPerRun(10, func() { p.Draw(&c, 0.5) })
	if quads, calls := c.Size(); p.Game.Run.Fight.Crowd() < 100 || calls > 30 || allocations > 0 {
		t.Errorf("%d enemies: %d quads in %d calls, with %v allocations", p.Game.Run.Fight.Crowd(), quads, calls, allocations)
	}
}

func TestABossesFuryIsAnnounced(t *testing.T) {
	p := screentest.Open(t, screentest.Saved(t, run.WavesPerFloor), portrait, 7)
	p.OnTick = func(input.Frame) { p.Game.Run.Fight.HeroBody().Soul = 1e9 }
	p.Tap("RESUME")
	p.Wait(500)
	p.Game.Run.Fight.Tick = 110*fixed.Second - 2
	p.Wait(20)
	expectText(t, p, "FURY")
}
