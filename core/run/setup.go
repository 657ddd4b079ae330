package run

import (
	"errors"
	"fmt"
	"slices"

	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/mastery"
	"cindercrown/core/content/world"
)

// Setup is all that is settled before a run starts.
type Setup struct {
	Seed  uint64 `cbor:"seed"`
	Class string `cbor:"class"`
	Mode  Mode   `cbor:"mode"`

	Tier     int         `cbor:"tier"`     // the world tier played
	Reached  world.Tiers `cbor:"reached"`  // those that the player has opened
	Perks    []string    `cbor:"perks"`    // repeated for each point
	Cinders  []string    `cbor:"cinders"`  // those lit
	Withheld []string    `cbor:"withheld"` // gear that is not unlocked, and so is never found
}

// Mode is where a run's seed came from.
type Mode string

const (
	Free  Mode = ""
	Typed Mode = "typed" // it earns nothing
	Daily Mode = "daily"
)

// Plain returns the setup of a run on the first tier, with no mastery and no Cinders.
func Plain(seed uint64, class string) Setup {
	return Setup{Seed: seed, Class: class, Tier: 1, Reached: world.UpTo(1)}
}

// Check tells what is wrong with a setup, if anything.
func (s *Setup) Check() error {
	switch {
	case content.Class(s.Class) == nil:
		return fmt.Errorf("the run has the unknown class %.80q", s.Class)
	case s.Tier < 1 || s.Tier > world.LastTier || !slices.Contains([]Mode{Free, Typed, Daily}, s.Mode):
		return errors.New("the run has an impossible tier or mode")
	case len(s.Perks) > mastery.MostPoints || len(s.Cinders) > len(world.Cinders) || len(s.Withheld) > len(content.Gear):
		return errors.New("the run has too many perks, Cinders or locked pieces")
	}
	return errors.Join(allOfKind(s.Perks, "perk"), allOfKind(s.Cinders, "cinder"))
}

// allOfKind checks that each id names a card, and of one of the kinds if any are given.
func allOfKind(ids []string, kinds ...string) error {
	for _, id := range ids {
		if c := content.Card(id); c == nil || len(kinds) > 0 && !slices.Contains(kinds, c.Kind()) {
			return fmt.Errorf("the run has the unknown card %.80q", id)
		}
	}
	return nil
}

// Opens reports whether what a tier brings is in this run: the tier is reached, and no lower one is played.
func (s *Setup) Opens(tier int) bool { return tier <= 1 || s.Tier >= tier && s.Reached.Has(tier) }

// points returns how many points the run has in a perk.
func (s *Setup) points(perk *card.Card) (n int) {
	for _, id := range s.Perks {
		if id == perk.ID {
			n++
		}
	}
	return n
}

func (s *Setup) hardship() world.Hardship {
	h := world.TierHardship(s.Tier)
	for _, id := range s.Cinders {
		h = h.Plus(content.Cinder(id).Hardship)
	}
	return h
}

func cardsOf(ids []string) (cards []*card.Card) {
	for _, id := range ids {
		cards = append(cards, content.Card(id))
	}
	return cards
}

func idsOf(cards []*card.Card) (ids []string) {
	for _, c := range cards {
		ids = append(ids, c.ID)
	}
	return ids
}
