package trial_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content"
	"cindercrown/core/content/class"
	"cindercrown/core/content/food"
	"cindercrown/core/fixed"
	"cindercrown/core/lab/trial"
	"cindercrown/core/run"
)

func TestEveryTraitPieceFoodAndDrinkCanBeGivenAloneToEveryClass(t *testing.T) {
	for _, hero := range append([]*class.Class{{}}, class.All...) {
		for _, c := range slices.Concat(content.Traits, content.Gear, food.Plain, food.Golden, food.Booze) {
			s := trial.Default()
			s.Class, s.Give = hero.ID, []string{c.ID}
			b, err := s.Build()
			worn := slices.ContainsFunc(b.Worn[:], func(p run.Piece) bool { return p.Card == c || slices.Contains(p.Enchantments, c) })
			if err != nil || !worn && b.Stacks(c) != 1 {
				t.Errorf("%q is not given %s: %v", hero.ID, c.ID, err)
			}
		}
	}
}

func TestGivenGearFillsItsPlacesInOrder(t *testing.T) {
	for give, want := range map[string]string{
		"weapon/dagger weapon/mace":                         "training-bow dagger mace",
		"gear/buckler weapon/mace":                          "training-bow mace buckler",
		"enchantment/kindling weapon/mace":                  "training-bow mace kindling",
		"enchantment/serration":                             "training-bow training-sword serration",
		"enchantment/tremors":                               "training-bow tremors training-sword",
		"enchantment/echoes enchantment/echoes":             "training-bow echoes training-sword echoes",
		"weapon/dagger weapon/mace weapon/spear":            "give[2]: weapon/spear finds all its slots full",
		"gear/plate-mail gear/bearskin":                     "give[1]: gear/bearskin finds all its slots full",
		"weapon/dagger weapon/dagger enchantment/serration": "give[2]: enchantment/serration cannot be laid on just one of two copies of weapon/dagger",

		"weapon/sling weapon/mace enchantment/echoes enchantment/thunder enchantment/mending": "give[4]: enchantment/mending finds no weapon with a slot free",
	} {
		s := trial.Default()
		s.Give = strings.Fields(give)
		b, err := s.Build()
		var worn []string
		for _, p := range b.Worn {
			if p.Card != nil {
				worn = append(worn, slug(p.ID))
			}
			for _, e := range p.Enchantments {
				worn = append(worn, slug(e.ID))
			}
		}
		if err != nil {
			worn = []string{fmt.Sprint(err)}
		}
		ct.Equal(t, give, strings.Join(worn, " "), want)
	}
}

func slug(id string) string { return id[strings.Index(id, "/")+1:] }

func TestAHeroWithSixTraitsIsOfferedNoMore(t *testing.T) {
	for owned, offered := range map[int]int{5: 3, 6: 0} {
		b, rand := run.NewBuild(class.Wanderer), fixed.Stream(1, "offers")
		b.Cards = content.Traits[:owned]
		ct.Equal(t, "traits offered", len(b.Offer(run.Traits, &rand, nil).Cards), offered)
	}
}
