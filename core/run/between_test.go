package run

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/content/trait"
	"cindercrown/core/content/world"
	"cindercrown/core/fixed"
)

// between returns a run that has just won a round, with nothing owed but the way on.
func between(s Setup, round int) *Run {
	r := Start(s)
	r.Round, r.Stage, r.Ranked, r.Fight = round, Opening, MaxRank, nil
	r.Gate = world.BeyondDeath[0].ID
	r.startRound()
	return r
}

func plain(seed uint64) Setup { return Plain(seed, class.Wanderer.ID) }

func onTier(seed uint64, tier int) Setup {
	s := plain(seed)
	s.Tier, s.Reached = tier, world.UpTo(tier)
	return s
}

// behind returns a run that has gone through a door on floor 2.
func behind(s Setup, d *card.Card, gold int64) *Run {
	r := between(s, roundsPerFloor)
	r.Gold, r.Offer = gold, &Offer{Deck: Doors, Cards: []string{d.ID}}
	_ = r.Choose(Choice{})
	return r
}

func pick(t *testing.T, r *Run, verb Verb, id string) {
	t.Helper()
	choose(t, r, Choice{Verb: verb, Card: slices.Index(r.Offer.Cards, id)})
}

// raw gives the hero a card without its gift.
func (r *Run) raw(id string) {
	r.Owned, r.Build.Cards = append(r.Owned, id), append(r.Build.Cards, content.Card(id))
	r.equip()
}

func TestAnyAnswersLeadOnAndEveryStateOnTheWayResumes(t *testing.T) {
	seen := map[Deck]bool{}
	for seed := range uint64(12) {
		r, rand := Start(anySetup(seed)), fixed.Stream(seed, "whims")
		for r.Stage != Over && r.Floor() <= world.LastFloor+1 {
			if r.Step(combat.Input{}); r.BossRound() {
				r.fell()
				r.crown()
			}
			r.Stage, r.Downed, r.Champion = Opening, r.Champion, false
			r.Gold, r.Chests, r.Orbs = r.Gold+30, r.Chests+r.Round%2, r.Orbs+r.Round%5/4
			r.gainXP(XPToLeave(r.Level) / 2)
			r.settle()
			for r.openNext(); r.Offer != nil; {
				seen[r.Offer.Deck] = true
				choices := r.Choices()
				c := choices[fixed.Below(&rand, len(choices))]
				resumed := r
				if fixed.Below(&rand, 8) == 0 {
					var err error
					if resumed, _, err = Resume(reloaded(t, r)); err != nil {
						t.Fatalf("seed %d, round %d, %+v: %v", seed, r.Round, r.Offer, err)
					}
					choose(t, resumed, c)
				}
				if choose(t, r, c); r.Hash() != resumed.Hash() || r.Gold < 0 || r.HP < 1 || len(r.Build.OfKind("trait")) > trait.Most ||
					r.Worn[card.Hand].ID == r.Worn[card.OffHand].ID {
					t.Fatalf("seed %d, round %d, after %+v: %+v", seed, r.Round, c, r.State)
				}
			}
		}
	}
	ct.Equal(t, "decks met", len(seen), 12)
}
