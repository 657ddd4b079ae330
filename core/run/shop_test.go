package run

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/content/door"
	"cindercrown/core/content/food"
	"cindercrown/core/content/gear"
	"cindercrown/core/content/mastery"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

func TestAWareIsPaidForOnceAndTheShopStaysOpen(t *testing.T) {
	r := behind(plain(1), door.Shop, 24)
	r.Fight.HeroBody().HP = 10
	salve := Choice{Card: slices.Index(r.Offer.Cards, door.Salve.ID)}
	ct.Equal(t, "wares, and a salve for 24", []any{len(r.Offer.Cards), r.Can(salve)}, []any{6, false})
	r.Gold = 60
	choose(t, r, salve)
	ct.Equal(t, "gold, spent and HP", []int64{r.Gold, r.Spent, r.HP}, []int64{35, 25, 50})
	ct.Equal(t, "a second", r.Can(salve), false)
	choose(t, r, Choice{Verb: Skip})
	ct.Equal(t, "gold after leaving", []any{r.Gold, r.Waiting()}, []any{int64(35), false})
}

func TestATheftIsChaoticRaisesPricesAndBringsHunters(t *testing.T) {
	r := behind(plain(1), door.Shop, 0)
	stolen := content.Card(r.Offer.Cards[slices.IndexFunc(r.Offer.Cards, func(id string) bool { return content.Card(id).Kind() != "enchantment" })])
	pick(t, r, Steal, stolen.ID)
	ct.Equal(t, "worn, shop, gold and Lawful", []any{r.Worn[stolen.Place].ID, r.Waiting(), r.Gold, r.Lawful}, []any{stolen.ID, false, int64(0), -1})
	r.Build.Base[stat.MaxHP], r.Build.Worn, r.HP = 1e9*fixed.One, [card.Places]Piece{}, 0
	playUntil(t, r, func() bool { return r.Stage == Fighting && r.Fight.Tick > greatsEntrance+2*hunterGap })
	elites := 0
	for i := range r.Fight.Bodies {
		if b := &r.Fight.Bodies[i]; b.Alive() && r.Fight.Breeds[b.Breed].Rank == combat.Elite {
			elites++
		}
	}
	r.Offer = r.stock(door.Shop)
	ct.Equal(t, "hunters, and a salve's price", []int64{int64(elites), r.Price(Choice{Card: 3})}, []int64{2, 31})
}

func TestRestockingCostsMoreEachTimeAndHalfForARegular(t *testing.T) {
	for perk, left := range map[string]int64{mastery.HeadStart.ID: 40, mastery.Regular.ID: 70} {
		s := plain(1)
		s.Perks = []string{perk}
		r := behind(s, door.Shop, 100)
		before := r.Offer.Cards
		choose(t, r, Choice{Verb: Restock})
		choose(t, r, Choice{Verb: Restock})
		ct.Equal(t, "gold, and the same wares", []any{r.Gold, slices.Equal(before, r.Offer.Cards)}, []any{left, false})
	}
}

func TestAShopMakesTheHeroForgetAWholeTree(t *testing.T) {
	r := behind(plain(1), door.Shop, 30)
	for _, id := range []string{"ability/bash", "ability/spin", "ability/bash/shockwave-bash", "empower/bash"} {
		r.raw(id)
	}
	r.Manual[1] = true
	choose(t, r, Choice{Verb: Forget})
	ct.Equal(t, "owned, switches and gold", []any{r.Owned, r.Manual, r.Gold}, []any{[]string{"ability/spin"}, [4]bool{true}, int64(0)})
	choose(t, r, Choice{Verb: Skip})
	ct.Equal(t, "what follows", r.Offer.Deck, Cards)
}

func TestTipsinessStopsAtThreeAndCheeseAddsOne(t *testing.T) {
	r := behind(plain(1), door.Tavern, 1000)
	for range 3 {
		choose(t, r, r.Choices()[0])
	}
	r.Offer = r.stock(door.Tavern)
	ct.Equal(t, "a fourth, bought or stolen", []bool{r.Can(Choice{}), r.Can(Choice{Verb: Steal})}, []bool{false, false})
	pick(t, r, Take, food.Cheese.ID)
	choose(t, r, Choice{})
	drinks, limit := r.Build.Tipsiness()
	ct.Equal(t, "drinks, limit and a fifth", []any{drinks, limit, r.Can(Choice{Card: 1})}, []any{4, 4, false})
}

