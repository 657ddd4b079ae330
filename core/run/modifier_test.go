package run

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/boss"
	"cindercrown/core/content/card"
	"cindercrown/core/content/door"
	"cindercrown/core/content/enemy"
	"cindercrown/core/content/gear"
	"cindercrown/core/content/mastery"
	"cindercrown/core/content/world"
	"cindercrown/core/stat"
)

// reading takes one figure from a run.
type reading func(r *Run) float64

func heroStat(s stat.Stat) reading {
	return func(r *Run) float64 { return r.Fight.HeroStat(s).Float() }
}

func foeStat(kind *combat.Kind, s stat.Stat) reading {
	return func(r *Run) float64 { return r.Fight.NewBreed(kind, combat.Horde).Base[s].Float() }
}

func salvePrice(r *Run) float64 {
	r.Offer = r.stock(door.Shop)
	return float64(r.Price(Choice{Card: 3}))
}

func healingOf(amount int64) reading {
	return func(r *Run) float64 {
		r.Fight.HeroBody().HP = 1
		return float64(r.Fight.Heal(combat.NoSource, r.Fight.HeroBody(), amount))
	}
}

// change is a figure without and with something.
type change struct {
	read          reading
	without, with float64
	margin        float64
}

func checkChanges(t *testing.T, cards []*card.Card, changes map[string]change, add func(s *Setup, c *card.Card)) {
	t.Helper()
	for _, c := range cards {
		ch, tested := changes[c.Name]
		if !tested {
			t.Errorf("%s has no test", c.ID)
			continue
		}
		s := onTier(1, 1)
		ct.Near(t, "without "+c.ID, ch.read(Start(s)), ch.without, ch.margin+1e-3)
		add(&s, c)
		ct.Near(t, "with "+c.ID, ch.read(Start(s)), ch.with, ch.margin+1e-3)
	}
}

func TestEachCinderDoesWhatItSays(t *testing.T) {
	grunt := func(s stat.Stat, times, plus float64) change {
		base := enemy.Grunt.Stats[s].Float()
		return change{foeStat(enemy.Grunt, s), base, base*times + plus, 0}
	}
	warlord := boss.Warlord.Stats[stat.MaxHP].Float()
	var cards []*card.Card
	for _, c := range world.Cinders {
		cards = append(cards, c.Card)
	}
	checkChanges(t, cards, map[string]change{
		"Thick Hides": grunt(stat.MaxHP, 1.35, 0), "Sharp Teeth": grunt(stat.Damage, 1.3, 0), "Forced March": grunt(stat.Speed, 1.2, 0),
		"Iron Skins": grunt(stat.Armor, 1, 10), "Keen Eyes": grunt(stat.Accuracy, 1, 15), "Quick Tempers": grunt(stat.AttackSpeed, 1.15, 0),
		"Tyrants":       {foeStat(boss.Warlord, stat.MaxHP), warlord, warlord * 1.6, 0},
		"Greed":         {salvePrice, 25, 37, 0},
		"Thin Blood":    {healingOf(50), 50, 30, 0},
		"Short Breath":  {func(r *Run) float64 { return float64(r.Fight.Hero.Stamina) }, 3, 2, 0},
		"Brittle Bones": {func(r *Run) float64 { return float64(r.HP) }, 100, 80, 0},
		"Teeming":       {func(r *Run) float64 { return float64(r.crowd()) }, 25, 31, 0},
		"Narrow Path": {func(r *Run) (cards float64) {
			for _, deck := range []Deck{Cards, Powers, Traits, Food} {
				r.open(deck)
				cards += float64(len(r.Offer.Cards))
			}
			return cards
		}, 12, 8, 0},
		"Twice Cursed": {func(r *Run) (affixes float64) {
			elite := r.Fight.Living(r.raiseElite(combat.Elite))
			for _, a := range enemy.Affixes {
				if r.Fight.Has(elite, a.Status) {
					affixes++
				}
			}
			return affixes
		}, 1, 2, 0},
		"Warbands": {func(r *Run) float64 {
			r.Round, r.Fight.Tick = 8*roundsPerFloor, eliteGap
			for range 1000 {
				r.raiseGreats()
			}
			return float64(r.Fight.Crowd())
		}, 290, 580, 50},
		"Treacherous Ground": {func(r *Run) float64 { return float64(r.harder.Hazards) }, 0, 100, 0},
	}, func(s *Setup, c *card.Card) { s.Cinders = []string{c.ID} })
}

