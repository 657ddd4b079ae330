// Package runtest stops runs at each sort of moment at which one can be saved.
package runtest

import (
	"slices"

	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/content/door"
	"cindercrown/core/content/event"
	"cindercrown/core/content/world"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
)

// At returns a sturdy hero at the start of a round, after any change to the state.
func At(round int, change func(*run.State)) *run.Run {
	setup := run.Plain(7, class.Wanderer.ID)
	setup.Tier, setup.Reached, setup.Perks, setup.Cinders = 2, world.UpTo(world.LastTier), []string{"perk/scholar"}, []string{"cinder/greed"}
	s := run.Start(setup).State
	s.Round, s.Level, s.HP, s.Gold, s.Ranked, s.Gate = round, 40, 0, 500, 1, world.BeyondDeath[0].ID
	s.Crowns, s.Banished, s.Withheld = s.Floor()-1, []string{"boon/luck"}, []string{"weapon/dagger"}
	s.Felled = slices.Repeat([]string{"boss/warlord"}, s.Crowns)
	s.Owned = []string{content.Abilities[0].ID, "power/godlike-vitality", "power/invincible", "power/godlike-power", "power/triple-shot"}
	s.Worn[card.OffHand] = run.Worn{ID: "weapon/dagger", Enchantments: []string{"enchantment/daunting"}}
	s.Damage, s.Timeline = []run.Tally{{Source: "weapon/shortbow", Amount: 900}}, []run.Sample{{Tick: 60, Ticks: 60, Damage: 900, HP: 50, MaxHP: 100}}
	if change != nil {
		change(&s)
	}
	r, _, err := run.Restart(&run.Snapshot{State: s})
	if err != nil {
		panic(err)
	}
	r.HP = r.Fight.HeroBody().HP
	return r
}

// Play advances a run by some ticks or choices. It takes the first choice, and stands still.
func Play(r *run.Run, steps int) {
	for range steps {
		if r.Offer == nil {
			r.Step(combat.Input{})
		} else if err := r.Choose(r.Choices()[0]); err != nil {
			panic(err)
		}
	}
}

// Decks lists every deck.
var Decks = []run.Deck{
	run.Powers, run.Cards, run.Traits, run.Food, run.Chest, run.Armory, run.Doors, run.Shop, run.Event, run.Outcome, run.Mercy, run.Gates,
}

// Offering returns a run between two rounds, with a deck open.
func Offering(deck run.Deck) *run.Run {
	round := 5
	if deck == run.Gates {
		round = world.DeathFloor*(run.WavesPerFloor+1) - 1
	}
	r := At(round, func(s *run.State) {
		switch s.Stage = run.Opening; deck {
		case run.Powers:
			s.Orbs = 1
		case run.Cards:
			s.Picks = 1
		case run.Traits:
			s.Ranked = 0
		case run.Food:
			s.Meals = 1
		case run.Chest:
			s.Chests = 1
		case run.Mercy:
			s.Downed = true
		}
	})
	switch deck {
	case run.Armory:
		take(r, door.Gear)
	case run.Shop:
		take(r, door.Shop)
	case run.Event:
		take(r, door.Event)
	case run.Outcome:
		take(r, door.Event)
		for _, e := range event.All {
			if i := slices.IndexFunc(e.Branches, func(c *card.Card) bool { return len(c.Branches) > 0 }); i >= 0 {
				r.Offer.Topic = e.ID
				take(r, e.Branches[i])
				break
			}
		}
	}
	return r
}

func take(r *run.Run, c *card.Card) {
	r.Offer.Cards = []string{c.ID}
	if err := r.Choose(run.Choice{}); err != nil {
		panic(err)
	}
}

// Moments returns a run in the thick of a wave, one against a boss, and one for each deck.
func Moments() []*run.Run {
	all := []*run.Run{At(5, func(s *run.State) { s.Champion = true }), At(7, nil)}
	for _, r := range all {
		Play(r, int(6*fixed.Second))
	}
	for _, deck := range Decks {
		all = append(all, Offering(deck))
	}
	return all
}
