package screentest

import (
	"slices"
	"testing"

	"cindercrown/core/canvas"
	"cindercrown/core/run"
	"cindercrown/core/save/vault"
	"cindercrown/core/ui"
)

// TourHome visits the screens between runs.
func TourHome(t testing.TB, view ui.View, visit func(p *Phone, name string)) {
	t.Helper()
	visit(Open(t, vault.Memory(), view, 7), "first-title")
	p := Veteran(t, vault.Memory(), view)
	see := func(screen, name string, taps ...string) {
		t.Helper()
		p.Tap(taps...)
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
		p.Tap(perk, "Buy", "Buy for good")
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

	p.Tap("Back", "Back", "Back", "PLAY")
	thumb := canvas.Pt(p.View.Safe.X+180, p.View.Safe.Bottom()-200)
	p.Touch(Thumb, thumb)
	p.Wait(1)
	p.Touch(Thumb, thumb.Add(canvas.Pt(90, 20)))
	p.Wait(45)
	visit(p, "regalia")
	p.Lift(Thumb)

	p.Tap("Pause", "Title", "New run", "New run", "Pause")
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
