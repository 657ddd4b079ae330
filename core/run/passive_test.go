package run

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

func isPassiveTree(c *card.Card) bool { return c.Tier == 1 && c.Group == card.Passive }

func passiveTrees() []*card.Card {
	return slices.DeleteFunc(slices.Clone(content.Abilities), func(c *card.Card) bool { return !isPassiveTree(c) })
}

// dealable returns the ids, sorted, of all the cards of one sort that a level could bring.
func dealable(b *Build, sort func(*card.Card) bool) []string {
	var cards []*card.Card
	d := b.dealer(Cards, nil, nil, nil)
	for _, p := range append(d.piles[:], d.upgrades) {
		cards = append(cards, p.cards...)
	}
	return ids(slices.DeleteFunc(cards, func(c *card.Card) bool { return !sort(c) })...)
}

func TestThreePassiveSlotsStandApartFromTheFourActiveOnes(t *testing.T) {
	actives, passives := trees()[:4], passiveTrees()
	isActiveTree := func(c *card.Card) bool { return c.Tier == 1 && c.Active != nil }
	ct.Equal(t, "with four actives and two passives", dealable(hero(1, slices.Concat(actives, passives[:2])...), isPassiveTree), ids(passives[2:]...))

	b := hero(1, slices.Concat(passives[:3], actives[:3])...)
	ct.Equal(t, "with three passives", dealable(b, isPassiveTree), nil)
	ct.Equal(t, "a fourth active beside them", len(dealable(b, isActiveTree)) > 0, true)
	b = b.With(actives[3])
	ct.Equal(t, "slots", []int{len(b.Actives()), len(b.Passives())}, []int{4, 3})
}

func TestEveryClassIsOfferedEveryPassive(t *testing.T) {
	ct.Equal(t, "passive trees", len(passiveTrees()), 6)
	for _, c := range append(slices.Clone(class.All), &class.Class{Kind: class.Trainee.Kind, Draws: []card.Group{card.Melee}}) {
		b, seen := NewBuild(c), map[string]bool{}
		for _, o := range offers(&b, Cards, 1000) {
			for _, id := range o.Cards {
				seen[id] = true
			}
		}
		for _, tree := range passiveTrees() {
			ct.Equal(t, tree.ID+" for "+c.ID, seen[tree.ID], true)
		}
	}
}

func TestAPassivesBranchesWaitTwoLevelsEvenAcrossASave(t *testing.T) {
	for _, tree := range passiveTrees() {
		r := New(1, class.Wanderer)
		r.Level = 5
		r.take(tree)
		resumed, _, err := Resume(reloaded(t, r))
		if err != nil {
			t.Fatal(err)
		}
		for _, r := range []*Run{r, resumed} {
			for level, want := range map[int][]string{5: nil, 6: nil, 7: ids(tree.Branches...)} {
				r.Level = level
				r.open(Cards)
				ct.Equal(t, tree.ID, dealable(&r.Build, isUpgrade), want)
			}
		}
	}
}

// takeAndPlay takes a card in mid-fight, and plays on for a moment.
func takeAndPlay(r *Run, c *card.Card) {
	r.take(c)
	for range fixed.Second / 2 {
		r.Fight.Step(combat.Input{})
	}
}

func TestAnUpgradeInMidFightReplacesOrbitalsAndMinions(t *testing.T) {
	r := New(1, class.Wanderer)
	var orbitals, minions []int
	for _, node := range content.Card("passive/orbital/orbital-array").Path() {
		takeAndPlay(r, node)
		orbitals = append(orbitals, len(r.Fight.Fields))
	}
	for _, node := range content.Card("passive/summons/legion").Path() {
		takeAndPlay(r, node)
		minions = append(minions, r.Fight.Allies(nil))
	}
	ct.Equal(t, "orbitals", orbitals, []int{1, 2, 8})
	ct.Equal(t, "minions", minions, []int{1, 3, 15})

	takeAndPlay(r, trees()[0])
	ct.Equal(t, "after another card", []int{len(r.Fight.Fields), r.Fight.Allies(nil)}, []int{8, 15})
}

func TestEmpowerStrengthensAPassiveInMidFight(t *testing.T) {
	for id, strength := range map[string]func(f *combat.Fight) fixed.Num{
		"passive/regen/rapid-recovery":  func(f *combat.Fight) fixed.Num { return f.HeroStat(stat.Regen) },
		"passive/vampirism/hemophilia":  func(f *combat.Fight) fixed.Num { return f.HeroStat(stat.Lifesteal) },
		"passive/orbital/orbital-array": func(f *combat.Fight) fixed.Num { return f.Fields[0].Cast.Empowered(f.Fields[0].Cast.Power) },
		"passive/summons/champion": func(f *combat.Fight) fixed.Num {
			i := slices.IndexFunc(f.Bodies, func(b combat.Body) bool { return b.Alive() && b.Patron != combat.NoSource })
			return f.CastBy(&f.Bodies[i]).Power
		},
	} {
		r, node := New(1, class.Wanderer), content.Card(id)
		for _, c := range node.Path() {
			takeAndPlay(r, c)
		}
		before := strength(r.Fight)
		r.take(content.EmpowerOf(node))
		for range 6 * fixed.Second {
			r.Fight.Step(combat.Input{})
		}
		ct.Near(t, id, strength(r.Fight).Float()/before.Float(), 1.2, 0.001)
	}
}
