package screen_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"cindercrown/core/canvas"
	"cindercrown/core/content"
	"cindercrown/core/content/boss"
	"cindercrown/core/content/card"
	"cindercrown/core/content/door"
	"cindercrown/core/content/event"
	"cindercrown/core/content/food"
	"cindercrown/core/content/world"
	"cindercrown/core/fixed"
	"cindercrown/core/input"
	"cindercrown/core/run"
	"cindercrown/core/screen/screentest"
	"cindercrown/core/sound"
	"cindercrown/core/ui"
)

var idsOf = screentest.IDs

// bothWays runs a test on a hero midway through a run, in each orientation.
func bothWays(t *testing.T, change func(*run.State), test func(*testing.T, *screentest.Phone, *run.Run)) {
	for name, v := range map[string]ui.View{"portrait": views[2], "landscape": views[3]} {
		t.Run(name, func(t *testing.T) {
			p := screentest.Midway(t, v, change)
			test(t, p, p.Game.Run)
			for _, heard := range p.Sounds {
				if !sound.Has(heard) {
					t.Errorf("there is no sound %q", heard)
				}
			}
		})
	}
}

func shopOf(merchant *card.Card, ids ...string) run.Offer {
	return run.Offer{Deck: run.Shop, Topic: merchant.ID, Cards: ids}
}

func meetingOf(deck run.Deck, c *card.Card) run.Offer {
	return run.Offer{Deck: deck, Topic: c.ID, Cards: idsOf(c.Branches...)}
}

func TestNoDeckIsAnsweredByATapThatWasMeantForTheFight(t *testing.T) {
	for _, offer := range []run.Offer{
		{Deck: run.Traits, Cards: []string{"trait/sunder"}}, {Deck: run.Food, Cards: []string{"food/pear"}},
		{Deck: run.Doors, Cards: idsOf(door.Gold, door.Food)}, {Deck: run.Chest, Cards: []string{"weapon/sling"}, Wares: []run.Ware{{}}},
		{Deck: run.Shop, Topic: door.Shop.ID, Cards: []string{door.Salve.ID}, Wares: []run.Ware{{}}}, meetingOf(run.Mercy, event.Mercy),
	} {
		p := screentest.Midway(t, portrait, nil)
		p.Game.Run.Offer = &offer
		p.Wait(1)
		p.Wait(ui.GuardTicks - 5)
		p.TapAt(p.Buttons()[0].Rect.Centre())
		if p.Press(input.First); p.Screen() != string(offer.Deck) {
			t.Errorf("%s gave way to %s", offer.Deck, p.Screen())
		}
		p.Wait(1)
		if p.Press(input.Confirm); p.Screen() == string(offer.Deck) {
			t.Errorf("%s does not answer to the keys", offer.Deck)
		}
	}
}

func TestATraitNamesItsGroupAndEitherDieRerollsIt(t *testing.T) {
	bothWays(t, func(s *run.State) { s.Ranked = 2 }, func(t *testing.T, p *screentest.Phone, r *run.Run) {
		p.Lay(run.Offer{Deck: run.Traits, Cards: []string{"trait/sunder", "trait/caltrops", screentest.TraitNeeding(card.Shield).ID}})
		for _, want := range []string{"RANK 3", "STR TRAIT", "DEX TRAIT", "GEAR TRAIT", "2 Ethereal", "1 Obsidian"} {
			expectText(t, p, want)
		}
		p.Tap("Reroll", "Rarer")
		want := r.Offer.Cards[1]
		if p.Tap(content.Name(want)); r.Dice != 1 || r.Obsidian != 0 || r.Ranked != 3 || !slices.Contains(r.Owned, want) {
			t.Errorf("dice %d and %d, ranked %d, owned %v", r.Dice, r.Obsidian, r.Ranked, r.Owned)
		}
	})
}

func TestFoodShowsTheAttributesAndTheHitsThatItChanges(t *testing.T) {
	plain := func(s *run.State) { s.Owned, s.Worn, s.Meals = []string{"food/meat-shank"}, s.StartingGear(), 1 }
	bothWays(t, plain, func(t *testing.T, p *screentest.Phone, r *run.Run) {
		p.Lay(run.Offer{Deck: run.Food, Cards: []string{"food/salad", "food/beef", "food/cake"}})
		for _, want := range []string{"1 EXP to Rank 4", "DEX 0 2", "STR 3 2", "Ranged hit 14 15.4", "Melee hit 29.9 28.6"} {
			expectText(t, p, want)
		}
		if p.Tap("Salad"); r.EXP != 3 || !slices.Contains(p.Sounds, "eat") {
			t.Errorf("EXP %d, with the sounds %v", r.EXP, p.Sounds)
		}
	})
}

