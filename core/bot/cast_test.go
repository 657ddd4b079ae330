package bot

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/content/enemy"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
	"cindercrown/core/stat"
)

// armed returns a run whose hero has a node, and an offer open.
func armed(seed uint64, node *card.Card) *run.Run {
	r := run.New(seed, class.Wanderer)
	r.Build.Cards = node.Path()
	r.Fight.Equip(r.Build.Loadout())
	r.Picks, r.Offer = 1, &run.Offer{Deck: run.Cards, Cards: []string{"reward/gold"}}
	return r
}

func TestOverManyRunsEveryTreeIsTaken(t *testing.T) {
	b, taken := newBot(t, "smart"), map[string]bool{}
	for seed := range uint64(len(content.Abilities)) * 2 {
		r := run.New(seed, class.Wanderer)
		r.Level, r.Picks = 7, 6
		for r.Step(combat.Input{}); r.Offer != nil; {
			advance(t, b, r)
		}
		for _, id := range r.Owned {
			taken[id] = true
		}
	}
	for _, c := range content.Abilities {
		if c.Tier == 1 && !taken[c.ID] {
			t.Errorf("%s is never taken", c.ID)
		}
	}
}

func TestEveryUpgradeAndEmpowerIsWorthMoreThanADud(t *testing.T) {
	for _, node := range content.Abilities {
		if node.Tier == 0 {
			continue
		}
		r, next := armed(1, node), node.Branches
		if len(next) == 0 {
			next = []*card.Card{content.EmpowerOf(node)}
		}
		for _, c := range next {
			if worth := newBot(t, "smart").judge(r).appraise(c); worth <= dud {
				t.Errorf("%s is worth %v", c.ID, worth)
			}
		}
	}
}

func TestItClosesInOnlyForAReadyAbilityAndInHealth(t *testing.T) {
	bash := content.Card("ability/bash")
	f := armed(1, bash).Fight
	f.Spawn(f.BreedOf(enemy.Grunt, combat.Horde), f.HeroBody().Pos.Add(fixed.V(200*px, 0)))
	closes := func() bool {
		var v view
		v.look(f, false)
		return v.hunt().within < bash.Active.Reach+enemy.Grunt.Radius
	}
	got := []bool{closes()}
	f.Hero.Actives[0].Charges = 0
	got = append(got, closes())
	f.Hero.Actives[0].Charges, f.HeroBody().HP = 1, 50
	if got = append(got, closes()); !slices.Equal(got, []bool{true, false, false}) {
		t.Errorf("ready, cooling and hurt: %v", got)
	}
}

func TestItParriesByHandOftenButNotAlwaysInTheWindow(t *testing.T) {
	i := slices.IndexFunc(content.Abilities, func(c *card.Card) bool {
		return lores()[c].perfect > 0 && c.Active.Aim == combat.AtThreat
	})
	if i < 0 {
		t.Fatal("no node has a timing bonus")
	}
	const duels = 40
	b, node, perfect := newBot(t, "smart"), content.Abilities[i], 0
	for seed := range uint64(duels) {
		r := armed(seed, node)
		for r.Offer != nil {
			advance(t, b, r)
		}
		if !r.Manual[0] {
			t.Fatal("auto-cast is still on")
		}
		f := r.Fight
		grunt := f.NewBreed(enemy.Grunt, combat.Horde)
		grunt.Base[stat.MaxHP] = stat.MaxHP.Cap()
		f.Spawn(f.AddBreed(grunt), f.HeroBody().Pos.Add(fixed.V(30*px, 0)))
		for lands := enemy.Grunt.Attacks[0].WindUp; f.Tick <= lands; {
			orders := b.Input(r).Orders
			if orders[0].Cast && lands-f.Tick <= lores()[node].perfect {
				perfect++
			}
			f.Step(combat.Input{Orders: orders})
		}
	}
	if perfect < duels/4 || perfect == duels {
		t.Errorf("%d of %d parries were perfect", perfect, duels)
	}
}
