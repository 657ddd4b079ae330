package screen_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"cindercrown/core/canvas"
	"cindercrown/core/content"
	"cindercrown/core/input"
	"cindercrown/core/run"
	"cindercrown/core/save/vault"
	"cindercrown/core/screen/screentest"
	"cindercrown/core/ui"
)

// unrolled is as narrow as the smallest phone, and so tall that nothing scrolls.
var unrolled = ui.NewView(320, 2000, 2, ui.Insets{})

// signatures returns the cards that lead to the first Tier 3 of each tree.
func signatures(trees ...string) (ids []string) {
	for _, id := range trees {
		for _, node := range content.Card(id).Branches[0].Branches[0].Path() {
			ids = append(ids, node.ID)
		}
	}
	return ids
}

func fourAbilities() []string {
	return signatures("ability/bash", "ability/fireball", "ability/chain-lightning", "ability/barrage")
}

func TestFourAbilitiesFitEveryScreenInEitherHand(t *testing.T) {
	eachView(t, func(t *testing.T, v ui.View) {
		p := screentest.Open(t, screentest.Saved(t, 0, fourAbilities()...), v, 7)
		for i, names := range [][]string{{"Q", "E", "R", "F"}, {"X", "Y", "LB", "RB"}} {
			p.Frame.Gamepad = i == 1
			checkLayout(t, p)
			p.Tap("Settings", "Play", "Roll button", "Back", "RESUME")
			p.Press(input.Up) // so that each button shows its key
			lines := checkLayout(t, p)
			for _, key := range names {
				if !slices.ContainsFunc(lines, func(l line) bool { return l.text == key }) {
					t.Errorf("the fight has no %s button", key)
				}
			}
			p.Tap("Pause")
		}
	})
}

func TestTheSheetShowsOnlyWhatIsInForce(t *testing.T) {
	var ladder []string
	for _, c := range content.Cards {
		if c.Family == "Vorpal" {
			ladder = append(ladder, c.ID)
		}
	}
	p := screentest.Open(t, screentest.Saved(t, 0, slices.Concat(signatures("ability/bash"), ladder, []string{"empower/bash", "empower/bash"})...), unrolled, 7)
	p.Tap("Character")
	p.Tap("Build")
	expectSaid(t, p, "Earthquake Slam Tier 3 · +40%")
	expectSaid(t, p, content.Name(ladder[len(ladder)-1]))
	for _, gone := range []string{"Shockwave Bash", "Empower Bash", content.Name(ladder[0])} {
		if strings.Contains(says(p), "|"+gone+"|") {
			t.Errorf("the sheet lists %s", gone)
		}
	}
}

func TestTheResultsCountATreeOnce(t *testing.T) {
	p := screentest.Open(t, screentest.Saved(t, 0, signatures("ability/bash")...), unrolled, 7)
	p.Game.Run.Damage = []run.Tally{{Source: "weapon/shortbow", Amount: 500}}
	for _, id := range signatures("ability/bash") {
		p.Game.Run.Damage = append(p.Game.Run.Damage, run.Tally{Source: id, Amount: 200})
	}
	p.Tap("Give up")
	p.Tap("Give up")
	expectSaid(t, p, "Damage dealt Earthquake Slam 600 Shortbow 500 Build")
}

func TestNoNameRunsIntoItsNoteOnTheNarrowestSheet(t *testing.T) {
	p := screentest.Open(t, screentest.Saved(t, 0), unrolled, 7)
	for _, c := range content.Cards {
		build := &p.Game.Run.Build
		if build.Cards = c.Path(); c.Tier == 3 {
			build.Cards = append(build.Cards, slices.Repeat(content.EmpowerOf(c).Path(), 5)...)
		}
		p.Tap("Character")
		p.Button("Build").Do()
		var last line
		p.Draw(&canvas.Canvas{OnText: func(text string, _ float32, box canvas.Rect) {
			if last.text == c.Name && last.box.Overlaps(box) {
				t.Errorf("%q is over %q", text, last.text)
			}
			last = line{text, box}
		}}, 1)
		p.Back()
	}
}

func TestTheCodexAndTheSheetOpenFromAnOffer(t *testing.T) {
	p := inFight(t)
	levelUp(p)
	hash := p.Game.Run.Hash()
	p.Tap("Pause", "Codex", "Bash", "TRY IT", "Back", "Back", "Back", "Character", "Back", "RESUME")
	if p.Expect("cards"); p.Game.Run.Hash() != hash {
		t.Error("the run changed")
	}
}

func TestEnterOpensWhatWasTypedAndATabKeepsTheFocus(t *testing.T) {
	p := screentest.Open(t, vault.Memory(), portrait, 7)
	p.Tap("Codex")
	p.Tap("Ranged")
	p.Press(input.Confirm)
	p.Expect("codex")
	p.Tap("Search")
	p.Frame.Typed = []rune("earthquake slam")
	p.Wait(1)
	p.Frame.Typed = nil
	p.Press(input.Confirm)
	p.Expect("tree")
}

func TestTheYardShowsWhatABuffAdds(t *testing.T) {
	p := screentest.Open(t, vault.Memory(), portrait, 7)
	p.Tap("Codex", "Berserk Stance", "TRY IT", "Foes")
	p.Wait(600)
	var with, without int
	_, meter, _ := strings.Cut(says(p), "Berserk Stance|")
	if _, err := fmt.Sscanf(meter, "%d /s|Without it|%d /s", &with, &without); err != nil || without == 0 || with <= without {
		t.Errorf("the meter says %s", meter)
	}
}
