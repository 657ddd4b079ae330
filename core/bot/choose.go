package bot

import (
	"math"
	"slices"

	"cindercrown/core/fixed"
	"cindercrown/core/run"
)

// A card's worth is about the percentage by which it makes the hero stronger.
const (
	dud           = 2 * fixed.One // not worth seeing again
	mediocre      = 5 * fixed.One // not worth a level while there are dice
	mediocreTrait = 14 * fixed.One
)

// Choose answers the run's open offer with a choice that is open. While time stands still, it also
// sets its auto-cast switches.
func (b *Bot) Choose(r *run.Run) run.Choice {
	if r.Offer == nil {
		return run.Choice{}
	}
	if c, needed := switchAuto(r); needed && !b.style.idle {
		return c
	}
	choices := r.Choices()
	if b.style.random {
		choices = slices.DeleteFunc(choices, func(c run.Choice) bool {
			return c.Verb != run.Take && (c.Verb != run.Skip || r.Offer.Deck == run.Cards)
		})
		rand := fixed.Stream(r.Seed, "whim", r.Tick, int64(r.OfferRand), r.Gold)
		return choices[fixed.Below(&rand, len(choices))]
	}
	j := b.judge(r)
	var best, worst run.Choice
	most, least := fixed.Num(math.MinInt64), fixed.Num(math.MaxInt64)
	for _, c := range choices {
		if c.Verb != run.Take && (c.Verb != run.Skip || r.Offer.Deck == run.Cards) {
			continue
		}
		worth := j.choice(c)
		if worth > most {
			best, most = c, worth
		}
		if worth < least {
			worst, least = c, worth
		}
	}
	return j.secondThought(best, most, worst, least)
}

// secondThought spends a die or a banish on an offer whose best is poor.
func (j judge) secondThought(best run.Choice, most fixed.Num, worst run.Choice, least fixed.Num) run.Choice {
	enough := mediocre
	if j.run.Offer.Deck == run.Traits {
		enough = mediocreTrait
	}
	if most >= enough {
		return best
	}
	for _, c := range [...]run.Choice{{Verb: run.Banish, Card: worst.Card}, {Verb: run.RerollRare}, {Verb: run.Reroll}} {
		if j.run.Can(c) && (c.Verb != run.Banish || least < dud) {
			return c
		}
	}
	return best
}
