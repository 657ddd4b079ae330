package screen_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"cindercrown/core/canvas"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/content/enemy"
	"cindercrown/core/content/feat"
	"cindercrown/core/content/gear"
	"cindercrown/core/content/mastery"
	"cindercrown/core/content/world"
	"cindercrown/core/input"
	"cindercrown/core/run"
	"cindercrown/core/save/vault"
	"cindercrown/core/screen/screentest"
	"cindercrown/core/sound"
	"cindercrown/core/ui"
)

// asVeteran runs a test in both orientations.
func asVeteran(t *testing.T, test func(*testing.T, *screentest.Phone)) {
	for name, v := range map[string]ui.View{"portrait": views[2], "landscape": views[3]} {
		t.Run(name, func(t *testing.T) { test(t, screentest.Veteran(t, vault.Memory(), v)) })
	}
}

func buttonLabels(p *screentest.Phone) (all []string) {
	for _, b := range p.Buttons() {
		all = append(all, b.Label)
	}
	return all
}

func TestEveryClassPerkTierAndChapterFitsTheSmallestScreens(t *testing.T) {
	for _, d := range smallest {
		p := screentest.Veteran(t, vault.Memory(), d.view)
		d.hold(p)
		for name, count := range map[string]int{"Hero": len(class.All), "Mastery": len(mastery.Nodes), "World": world.LastTier, "Cinders": len(world.Cinders)} {
			p.Tap(name)
			for _, label := range buttonLabels(p)[:count] {
				p.Tap(label)
				checkLayout(t, p)
			}
			p.Tap("Back")
		}
		p.Tap("Codex", "Contents")
		for _, chapter := range buttonLabels(p)[1:24] {
			p.Tap(chapter)
			for range 6 {
				checkLayout(t, p)
				p.ScrollOn(p.View.Safe.H * 0.7)
			}
			p.Tap("Back")
		}
	}
}

func TestKeysReachEveryButtonBetweenRuns(t *testing.T) {
	keys := []input.Action{input.Right, input.Left, input.Down, input.Up}
	for _, v := range views[2:4] {
		screentest.TourHome(t, v, func(p *screentest.Phone, name string) {
			if p.Fighting() {
				return
			}
			// A copy of the menu tells where each key leads, without doing what its buttons do.
			var menu ui.Menu
			reached := []int{0}
			for i, b := range p.Buttons() {
				menu.Add(b.Label, b.Color, func() {
					if !slices.Contains(reached, i) {
						reached = append(reached, i)
					}
				}).Rect = b.Rect
			}
			for i := range menu.Buttons {
				for _, key := range keys {
					menu.Focus(menu.Buttons[reached[min(i, len(reached)-1)]])
					menu.Update(&input.State{Pressed: key | input.Confirm})
				}
			}
			ct.Equal(t, name+": buttons reached", len(reached), len(menu.Buttons))
		})
	}
}

func TestAMonkeyFindsNoPanicBetweenRuns(t *testing.T) {
	var c canvas.Canvas
	for seed, start := range [][]string{{"World"}, {"Mastery"}, {"Cinders"}, {"Feats", "Looks"}, {"History", "Play a seed"}, {"Daily"}} {
		p, r := screentest.Veteran(t, vault.Memory(), portrait), rand.New(rand.NewPCG(uint64(seed), 1))
		for range 8 {
			p.Tap(start...)
			for range 25 {
				poke(p, r)
				p.Draw(&c, 0.5)
			}
			leave(t, p, false, func() {})
		}
	}
}

func TestTheTitleGrowsWithThePlayer(t *testing.T) {
	p := screentest.Open(t, vault.Memory(), portrait, 7)
	ct.Equal(t, "at first", buttonLabels(p), []string{"PLAY", "How to play", "Codex", "Settings", "Hero"})
	for _, step := range []struct {
		crowns int
		added  []string
	}{{0, []string{"Daily", "Feats", "History"}}, {1, []string{"Daily", "World", "Mastery", "Feats", "History"}},
		{1, []string{"Daily", "World", "Mastery", "Cinders", "Feats", "History"}}} {
		p.Tap("PLAY")
		p.Game.Run.Felled = []string{p.Game.Run.Boss().ID}[:step.crowns]
		p.Tap("Pause", "Give up", "Give up", "Title")
		ct.Equal(t, "later", buttonLabels(p)[5:], step.added)
	}
}

