package power_test

import (
	"fmt"
	"strings"
	"testing"

	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content"
	"cindercrown/core/content/power"
	"cindercrown/core/lab/trial"
	tt "cindercrown/core/lab/trialtest"
)

type tier struct {
	name, rarity string
	amount       float64
}

// proof stages a fight and checks that the powers given, a JSON list's contents, did so much.
type proof func(t *testing.T, give string, amount float64)

func five(names string, amounts ...float64) (tiers []tier) {
	for i, name := range strings.Split(names, ", ") {
		tiers = append(tiers, tier{name, []string{"Common", "Uncommon", "Rare", "Epic", "Legendary"}[i], amounts[i]})
	}
	return tiers
}

func graded(name string, amounts ...float64) []tier {
	return five(strings.ReplaceAll("Minor _, _, Major _, Superior _, Godlike _", "_", name), amounts...)
}

const all = 40 // foes in the line that an arrow is shot through

var families = []struct {
	stack int
	adds  bool // or else the highest tier counts
	prove proof
	tiers []tier
}{
	{5, true, strength, graded("Strength", 5, 10, 20, 35, 50)},
	{5, true, agility, graded("Agility", 5, 10, 20, 35, 50)},
	{4, true, critical, graded("Critical", 3, 5, 10, 15, 25)},
	{5, true, luck, graded("Luck", 2, 4, 7, 12, 20)},
	{5, true, vitality, graded("Vitality", 10, 20, 35, 50, 100)},
	{4, true, speed, graded("Speed", 10, 20, 35, 50, 75)},
	{3, true, bowRange, graded("Range", 1, 2, 3, 5, 8)},
	{3, true, critDamage, five("Brutal Strikes, Savage Blows, Devastating Force, Annihilator, Executioner", 10, 25, 50, 100, 200)},
	{4, true, piercing, five("Sharp Edge, Piercing Strikes, Armor Breaker, Titan Slayer, True Damage", 3, 6, 12, 20, 35)},
	{4, true, accuracy, five("Steady Aim, Precise Strikes, Eagle Eye, Unerring Blows, Perfect Aim", 3, 6, 12, 20, 35)},
	{2, true, damage, []tier{{"Power Surge", "Rare", 15}, {"Overwhelming Force", "Epic", 30}, {"Godlike Power", "Legendary", 50}}},
	{4, true, armor, five("Tough Skin, Iron Will, Stone Body, Adamantine, Invincible", 3, 6, 12, 20, 35)},
	{4, true, dodge, five("Quick Reflexes, Nimble, Evasive, Ghost Step, Untouchable", 3, 6, 10, 15, 25)},
	{3, true, regeneration, five("Minor Regeneration, Regeneration, Fast Healing, Rapid Recovery, Immortal Flesh", 0.2, 0.33, 0.5, 1, 2)},
	{1, true, multiShot, []tier{{"Double Shot", "Rare", 1}, {"Triple Shot", "Epic", 2}, {"Arrow Storm", "Legendary", 4}}},
	{1, true, pierce, []tier{{"Piercing Arrows", "Uncommon", 1}, {"Impaling Arrows", "Rare", 2}, {"Unstoppable Arrows", "Legendary", all}}},
	{1, true, bounce, []tier{{"Ricochet", "Rare", 1}, {"Chain Shot", "Epic", 2}, {"Endless Bounty", "Legendary", 4}}},
	{1, false, homing, []tier{{"Seeking Arrows", "Rare", gentle}, {"Homing Arrows", "Epic", strong}}},
	{1, false, explosion, []tier{{"Blast Arrows", "Rare", 32}, {"Explosive Arrows", "Epic", 48}, {"Devastation", "Legendary", 64}}},
	{1, false, cleave, []tier{{"Cleave", "Rare", 1}}},
	{2, true, swordSpeed, []tier{{"Quick Slash", "Uncommon", 15}, {"Blade Dance", "Rare", 30}, {"Whirlwind", "Epic", 50}}},
	{1, false, riposte, []tier{{"Riposte", "Rare", 50}, {"Retribution", "Epic", 100}}},
	{1, false, execute, []tier{{"Finishing Blow", "Rare", 10}, {"Execute", "Epic", 20}, {"Decapitate", "Legendary", 33}}},
	{1, false, vorpal, []tier{{"Vorpal Edge", "Epic", 1}, {"Vorpal Blade", "Legendary", 3}}},
	{2, true, lifesteal, []tier{{"Vampiric Touch", "Uncommon", 3}, {"Life Drain", "Rare", 6}, {"Siphon", "Epic", 10}, {"Leech Lord", "Legendary", 15}}},
}