func TestADoorLeadsToWhatItShows(t *testing.T) {
	bothWays(t, nil, func(t *testing.T, p *screentest.Phone, _ *run.Run) {
		p.Lay(run.Offer{Deck: run.Doors, Cards: idsOf(door.Gold, door.Tavern, door.Gear)})
		if b := p.Buttons(); b[0].Rect.Y != b[2].Rect.Y {
			t.Error("the doors are not side by side")
		}
		p.Tap("Tavern")
		expectText(t, p, "Tipsiness 1 of 3")
	})
}

func TestAShutGateSaysWhyAndRetiringAsksFirst(t *testing.T) {
	death := func(s *run.State) { s.Round, s.Tier, s.Reached = 39, world.PlanesTier, world.UpTo(world.PlanesTier) }
	bothWays(t, death, func(t *testing.T, p *screentest.Phone, r *run.Run) {
		p.Lay(run.Offer{Deck: run.Gates, Cards: idsOf(world.Retire.Card, world.BeyondDeath[0].Card)})
		expectText(t, p, "High Heavens Needs Good 4 (you have 2)")
		p.Tap("High Heavens", "Retire", "Not yet")
		p.Expect("gates")
		p.Tap("Retire")
		p.Tap("Retire")
		if p.Wait(120); r.Ending != world.Retire.ID || p.Screen() != "results" {
			t.Errorf("the run ended at %q, on the %s screen", r.Ending, p.Screen())
		}
	})
}

func TestGearShowsTheGaugesDamageAndGoesInEitherHand(t *testing.T) {
	bothWays(t, nil, func(t *testing.T, p *screentest.Phone, r *run.Run) {
		p.Lay(run.Offer{Deck: run.Chest, Cards: []string{"weapon/dagger"}})
		expectText(t, p, "Kindling is lost with the old weapon.")
		p.Tap("Off-hand")
		expectText(t, p, screentest.TraitNeeding(card.Shield).Name+" falls asleep: it needs a shield.")
		said, before := shown(p), r.Build.Gauge(r.Wave())
		p.Tap("Equip")
		after := r.Build.Gauge(r.Wave())
		for _, pair := range [][2]fixed.Num{{before.Single, after.Single}, {before.Crowd, after.Crowd}} {
			if want := fmt.Sprintf("%% %.0f %.0f", pair[0].Float(), pair[1].Float()); !strings.Contains(said, want) {
				t.Errorf("the screen said %q, without %q", said, want)
			}
		}
		if r.Worn[card.OffHand].ID != "weapon/dagger" || r.Worn[card.Hand].ID != "weapon/arming-sword" {
			t.Errorf("the hero wears %v", r.Worn)
		}
	})
}

func TestAnEnchantmentSaysWhatItPushesOutAndGearCanBeSalvaged(t *testing.T) {
	bothWays(t, func(s *run.State) { s.Owned = nil }, func(t *testing.T, p *screentest.Phone, r *run.Run) {
		armory := run.Offer{Deck: run.Armory, Cards: []string{"gear/plate-mail", "enchantment/frostbite"}}
		p.Lay(armory)
		p.Tap("Plate Mail")
		expectText(t, p, "Too heavy by 3: you walk and roll 16% slower.")
		p.Tap("Back", "Frostbite", "Main hand")
		expectText(t, p, "it pushes out Kindling.")
		if p.Tap("Enchant"); !slices.Equal(r.Worn[card.Hand].Enchantments, []string{"enchantment/frostbite"}) {
			t.Errorf("the hero wears %v", r.Worn)
		}
		p.Lay(armory)
		if p.Tap("Salvage"); r.Gold != 70+run.SkipGold {
			t.Errorf("the hero has %d gold", r.Gold)
		}
	})
}

func TestAShopSellsRefusesAndIsRobbed(t *testing.T) {
	bothWays(t, nil, func(t *testing.T, p *screentest.Phone, r *run.Run) {
		p.Lay(shopOf(door.Shop, door.Die.ID, "weapon/sling"))
		p.Tap("Ethereal Die", "Buy", "Ethereal Die", "Sling", "Buy")
		if expectText(t, p, "10 gold short"); r.Gold != 30 || r.Dice != 3 || r.Worn[card.Bow].ID != "weapon/shortbow" {
			t.Fatalf("gold %d, dice %d, worn %v", r.Gold, r.Dice, r.Worn)
		}
		p.Tap("Steal")
		expectText(t, p, door.Wanted.Text)
		p.Tap("Put it back", "Steal", "Steal")
		p.Wait(80) // for the floor's own banner
		if expectText(t, p, "You are now Chaotic 2"); r.Gold != 30 || r.Hunters != 2 || r.Worn[card.Bow].ID != "weapon/sling" {
			t.Errorf("gold %d, hunters %d, worn %v", r.Gold, r.Hunters, r.Worn)
		}
	})
}