func TestPlayStartsWhatWasChosenEvenAfterARestart(t *testing.T) {
	for _, v := range views[2:4] {
		folder := vault.Memory()
		p := screentest.Veteran(t, folder, v)
		p.Tap("Hero", "Thief", "Wraith", "PLAY")
		expectSaid(t, p, "Opens at World Tier 4")
		p.Tap("Back", "World", "Tier 3", "Tier 4", "Back", "Cinders", "Greed", "Teeming", "Tyrants", "Greed")
		expectSaid(t, p, "2 of 16 lit = 34 mastery")
		ct.Equal(t, "closing", p.Game.Close(), nil)

		p = screentest.Open(t, folder, v, 7)
		p.Tap("PLAY")
		s := p.Game.Run.Setup
		ct.Equal(t, "setup", []any{s.Class, s.Tier, s.Cinders}, []any{class.Thief.ID, 3, []string{"cinder/tyrants", "cinder/teeming"}})
	}
}

func TestAPerkIsBoughtOnlyOnceConfirmedAndCanBeTurnedOff(t *testing.T) {
	asVeteran(t, func(t *testing.T, p *screentest.Phone) {
		p.Tap("Mastery", "Toughness", "Buy")
		expectSaid(t, p, "Needs a point in Hardy.")
		p.Tap("Scholar", "Buy")
		expectSaid(t, p, "This is for good")
		p.Tap("Not now")
		ct.Equal(t, "points", p.Game.Profile.Unspent(), 9)
		p.Tap("Buy", "Buy for good", "Turn off", "Head Start or Shortcut or Nest Egg", "Shortcut", "Buy", "Buy for good", "Head Start", "Buy")
		expectSaid(t, p, "Closed: you chose Shortcut.")
		p.Tap("Back", "PLAY")
		ct.Equal(t, "points and perks", []any{p.Game.Profile.Unspent(), p.Game.Run.Perks}, []any{7, []string{mastery.Shortcut.ID}})
		ct.Equal(t, "the sound", slices.Contains(p.Sounds, "perk"), true)
	})
}

func TestOnlyAnEarnedLookIsPutOn(t *testing.T) {
	asVeteran(t, func(t *testing.T, p *screentest.Phone) {
		p.Tap("Feats", "Looks", "Bone", "Cinder")
		expectSaid(t, p, "Locked. Defeat Death with all 16 Cinders lit.")
		p.Tap("Trails", "Stars", "Auras", "Blades", "None")
		ct.Equal(t, "settings", p.Game.Settings.Regalia, [feat.Wears]string{"crown/bone", "trail/stars", ""})
	})
}

func TestTheDailyRunAndATypedSeed(t *testing.T) {
	asVeteran(t, func(t *testing.T, p *screentest.Phone) {
		p.Tap("Daily", "PLAY")
		ct.Equal(t, "the daily run", p.Game.Run.Setup, run.DailySetup(screentest.Today/86400))
		p.Tap("Pause", "Title", "History", "Play a seed", "PLAY")
		expectSaid(t, p, "A typed seed earns nothing")
		p.Type(" 0012-3456 78x\b")
		p.Tap("9", "PLAY", "New run")
		ct.Equal(t, "the typed run", []any{p.Game.Run.Seed, p.Game.Run.Mode}, []any{uint64(123456789), run.Typed})
		p.Tap("Pause", "Give up", "Give up")
		expectSaid(t, p, "A typed seed earns nothing.")
		p.Tap("Title", "History")
		expectSaid(t, p, "7 runs")
		expectSaid(t, p, "Typed seed 0001-2345-6789")
	})
}

