package run

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content"
	"cindercrown/core/content/boss"
	"cindercrown/core/content/enemy"
	"cindercrown/core/content/world"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// afterBoss returns a run whose hero has just felled a floor's boss.
func afterBoss(s Setup, floor, good int, gate string) *Run {
	r := between(s, floor*roundsPerFloor-1)
	r.Good, r.Gate, r.Felled = good, gate, slices.Repeat([]string{boss.Death.ID}, floor)
	r.openNext()
	return r
}

const shadow, hells, heavens, abyss, retire = "gate/shadow-planes", "gate/burning-hells", "gate/high-heavens", "gate/the-abyss", "gate/retire"

func TestEachGateNeedsItsTierAndItsWholePole(t *testing.T) {
	for tier := 1; tier <= world.LastTier; tier++ {
		for good := -stat.Pole; good <= stat.Pole; good++ {
			s, want := onTier(1, tier), []string{retire}
			s.Reached = world.UpTo(world.LastTier) // it is the tier played that counts
			for i, open := range []bool{tier >= 3, tier >= 5 && good == -4, tier >= 5 && good == 4, tier == 8} {
				if open {
					want = append(want, []string{shadow, hells, heavens, abyss}[i])
				}
			}
			ct.Equal(t, fmt.Sprint("gates on tier ", tier, " at ", good), afterBoss(s, 10, good, "").Offer.Cards, want)
		}
	}
}

func TestEachGateLeadsThroughItsBossesToItsEnd(t *testing.T) {
	for _, c := range []struct {
		gate       string
		tier, good int
		bosses     []*combat.Kind
		ending     string
	}{
		{retire, 1, 0, nil, retire},
		{shadow, 3, 0, []*combat.Kind{boss.UmbralTwin}, retire},
		{shadow, 4, 0, []*combat.Kind{boss.UmbralTwin, boss.PrimalDeath}, retire},
		{hells, 5, -4, []*combat.Kind{boss.GateHound, boss.AshTyrant}, world.AshThrone.ID},
		{heavens, 5, 4, []*combat.Kind{boss.WheelOfEyes, boss.DawnEmpress}, world.DawnThrone.ID},
		{abyss, 8, 0, slices.Repeat([]*combat.Kind{boss.AbyssWarden}, 5), ""},
	} {
		r := afterBoss(onTier(1, c.tier), 10, c.good, "")
		pick(t, r, Take, c.gate)
		var met []*combat.Kind
		for r.Stage != Over && len(met) < 5 {
			r.Round, r.Passed = r.Round+roundsPerFloor, false
			met = append(met, r.Boss())
			r.fell()
			if r.openNext(); r.Offer != nil {
				choose(t, r, Choice{})
			}
		}
		ct.Equal(t, c.gate, []any{slices.Equal(met, c.bosses), r.Ending, r.Won(), r.Depth()}, []any{true, c.ending, true, len(met) / 5 * 5})
	}
}

func TestTenFloorsHaveTenBossesAndAlternatesComeFromTheSecondTier(t *testing.T) {
	for tier, want := range map[int]int{1: 5, 2: 10} {
		places := map[*world.Place]bool{}
		for seed := range uint64(20) {
			s, bosses := State{Setup: onTier(seed, tier)}, map[*combat.Kind]bool{}
			for s.Round = range world.DeathFloor * roundsPerFloor {
				places[s.Place()], bosses[s.Boss()] = true, true
			}
			ct.Equal(t, "bosses, and the last", []any{len(bosses), s.Boss().ID}, []any{10, "boss/death"})
		}
		ct.Equal(t, "places", len(places), want)
	}
}

func TestEachTierIsHarderAndItsCrownsWorthMore(t *testing.T) {
	for tier := 1; tier <= world.LastTier; tier++ {
		might := [...][2]int64{1: {100, 100}, {125, 120}, {156, 144}, {195, 172}, {243, 206}, {303, 247}, {378, 296}, {472, 355}}[tier]
		grunt := Start(onTier(1, tier)).Fight.NewBreed(enemy.Grunt, combat.Horde).Base
		ct.Equal(t, "health and damage", []fixed.Num{grunt[stat.MaxHP], grunt[stat.Damage]}, []fixed.Num{
			enemy.Grunt.Stats[stat.MaxHP].Percent(fixed.Int(might[0])), fixed.Int(might[1]),
		})
		if worth := world.CrownWorth(tier, 0); tier > 1 && worth <= world.CrownWorth(tier-1, 0) || world.CrownWorth(tier, 1) <= worth {
			t.Errorf("a crown on tier %d is worth %d", tier, worth)
		}
	}
}

func TestASeedIsTakenAsPeopleTypeIt(t *testing.T) {
	for want, spellings := range map[uint64][]string{
		1234_5678_9012:               {"1234-5678-9012", " 1234 5678 9012\r\n", "\ufeff123456789012", "1234–5678—9012"},
		42:                           {"42", FormatSeed(42)},
		math.MaxUint64:               {FormatSeed(math.MaxUint64)},
		seedOf("typed CINDERCROWN7"): {"cindercrown7", " Cinder-Crown 7 "},
	} {
		for _, typed := range spellings {
			if got, err := ParseSeed(typed); got != want || err != nil {
				t.Errorf("%q is %d, %v; want %d", typed, got, err, want)
			}
		}
	}
	for _, typed := range []string{"", " - ", strings.Repeat("a", LongestSeed+1)} {
		if _, err := ParseSeed(typed); err == nil {
			t.Errorf("%q is taken as a seed", typed)
		}
	}
}

func TestTheDailyRunIsTheDaysOwnWithAnOpenClassAndNoMastery(t *testing.T) {
	seeds, classes := map[uint64]bool{}, map[string]bool{}
	for day := range int64(30) {
		s := DailySetup(20_000 + day)
		seeds[s.Seed], classes[s.Class] = true, true
		ct.Equal(t, "perks, tier and the class's tier", []int{len(s.Perks), s.Tier, content.Class(s.Class).Tier}, []int{0, 1, 0})
	}
	ct.Equal(t, "seeds and classes", []int{len(seeds), len(classes)}, []int{30, 6})
}