func TestAShopRestocksAndMakesTheHeroForget(t *testing.T) {
	bothWays(t, nil, func(t *testing.T, p *screentest.Phone, r *run.Run) {
		p.Lay(shopOf(door.Shop, door.Die.ID))
		p.Tap("Restock", "Forget", "Bash", "Forget")
		if r.Gold != 20 || len(r.Offer.Cards) != run.MostCards || slices.Contains(r.Owned, "ability/bash") {
			t.Errorf("gold %d, on sale %v, owned %v", r.Gold, r.Offer.Cards, r.Owned)
		}
		p.Tap("Leave")
		p.Expect("cards")
	})
}

func TestCheeseMakesRoomForADrink(t *testing.T) {
	drunk := func(s *run.State) { s.Owned, s.Gold = idsOf(food.Booze[:3]...), 200 }
	bothWays(t, drunk, func(t *testing.T, p *screentest.Phone, _ *run.Run) {
		p.Lay(shopOf(door.Tavern, food.Booze[3].ID, food.Cheese.ID))
		expectText(t, p, "Too tipsy for more")
		p.Tap("Cheese", "Buy", food.Booze[3].Name, "Buy")
		expectText(t, p, "Tipsiness 4 of 4")
	})
}

func TestAnEventRefusesThePoorAndShowsAGamblesOutcome(t *testing.T) {
	bothWays(t, func(s *run.State) { s.Gold = 15 }, func(t *testing.T, p *screentest.Phone, r *run.Run) {
		p.Lay(meetingOf(run.Event, content.Card("event/toll-bridge")))
		p.Tap("Pay in Full")
		expectText(t, p, "25 gold short")
		p.Tap("Walk away")
		p.Lay(meetingOf(run.Event, content.Card("event/goblin-dice")))
		expectText(t, p, "+1 LAWFUL")
		p.Tap("Throw Fairly")
		outcome := content.Card(r.Offer.Cards[0])
		expectText(t, p, outcome.Name+" "+outcome.Text)
		if p.Tap("Go on"); r.Gold != 15+outcome.Gift.Gold || r.Lawful != 0 {
			t.Errorf("gold %d, lawful %d", r.Gold, r.Lawful)
		}
	})
}

func TestTheHUDNamesThePlaceAndTheBoss(t *testing.T) {
	bothWays(t, func(s *run.State) { s.Round = 11 }, func(t *testing.T, p *screentest.Phone, r *run.Run) {
		p.Wait(90)
		expectText(t, p, strings.ToUpper(r.Boss().Name)+" "+r.Boss().Text)
		expectText(t, p, "2 Level 9 80 / 100 Rank 3")
		p.Wait(60) // the rest of his entrance
		r.Stage, r.Passed = run.Opening, true
		expectText(t, p, "Floor 4")
		p.Wait(70)
		expectText(t, p, strings.ToUpper(r.Place().Name)+" Floor 4")
	})
}

func TestTheHUDAllocatesNothingWithAllOfItShowing(t *testing.T) {
	p := screentest.Midway(t, portrait, func(s *run.State) {
		s.Champion, s.Orbs, s.Chests, s.Soul, s.Worn[card.Body].ID = true, 1, 2, 4000, "gear/archmage-robe"
	})
	p.Wait(240)
	expectText(t, p, "Champion MINI-BOSS")
	var c canvas.Canvas
	if n := testing.AllocsPerRun(10, func() { p.Draw(&c, 0.5) }); n > 0 {
		t.Errorf("a frame allocates %v times", n)
	}
}

func TestDeathsFallIsAnnouncedAsTheWin(t *testing.T) {
	p := screentest.Midway(t, portrait, func(s *run.State) { s.Round, s.Felled = 39, slices.Repeat([]string{boss.Warlord.ID}, 9) })
	p.Game.Run.Felled = append(p.Game.Run.Felled, boss.Death.ID)
	if expectText(t, p, "VICTORY"); !slices.Contains(p.Sounds, "victory") {
		t.Errorf("the sounds are %v", p.Sounds)
	}
}