func TestOnlyItsMerchantSellsACreedAndNobodyWhatIsWithheld(t *testing.T) {
	s := plain(1)
	s.Withheld = []string{gear.Longbow.ID}
	r := between(s, 20)
	for _, d := range door.All {
		if d.Creed == "" {
			continue
		}
		pieces := slices.DeleteFunc(cardsOf(r.stock(d).Cards), func(c *card.Card) bool { return c.Kind() == "ware" })
		if len(pieces) < 3 || slices.ContainsFunc(pieces, func(c *card.Card) bool { return c.Creed != d.Creed }) {
			t.Errorf("%s sells %v", d.ID, idsOf(pieces))
		}
	}
	found := map[*card.Card]bool{}
	for range 1500 {
		for _, p := range r.findGear(3) {
			if found[p.Card] = true; len(p.Enchantments) > p.Sockets {
				t.Fatalf("%s has %d enchantments", p.ID, len(p.Enchantments))
			}
		}
	}
	for _, c := range content.Gear {
		absent := c.Creed != "" || gear.ForTraining(c) || c == gear.Longbow || slices.Contains(class.Wanderer.Gear[:], c) || len(r.Build.Fits(c)) == 0
		ct.Equal(t, c.ID+" found", found[c], !absent)
	}
}

func TestAMeleeWeaponGoesInEitherHandAndAFullWeaponLosesItsOldestEnchantment(t *testing.T) {
	r := between(plain(1), 0)
	runes := slices.DeleteFunc(slices.Clone(content.Gear), func(c *card.Card) bool { return c.Kind() != "enchantment" || c.Kit != 0 })
	for i, c := range []*card.Card{gear.Dagger, runes[0], runes[1]} {
		r.Offer = &Offer{Deck: Armory}
		r.Offer.add(Piece{Card: c}, 0)
		choose(t, r, Choice{Fit: min(i+1, 2)})
	}
	ct.Equal(t, "hands", r.Worn[card.Hand:card.Body], []Worn{{ID: gear.ArmingSword.ID}, {gear.Dagger.ID, []string{runes[1].ID}}})
	ct.Equal(t, "two weapons", r.Build.Kit()&(card.TwoWeapons|card.FreeHand), card.TwoWeapons)
}

func TestTheGaugeMeasuresRealDamageASecond(t *testing.T) {
	b := NewBuild(class.Trainee)
	b.Base[stat.Crit] = 0
	ct.Equal(t, "two weapons of 100 a second", b.Gauge(1), PerSecond{200 * fixed.One, 200 * fixed.One})
	dual := b.Wearing(Piece{Card: gear.TrainingSword}, card.OffHand)
	ct.Equal(t, "a third at 60%", dual.Gauge(1).Single, 260*fixed.One)
	cleaving := b.With(content.Card("power/cleave")).With(content.Card("power/vorpal-blade")).Gauge(1)
	ct.Near(t, "Cleave and Vorpal against one", cleaving.Single.Float(), 200, 5)
	ct.Near(t, "and against the four in reach", cleaving.Crowd.Float(), 500, 10)
	ct.Near(t, "against 20 armor and 10 dodge", b.Gauge(11).Single.Float(), 144, 12)
}

func TestChangingGearKeepsTheShareOfHealth(t *testing.T) {
	r := between(plain(1), 0)
	hero := r.Fight.HeroBody()
	hero.HP = 50
	var got []int64
	for _, id := range []string{"gear/bearskin", "gear/leather-jerkin", "gear/devils-contract", "gear/rabbits-foot"} {
		r.acquire(Piece{Card: content.Card(id)}, 0)
		got = append(got, hero.HP, r.Fight.MaxHP(hero))
	}
	ct.Equal(t, "HP and max HP", got, []int64{60, 120, 50, 100, 40, 80, 50, 100})
}
