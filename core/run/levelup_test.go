package run

import (
	"maps"
	"slices"
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// trees lists the base of each tree that takes an active slot.
func trees() []*card.Card {
	return slices.DeleteFunc(slices.Clone(content.Abilities), func(c *card.Card) bool { return c.Tier != 1 || c.Active == nil })
}

func boons(b *Build) int {
	return len(slices.DeleteFunc(slices.Clone(b.Cards), func(c *card.Card) bool { return c.Kind() != "boon" }))
}

func hero(level int, cards ...*card.Card) *Build {
	b := owning()
	b.Level, b.Cards = level, cards
	return b
}

func isUpgrade(c *card.Card) bool { return c.Tier > 1 || c.Empowers != nil }

// offered returns the ids, sorted, of the cards of one sort that come up in many offers.
func offered(b *Build, sort func(*card.Card) bool) []string {
	seen := map[string]bool{}
	for _, o := range offers(b, Cards, 30) {
		for _, id := range o.Cards {
			if sort(content.Card(id)) {
				seen[id] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(seen))
}

func ids(cards ...*card.Card) (all []string) {
	for _, c := range cards {
		all = append(all, c.ID)
	}
	slices.Sort(all)
	return all
}

func TestTwoCardsInFiveAreUpgradesAndTheRestGoByRarity(t *testing.T) {
	const n = 10_000
	base := trees()[0]
	var upgrades [OfferSize]int
	var rarities [stat.Rarities]int
	first := map[string]int{}
	for _, o := range offers(hero(3, base), Cards, n) {
		for slot, id := range o.Cards {
			if isUpgrade(content.Card(id)) {
				upgrades[slot]++
			}
			if slices.Index(o.Cards, id) != slot || id == base.ID {
				t.Fatalf("offered %v", o.Cards)
			}
		}
		if c := content.Card(o.Cards[0]); isUpgrade(c) {
			first[c.ID]++
		} else {
			rarities[c.Rarity]++
		}
	}
	for _, count := range upgrades {
		ct.Odds(t, "upgrades in a slot", count, n, 40)
	}
	for _, branch := range base.Branches {
		ct.Odds(t, branch.ID, first[branch.ID], upgrades[0], 100/float64(len(base.Branches)))
	}
	for rarity, percent := range []float64{40, 0, 35, 17, 8} {
		ct.Odds(t, stat.Rarity(rarity).String(), rarities[rarity], n-upgrades[0], percent)
	}
}

func TestEachTierWaitsForItsLevelAndClosesItsSiblings(t *testing.T) {
	for _, base := range trees() {
		branch := base.Branches[0]
		finished, empower := branch.Branches[0].Path(), content.EmpowerOf(base)
		for what, c := range map[string]struct {
			hero *Build
			want []string
		}{
			"the base at level 2":  {hero(2, base), nil},
			"the base at level 3":  {hero(3, base), ids(base.Branches...)},
			"the base at level 8":  {hero(8, base), ids(base.Branches...)},
			"a branch at level 7":  {hero(7, base, branch), nil},
			"a branch at level 8":  {hero(8, base, branch), ids(branch.Branches...)},
			"a finished tree":      {hero(8, finished...), ids(empower)},
			"empowered four times": {hero(8, slices.Concat(finished, slices.Repeat([]*card.Card{empower}, 4))...), ids(empower)},
			"empowered five times": {hero(8, slices.Concat(finished, slices.Repeat([]*card.Card{empower}, 5))...), nil},
		} {
			ct.Equal(t, base.ID+", "+what, offered(c.hero, isUpgrade), c.want)
		}
	}
}

func TestNewTreesNeedAFreeSlotAndAClassThatDrawsThem(t *testing.T) {
	isTree := func(c *card.Card) bool { return c.Tier == 1 && c.Active != nil }
	ct.Equal(t, "any with a slot free", len(offered(hero(1, trees()[:combat.ActiveSlots-1]...), isTree)) > 0, true)
	ct.Equal(t, "with full slots", offered(hero(1, trees()[:combat.ActiveSlots]...), isTree), nil)

	b := hero(1)
	b.Class = &class.Class{Kind: b.Class.Kind, Draws: []card.Group{card.Ranged, card.Global}}
	ct.Equal(t, "melee trees for an archer", offered(b, func(c *card.Card) bool { return c.Group == card.Melee }), nil)
}

func TestABanishedUpgradeIsNotDealtAgain(t *testing.T) {
	base, rand := trees()[0], fixed.Stream(1, "test")
	for range 200 {
		if o := hero(3, base).Offer(Cards, &rand, ids(base.Branches[0])); slices.Contains(o.Cards, base.Branches[0].ID) {
			t.Fatalf("offered %v", o.Cards)
		}
	}
}

func TestLevelsGainedAtOnceAreOfferedEachAtItsOwn(t *testing.T) {
	r := New(1, class.Wanderer)
	r.Level, r.Picks = 4, 3
	var levels []int
	for r.openNext(); r.Offer != nil; choose(t, r, Choice{Verb: Skip}) {
		levels = append(levels, r.Build.Level)
	}
	ct.Equal(t, "levels", levels, []int{2, 3, 4})
}

func TestAnUpgradeKeepsItsSlotAndItsSwitch(t *testing.T) {
	r, base := New(1, class.Wanderer), trees()[0]
	ct.Equal(t, "switching an empty slot", r.Choose(Choice{Verb: SwitchAuto}), ErrChoice)
	r.take(base)
	choose(t, r, Choice{Verb: SwitchAuto})
	r.take(trees()[1])
	r.take(base.Branches[0])
	resumed, _, err := Resume(r.Snapshot())
	if err != nil {
		t.Fatal(err)
	}
	resumed.startRound()
	for _, f := range []*combat.Fight{r.Fight, resumed.Fight} {
		slots := f.Hero.Actives
		ct.Equal(t, "the first slot", f.Book().ID(slots[0].Source), base.Branches[0].ID)
		ct.Equal(t, "by hand", []bool{slots[0].Manual, slots[1].Manual}, []bool{true, false})
	}
}

func TestATreeWhoseOnlySignatureIsBanishedCanStillBeEmpowered(t *testing.T) {
	signature := content.Card("ability/bash/earthquake-slam")
	b := hero(10, signature.Parent.Path()...)
	ct.Equal(t, "upgrades", b.upgrades([]string{signature.ID}), []*card.Card{content.Card("empower/bash")})
}
