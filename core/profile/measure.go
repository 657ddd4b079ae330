package profile

import (
	"cindercrown/core/content/feat"
	"cindercrown/core/content/food"
	"cindercrown/core/content/world"
	"cindercrown/core/run"
	"cindercrown/core/stat"
)

// measure returns the marks that a run has reached: its figures, a deed for each boss and throne, and
// one more than its Cinders for a win.
func measure(r *run.Run) []Mark {
	rank, _, _ := r.Rank()
	all := append(measureBuild(&r.Build), []Mark{
		{feat.Depth, int64(r.Depth())}, {feat.Level, int64(r.Level)}, {feat.Rank, int64(rank)},
		{feat.Kills, r.Kills}, {feat.Elites, r.Elites}, {feat.Gold, r.Gold}, {feat.Spent, r.Spent},
		{feat.Good, int64(r.Good)}, {feat.Evil, int64(-r.Good)}, {feat.Lawful, int64(r.Lawful)}, {feat.Chaotic, int64(-r.Lawful)},
	}...)
	for _, boss := range r.Felled {
		all = append(all, Mark{boss, 1})
	}
	if cinders := int64(len(r.Cinders)); r.Won() {
		all = append(all, Mark{world.WinDeed + r.Class, 1 + cinders}, Mark{feat.CindersWon, cinders}, Mark{feat.TierWon, int64(r.Tier)})
	}
	if r.Ending != "" {
		all = append(all, Mark{r.Ending, 1})
	}
	return all
}

// measureBuild leaves out what lasts only moments, such as a buff.
func measureBuild(b *run.Build) []Mark {
	var powers, drinks, signatures, enchantments int64
	for _, c := range b.Cards {
		switch {
		case c.Kind() == "power":
			powers++
		case c.Kind() == "booze" && c != food.Cheese:
			drinks++
		case c.Tier == 3:
			signatures++
		}
	}
	for _, p := range b.Worn {
		enchantments += int64(len(p.Enchantments))
	}
	s := b.Stats()
	return []Mark{
		{feat.Powers, powers}, {feat.Drinks, drinks}, {feat.Signatures, signatures}, {feat.Enchantments, enchantments},
		{feat.STR, s[stat.STR].Whole()}, {feat.DEX, s[stat.DEX].Whole()}, {feat.INT, s[stat.INT].Whole()},
		{feat.Agility, s[stat.Agility].Whole()},
	}
}
