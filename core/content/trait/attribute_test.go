package trait_test

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/lab/trial"
	"cindercrown/core/lab/trialtest"
	"cindercrown/core/stat"
)

// attrClaim is what a trait does in a scenario of [trialtest.Cast], where every weapon's hit is 100
// and comes once a second. Its readings are joined by spaces.
type attrClaim struct {
	trait, scene string
	read         []attrReading
	want         string
}

type attrReading func(r *trial.Result, id string) any

func reads(readings ...attrReading) []attrReading { return readings }

const (
	bySword  = `"melee": "weapon/training-sword", `
	byBow    = `"ranged": "weapon/training-bow", `
	byBash   = `"give": ["ability/bash"], "casts": [{"tick": 0}], `
	allLucky = `"stats": {"lucky_hit": 100}, `
	walking  = `"moves": [{"tick": 0, "y": 1}], `
	oneRoll  = `"rolls": [0], `
	oneFoe   = `"enemies": [{"x": 40}]`
	// oneBrute strikes the hero for 20 once a second.
	oneBrute = `"enemies": [{"x": 40, "damage": 20}]`
)

func hitsOnFoes(r *trial.Result) trialtest.Events {
	return trialtest.Hits(r).Where(func(e trial.Event) bool { return e.Target >= 0 })
}

// The readings of a trait's own damage, of all damage, and of the hero.
func ownAmounts(r *trial.Result, id string) any { return hitsOnFoes(r).From(id).Amounts() }
func ownTicks(r *trial.Result, id string) any   { return hitsOnFoes(r).From(id).Ticks() }
func ownTargets(r *trial.Result, id string) any {
	return slices.Sorted(slices.Values(hitsOnFoes(r).From(id).Targets()))
}
func ownShots(r *trial.Result, id string) any     { return len(trialtest.Of(r, trial.Shot).From(id)) }
func allAmounts(r *trial.Result, _ string) any    { return hitsOnFoes(r).Amounts() }
func allShots(r *trial.Result, _ string) any      { return r.Counts[trial.Shot] }
func castTicks(r *trial.Result, _ string) any     { return trialtest.Of(r, trial.Casted).Ticks() }
func heroWounds(r *trial.Result, _ string) any    { return trialtest.Hits(r).On(trial.Hero).Amounts() }
func heroHP(r *trial.Result, _ string) any        { return r.Hero.HP }
func heroShield(r *trial.Result, _ string) any    { return r.Hero.Shield }
func heroSoul(r *trial.Result, _ string) any      { return r.Hero.Soul }
func heroMana(r *trial.Result, _ string) any      { return math.Round(r.Hero.Mana) }
func heroWind(r *trial.Result, _ string) any      { return r.Hero.Stamina }
func summonTicks(r *trial.Result, _ string) any   { return trialtest.Of(r, trial.Summon).Ticks() }
func firstFoeX(r *trial.Result, _ string) any     { return math.Round(r.Enemies[0].X) }
func firstFoeArmor(r *trial.Result, _ string) any { return r.Enemies[0].Armor }

func heroStat(s stat.Stat) attrReading {
	return func(r *trial.Result, _ string) any { return r.Stats[s.Key()] }
}

// laidOn reads who was given a status, each named once.
func laidOn(status string) attrReading {
	return func(r *trial.Result, _ string) any {
		return slices.Compact(slices.Sorted(slices.Values(trialtest.Statuses(r, status).Targets())))
	}
}

func laidAt(status string) attrReading {
	return func(r *trial.Result, _ string) any { return trialtest.Statuses(r, status).Ticks() }
}

// ownSizes reads the different amounts that a trait dealt, for a rule that draws at random.
func ownSizes(r *trial.Result, id string) any {
	return slices.Compact(slices.Sorted(slices.Values(hitsOnFoes(r).From(id).Amounts())))
}

func (c attrClaim) play(t *testing.T, withTrait bool) string {
	t.Helper()
	id := card.ID("trait", c.trait)
	s := trialtest.Scenario(t, id, c.scene)
	if !withTrait {
		s.Give = s.Give[1:]
	}
	r, err := trial.Run(s)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, read := range c.read {
		got = append(got, fmt.Sprint(read(r, id)))
	}
	return strings.Join(got, " ")
}

var attrClaims = map[card.Group][]attrClaim{card.STR: strClaims, card.DEX: dexClaims, card.INT: intClaims}