func TestEachPerkDoesWhatItSaysWithAllItsPoints(t *testing.T) {
	sheet := func(s stat.Stat, with float64) change { return change{heroStat(s), stat.Hero[s].Float(), with, 0} }
	count := func(of func(r *Run) int, without, with float64) change {
		return change{func(r *Run) float64 { return float64(of(r)) }, without, with, 0}
	}
	rank := func(r *Run) int { rank, _, _ := r.Rank(); return 10*rank + r.EXP }
	doors := func(r *Run, counts func([]*card.Card) bool) (n int) {
		r.Tier, r.Reached = 4, world.UpTo(4)
		for r.Round = range 3 * roundsPerFloor {
			if !r.BossRound() && counts(r.Doors()) {
				n++
			}
		}
		return min(n, 1)
	}
	checkChanges(t, mastery.Cards(), map[string]change{
		"Hardy": sheet(stat.MaxHP, 127.628), "Toughness": sheet(stat.Armor, 14), "Deep Lungs": sheet(stat.Stamina, 4),
		"Fortune": sheet(stat.Luck, 24), "Whetted": sheet(stat.Damage, 140), "Keen": sheet(stat.Crit, 11),
		"Armor Breaker": sheet(stat.Piercing, 10), "Porter": sheet(stat.EquipLoad, 28), "Sure Aim": sheet(stat.Accuracy, 10),
		"Brawn": sheet(stat.STR, 4), "Finesse": sheet(stat.DEX, 4), "Wit": sheet(stat.INT, 4),
		"Scholar": sheet(stat.XPGain, 124), "Drilled": sheet(stat.AttackSpeed, 120), "Focus": sheet(stat.Cooldown, 12),
		"Herbalist":     {healingOf(50), 50, 70, 0},
		"Haggler":       {salvePrice, 25, 21, 0},
		"Guardian Soul": count(func(r *Run) int { return int(r.Fight.HeroBody().Soul) }, 0, 80),
		"Loaded Dice":   count(func(r *Run) int { return r.Dice }, 2, 5),
		"Exile":         count(func(r *Run) int { return r.Banishes }, 2, 4),
		"Black Bones":   count(func(r *Run) int { return r.Obsidian }, 0, 2),
		"Heirloom":      count(func(r *Run) int { return r.Chests }, 0, 1),
		"First Spark":   count(func(r *Run) int { return r.Orbs }, 0, 1),
		"Nest Egg":      count(func(r *Run) int { return int(r.Gold) }, 0, 50),
		"Head Start":    count(rank, 10, 21),
		"Shortcut":      count(rank, 10, 35),
		"Runesmith":     count(func(r *Run) int { return r.Build.Sockets(gear.Shortbow) }, 1, 2),
		"Third Door":    count(func(r *Run) int { return doors(r, func(d []*card.Card) bool { return len(d) < 3 }) }, 1, 0),
		"Thin Veil": count(func(r *Run) int {
			return doors(r, func(d []*card.Card) bool { return slices.Contains(d, door.Ethereal) })
		}, 0, 1),
		"Prospector": count(func(r *Run) int {
			for range 10 {
				r.collect(combat.Coin, 1)
			}
			return int(r.Gold)
		}, 10, 13),
		"Regular": count(func(r *Run) int {
			r.Offer = r.stock(door.Shop)
			return int(r.Price(Choice{Verb: Restock}))
		}, 20, 10),
		"Old Friend": count(func(r *Run) int {
			r.Fight.HeroBody().HP = 10
			r.enter(door.Tavern)
			return int(r.Fight.HeroBody().HP)
		}, 10, 35),
		"Royal Bounty": count(func(r *Run) int {
			r.Round = WavesPerFloor
			r.dropLoot(r.Director.Boss, combat.Minion, r.Fight.HeroBody().Pos)
			return r.Chests
		}, 0, 1),
		"Locksmith": {func(r *Run) (common float64) {
			for range 1000 {
				if r.findGear(1)[0].Rarity == stat.Common {
					common++
				}
			}
			return common
		}, 420, 214, 50},
	}, func(s *Setup, c *card.Card) { s.Perks = slices.Repeat([]string{c.ID}, c.MaxStack) })
}
