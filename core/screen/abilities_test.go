package screen_test

import (
	"slices"
	"strings"
	"testing"

	"cindercrown/core/canvas"
	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/fixed"
	"cindercrown/core/input"
	"cindercrown/core/run"
	"cindercrown/core/save/vault"
	"cindercrown/core/screen/screentest"
	"cindercrown/core/ui"
)

// withAbility returns a fight with Shockwave Bash, whose auto-cast has been switched off when paused.
func withAbility(t *testing.T) *screentest.Phone {
	p := screentest.Open(t, screentest.Saved(t, 0, "ability/bash", "ability/bash/shockwave-bash"), portrait, 7)
	p.Tap("Shockwave Bash")
	p.Tap("RESUME")
	if !p.Game.Run.Fight.Hero.Actives[0].Manual {
		t.Fatal("auto-cast is still on")
	}
	return p
}

// casts lets a few ticks pass, and returns the direction of each cast in them.
func casts(p *screentest.Phone) (ways []fixed.Vec) {
	for range 3 {
		p.Wait(1)
		for _, e := range p.Game.Run.Fight.Events {
			if e.Type == combat.Casted {
				ways = append(ways, e.Area.Dir)
			}
		}
	}
	return ways
}

func TestATapCastsAndDoesNotMoveTheStick(t *testing.T) {
	p := withAbility(t)
	p.Touch(finger, p.AbilityButton(0))
	if len(casts(p)) != 0 {
		t.Fatal("it was cast before the finger lifted")
	}
	p.Lift(finger)
	if got := casts(p); len(got) != 1 || !stick(p).IsZero() {
		t.Errorf("casts %v, stick %v", got, stick(p))
	}
}

func TestADragAimsWhileTheOtherThumbSteers(t *testing.T) {
	p := withAbility(t)
	steer(p, canvas.Pt(150, 1200), canvas.Pt(70, 0))
	p.Touch(finger, p.AbilityButton(0))
	p.Wait(1)
	p.Touch(finger, p.AbilityButton(0).Up(150))
	p.Wait(2)
	p.Lift(finger)
	if got := casts(p); !slices.Equal(got, []fixed.Vec{fixed.V(0, -fixed.Px)}) || stick(p) != fixed.Right {
		t.Errorf("casts %v, stick %v", got, stick(p))
	}
}

func TestDraggingBackOrLosingTheTouchCancelsACast(t *testing.T) {
	for name, end := range map[string]func(*screentest.Phone){
		"dragged back": func(p *screentest.Phone) { p.Touch(finger, p.AbilityButton(0)) },
		"cancelled":    func(p *screentest.Phone) { p.CancelTouches() },
	} {
		p := withAbility(t)
		p.Touch(finger, p.AbilityButton(0))
		p.Wait(1)
		p.Touch(finger, p.AbilityButton(0).Up(150))
		p.Wait(2)
		end(p)
		p.Wait(2)
		p.Lift(finger)
		if got := casts(p); len(got) != 0 || p.Game.Run.Fight.Hero.Actives[0].Charges != 1 {
			t.Errorf("%s: casts %v", name, got)
		}
	}
}

func TestAKeyCastsAndASecondStickAimsIt(t *testing.T) {
	p := withAbility(t)
	p.Frame.Held, p.Frame.Aim = input.Cast1, canvas.Pt(-1, 0)
	p.Wait(4)
	p.Frame.Held = 0
	if got := casts(p); !slices.Equal(got, []fixed.Vec{fixed.Right.Neg()}) {
		t.Errorf("casts %v", got)
	}
}

func says(p *screentest.Phone) string {
	var said []string
	c := canvas.Canvas{OnText: func(text string, _ float32, _ canvas.Rect) { said = append(said, text) }}
	p.Draw(&c, 1)
	return strings.Join(said, "|")
}

func openTree(p *screentest.Phone, base *card.Card) {
	p.Tap(strings.ToUpper(string(base.Group[:1])) + string(base.Group[1:]))
	p.Tap(base.Name)
	p.Expect("tree")
}

func TestTheCodexShowsEveryNodeOnTheSmallestScreens(t *testing.T) {
	for _, d := range smallest {
		p := screentest.Open(t, vault.Memory(), d.view, 7)
		d.hold(p)
		p.Tap("Codex")
		for _, c := range content.Abilities {
			switch {
			case c.Tier == 1:
				checkLayout(t, p)
				openTree(p, c)
			case c.Empowers != nil:
				p.Tap("Back")
				continue
			}
			p.Tap(c.Name)
			if checkLayout(t, p); !strings.Contains(strings.ReplaceAll(says(p), "|", " "), c.Text) {
				t.Errorf("%s is not shown: %s", c.ID, says(p))
			}
		}
		p.Tap("Search")
		for _, key := range []string{"B", "A", "X", "Del"} {
			p.Tap(key)
			checkLayout(t, p)
		}
	}
}

func TestSearchFindsANodeByItsOlderName(t *testing.T) {
	p := screentest.Open(t, vault.Memory(), portrait, 7)
	p.Tap("Codex")
	p.Tap("Search")
	p.Frame.Typed = []rune("shield  Basx\bh")
	p.Wait(1)
	if p.Frame.Typed = nil; !strings.Contains(says(p), "Bash|Once Shield Bash") {
		t.Fatalf("the search says %s", says(p))
	}
	p.Tap("Bash")
	p.Expect("tree")
}

func TestTheYardMeasuresANodeAndLeavesTheRunAlone(t *testing.T) {
	eachView(t, func(t *testing.T, v ui.View) {
		p := screentest.Open(t, screentest.Saved(t, 1), v, 7)
		hash := p.Game.Run.Hash()
		p.Tap("Title", "Codex", "Bash", "Earthquake Slam", "TRY IT")
		p.Expect("yard")
		checkLayout(t, p)
		for range 2 { // dummies, and then a crowd that would kill a hero who could die
			if p.Wait(1200); !strings.Contains(says(p), "Earthquake Slam|") || strings.Contains(says(p), "Earthquake Slam|0 /s") {
				t.Errorf("the yard says %s", says(p))
			}
			p.Tap("Foes")
		}
		p.Tap("Back")
		if p.Expect("tree"); p.Game.Run.Hash() != hash {
			t.Error("the run changed")
		}
	})
}

func TestAnAbilitysCardShowsItsCooldownOrHowThatChanges(t *testing.T) {
	p := inFight(t)
	p.Lay(run.Offer{Deck: run.Cards, Cards: []string{"ability/bash", "ability/bash/earthquake-slam"}})
	wait := func(id string) string { return content.Card(id).Active.Cooldown.Seconds().String() }
	for _, want := range []string{
		"Melee ability · every " + wait("ability/bash") + "s",
		"Bash|Shockwave Bash|Earthquake Slam|",
		"Cooldown|" + wait("ability/bash/shockwave-bash") + "|" + wait("ability/bash/earthquake-slam") + "s",
	} {
		if !strings.Contains(says(p), want) {
			t.Errorf("no %q in %s", want, says(p))
		}
	}
}
