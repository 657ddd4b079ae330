package screen_test

import (
	"testing"

	"cindercrown/core/content/card"
	"cindercrown/core/run"
	"cindercrown/core/screen/screentest"
	"cindercrown/core/stat"
)

func TestTheSheetSaysWhatAttributesDoAndWhyATraitSleeps(t *testing.T) {
	trait := screentest.TraitNeeding(card.Shield)
	p := screentest.Midway(t, unrolled, func(s *run.State) { s.Owned, s.Worn = []string{"food/meat-shank", trait.ID}, s.StartingGear() })
	p.Tap("Character")
	for _, want := range []string{"Arming Sword, grade C: +15% damage (soft cap at 20). Also equip load +3.", "Good 2", "Chaotic 1", "Rank 3 0 of 1 EXP"} {
		expectText(t, p, want)
	}
	p.Tap("Build")
	expectText(t, p, trait.Name+" Asleep It needs a shield.")
}

func TestAStatShowsItsSourcesAndItsCap(t *testing.T) {
	fed := func(s *run.State) {
		s.Owned, s.Worn = []string{"food/lollipop", "food/golden-candy", "food/golden-candy"}, s.StartingGear()
	}
	bothWays(t, fed, func(t *testing.T, p *screentest.Phone, _ *run.Run) {
		p.Tap("Character", "Stats", "Critical")
		expectText(t, p, "11.5% 88.5 below the cap of 100%")
		expectText(t, p, "Wanderer’s base 5% Golden Candy +5% INT +1.5%")
	})
}

func TestEveryStatHasAPageThatFits(t *testing.T) {
	const ownPlaces, fixedButtons = 5, 6 // gold and alignment are on the first tab
	for _, d := range allDisplays {
		p := screentest.Midway(t, d.view, nil)
		d.hold(p)
		p.Tap("Character")
		p.Tap("Stats")
		seen := map[string]bool{}
		for ; !seen[p.Buttons()[fixedButtons].Label]; p.Tap("Next") {
			checkLayout(t, p)
			for _, b := range p.Buttons()[fixedButtons:] {
				seen[b.Label] = true
				p.Tap(b.Label)
				p.Expect("stat")
				checkLayout(t, p)
				p.Tap("Back")
			}
		}
		if len(seen) != int(stat.Count)-ownPlaces {
			t.Errorf("%d stats of %d have a page", len(seen), stat.Count)
		}
	}
}
