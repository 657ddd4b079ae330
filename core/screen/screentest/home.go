package screentest

import (
	"slices"
	"testing"

	"cindercrown/core/canvas"
	"cindercrown/core/content/class"
	"cindercrown/core/content/feat"
	"cindercrown/core/content/world"
	"cindercrown/core/profile"
	"cindercrown/core/run"
	"cindercrown/core/save/vault"
	"cindercrown/core/ui"
)

// Today is the time, in Unix seconds, on the clock of a [Veteran].
const Today = 1_800_000_000

// Veteran opens the game for a player on World Tier 3, with 9 points of mastery to spend.
func Veteran(t testing.TB, folder vault.Folder, view ui.View) *Phone {
	t.Helper()
	p := Open(t, folder, view, 7)
	p.Game.Clock = func() int64 { return Today }
	for i, hero := range class.All[:5] {
		r := run.Start(run.Plain(uint64(i)*123_456_789_123, hero.ID))
		advance(r, 39)
		r.Felled, r.Cinders, r.Ending = append(r.Felled, r.Boss().ID), []string{world.Cinders[0].ID}[:i%2], world.Retire.ID
		r.Crowns++
		p.Game.Profile.Note(uint64(i), r)
		p.Game.Profile.Finish(uint64(i), &r.State, Today)
	}
	for i := range p.Game.Profile.Earnings {
		p.Game.Profile.Earnings[i].Mastery = 170
	}
	p.Game.Profile.Marks = append(p.Game.Profile.Marks, profile.Mark{Key: feat.STR, Value: 21})
	p.Wait(1)
	return p
}

// advance makes up the past of a run that has come to a round.
func advance(r *run.Run, round int) {
	for damage := int64(1500); r.Round < round; r.Round++ {
		if r.BossRound() {
			r.Felled = append(r.Felled, r.Boss().ID)
			r.Crowns++
		}
		r.Tick, damage = r.Tick+2400, damage*int64(105+r.Round%4*15)/100
		r.Timeline = append(r.Timeline, run.Sample{Tick: r.Tick, Ticks: 2400, Damage: damage, HP: int64(100 - r.Round%4*13 - r.Round%7*4), MaxHP: 100})
	}
	r.Level, r.Kills, r.Gold = round, int64(round*round*5), 260
}

// ScrollOn drags the middle of the screen up by a distance, without a fling.
func (p *Phone) ScrollOn(distance float32) { p.Drag(p.View.Safe.Centre(), distance) }

// Drag moves a finger up from a place, without a fling.
func (p *Phone) Drag(from canvas.Point, distance float32) {
	for _, at := range []canvas.Point{from, from.Up(distance), from.Up(distance)} {
		p.Touch(Finger, at)
		p.Wait(1)
	}
	p.Lift(Finger)
	p.Wait(1)
}

// Type types on a real keyboard.
func (p *Phone) Type(text string) {
	p.Frame.Typed = []rune(text)
	p.Wait(1)
	p.Frame.Typed = nil
}

// TourHome visits the screens between runs.
func TourHome(t testing.TB, view ui.View, visit func(p *Phone, name string)) {
	t.Helper()
	visit(Open(t, vault.Memory(), view, 7), "first-title")
	p := Veteran(t, vault.Memory(), view)
	see := func(screen, name string, taps ...string) {
		t.Helper()
		for _, label := range taps {
			p.Tap(label)
		}
		p.Wait(30)
		p.Expect(screen)
		visit(p, name)
	}
	see("heroes", "hero-locked", "Hero", "Chronomancer")
	see("heroes", "hero", "Knight")
	see("world", "world", "Back", "World")
	see("world", "world-locked", "Tier 2", "Tier 6")
	see("cinders", "cinders", "Back", "Cinders", "Greed", "Teeming", "Treacherous Ground")
	see("dialog", "buy", "Back", "Mastery", "Buy")
	p.Tap("Buy for good")
	for _, perk := range []string{"Hardy", "Toughness", "Whetted", "Porter", "Scholar"} {
		for _, label := range []string{perk, "Buy", "Buy for good"} {
			p.Tap(label)
		}
	}
	see("mastery", "mastery", "Turn off", "Head Start or Shortcut or Nest Egg", "Shortcut")
	see("feats", "feats", "Back", "Feats")
	see("wardrobe", "looks", "Looks", "Auras", "Blades", "Trails", "Stars", "Crowns", "Bone", "Cinder")
	see("history", "history", "Back", "Back", "History")
	see("seed", "seed", "Play a seed", "4", "2", "X")
	see("dialog", "daily", "Back", "Back", "Daily")
	see("title", "home", "Back")
	see("contents", "contents", "Codex", "Contents")
	see("chapter", "weapons", "Weapons")
	see("chapter", "bosses", "Back", "Bosses")
	see("chapter", "events", "Back", "Events")
	see("search", "search-all", "Back", "Search", "F", "R", "O", "S", "T")

	for _, label := range []string{"Back", "Back", "Back", "PLAY"} {
		p.Tap(label)
	}
	thumb := canvas.Pt(p.View.Safe.X+180, p.View.Safe.Bottom()-200)
	p.Touch(Thumb, thumb)
	p.Wait(1)
	p.Touch(Thumb, thumb.Add(canvas.Pt(90, 20)))
	p.Wait(45)
	visit(p, "regalia")
	p.Lift(Thumb)

	for _, label := range []string{"Pause", "Title", "New run", "New run", "Pause"} {
		p.Tap(label)
	}
	r := p.Game.Run
	advance(r, 27)
	r.KilledBy, r.Elites = r.Boss().ID, 16
	r.Damage = slices.Concat(r.Damage, []run.Tally{{Source: "ability/bash", Amount: 900_000}, {Source: "ability/spin", Amount: 350_000}})
	p.Tap("Give up")
	p.Tap("Give up")
	p.Wait(90)
	see("results", "results")
	p.ScrollOn(1600)
	see("results", "results-chart")

	p.Tap("AGAIN")
	p.Tap("Pause")
	advance(p.Game.Run, 39)
	p.Game.Run.Felled = append(p.Game.Run.Felled, p.Game.Run.Boss().ID)
	see("results", "victory", "Give up", "Give up")
}
