package screentest

import (
	"slices"
	"testing"

	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/content/door"
	"cindercrown/core/content/event"
	"cindercrown/core/content/world"
	"cindercrown/core/run"
	"cindercrown/core/ui"
)

// TourRun visits each screen that opens within a run.
func TourRun(t testing.TB, view ui.View, visit func(p *Phone, name string)) {
	t.Helper()
	var p *Phone
	lay := func(name string, o run.Offer, change func(*run.State)) {
		p = Midway(t, view, change)
		p.Lay(o)
		visit(p, name)
	}
	tap := func(name string, labels ...string) {
		p.Tap(labels...)
		visit(p, name)
	}
	shop := func(merchant *card.Card, ids ...string) run.Offer {
		o := run.Offer{Deck: run.Shop, Topic: merchant.ID, Cards: ids}
		for i := range ids {
			o.Wares = append(o.Wares, run.Ware{Price: []int64{60, 90, 40, 25, 35, 20}[i], Sold: i == 5})
		}
		return o
	}

	lay("traits", run.Offer{Deck: run.Traits, Cards: []string{"trait/earthsplitter", "trait/caltrops", TraitNeeding(card.Shield).ID}}, nil)
	lay("food", run.Offer{Deck: run.Food, Cards: []string{"food/meat-shank", "food/salad", "food/cake"}}, nil)
	lay("level", run.Offer{Deck: run.Cards, Cards: []string{"ability/volley", "ability/bash/shockwave-bash", "boon/damage"}}, nil)
	lay("powers", run.Offer{Deck: run.Powers, Cards: []string{"power/luck", "power/nimble", "power/devastation"}, Locked: "power/finishing-blow"}, nil)
	lay("doors", run.Offer{Deck: run.Doors, Cards: IDs(door.Tavern, door.Champion, door.Gear)}, func(s *run.State) { s.Class = class.Knight.ID })
	lay("gates", run.Offer{Deck: run.Gates, Cards: IDs(world.Retire.Card, world.BeyondDeath[0].Card)}, func(s *run.State) {
		s.Round, s.Tier, s.Reached = 39, world.PlanesTier, world.UpTo(world.PlanesTier)
	})
	lay("throne", run.Offer{Deck: run.Gates, Cards: IDs(world.AshThrone.Card)}, nil)
	lay("chest", run.Offer{Deck: run.Chest, Cards: []string{"weapon/warhammer"}, Wares: []run.Ware{{Enchantments: []string{"enchantment/thunder"}}}}, nil)
	tap("off-hand", "Off-hand")
	lay("armory", run.Offer{Deck: run.Armory, Cards: []string{"weapon/frost-staff", "gear/plate-mail", "enchantment/frostbite"}}, nil)
	tap("enchant", "Frostbite", "Main hand")

	lay("shop", shop(door.Shop, "weapon/crossbow", "weapon/flameblade", "gear/night-cloak", door.Salve.ID, door.Obsidian.ID, door.Die.ID), nil)
	tap("for-sale", "Flameblade")
	tap("steal", "Steal")
	tap("forget", "Put it back", "Back", "Forget")
	lay("tavern", shop(door.Tavern, "booze/elven-wine", "booze/thunder-rum", "booze/dwarven-stout", "booze/cheese", door.Stew.ID), nil)
	tap("drink", "Elven Wine")
	for _, merchant := range []*card.Card{door.Angelic, door.Infernal} {
		wares := slices.DeleteFunc(slices.Clone(content.Gear), func(c *card.Card) bool { return c.Creed != merchant.Creed })
		lay(string(merchant.Creed), shop(merchant, append(IDs(wares[:min(len(wares), 4)]...), door.Salve.ID)...), nil)
	}

	scout, dice := content.Card("event/wounded-scout"), content.Card("event/goblin-dice")
	lay("event", run.Offer{Deck: run.Event, Topic: scout.ID, Cards: IDs(scout.Branches...)}, nil)
	lay("outcome", run.Offer{Deck: run.Outcome, Topic: dice.ID, Cards: IDs(dice.Branches[0].Branches[0])}, nil)
	lay("mercy", run.Offer{Deck: run.Mercy, Topic: event.Mercy.ID, Cards: IDs(event.Mercy.Branches...)}, nil)
	tap("hero", "Character")
	tap("build", "Build")
	tap("stats", "Stats")
	tap("stat", "Attack speed")
}
