package screen_test

import (
	"slices"
	"strings"
	"testing"

	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/door"
	"cindercrown/core/run"
	"cindercrown/core/screen/screentest"
	"cindercrown/core/stat"
)

func TestLegendaryGearIsHeldUpHoweverItIsGot(t *testing.T) {
	prize := content.Gear[slices.IndexFunc(content.Gear, func(c *card.Card) bool { return c.Rarity == stat.Legendary && c.Kind() == "weapon" })]
	for name, way := range map[string]struct {
		offer run.Offer
		verb  run.Verb
	}{
		"armory": {run.Offer{Deck: run.Armory, Cards: idsOf(prize)}, run.Take},
		"chest":  {run.Offer{Deck: run.Chest, Cards: idsOf(prize)}, run.Take},
		"bought": {shopOf(door.Shop, prize.ID), run.Take},
		"stolen": {shopOf(door.Shop, prize.ID), run.Steal},
	} {
		t.Run(name, func(t *testing.T) {
			p := screentest.Midway(t, portrait, nil)
			p.Lay(way.offer)
			p.Sounds, p.Game.Run.Stage, p.Game.Run.Passed = nil, run.Opening, true // the next wave waits for this answer
			p.Answer(run.Choice{Verb: way.verb})
			if p.Wait(70); !strings.Contains(shown(p), "LEGENDARY "+prize.Name) || !slices.Contains(p.Sounds, "legendary") {
				t.Fatalf("the %s screen says %q, to the sounds %q", p.Screen(), shown(p), p.Sounds)
			}
			if p.Expect("fight"); name == "bought" {
				p.Wait(10)
				p.Expect("shop")
			}
		})
	}
}

func TestASignatureIsHeldUpBeforeTheNextOffer(t *testing.T) {
	for _, hurried := range []bool{false, true} {
		p := screentest.Open(t, screentest.Saved(t, 0, "ability/bash", "ability/bash/shockwave-bash"), portrait, 7)
		p.Tap("RESUME")
		p.Game.Run.Level, p.Game.Run.Picks = 3, 2
		p.Lay(run.Offer{Deck: run.Cards, Cards: []string{"ability/bash/earthquake-slam", "boon/damage"}})
		p.Sounds = nil
		p.Tap("Earthquake Slam")
		if p.Wait(70); !strings.Contains(shown(p), "SIGNATURE Earthquake Slam") || !slices.Contains(p.Sounds, "legendary") {
			t.Fatalf("the screen says %q, to the sounds %q", shown(p), p.Sounds)
		}
		if p.Expect("fight"); hurried {
			p.TapAt(p.View.Safe.Centre())
		} else {
			p.Wait(10)
		}
		p.Expect("cards")
	}
}
