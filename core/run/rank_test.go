package run

import (
	"fmt"
	"slices"
	"testing"

	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/card"
	"cindercrown/core/content/door"
	"cindercrown/core/content/food"
	"cindercrown/core/content/mastery"
	"cindercrown/core/content/world"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

func TestRanksCostOneEXPEachAndMoreWithShortcut(t *testing.T) {
	for perk, starts := range map[string][]int{"": {0, 1, 2, 3, 4, 5}, mastery.Shortcut.ID: {0, 2, 5, 9, 14, 20}} {
		s := State{Setup: Setup{Perks: []string{perk}}}
		for s.EXP = range 40 {
			want, _ := slices.BinarySearch(starts, s.EXP+1)
			rank, _, _ := s.Rank()
			ct.Equal(t, fmt.Sprint(perk, " rank at ", s.EXP), rank, want)
		}
	}
}

func TestEachRankBringsOneTraitOfThreeAndThereAreNeverMoreThanSix(t *testing.T) {
	r := between(plain(1), 0)
	r.Ranked, r.Passed = 0, true
	for meals := range 9 {
		for r.openNext(); r.Offer != nil; choose(t, r, Choice{}) {
			ct.Equal(t, "different cards", len(slices.Compact(slices.Sorted(slices.Values(r.Offer.Cards)))), 3)
		}
		ct.Equal(t, "traits and EXP", []int{len(r.Build.OfKind("trait")), r.EXP}, []int{min(meals+1, 6), meals})
		r.Meals++
	}
}

func TestTraitOffersLeanToTheAttributesAndKeepToClassAndGear(t *testing.T) {
	share := func(b *Build, group card.Group) (n int) {
		for _, o := range offers(b, Traits, 600) {
			for _, c := range cardsOf(o.Cards) {
				if c.Needs.Class != "" && c.Needs.Class != b.Class.ID || b.Asleep(c) {
					t.Fatalf("%s was offered to a %s", c.ID, b.Class.Name)
				}
				if c.Group == group {
					n++
				}
			}
		}
		return n * 100 / 1800
	}
	for food, group := range map[string]card.Group{"food/meat-shank": card.STR, "food/broccoli": card.DEX, "food/lollipop": card.INT} {
		if plain, fed := share(owning(), group), share(owning(food, food, food), group); plain > 35 || fed < 55 {
			t.Errorf("%s traits are %d%% of offers, and %d%% with 9 points", group, plain, fed)
		}
	}
}

func TestAnEtherealDieRerollsAndAnObsidianDieRerollsRarer(t *testing.T) {
	for _, deck := range []Deck{Traits, Cards} {
		var rarity [verbs]int
		for seed := range uint64(100) {
			for _, verb := range []Verb{Reroll, RerollRare} {
				r := between(plain(seed), 0)
				r.Ranked, r.Dice, r.Obsidian = 0, 1, 1
				r.open(deck)
				before := r.Offer.Cards
				choose(t, r, Choice{Verb: verb})
				for _, c := range cardsOf(r.Offer.Cards) {
					rarity[verb] += int(c.Rarity)
					if verb == RerollRare && c.Rarity == stat.Common || deck == Traits && slices.Contains(before, c.ID) {
						t.Fatalf("%s came of verb %d", c.ID, verb)
					}
				}
				ct.Equal(t, "dice left, and another reroll", []any{r.Dice + r.Obsidian, r.Can(Choice{Verb: verb})}, []any{1, false})
			}
		}
		ct.Near(t, "mean rarity after an Obsidian Die", float64(rarity[RerollRare])/300, 2.8, 0.2)
		if rarity[Reroll] > 2*300 {
			t.Errorf("an Ethereal Die gives %s of mean rarity %d/300", deck, rarity[Reroll])
		}
	}
}

// meals walks a run's doors and bosses, taking every food, and calls eat with each floor's menus.
func meals(seed uint64, floors int, eat func(floor int, menu []*card.Card)) {
	r := Run{State: State{Setup: plain(seed), GearRand: fixed.Stream(seed, "gear"), Gate: world.BeyondDeath[0].ID}}
	for r.Round = range floors * roundsPerFloor {
		if r.BossRound() || slices.Contains(r.Doors(), door.Food) {
			r.serve()
		}
		for ; r.Meals > 0; r.Meals-- {
			eat(r.Floor(), cardsOf(menu(r.Floor(), &r.GearRand)))
		}
	}
}

func TestFoodBringsRankSixOnFloorFourAndFiftyPointsByFloorTen(t *testing.T) {
	past := 0
	for seed := range uint64(200) {
		var eaten [world.LastFloor + 1]int
		var str fixed.Num
		meals(seed, world.LastFloor, func(floor int, menu []*card.Card) {
			eaten[floor]++
			var best fixed.Num
			for _, c := range menu {
				ct.Equal(t, "golden", slices.Contains(food.Golden, c), floor > 10)
				best = max(best, stat.Plain.Resolve(c.Mods)[stat.STR])
			}
			if floor < 10 {
				str += best
			}
		})
		ct.Equal(t, "meals on floors 1 to 3, and on 4", []int{eaten[1] + eaten[2] + eaten[3], eaten[4]}, []int{4, 2})
		if eaten[5] < 4 || eaten[5]%2 != 0 {
			t.Fatalf("floor 5 served %d", eaten[5])
		}
		if str > 50*fixed.One {
			past++
		}
	}
	if past < 160 {
		t.Errorf("only %d of 200 focused heroes pass 50 STR", past)
	}
}
