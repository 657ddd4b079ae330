package run_test

import (
	"slices"
	"testing"

	"cindercrown/core/codec"
	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/card"
	"cindercrown/core/content/world"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
	"cindercrown/core/run/runtest"
)

// updated resumes a run as a version with other content would, after any change to what was saved.
func updated(t *testing.T, r *run.Run, change func(*run.State)) (*run.Run, bool) {
	t.Helper()
	s := r.Snapshot()
	if s.Content, s.Fight = "other", []byte("from another book"); change != nil {
		change(&s.State)
	}
	resumed, restarted, err := run.Resume(s)
	if err != nil {
		t.Fatal(err)
	}
	if _, _, err := run.Resume(resumed.Snapshot()); err != nil {
		t.Fatalf("its next save is refused: %v", err)
	}
	return resumed, restarted
}

// slay holds somebody, at one HP, in front of a hero who cannot be hit.
func slay(t *testing.T, r *run.Run, whom combat.Handle) {
	t.Helper()
	for range 10 * fixed.Second {
		b, hero := r.Fight.Living(whom), r.Fight.HeroBody()
		if b == nil {
			return
		}
		b.HP, b.Shield, b.Pos = 1, 0, hero.Pos.Add(ct.Px(30, 0))
		hero.HP, hero.HitAt = r.Fight.MaxHP(hero), r.Fight.Tick+2
		runtest.Play(r, 1)
	}
	t.Fatalf("still standing, with the run %s", r.Stage)
}

func lying(r *run.Run, loot combat.Loot) (value int) {
	for _, p := range r.Fight.Pickups {
		if p.Loot == loot {
			value += int(p.Value)
		}
	}
	return value
}

func TestAnUpdateLeavesEveryOpenDeckAsItWas(t *testing.T) {
	for _, deck := range runtest.Decks {
		r := runtest.Offering(deck)
		resumed, restarted := updated(t, r, nil)
		ct.Equal(t, "deck, restarted and state", []any{resumed.Offer.Deck, restarted, codec.Hash(resumed.State)}, []any{deck, false, codec.Hash(r.State)})
	}
}

func TestAnOfferOfUnknownCardsIsLaidOutAnew(t *testing.T) {
	for _, deck := range runtest.Decks {
		r := runtest.Offering(deck)
		resumed, _ := updated(t, r, func(s *run.State) { s.Offer.Cards = slices.Repeat([]string{"boon/gone"}, len(s.Offer.Cards)) })
		if deck == run.Outcome {
			deck = run.Event
		}
		owed := func(r *run.Run) []any {
			return []any{r.Picks, r.Orbs, r.Chests, r.Meals, r.Ranked, r.Downed, r.Passed, r.Gold}
		}
		ct.Equal(t, "deck and debts", []any{resumed.Offer.Deck, owed(resumed)}, []any{deck, owed(r)})
	}
}

func TestAShopKeepsWhatWasSoldAndLosesOnlyTheUnknownWare(t *testing.T) {
	r := runtest.Offering(run.Shop)
	if err := r.Choose(run.Choice{Card: 1}); err != nil {
		t.Fatal(err)
	}
	resumed, _ := updated(t, r, func(s *run.State) { s.Offer.Cards[0] = "weapon/gone" })
	ct.Equal(t, "cards, sold and gold", []any{resumed.Offer.Cards, resumed.Offer.Wares[0].Sold, resumed.Gold}, []any{r.Offer.Cards[1:], true, r.Gold})
}

func TestEachLostCardIsMadeGood(t *testing.T) {
	r := runtest.At(45, nil)
	resumed, _ := updated(t, r, func(s *run.State) {
		s.Owned = append(s.Owned, "power/gone", "boon/gone", "ability/gone/too", "trait/gone", "food/gone")
		s.Worn[card.OffHand].ID, s.Gate, s.Perks = "weapon/gone", "gate/gone", append(s.Perks, "perk/gone")
	})
	ct.Equal(t, "kept", []any{resumed.Owned, resumed.Perks, resumed.Worn[card.OffHand].ID}, []any{r.Owned, r.Perks, ""})
	ct.Equal(t, "orbs, picks, ranks and meals", []int{resumed.Orbs, resumed.Picks, resumed.Ranked, resumed.Meals}, []int{1, 2, 0, 1})
	ct.Equal(t, "in the Abyss", resumed.Place() == world.Abyss, true)
}

func TestAFallenBossIsNotFoughtAgainAndPaysOnce(t *testing.T) {
	r := runtest.At(7, nil)
	runtest.Play(r, int(2*fixed.Second))
	slay(t, r, r.Director.Boss)
	want := []any{run.Opening, 2, 2, r.Orbs + lying(r, combat.Orb), 1, r.DamageBySource(), int64(r.Fight.Tick)}
	ct.Equal(t, "crowns on the floor", lying(r, combat.Crown), 1)
	for range 2 {
		var restarted bool
		r, restarted = updated(t, r, nil)
		ct.Equal(t, "restarted", restarted, false)
		ct.Equal(t, "stage, crowns, bosses, orbs, meals, damage and time",
			[]any{r.Stage, r.Crowns, len(r.Felled), r.Orbs, r.Meals, r.DamageBySource(), r.Timeline[1].Ticks}, want)
	}
}

func TestADownedChampionStaysDownAndHisOrbIsPaid(t *testing.T) {
	r := runtest.At(5, func(s *run.State) { s.Champion = true })
	runtest.Play(r, int(4*fixed.Second))
	slay(t, r, r.Director.Boss)
	resumed, restarted := updated(t, r, nil)
	ct.Equal(t, "restarted, tick, orbs and chests", []any{restarted, int(resumed.Fight.Tick), resumed.Orbs, resumed.Chests},
		[]any{true, 0, r.Orbs + lying(r, combat.Orb), 1})
	runtest.Play(resumed, int(5*fixed.Second))
	ct.Equal(t, "a second champion, and mercy owed", []any{resumed.Director.Boss, resumed.Downed}, []any{combat.Handle{}, true})
}

func TestARestartedWavePaysNoDropForTheTimeAlreadyPlayed(t *testing.T) {
	r := runtest.At(0, nil)
	runtest.Play(r, 300)
	resumed, _ := updated(t, r, nil)
	ct.Equal(t, "HP", resumed.Fight.HeroBody().HP, r.HP)
	runtest.Play(resumed, 300)
	ct.Equal(t, "the orb's clock", resumed.Director.Owed[combat.Orb], r.Director.Owed[combat.Orb])
	runtest.Play(resumed, 1)
	ct.Equal(t, "a tick later", resumed.Director.Owed[combat.Orb], r.Director.Owed[combat.Orb]-fixed.One)
}

func TestAFrozenRunIsNotChangedByWhatFollows(t *testing.T) {
	for _, r := range runtest.Moments() {
		want, frozen := codec.Hash(r.Snapshot()), r.Freeze()
		runtest.Play(r, 60)
		ct.Equal(t, "snapshot", codec.Hash(frozen()), want)
	}
}
