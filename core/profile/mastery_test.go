package profile

import (
	"fmt"
	"slices"
	"testing"

	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/mastery"
	"cindercrown/core/content/world"
	"cindercrown/core/fixed"
)

// earned returns a profile with so many points, from one run.
func earned(id uint64, points int) (p Profile) {
	e := Earning{Run: id}
	for point := range points {
		e.Mastery += mastery.Cost(point + 1)
	}
	p.Earn(e)
	return p
}

func buy(t *testing.T, p *Profile, now int64, perks ...string) {
	t.Helper()
	for _, perk := range perks {
		if err := p.Buy("perk/"+perk, now); err != nil {
			t.Fatalf("%s: %v", perk, err)
		}
	}
}

func TestTheMapHoldsSixtyPointsInFourBranchesOfAllThreeTypes(t *testing.T) {
	points, types := 0, map[string]bool{}
	for _, n := range mastery.Nodes {
		points, types[fmt.Sprint(n.Branch, n.Type)] = points+n.Perks[0].MaxStack, true
	}
	ct.Near(t, "points", points, 60, 3)
	ct.Equal(t, "branches by types", len(types), 12)
	ct.Equal(t, "Head Start and Shortcut share a node", mastery.NodeOf(mastery.HeadStart.ID) == mastery.NodeOf(mastery.Shortcut.ID), true)
}

func TestAPerkNeedsAPointItsParentAndAnOpenNode(t *testing.T) {
	p := earned(1, 6)
	refused := func(perk string) { t.Helper(); ct.Equal(t, perk, p.Buy("perk/"+perk, 0), ErrPerk) }
	refused("head-start")
	refused("nothing")
	buy(t, &p, 0, "scholar", "head-start")
	refused("shortcut")
	refused("head-start")
	buy(t, &p, 0, "scholar", "scholar", "scholar")
	refused("scholar")
	buy(t, &p, 0, "hardy")
	refused("hardy")
	ct.Equal(t, "perks in a run with one off", p.Setup(1, Wishes{Off: []string{"perk/scholar"}}).Perks, []string{"perk/head-start", "perk/hardy"})
	ct.Equal(t, "points back for it", p.Unspent(), 0)
}

func TestPointsStopAtThirtyHoweverManyRunsAreForgotten(t *testing.T) {
	var p Profile
	p.Earnings = earnings.union(nil, slices.Collect(func(yield func(Earning) bool) {
		for id := uint64(0); id < 2000 && yield(Earning{id, world.CrownWorth(1, 0)}); id++ {
		}
	}))
	points, _ := p.Points()
	ct.Equal(t, "points", points, 30)
}

func TestOfTwoSidesOfAChoiceTheEarlierStandsAndThePointComesBack(t *testing.T) {
	a, b := earned(1, 3), earned(1, 3)
	buy(t, &a, 200, "scholar", "head-start")
	buy(t, &b, 100, "scholar", "shortcut")
	merged := Merge(a, b)
	ct.Equal(t, "perks and points", []any{merged.Perks(), merged.Unspent()}, []any{[]string{"perk/scholar", "perk/shortcut"}, 1})
	buy(t, &merged, 0, "hardy")
}

func TestMergedMasteryNeverPassesThirtyNorHoldsBothSidesOfAChoice(t *testing.T) {
	perks := mastery.Cards()
	for seed := range uint64(40) {
		rand := fixed.Stream(seed, "devices")
		var merged Profile
		most := 0
		for device := range uint64(3) {
			p := earned(device, fixed.Between(&rand, 0, 30))
			for p.Unspent() > 0 {
				_ = p.Buy(perks[fixed.Below(&rand, len(perks))].ID, fixed.Below(&rand, int64(50)))
			}
			merged, most = Merge(merged, p), max(most, len(p.Perks()))
		}
		owned := merged.Perks()
		if len(owned) > 30 || len(owned) < most || merged.Unspent() < 0 {
			t.Fatalf("seed %d: %d points are spent, and one device had %d", seed, len(owned), most)
		}
		for _, n := range mastery.Nodes {
			if spent := n.Spent(owned); spent > n.Perks[0].MaxStack || spent > 0 && n.After != nil && n.After.Spent(owned) == 0 {
				t.Fatalf("seed %d: %d points in %s", seed, spent, n.Perks[0].ID)
			}
		}
	}
}
