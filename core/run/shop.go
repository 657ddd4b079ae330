package run

import (
	"slices"

	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/door"
	"cindercrown/core/content/food"
	"cindercrown/core/content/gear"
	"cindercrown/core/content/mastery"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// Prices, before the Prices stat.
const drinkPrice, cheesePrice, restockPrice, forgetPrice, enchantedPrice = 25, 35, 20, 30, 12

var gearPrices = [stat.Rarities]int64{25, 40, 60, 90, 130}

const (
	// Each floor below the first counts as depthLuck Luck for the rarity of gear, and adds enchantedChance
	// to the chance that each socket of a weapon is found filled.
	depthLuck, enchantedChance = 25 * fixed.One, 7 * fixed.One
	locksmithFloors            = 2
	shopSundries, tavernDrinks = 2, 3
)

// Ware is what an offer knows of a card besides its id.
type Ware struct {
	Enchantments []string `cbor:"enchantments"`
	Price        int64    `cbor:"price"` // before the Prices stat
	Sold         bool     `cbor:"sold"`
}

// Piece returns one of the offer's cards, with the enchantments that it comes with.
func (o *Offer) Piece(i int) Piece {
	p := Piece{Card: content.Card(o.Cards[i])}
	if len(o.Wares) > 0 {
		p.Enchantments = cardsOf(o.Wares[i].Enchantments)
	}
	return p
}

func (o *Offer) add(p Piece, price int64) {
	o.Cards, o.Wares = append(o.Cards, p.ID), append(o.Wares, Ware{Enchantments: idsOf(p.Enchantments), Price: price})
}

// findable reports whether a piece could turn up now, among the wares of a creed.
func (r *Run) findable(c *card.Card, creed card.Creed) bool {
	worn := slices.ContainsFunc(r.Build.Worn[:], func(p Piece) bool { return p.Card == c })
	return c.Creed == creed && !worn && !gear.ForTraining(c) && !slices.Contains(r.Withheld, c.ID) && len(r.Build.Fits(c)) > 0
}

// findGear draws different weapons, wearables and enchantments, rarer the deeper the floor.
func (r *Run) findGear(count int) (found []Piece) {
	depth := fixed.Num(r.Floor() - 1 + locksmithFloors*r.points(mastery.Locksmith))
	d := r.Build.newDealer(stat.GearOdds.WithLuck(depth * depthLuck))
	for _, c := range content.Gear {
		if r.findable(c, "") {
			d.piles[c.Rarity].add(c, fixed.One)
		}
	}
	for range count {
		if c := d.dealNew(&r.GearRand); c != nil {
			found = append(found, r.enchanted(c))
		}
	}
	return found
}

func (r *Run) enchanted(c *card.Card) Piece {
	p := Piece{Card: c}
	for range c.Sockets {
		var runes pile
		for _, e := range content.Gear {
			if e.Kind() == "enchantment" && e.Creed == "" && p.takes(e) {
				runes.add(e, stat.GearOdds[e.Rarity])
			}
		}
		if len(runes.cards) > 0 && r.GearRand.Chance(enchantedChance*fixed.Num(r.Floor()-1)) {
			p.Enchantments = append(p.Enchantments, runes.draw(&r.GearRand))
		}
	}
	return p
}

// stock lays out the wares behind a merchant's door.
func (r *Run) stock(merchant *card.Card) *Offer {
	o := &Offer{Deck: Shop, Topic: merchant.ID}
	sell := func(w door.Ware) { o.add(Piece{Card: w.Card}, w.Price) }
	if merchant == door.Tavern {
		drinks := slices.Clone(food.Booze)
		shuffle(&r.GearRand, drinks)
		for _, c := range drinks[:min(tavernDrinks, len(drinks))] {
			o.add(Piece{Card: c}, drinkPrice)
		}
		o.add(Piece{Card: food.Cheese}, cheesePrice)
		sell(door.Stew)
		return o
	}
	var pieces []Piece
	sundries := slices.Clone(door.Sundries)
	if shuffle(&r.GearRand, sundries); merchant == door.Shop {
		pieces = r.findGear(OfferSize)
	} else {
		for _, c := range content.Gear {
			if r.findable(c, merchant.Creed) {
				pieces = append(pieces, r.enchanted(c))
			}
		}
	}
	for _, p := range pieces[:min(len(pieces), MostCards-1)] {
		o.add(p, gearPrices[p.Rarity]+enchantedPrice*int64(len(p.Enchantments)))
	}
	sell(door.Salve)
	for _, w := range sundries[:min(shopSundries, MostCards-len(o.Cards))] {
		sell(w)
	}
	return o
}

// Price returns the gold that a choice costs.
func (r *Run) Price(c Choice) int64 {
	var price int64
	switch o := r.Offer; {
	case o.Deck != Shop && c.Verb == Take:
		return max(-content.Card(o.Cards[c.Card]).Gift.Gold, 0)
	case c.Verb == Take:
		price = o.Wares[c.Card].Price
	case c.Verb == Restock:
		price = restockPrice * int64(o.Restocks+1) / int64(1+r.points(mastery.Regular))
	case c.Verb == Forget:
		price = forgetPrice
	}
	return fixed.Int(price).Percent(r.Build.Stats()[stat.Prices]).Whole()
}

// Trees returns the hero's abilities and then their passives, as [Forget] counts them.
func (b *Build) Trees() []*card.Card { return slices.Concat(b.Actives(), b.Passives()) }

// forget frees a tree's slot, and owes the hero a level's cards to fill it from.
func (r *Run) forget(index int) {
	ladder := r.Build.Trees()[index].Ladder
	of := func(c *card.Card) bool { return c.Ladder == ladder || c.Empowers != nil && c.Empowers.Ladder == ladder }
	if index < len(r.Build.Actives()) {
		copy(r.Manual[index:], r.Manual[index+1:])
		r.Manual[len(r.Manual)-1] = false
	}
	r.Owned = slices.DeleteFunc(r.Owned, func(id string) bool { return of(content.Card(id)) })
	r.Planted = slices.DeleteFunc(r.Planted, func(p Planting) bool { return p.Tree == ladder })
	r.Build.Cards = slices.DeleteFunc(r.Build.Cards, of)
	r.Picks++
	r.equip()
}