func attrTraits() []*card.Card {
	return slices.DeleteFunc(slices.Clone(content.Traits), func(c *card.Card) bool { return attrClaims[c.Group] == nil })
}

func TestEachAttributeTraitKeepsItsRule(t *testing.T) {
	for _, trait := range attrTraits() {
		t.Run(trait.Name, func(t *testing.T) {
			claims := slices.DeleteFunc(slices.Clone(attrClaims[trait.Group]), func(c attrClaim) bool { return c.trait != trait.Name })
			if len(claims) == 0 {
				t.Fatal("it has no test")
			}
			for _, c := range claims {
				if got := c.play(t, true); got != c.want {
					t.Errorf("got %s, want %s", got, c.want)
				}
				if c.play(t, false) == c.want {
					t.Errorf("%s holds without the trait too", c.want)
				}
			}
		})
	}
}

func TestEachAttributeHasItsShareOfTraitsAndRules(t *testing.T) {
	for group := range attrClaims {
		var rarities [stat.Rarities]int
		rules := 0
		for _, c := range attrTraits() {
			if c.Group == group {
				rarities[c.Rarity]++
				rules += min(len(c.Triggers), 1)
			}
		}
		want := [stat.Rarities]int{stat.Common: 13, stat.Rare: 11, stat.Epic: 7, stat.Legendary: 3}
		if rarities != want || 5*rules < 4*34 {
			t.Errorf("%s has the rarities %v and %d rules, want %v and four in five", group, rarities, rules, want)
		}
	}
}

func TestTraitsReadWellAndLookApart(t *testing.T) {
	icons := map[[2]string]string{}
	for _, c := range content.Traits {
		if n := utf8.RuneCountInString(c.Text); n > 105 || len(c.Figures) == 0 {
			t.Errorf("%s has %d characters and %d figures", c.Name, n, len(c.Figures))
		}
		icon := [2]string{c.Icon.Glyph, c.Icon.Badge}
		if other, taken := icons[icon]; taken {
			t.Errorf("%s has the icon of %s", c.Name, other)
		}
		icons[icon] = c.Name
	}
}

func TestAttributeTraitsBringWhatTheyNeed(t *testing.T) {
	lucky, suppressing, mana := 0, 0, regexp.MustCompile(`\bmana\b`)
	for _, c := range attrTraits() {
		gives := func(s stat.Stat) bool {
			return slices.ContainsFunc(c.Mods, func(m stat.Mod) bool { return m.Stat == s })
		}
		onLucky := slices.ContainsFunc(c.Triggers, func(t combat.Trigger) bool { return t.On == combat.OnLuckyHit })
		if onLucky && !gives(stat.LuckyHit) || mana.MatchString(c.Text) && !gives(stat.Mana) {
			t.Errorf("%s does nothing for a hero with base stats", c.Name)
		}
		if onLucky {
			lucky++
		}
		if strings.Contains(c.Text, "suppress") {
			suppressing++
		}
	}
	if lucky < 8 || suppressing < 5 {
		t.Errorf("%d traits fire on a Lucky Hit and %d suppress, want at least 8 and 5", lucky, suppressing)
	}
}

// A hero who attacks 200 times a second, always crits and is always lucky must still fall, and no tick may flood.
func TestNoAttributeTraitFloodsATickOrCheatsDeath(t *testing.T) {
	const scene = bySword + byBow + `"give": ["ability/power-shot"], "autocast": true, "rolls": [30, 90, 150],
		"stats": {"agility": 500, "crit": 100, "lucky_hit": 100, "cooldown_reduction": 80, "max_hp": 1000},
		"enemies": [{"kind": "boss/orc-warlord", "x": 200, "hp": 1e12, "damage": 300}, {"x": 150, "count": 12, "hp": 500},
			{"kind": "enemy/grunt", "count": 20, "hp": 1e12, "damage": 300}]`
	for _, c := range attrTraits() {
		s := trialtest.Scenario(t, c.ID, scene)
		f, err := s.Fight()
		if err != nil {
			t.Fatal(err)
		}
		script := s.Script()
		for tick := 0; f.HeroBody().Alive(); tick++ {
			if tick == 30*60 || !f.StepWithin(script.Input(tick), 1000) {
				t.Errorf("%s: at tick %d the hero has %d HP, after %d events", c.Name, tick, f.HeroBody().HP, len(f.Events))
				break
			}
		}
	}
}
