package run

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content"
	"cindercrown/core/content/boon"
	"cindercrown/core/content/class"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

func owning(ids ...string) *Build {
	b := NewBuild(class.Wanderer)
	for _, id := range ids {
		b.Cards = append(b.Cards, content.Card(id))
	}
	return &b
}

func offers(b *Build, deck Deck, n int) (all []Offer) {
	rand := fixed.Stream(1, "test")
	for range n {
		all = append(all, b.Offer(deck, &rand, nil))
	}
	return all
}

func TestRaritiesFollowTheirWeightsAndLuck(t *testing.T) {
	for _, c := range []struct {
		deck    Deck
		luck    int64
		weights [5]float64
		sum     float64
	}{
		{Powers, 0, [5]float64{50, 30, 15, 4, 1}, 100}, {Powers, 100, [5]float64{50, 60, 45, 16, 5}, 176},
		{Cards, 0, [5]float64{40, 0, 35, 17, 8}, 100}, {Cards, 50, [5]float64{40, 0, 70, 42.5, 24}, 176.5},
	} {
		const n = 10_000
		b := owning()
		b.Base[stat.Luck] = fixed.Int(c.luck)
		var counts [5]int
		for _, o := range offers(b, c.deck, n) {
			counts[content.Card(o.Cards[0]).Rarity]++
		}
		for r, weight := range c.weights {
			ct.Odds(t, string(c.deck)+", "+stat.Rarity(r).String(), counts[r], n, 100*weight/c.sum)
		}
	}
}

func TestAnOwnedFamilyWeighsDoubleWithinItsRarity(t *testing.T) {
	commons, speeds := 0, 0
	for _, o := range offers(owning("power/major-speed"), Powers, 10_000) {
		if content.Card(o.Cards[0]).Rarity == stat.Common {
			commons++
		}
		if o.Cards[0] == "power/minor-speed" {
			speeds++
		}
	}
	ct.Odds(t, "Minor Speed among 13 commons", speeds, commons, 100*2.0/14)
}

func TestTakingOffersNeverBreaksALimitAndEndsInLeftovers(t *testing.T) {
	for _, deck := range []Deck{Powers, Cards} {
		b, rand := owning(), fixed.Stream(1, "greed")
		b.Level = 8
		o := b.Offer(deck, &rand, nil)
		ct.Equal(t, "cards in the first offer", len(o.Cards), 3)
		for ; content.Card(o.Cards[0]).Kind() != "reward"; o = b.Offer(deck, &rand, nil) {
			for i, id := range o.Cards {
				c := content.Card(id)
				if slices.Index(o.Cards, id) != i || b.Missing(c) != "" || c.Kind() != "reward" && b.Stacks(c) >= c.MaxStack {
					t.Fatalf("%s may not be in %v", id, o.Cards)
				}
			}
			b = b.With(content.Card(o.Cards[0]))
		}
		ct.Equal(t, "the last offer", o.Cards, []string{"reward/heal", "reward/gold"})
		if deck == Cards {
			ct.Equal(t, "boons taken", boons(b), 60)
			ct.Equal(t, "slots filled", len(b.Actives()), min(len(trees()), combat.ActiveSlots))
			for _, node := range b.Actives() {
				ct.Equal(t, "tier and Empowers", []int{node.Tier, b.Stacks(content.EmpowerOf(node))}, []int{3, 5})
			}
		}
	}
}

func TestPrerequisitesCountOnlyTheBonusFromPowers(t *testing.T) {
	for _, c := range []struct {
		card, missing string
		owned         []string
	}{
		{"power/riposte", "Needs +10 Dodge from powers (you have +0)", nil},
		{"power/riposte", "Needs +10 Dodge from powers (you have +9)", []string{"power/nimble", "power/quick-reflexes"}},
		{"power/riposte", "", []string{"power/evasive"}},
		{"power/godlike-agility", "Needs +50 Agility from powers (you have +0)", nil},
		{"power/finishing-blow", "Needs +20 Strength from powers (you have +0)", []string{boon.Crown.ID}},
		{"power/finishing-blow", "", []string{"power/strength", "power/strength"}},
		{"power/arrow-storm", "Needs Double Shot", []string{"power/triple-shot"}},
		{"power/arrow-storm", "", []string{"power/double-shot"}},
	} {
		ct.Equal(t, c.card, owning(c.owned...).Missing(content.Card(c.card)), c.missing)
	}
}

