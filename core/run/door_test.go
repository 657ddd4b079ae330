package run

import (
	"slices"
	"strings"
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/door"
	"cindercrown/core/content/event"
	"cindercrown/core/content/mastery"
	"cindercrown/core/content/world"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

func TestEveryRunOffersEnoughToReachEachPoleByFloorTen(t *testing.T) {
	for seed := range uint64(1000) {
		for _, pole := range []card.Gift{{Good: 1}, {Good: -1}, {Lawful: 1}, {Lawful: -1}} {
			r, steps := Run{State: State{Setup: onTier(seed, 1+int(seed%2))}}, 0
			for r.Round = range world.DeathFloor * roundsPerFloor {
				var options []*card.Card
				switch {
				case r.BossRound():
				case pole.Good != 0 && slices.Contains(r.Doors(), door.Champion):
					options = event.Mercy.Branches
				case slices.Contains(r.Doors(), door.Event):
					options = cardsOf(r.eventOffer().Cards)
				}
				if slices.ContainsFunc(options, func(c *card.Card) bool {
					return c.Gift.Gold >= 0 && c.Gift.Good == pole.Good && c.Gift.Lawful == pole.Lawful
				}) {
					steps++
				}
			}
			if steps < 2*stat.Pole {
				t.Fatalf("seed %d offers %d steps towards %+v", seed, steps, pole)
			}
		}
	}
}

func TestAWaveIsFollowedByTwoOrThreeDifferentDoors(t *testing.T) {
	for seed := range uint64(100) {
		s := State{Setup: plain(seed)}
		for s.Round = range world.DeathFloor * roundsPerFloor {
			if s.BossRound() {
				continue
			}
			s.Perks = nil
			doors := s.Doors()
			if n := len(slices.Compact(slices.Sorted(slices.Values(idsOf(doors))))); n != len(doors) || n < 2 || n > 3 ||
				s.Round%roundsPerFloor == WavesPerFloor-1 && slices.Contains(doors, door.Champion) {
				t.Fatalf("seed %d, round %d: %v", seed, s.Round, idsOf(doors))
			}
			s.Perks = []string{mastery.ThirdDoor.ID}
			ct.Equal(t, "doors with Third Door", len(s.Doors()), 3)
		}
	}
}

func TestAMerchantNeedsTheWholePoleAndItsTier(t *testing.T) {
	veil := []string{mastery.EtherealShop.ID}
	for name, c := range map[string]struct {
		good, lawful, tier int
		reached            world.Tiers
		perks              []string
		want               []*card.Card
	}{
		"three steps":            {3, -3, 8, world.UpTo(8), nil, nil},
		"three the other way":    {-3, 3, 8, world.UpTo(8), nil, nil},
		"lawful":                 {0, 4, 1, world.UpTo(1), nil, []*card.Card{door.Order}},
		"chaotic":                {0, -4, 1, world.UpTo(1), nil, []*card.Card{door.Chaos}},
		"evil on 5":              {-4, 0, 5, world.UpTo(8), nil, nil},
		"evil on 6":              {-4, 0, 6, world.UpTo(6), nil, []*card.Card{door.Infernal}},
		"evil on 7 without 6":    {-4, 0, 7, world.UpTo(5) | 1<<7, nil, nil},
		"good on 6":              {4, 0, 6, world.UpTo(8), nil, nil},
		"good on 7 without 6":    {4, 0, 7, world.UpTo(5) | 1<<7, nil, []*card.Card{door.Angelic}},
		"the veil on 3":          {0, 0, 3, world.UpTo(8), veil, nil},
		"the veil on 4":          {0, 0, 4, world.UpTo(4), veil, []*card.Card{door.Ethereal}},
		"all three on one floor": {4, 4, 8, world.UpTo(8), veil, []*card.Card{door.Angelic, door.Order, door.Ethereal}},
	} {
		s := State{Setup: Setup{Seed: 3, Tier: c.tier, Reached: c.reached, Perks: c.perks}, Good: c.good, Lawful: c.lawful}
		var met []*card.Card
		for wave := range WavesPerFloor {
			s.Round = 2*roundsPerFloor + wave
			met = append(met, slices.DeleteFunc(s.Doors(), func(d *card.Card) bool { return d.Creed == "" })...)
		}
		ct.Equal(t, name, slices.Sorted(slices.Values(idsOf(met))), slices.Sorted(slices.Values(idsOf(c.want))))
	}
}

func TestEveryOptionOfEveryEventDoesWhatItSays(t *testing.T) {
	for _, e := range append(slices.Clone(event.All), event.Mercy) {
		for i, option := range e.Branches {
			met := map[string]bool{}
			for seed := range uint64(1 + 8*len(option.Branches)) {
				r := between(plain(seed), 0)
				r.Gold, r.Fight.HeroBody().HP, r.Passed = 100, 50, true
				r.Offer = &Offer{Deck: Event, Topic: e.ID, Cards: idsOf(e.Branches)}
				r.settle()
				checkTaking(t, r, i)
				if len(option.Branches) > 0 {
					met[r.Offer.Cards[0]] = true
					checkTaking(t, r, 0)
				}
			}
			ct.Equal(t, option.ID+": outcomes met", len(met), len(option.Branches))
		}
	}
}

// checkTaking takes a card of the open offer, and holds the run against its gift and its modifiers.
func checkTaking(t *testing.T, r *Run, i int) {
	t.Helper()
	c, was := content.Card(r.Offer.Cards[i]), r.State
	g, stats, full := c.Gift, r.Build.With(c).Stats(), r.Fight.MaxHP(r.Fight.HeroBody())
	choose(t, r, Choice{Card: i})
	ct.Equal(t, c.ID+": counts", []int{
		r.Dice - was.Dice, r.Obsidian - was.Obsidian, r.Banishes - was.Banishes, r.Level - was.Level, r.Picks - was.Picks,
		r.Orbs - was.Orbs, r.Chests - was.Chests, r.Hunters - was.Hunters, r.Good - was.Good, r.Lawful - was.Lawful,
	}, []int{g.Dice, g.Obsidian, g.Banishes, g.Levels, g.Levels, g.Orbs, g.Chests, g.Hunters, g.Good, g.Lawful})
	now := stats[stat.MaxHP].Whole()
	hp := min(max(was.HP+max(now-full, 0)+now*g.HealPercent/100, 1), now)
	ct.Equal(t, c.ID+": gold, soul and HP", []int64{r.Gold - was.Gold, r.Soul - was.Soul, r.HP}, []int64{g.Gold, 20 * g.SoulHearts, hp})
	for _, m := range c.Mods {
		ct.Equal(t, c.ID+": "+m.Stat.Key(), r.Fight.HeroStat(m.Stat), stats[m.Stat])
	}
	if !strings.HasSuffix(c.Text, g.String()) || c.Text == "" {
		t.Errorf("%s reads %q", c.ID, c.Text)
	}
}

func TestAnOptionCannotBeBoughtOnCreditNorKillNorPassAPole(t *testing.T) {
	r := between(plain(1), 0)
	r.Offer = &Offer{Deck: Event, Cards: []string{"option/honesty-box/leave-a-tip", "option/wounded-scout/give-your-blood"}}
	r.Gold, r.Good, r.Fight.HeroBody().HP = 24, stat.Pole, 3
	ct.Equal(t, "a tip of 25", r.Can(Choice{}), false)
	choose(t, r, Choice{Card: 1})
	ct.Equal(t, "HP, Good, and Good as a stat", []int64{r.HP, int64(r.Good), r.Fight.HeroStat(stat.Good).Whole()}, []int64{1, 4, 4})
}

func TestEightEventsWaitForTheSecondTierAndNoneRepeatsUntilAllAreMet(t *testing.T) {
	for tier, want := range map[int]int{1: 16, 2: 24} {
		r, met := Run{State: State{Setup: onTier(5, tier)}}, map[string]bool{}
		for range want {
			met[r.eventOffer().Topic] = true
		}
		ct.Equal(t, "events, and whether the next is a repeat", []any{len(met), met[r.eventOffer().Topic]}, []any{want, true})
	}
}

func TestAMiniBossHoldsTheWaveOpenAndIsThenSparedOrExecuted(t *testing.T) {
	for option, good := range map[string]int{"option/at-your-mercy/spare": 1, "option/at-your-mercy/execute": -1} {
		r := behind(plain(1), door.Champion, 0)
		r.Build.Base[stat.MaxHP], r.Build.Worn, r.HP = 1e9*fixed.One, [card.Places]Piece{}, 0
		playUntil(t, r, func() bool { return r.Director.Boss != combat.Handle{} })
		r.Fight.Tick = WaveTime
		advance(r, combat.Input{})
		ct.Equal(t, "the stage while it stands", r.Stage, Fighting)
		champion := r.Fight.Living(r.Director.Boss)
		ct.Equal(t, "rank", r.Fight.Breeds[champion.Breed].Rank, combat.Champion)
		c := r.Fight.CastBy(r.Fight.HeroBody())
		r.Fight.Events = nil
		r.Fight.Execute(&c, champion)
		r.reap()
		playUntil(t, r, func() bool { return r.Offer != nil && r.Offer.Deck == Mercy })
		ct.Equal(t, "an orb, a chest, and no crown", []bool{r.Orbs > 0, r.Chests > 0, len(r.Felled) == 0}, []bool{true, true, true})
		pick(t, r, Take, option)
		ct.Equal(t, "Good", r.Good, good)
	}
}