var prerequisites = map[string]string{
	"Godlike Strength": "50 Strength", "Godlike Agility": "50 Agility", "Godlike Critical": "25 Critical",
	"Executioner": "20 Critical", "Arrow Storm": "Double Shot", "Riposte": "10 Dodge", "Retribution": "Riposte",
	"Finishing Blow": "20 Strength", "Execute": "Finishing Blow", "Decapitate": "Execute",
	"Vorpal Edge": "15 Critical", "Vorpal Blade": "Vorpal Edge",
}

func (t tier) id() string { return "power/" + strings.ReplaceAll(strings.ToLower(t.name), " ", "-") }

func (t tier) quoted() string { return `"` + t.id() + `"` }

func TestAll97PowersHaveTheirNameRarityLimitAndPrerequisite(t *testing.T) {
	listed := map[string]bool{}
	for _, f := range families {
		for _, tier := range f.tiers {
			c := content.Card(tier.id())
			if c == nil {
				t.Fatalf("there is no %s", tier.id())
			}
			listed[c.ID] = true
			needs := ""
			if c.Needs.Card != nil {
				needs = c.Needs.Card.Name
			}
			if c.Needs.Bonus != 0 {
				needs += fmt.Sprint(c.Needs.Bonus, " ", c.Needs.Stat)
			}
			ct.Equal(t, c.ID, []any{c.Name, c.Rarity.String(), c.MaxStack, needs}, []any{tier.name, tier.rarity, f.stack, prerequisites[tier.name]})
			if c.Text == "" || strings.ContainsAny(c.Text, "{}!") {
				t.Errorf("%s reads %q", c.ID, c.Text)
			}
		}
	}
	ct.Equal(t, "powers in this table and in the game", []int{len(listed), len(power.All)}, []int{97, 97})
}

func TestEachPowerDoesWhatItSaysInAFight(t *testing.T) {
	for _, f := range families {
		for _, tier := range f.tiers {
			t.Run(tier.name, func(t *testing.T) { f.prove(t, tier.quoted(), tier.amount) })
		}
	}
}

func TestTiersAddUpOrElseTheHighestCounts(t *testing.T) {
	for _, f := range families {
		var give []string
		sum, highest := 0.0, f.tiers[len(f.tiers)-1].amount
		for _, tier := range f.tiers {
			give, sum = append([]string{tier.quoted()}, give...), sum+tier.amount
		}
		if !f.adds {
			sum = highest
		}
		t.Run(f.tiers[0].name, func(t *testing.T) { f.prove(t, strings.Join(give, ","), sum) })
	}
}

func TestStacksOfOnePowerAddUp(t *testing.T) {
	for _, f := range families {
		if first := f.tiers[0]; f.stack > 1 {
			give := first.quoted() + strings.Repeat(","+first.quoted(), f.stack-1)
			t.Run(first.name, func(t *testing.T) { f.prove(t, give, first.amount*float64(f.stack)) })
		}
	}
}

// fight runs a scenario whose other fields are given as a format.
func fight(t *testing.T, give, format string, args ...any) *trial.Result {
	t.Helper()
	return tt.Run(t, `{"give": [`+give+`], `+fmt.Sprintf(format, args...)+`}`)
}