func TestALockedDrawIsShownBesideThreeThatCanBeTaken(t *testing.T) {
	for owned, want := range map[string][2]bool{"power/nimble": {true, false}, "power/evasive": {false, true}} {
		var got [2]bool
		for _, o := range offers(owning(owned), Powers, 2000) {
			got[0], got[1] = got[0] || o.Locked == "power/riposte", got[1] || slices.Contains(o.Cards, "power/riposte")
			ct.Equal(t, "cards", len(o.Cards), 3)
		}
		ct.Equal(t, "Riposte locked, and offered, with "+owned, got, want)
	}
}

func TestAPowerThatWouldChangeNothingIsNotOffered(t *testing.T) {
	for _, o := range offers(owning("power/devastation", "power/unstoppable-arrows"), Powers, 1000) {
		if slices.Contains(o.Cards, "power/blast-arrows") || slices.Contains(o.Cards, "power/piercing-arrows") {
			t.Fatalf("offered %v", o.Cards)
		}
	}
}

func levelled(levels int) *Run {
	r := New(1, class.Wanderer)
	r.Picks = levels
	r.openNext()
	return r
}

func choose(t *testing.T, r *Run, c Choice) {
	t.Helper()
	if err := r.Choose(c); err != nil {
		t.Fatalf("%+v: %v", c, err)
	}
}

func TestRerollsSpendDiceAndASkipPaysGold(t *testing.T) {
	r := levelled(1)
	for range startingDice {
		before := r.Offer.Cards
		choose(t, r, Choice{Verb: Reroll})
		ct.Equal(t, "the same cards", slices.Equal(r.Offer.Cards, before), false)
	}
	ct.Equal(t, "a reroll with no dice", r.Choose(Choice{Verb: Reroll}), ErrChoice)
	choose(t, r, Choice{Verb: Skip})
	ct.Equal(t, "gold, cards and waiting", []any{r.Gold, len(r.Owned), r.Waiting()}, []any{int64(SkipGold), 0, false})
}

func TestABanishedCardIsReplacedAndNeverReturns(t *testing.T) {
	r := levelled(120)
	for i := range startingBanishes {
		before := []string{boon.All[5].ID, boon.All[i].ID, boon.All[6].ID}
		r.Offer.Cards = before
		choose(t, r, Choice{Verb: Banish, Card: 1})
		ct.Equal(t, "the other cards", []string{r.Offer.Cards[0], r.Offer.Cards[2]}, []string{before[0], before[2]})
		ct.Equal(t, "the new card was there before", slices.Contains(before, r.Offer.Cards[1]), false)
	}
	ct.Equal(t, "one banishment too many", r.Choose(Choice{Verb: Banish}), ErrChoice)
	for r.Offer != nil {
		choose(t, r, Choice{})
	}
	ct.Equal(t, "boons taken", boons(&r.Build), 60-5*startingBanishes)
	ct.Equal(t, "a banished one among them", slices.Contains(r.Owned, r.Banished[0]), false)
}

func TestAChoiceThatIsNotOpenChangesNothing(t *testing.T) {
	r := New(1, class.Wanderer)
	ct.Equal(t, "with no offer", r.Choose(Choice{}), ErrChoice)
	r.Orbs, r.Stage = 1, Opening
	r.openNext()
	before := r.Hash()
	for _, c := range []Choice{{Card: -1}, {Card: 3}, {Verb: Reroll}, {Verb: Skip}, {Verb: Banish}, {Verb: 9}} {
		ct.Equal(t, "on powers", r.Choose(c), ErrChoice)
	}
	ct.Equal(t, "hash", r.Hash(), before)
}
