package bot

import (
	"sync"

	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/door"
	"cindercrown/core/content/world"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
	"cindercrown/core/stat"
)

// What things are worth, in the units of a card: percent of the hero's strength.
const (
	goldWorth  = one / 10
	stepWorth  = 60 * one // of alignment, towards the pole that the bot's gate needs
	orbWorth   = 12 * one
	chestWorth = 5 * one
	mealWorth  = 7 * one
)

// judge puts a worth on each answer to an offer.
type judge struct {
	*Bot
	run   *run.Run
	melee bool
	// present is the gauged damage of the build as it is, which is measured once if at all.
	present func() fixed.Num
}

func (b *Bot) judge(r *run.Run) judge {
	melee := b.melee(r)
	return judge{b, r, melee, sync.OnceValue(func() fixed.Num { return gauged(&r.Build, r.Wave(), melee) })}
}

func (j judge) choice(c run.Choice) fixed.Num {
	r := j.run
	if c.Verb == run.Skip {
		return one
	}
	p := r.Offer.Piece(c.Card)
	switch r.Offer.Deck {
	case run.Doors:
		return j.door(p.Card)
	case run.Gates:
		return j.gate(p.Card)
	}
	var worth fixed.Num
	if places := r.Build.Fits(p.Card); len(places) > 0 {
		worth = j.appraiseGear(r.Build.Wearing(p, places[c.Fit]))
	} else {
		worth = j.card(p.Card)
	}
	if r.Offer.Deck == run.Shop {
		worth -= j.gold(r.Price(c))
	}
	return worth
}

func (j judge) card(c *card.Card) fixed.Num {
	worth := j.style.taste(&j.run.Build, c, j.appraise(c))
	if c.Kind() == "option" {
		for _, outcome := range c.Branches {
			worth += j.card(outcome) / fixed.Num(len(c.Branches))
		}
	}
	return worth + j.gift(c.Gift)
}

// gold is worth what it buys, and more to a hero who grows with it.
func (j judge) gold(coins int64) fixed.Num {
	richer := j.run.Build
	richer.Base[stat.Gold] += 100 * one
	return (goldWorth + max(compare(j.run, &richer, j.melee), 0)/100) * fixed.Num(coins)
}

func (j judge) gift(g card.Gift) fixed.Num {
	r := j.run
	full := r.Fight.MaxHP(r.Fight.HeroBody())
	wounds := hundred - fixed.Int(r.HP).MulDiv(hundred, fixed.Int(full))
	worth := min(fixed.Int(g.HealPercent), wounds).Percent(wounds/3+15*one) + fixed.Int(g.SoulHearts*400/full)
	if g.Gold != 0 {
		worth += j.gold(g.Gold)
	}
	worth += fixed.Num(g.Orbs+g.Levels)*orbWorth + fixed.Num(g.Chests)*chestWorth + fixed.Num(g.Meals)*mealWorth
	worth += fixed.Int(int64(2*g.Dice + 4*g.Obsidian + g.Banishes - 2*g.Hunters))
	if pole := j.pole(); g.Good*pole < 0 || r.Good != pole {
		worth += stepWorth * fixed.Num(g.Good*pole/stat.Pole)
	}
	return worth
}

// pole returns the step of Good or Evil that the bot's gate needs, or zero.
func (j judge) pole() int {
	if g := content.Gate(j.Gate); g != nil {
		return g.Good
	}
	return 0
}

func (j judge) door(d *card.Card) fixed.Num {
	r := j.run
	purse := fixed.Int(min(r.Gold, 200)) / 16
	switch d {
	case door.Food:
		if rank, _, _ := r.Rank(); rank < run.MaxRank {
			return 4 * mealWorth
		}
		return 2 * mealWorth
	case door.Champion:
		if j.pole() != r.Good && j.pole() != 0 {
			return stepWorth
		}
		return (orbWorth + chestWorth).MulDiv(fixed.Int(r.HP), fixed.Int(r.Fight.MaxHP(r.Fight.HeroBody())))
	case door.Gear:
		return 2 * chestWorth
	case door.Event:
		return 8 * one
	case door.Gold:
		return j.gift(d.Gift)
	case door.Shop:
		return purse + min(purse, j.gift(door.Salve.Gift))
	case door.Tavern:
		if drinks, limit := r.Build.Tipsiness(); drinks < limit {
			return min(purse*2, 9*one)
		}
		return 0
	}
	return 2 * purse
}

func (j judge) gate(g *card.Card) fixed.Num {
	switch g.ID {
	case j.Gate:
		return 2
	case world.Retire.ID:
		return 1
	}
	return 0
}