func TestAgainStartsAnOrdinaryRunAfterTheDailyAndRepeatsATypedSeed(t *testing.T) {
	asVeteran(t, func(t *testing.T, p *screentest.Phone) {
		p.Tap("Daily", "PLAY", "Pause", "Give up", "Give up", "AGAIN")
		ct.Equal(t, "the run after the daily", p.Game.Run.Setup, p.Game.Profile.Setup(7, p.Game.Wishes))
		p.Tap("Pause", "Title", "History", "Play a seed", "4", "2", "PLAY", "New run", "Pause", "Give up", "Give up", "AGAIN")
		ct.Equal(t, "the run after a typed seed", []any{p.Game.Run.Seed, p.Game.Run.Mode}, []any{uint64(42), run.Typed})
	})
}

func TestTheResultsTellHowARunEndedAndWhatItEarned(t *testing.T) {
	won := slices.Repeat([]string{"boss/death"}, 10)
	hazard := world.Keep.Hazards[0].Kind
	for want, end := range map[string]func(*run.Run){
		"DEFEATED Slain by " + hazard.Name:     func(r *run.Run) { r.KilledBy = hazard.ID },
		"VICTORY Death is defeated":            func(r *run.Run) { r.Felled = won },
		"ENTHRONED The Throne of Ash is yours": func(r *run.Run) { r.Felled, r.Ending = won, world.AshThrone.ID },
		"+200 mastery 3 of 30 points 44 / 76":  func(r *run.Run) { r.Felled = won },
		"Unlocked World Tier 2":                func(r *run.Run) { r.Felled = won },
		"Unlocked Deep Pockets":                func(r *run.Run) { r.Gold = 400 },
		"Nearest feats Deep Pockets":           func(r *run.Run) { r.Gold = 399 },
		"Seed 0000-0000-0007":                  func(*run.Run) {},
	} {
		p := screentest.Open(t, vault.Memory(), unrolled, 7)
		p.Tap("PLAY", "Pause")
		end(p.Game.Run)
		p.Tap("Give up", "Give up")
		p.Wait(100)
		expectSaid(t, p, want)
		ct.Equal(t, want+": the sound of an unlock", slices.Contains(p.Sounds, "unlock"), len(p.Game.Unlocked) > 0)
		ct.Equal(t, want+": the sound of defeat", slices.Contains(p.Sounds, "defeat"), p.Game.Run.KilledBy != "")
		ct.Equal(t, want+": a sound that does not exist", slices.IndexFunc(p.Sounds, func(name string) bool { return !sound.Has(name) }), -1)
	}
}

func TestSearchFindsEverything(t *testing.T) {
	names := []string{"Lifesteal"}
	for _, c := range content.Cards {
		kinds := []string{"power", "boon", "trait", "weapon", "gear", "enchantment", "food", "booze", "event", "cinder", "perk"}
		if slices.Contains(kinds, c.Kind()) && !gear.ForTraining(c) {
			names = append(names, c.Name)
		}
	}
	for _, k := range content.Enemies {
		if k != enemy.Dummy {
			names = append(names, k.Name)
		}
	}
	for _, place := range world.Places {
		names = append(names, place.Name, place.Hazards[0].Kind.Name)
	}
	names = append(names, enemy.Affixes[0].Name, class.Paladin.Name, feat.All[0].Name)

	p := screentest.Open(t, vault.Memory(), portrait, 7)
	p.Tap("Codex", "Search")
	for _, name := range names {
		if p.Type(strings.Repeat("\b", 24) + name); !slices.Contains(buttonLabels(p), name) {
			t.Errorf("%q finds only %q", name, buttonLabels(p)[28:])
		}
	}
	p.Type(strings.Repeat("\b", 24) + "ember wand")
	p.Tap("Ember Wand")
	wand := gear.EmberWand.Weapon
	expectSaid(t, p, fmt.Sprintf("Drains %v mana a second INT %v", wand.Drain, wand.Grades.INT))
	p.Tap("See all")
	expectSaid(t, p, "WEAPONS "+card.Bow.String())
}
