package profile

import (
	"fmt"
	"slices"
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/boss"
	"cindercrown/core/content/class"
	"cindercrown/core/content/world"
	"cindercrown/core/run"
)

// through returns a run of a class that has felled the first nine bosses and then these.
func through(c *class.Class, ending string, bosses ...*combat.Kind) *run.Run {
	r := run.New(1, c)
	r.Felled, r.Ending = slices.Repeat([]string{boss.Warlord.ID}, 9), ending
	for _, b := range bosses {
		r.Felled = append(r.Felled, b.ID)
	}
	return r
}

func TestEachTierOpensOnItsConditionAndOnNothingLess(t *testing.T) {
	hero, death := class.Wanderer, boss.Death
	wins := func(classes ...int) (runs []*run.Run) {
		for _, i := range classes {
			runs = append(runs, through(class.All[i], "", death))
		}
		return runs
	}
	one := func(ending string, bosses ...*combat.Kind) []*run.Run {
		return []*run.Run{through(hero, ending, bosses...)}
	}
	hells := []*combat.Kind{death, boss.GateHound, boss.AshTyrant}
	heavens := []*combat.Kind{death, boss.WheelOfEyes, boss.DawnEmpress}
	for name, c := range map[string]struct {
		runs []*run.Run
		want []int
	}{
		"nothing":                 {nil, []int{1}},
		"nine bosses":             {one(""), []int{1}},
		"Death":                   {wins(0), []int{1, 2}},
		"five wins, four classes": {append(wins(0, 1, 2, 3, 3), through(class.All[4], "")), []int{1, 2}},
		"five classes":            {wins(0, 1, 2, 3, 4), []int{1, 2, 3}},
		"the shadow's guardian":   {one("", death, boss.UmbralTwin), []int{1, 2, 4}},
		"Primal Death":            {one("", death, boss.UmbralTwin, boss.PrimalDeath), []int{1, 2, 4, 5}},
		"the Hells' guardian":     {one("", hells[:2]...), []int{1, 2, 6}},
		"the Heavens' guardian":   {one("", heavens[:2]...), []int{1, 2, 7}},
		"one throne twice":        {slices.Repeat(one(world.AshThrone.ID, hells...), 2), []int{1, 2, 6}},
		"both rulers, one throne": {append(one(world.AshThrone.ID, hells...), one("", heavens...)...), []int{1, 2, 6, 7}},
		"both thrones":            {append(one(world.AshThrone.ID, hells...), one(world.DawnThrone.ID, heavens...)...), []int{1, 2, 6, 7, 8}},
	} {
		// Each run is played on a device of its own.
		var p Profile
		for id, r := range c.runs {
			var device Profile
			device.Note(uint64(id), r)
			p = Merge(p, device)
		}
		var want world.Tiers
		for _, tier := range c.want {
			want |= 1 << tier
		}
		ct.Equal(t, name, p.Tiers(), want)
		for _, hero := range class.All {
			open := hero.Tier == 0 || want.Has(hero.Tier)
			ct.Equal(t, name+": "+hero.ID, p.Setup(1, Wishes{Class: hero.ID}).Class == hero.ID, open)
		}
		for tier := 2; tier <= world.LastTier; tier++ {
			ct.Equal(t, fmt.Sprint(name, ": starting on ", tier), p.Setup(1, Wishes{Tier: tier}).Tier == tier, want.Has(tier))
		}
	}
}

func TestCrownsCountOnceAreWorthMoreWithCindersAndNothingFromATypedSeed(t *testing.T) {
	r := through(class.Wanderer, "")
	var p Profile
	p.Note(1, r)
	r.Felled = append(r.Felled, boss.Death.ID)
	p.Note(1, r)
	p.Note(1, r)
	r.Cinders = []string{world.Cinders[0].ID, world.Cinders[1].ID}
	p.Note(2, r)
	ct.Equal(t, "earnings", p.Earnings, []Earning{{1, 200}, {2, 260}})
	cinders, won := p.BestCinders(class.Wanderer.ID)
	ct.Equal(t, "best Cinders", []any{cinders, won}, []any{2, true})

	var typed Profile
	r.Mode = run.Typed
	typed.Note(3, r)
	typed.Finish(3, &r.State, 0)
	ct.Equal(t, "unlocks, marks, best and history", []int{len(typed.Unlocks()), len(typed.Marks), len(typed.Furthest), len(typed.Runs)}, []int{0, 0, 0, 1})
}
