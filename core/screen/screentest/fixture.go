package screentest

import (
	"slices"
	"testing"

	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/content/feat"
	"cindercrown/core/content/world"
	"cindercrown/core/profile"
	"cindercrown/core/run"
	"cindercrown/core/save"
	"cindercrown/core/save/vault"
	"cindercrown/core/ui"
)

// Saved returns a folder that holds a run at the start of a round, with these cards taken.
func Saved(t testing.TB, round int, cards ...string) vault.Folder {
	t.Helper()
	s := run.New(7, class.Wanderer).State
	s.Round, s.Owned, s.HP, s.Level = round, cards, 0, 1+round
	if s.Floor() > world.DeathFloor {
		s.Gate = world.BeyondDeath[len(world.BeyondDeath)-1].ID
	}
	return SavedAs(t, s)
}

// SavedAs returns a folder that holds a run in a state, at the start of its round.
func SavedAs(t testing.TB, s run.State) vault.Folder {
	t.Helper()
	// A snapshot of no known content has its round started afresh.
	r, _, err := run.Resume(&run.Snapshot{State: s})
	if err != nil {
		t.Fatal(err)
	}
	r.HP = r.Fight.HeroBody().HP

	folder := vault.Memory()
	game, err := save.Open(folder)
	if err != nil {
		t.Fatal(err)
	}
	game.Begin(1, r)
	if err := game.Close(); err != nil {
		t.Fatal(err)
	}
	return folder
}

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

// Midway resumes a run on floor 3 whose hero has some of everything, after a change to its state.
func Midway(t testing.TB, view ui.View, change func(*run.State)) *Phone {
	t.Helper()
	s := run.New(7, class.Wanderer).State
	s.Round, s.Level, s.Gold, s.Soul, s.HP, s.Obsidian, s.EXP, s.Ranked, s.Good, s.Lawful = 8, 9, 70, 40, 80, 1, 2, 3, 2, -1
	s.Owned = []string{
		"ability/fireball", "ability/bash", "passive/orbital", "power/strength", "food/meat-shank", "food/pear", "booze/orc-grog",
		"trait/brawn", TraitNeeding(card.Shield).ID,
	}
	s.Worn[card.Hand].Enchantments = []string{"enchantment/kindling"}
	s.Worn[card.OffHand].ID = "gear/kite-shield"
	if change != nil {
		change(&s)
	}
	p := Open(t, SavedAs(t, s), view, 7)
	p.Tap("RESUME")
	return p
}

// TraitNeeding returns a trait that is awake with just this gear.
func TraitNeeding(kit card.Kit) *card.Card {
	return content.Traits[slices.IndexFunc(content.Traits, func(c *card.Card) bool { return c.Needs.Kit == kit })]
}

// IDs returns the ids of some cards.
func IDs(cards ...*card.Card) (ids []string) {
	for _, c := range cards {
		ids = append(ids, c.ID)
	}
	return ids
}

// FullHUD resumes a fight in which every part of the HUD shows, and nothing has been hit yet.
func FullHUD(t testing.TB, view ui.View) *Phone {
	t.Helper()
	p := Midway(t, view, func(s *run.State) {
		s.Orbs, s.Chests, s.Gold, s.Worn[card.Body].ID = 2, 1, 1234, "gear/archmage-robe"
		s.Owned = append(s.Owned, "ability/heal", "ability/volley")
	})
	p.Wait(20)
	return p
}
