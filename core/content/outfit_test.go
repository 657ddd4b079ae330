package content_test

import (
	"slices"

	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/content/food"
	"cindercrown/core/content/mastery"
	"cindercrown/core/content/trait"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
	"cindercrown/core/stat"
)

// trappings lists what a hero can have besides abilities and powers, and that has rules of its own.
var trappings = slices.Concat(content.Traits, content.Gear, food.Booze)

func anyOf[T any](rand *fixed.Rand, all []T) T { return all[fixed.Below(rand, len(all))] }

// add gives the hero a card, and if it is gear wears it in the last place that it fits.
func add(b *run.Build, c *card.Card) {
	if places := b.Fits(c); len(places) > 0 {
		*b = *b.Wearing(run.Piece{Card: c}, places[len(places)-1])
	} else if c.Kind() != "enchantment" {
		b.Cards = append(b.Cards, c)
	}
}

// drawHero returns any class, with any traits, gear, enchantments, food, drinks, perks, gold and
// alignment. It has the wanted card too, with the class and the gear that this needs.
func drawHero(rand *fixed.Rand, wanted *card.Card) run.Build {
	b := run.NewBuild(anyOf(rand, class.All))
	if own := content.Class(wanted.Needs.Class); own != nil {
		b = run.NewBuild(own)
	}
	traits := keep(content.Traits, func(c *card.Card) bool { return c.Needs.Class == "" || c.Needs.Class == b.Class.ID })
	for _, pile := range []struct {
		cards []*card.Card
		most  int
	}{{traits, trait.Most - 1}, {content.Gear, 12}, {food.Plain, 25}, {food.Golden, 6}, {food.Booze, 4}, {mastery.Cards(), 10}} {
		for range fixed.Below(rand, pile.most+1) {
			add(&b, anyOf(rand, pile.cards))
		}
	}
	for b.Asleep(wanted) || wanted.Kind() == "enchantment" && len(b.Fits(wanted)) == 0 {
		b.Worn[card.OffHand] = run.Piece{}
		add(&b, anyOf(rand, content.Gear))
	}
	if wanted.Tier == 0 {
		add(&b, wanted)
	}
	b.Base[stat.Gold] = fixed.Int(fixed.Between[int64](rand, 0, 1200))
	for _, axis := range [][]stat.Stat{{stat.Good, stat.Evil}, {stat.Lawful, stat.Chaotic}} {
		b.Base[anyOf(rand, axis)] = fixed.Int(fixed.Between[int64](rand, 0, stat.Pole))
	}
	return b
}
