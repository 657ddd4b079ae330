package bot

import (
	"slices"
	"strings"
	"testing"

	"cindercrown/core/codec"
	"cindercrown/core/combat"
	"cindercrown/core/content/class"
	"cindercrown/core/content/enemy"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
)

func newBot(t *testing.T, build string) *Bot {
	t.Helper()
	b, err := New(build)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// advance makes one choice or plays one tick, and reports whether it was a tick.
func advance(t *testing.T, b *Bot, r *run.Run) bool {
	t.Helper()
	if r.Offer == nil {
		r.Step(b.Input(r))
		return true
	}
	if err := r.Choose(b.Choose(r)); err != nil {
		t.Fatal(err)
	}
	return false
}

// play has a build play until death or the given round, and shows each tick to watch, if any.
func play(t *testing.T, build string, seed uint64, rounds int, watch func(*run.Run)) *run.Run {
	t.Helper()
	b, r := newBot(t, build), run.New(seed, class.Wanderer)
	for r.Stage != run.Over && r.Round < rounds {
		if advance(t, b, r) && watch != nil {
			watch(r)
		}
	}
	return r
}

func TestUnknownBuildIsNamed(t *testing.T) {
	if _, err := New("wizard"); err == nil || !strings.Contains(err.Error(), "wizard") {
		t.Errorf("got %v", err)
	}
}

func TestNewBotCarriesOnAResumedRun(t *testing.T) {
	const rounds = 5
	for _, build := range Builds {
		b, r := newBot(t, build), run.New(3, class.Wanderer)
		for step := 0; r.Stage != run.Over && r.Round < rounds; step++ {
			if r.Offer != nil || step%211 == 0 {
				var saved run.Snapshot
				err := codec.Decode(codec.Encode(r.Snapshot()), &saved)
				if err == nil {
					r, _, err = run.Resume(&saved)
				}
				if err != nil {
					t.Fatal(err)
				}
				b = newBot(t, build)
			}
			advance(t, b, r)
		}
		if got, want := r.Hash(), play(t, build, 3, rounds, nil).Hash(); got != want {
			t.Errorf("%s: resumed %s, unbroken %s", build, got, want)
		}
	}
}

func TestThinkingLeavesTheRunAlone(t *testing.T) {
	b := newBot(t, "smart")
	play(t, "smart", 1, 4, func(r *run.Run) {
		if r.Offer == nil && r.Fight.Tick%(10*glance) != 0 {
			return
		}
		before := r.Hash()
		b.Input(r)
		b.Choose(r)
		if r.Hash() != before {
			t.Fatalf("the run changed at tick %d", r.Tick)
		}
	})
}

func TestStickMovesOnlyAtAGlance(t *testing.T) {
	var held fixed.Vec
	play(t, "smart", 1, 1, func(r *run.Run) {
		move := r.Fight.Hero.Move
		if move != held && r.Stage == run.Fighting && r.Round == 0 && (r.Fight.Tick-1)%glance != 0 {
			t.Fatalf("the stick moved at tick %d", r.Tick)
		}
		held = move
	})
}

func TestSeesArrivalsLateAndOnlyOnScreen(t *testing.T) {
	f := run.New(1, class.Wanderer).Fight
	grunt, hero := f.BreedOf(enemy.Grunt, combat.Horde), f.HeroBody().Pos
	f.Spawn(grunt, hero.Add(fixed.V(halfWidth+px, 0)))
	f.Raise(grunt, hero.Add(fixed.V(0, 80*px)))
	v := view{reaction: reaction}
	for f.Tick = range 2 * reaction {
		if v.look(f, false); (v.quarry != nil) != (f.Tick >= reaction) {
			t.Fatalf("at tick %d it sees %v", f.Tick, v.quarry)
		}
	}
}

func TestBuildsFollowTheirTaste(t *testing.T) {
	cards := []string{"power/stone-body", "power/major-critical", "power/cleave"}
	for build, want := range map[string]int{"tank": 0, "glass-cannon": 1, "assassin": 1, "melee-berserker": 2} {
		r := run.New(1, class.Wanderer)
		r.Offer = &run.Offer{Deck: run.Powers, Cards: cards}
		if got := newBot(t, build).Choose(r); got != (run.Choice{Card: want}) {
			t.Errorf("%s chose %+v, want %s", build, got, cards[want])
		}
	}
}

func TestPoorOffersAreBanishedThenRerolled(t *testing.T) {
	b, r := newBot(t, "smart"), run.New(1, class.Wanderer)
	r.Offer = &run.Offer{Deck: run.Cards, Cards: []string{"boon/projectile-speed", "boon/pickup-range", "boon/movement-speed"}}
	verbs := []run.Verb{b.Choose(r).Verb}
	r.Banishes = 0
	verbs = append(verbs, b.Choose(r).Verb)
	r.Dice = 0
	verbs = append(verbs, b.Choose(r).Verb)
	if want := []run.Verb{run.Banish, run.Reroll, run.Take}; !slices.Equal(verbs, want) {
		t.Errorf("got %v, want %v", verbs, want)
	}
}
