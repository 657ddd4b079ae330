package profile

import (
	"slices"
	"strings"
	"testing"

	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content"
	"cindercrown/core/content/boss"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/content/feat"
	"cindercrown/core/content/food"
	"cindercrown/core/content/gear"
	"cindercrown/core/content/world"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
	"cindercrown/core/stat"
)

// reaching returns a run that has brought a mark to n.
func reaching(mark string, n int64) *run.Run {
	r, won, count := run.New(1, class.Wanderer), through(class.Wanderer, "", boss.Death), int(n)
	take := func(id string) { r.Build.Cards = slices.Repeat([]*card.Card{content.Card(id)}, count) }
	set := map[string]func(){
		feat.Level: func() { r.Level = count }, feat.Rank: func() { r.EXP = count - 1 },
		feat.Kills: func() { r.Kills = n }, feat.Elites: func() { r.Elites = n },
		feat.Gold: func() { r.Gold = n }, feat.Spent: func() { r.Spent = n },
		feat.Good: func() { r.Good = count }, feat.Evil: func() { r.Good = -count },
		feat.Lawful: func() { r.Lawful = count }, feat.Chaotic: func() { r.Lawful = -count },
		feat.STR: func() { r.Build.Base[stat.STR] = fixed.Int(n) }, feat.DEX: func() { r.Build.Base[stat.DEX] = fixed.Int(n) },
		feat.INT: func() { r.Build.Base[stat.INT] = fixed.Int(n) }, feat.Agility: func() { r.Build.Base[stat.Agility] = fixed.Int(n) },
		feat.Powers: func() { take("power/luck") }, feat.Signatures: func() { take("ability/bash/earthquake-slam") },
		feat.Drinks: func() { take(food.Booze[0].ID); r.Build.Cards = append(r.Build.Cards, food.Cheese) },
		feat.Enchantments: func() {
			r.Build.Worn[card.Hand].Enchantments = slices.Repeat([]*card.Card{content.Card("enchantment/edict")}, count)
		},
		feat.TierWon:    func() { r, won.Tier = won, count },
		feat.CindersWon: func() { r, won.Cinders = won, make([]string, n) },
		feat.Depth: func() {
			r, won.Round, won.Gate = won, 4*(world.DeathFloor+count), card.ID("gate", world.Abyss.Name)
			r.Felled = append(r.Felled, slices.Repeat([]string{boss.AbyssWarden.ID}, count)...)
		},
	}[mark]
	hero, asClass := strings.CutPrefix(mark, world.WinDeed)
	switch {
	case set != nil:
		set()
	case asClass && n > 0:
		r = through(content.Class(hero), "", boss.Death)
	case asClass:
		r = won
	case n > 0 && content.Gate(mark) != nil:
		r.Ending = content.Gate(mark).ID
	case n > 0:
		r.Felled = []string{content.Enemy(mark).ID}
	}
	return r
}

func TestEachFeatIsDoneAtItsThresholdAndNotBelow(t *testing.T) {
	for _, f := range feat.All {
		var p Profile
		state := func() []any {
			return []any{p.Progress(f), slices.Contains(p.Unlocks(), f.ID), slices.Contains(p.Setup(1, Wishes{}).Withheld, f.Gear)}
		}
		p.Note(1, reaching(f.Mark, f.Need-1))
		p.Note(2, reaching(f.Mark, f.Need-1))
		ct.Equal(t, f.ID+" after two runs just below", state(), []any{f.Need - 1, false, f.Gear != ""})
		p.Note(3, reaching(f.Mark, f.Need))
		p.Note(4, run.New(1, class.Wanderer))
		ct.Equal(t, f.ID+" at its threshold", state(), []any{f.Need, true, false})
	}
}

func TestFeatsWithholdOnlyALesserPartOfTheRareGear(t *testing.T) {
	var fresh Profile
	seen := map[string]bool{}
	for _, f := range feat.All {
		reward := f.Gear
		if f.Look != nil {
			reward = f.Look.ID
		}
		seen[f.ID], seen[reward] = true, true
	}
	ct.Equal(t, "feats, and different ids and rewards", []int{len(feat.All), len(seen)}, []int{40, 80})

	rare := slices.DeleteFunc(slices.Clone(content.Gear), func(c *card.Card) bool {
		starts := slices.ContainsFunc(class.All, func(hero *class.Class) bool { return slices.Contains(hero.Gear[:], c) })
		return c.Rarity < stat.Rare || c.Creed != "" || c.Kind() == "enchantment" || gear.ForTraining(c) || starts
	})
	for _, id := range fresh.Withheld() {
		ct.Equal(t, id+" may be withheld", slices.Contains(rare, content.Card(id)), true)
	}
	ct.Equal(t, "most of it is open", 2*len(fresh.Withheld()) < len(rare), true)
	ct.Equal(t, "withheld from the daily run", len(run.DailySetup(1).Withheld), 0)
}

func TestTheNearestFeatsAreTheFurthestAlongAndTheNextBoss(t *testing.T) {
	p := Profile{Marks: []Mark{{feat.Gold, 399}, {feat.Kills, 300}, {feat.Level, 12}, {boss.Warlord.ID, 1}}}
	var names []string
	for _, f := range p.Nearest()[:3] {
		names = append(names, f.Name)
	}
	ct.Equal(t, "nearest", names, []string{"Deep Pockets", "Short Fuse", "Thousand Cuts"})
}
