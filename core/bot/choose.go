package bot

import (
	"slices"

	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
)

// A card's worth is about the percentage by which it makes the hero stronger.
const (
	dud      = 2 * fixed.One // not worth seeing again
	mediocre = 5 * fixed.One // not worth a level while there are dice
	// A card to the build's taste is worth this many times as much, and this much more.
	tasteFactor, tasteBonus = 2, 6 * fixed.One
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
	if r.Offer.Deck != run.Cards && r.Offer.Deck != run.Powers {
		return r.Choices()[0]
	}
	if b.style.random {
		rand := fixed.Stream(r.Seed, "whim", r.Tick, int64(r.OfferRand))
		return run.Choice{Card: fixed.Below(&rand, len(r.Offer.Cards))}
	}
	worths := make([]fixed.Num, len(r.Offer.Cards))
	for i, id := range r.Offer.Cards {
		worths[i] = b.style.worth(r, content.Card(id))
	}
	best, worst := slices.Max(worths), slices.Min(worths)
	if best < mediocre {
		if banish := (run.Choice{Verb: run.Banish, Card: slices.Index(worths, worst)}); worst < dud && r.Can(banish) {
			return banish
		}
		if reroll := (run.Choice{Verb: run.Reroll}); r.Can(reroll) {
			return reroll
		}
	}
	return run.Choice{Card: slices.Index(worths, best)}
}

func (s *style) worth(r *run.Run, c *card.Card) fixed.Num {
	worth := appraise(r, c, s.melee)
	liked := slices.Contains(s.families, c.Family) || s.group != "" && c.Group == s.group
	for _, m := range c.Mods {
		liked = liked || slices.Contains(s.stats, m.Stat)
	}
	if liked {
		return worth*tasteFactor + tasteBonus
	}
	return worth
}
