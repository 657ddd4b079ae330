package combat_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

func wand(drain fixed.Num) *Item {
	w := *sword.Weapon
	w.Drain = drain
	return &Item{ID: "wand", Weapon: &w}
}

func amounts(y *ct.Yard) (all []int64) {
	for _, e := range y.Seen(combat.Hit) {
		all = append(all, e.Amount)
	}
	return all
}

func TestManaAddsATenthAPointWhileItLastsAndComesBack(t *testing.T) {
	for name, c := range map[string]struct {
		stats values
		drain fixed.Num
		want  []int64
	}{
		"no mana weapon": {values{stat.Mana: 5}, 0, []int64{100, 100, 100, 100, 100}},
		"no mana":        {values{}, fixed.One, []int64{100, 100, 100, 100, 100}},
		"running dry":    {values{stat.Mana: 5}, 2_900_000, []int64{150, 150, 100, 100, 150}},
		"a refund":       {values{stat.Mana: 5, stat.ManaRefund: 70}, 2_900_000, []int64{150, 150, 150, 150, 150}},
		"INT 100":        {values{stat.Mana: 10, stat.INT: 100, stat.CritDamage: 100}, 2_900_000, []int64{200, 200, 200, 200, 200}},
	} {
		y := ct.New(ct.Setup{Stats: c.stats, Sword: wand(c.drain)})
		y.Add(ct.Post, combat.Horde, ct.Px(30, 0), tough)
		y.Run(5 * Second)
		ct.Equal(t, name, amounts(y), c.want)
	}
}

func TestManaDrainsByTheSecondHoweverFastTheAttacks(t *testing.T) {
	for _, agility := range []float64{400, 500} {
		y := ct.New(ct.Setup{Stats: values{stat.Mana: 20, stat.Agility: agility}, Sword: wand(3 * fixed.One)})
		y.Add(ct.Post, combat.Horde, ct.Px(30, 0), tough)
		y.Run(5 * Second)
		ct.Near(t, "mana after five seconds", y.Hero.Mana.Float(), 10, 0.7)
	}
}

func TestTooHeavyALoadSlowsTheWalkAndTheRollAndSTRLiftsIt(t *testing.T) {
	for _, c := range []struct{ weight, str, pace float64 }{{20, 0, 1}, {21, 0, 0.88}, {30, 0, 0.7}, {90, 0, 0.5}, {30, 10, 1}} {
		stats := values{stat.EquipLoad: 20, stat.Weight: c.weight, stat.STR: c.str}
		walker, roller := ct.New(ct.Setup{Stats: stats}), ct.New(ct.Setup{Stats: stats})
		walker.Hold(right, Second)
		roller.Hold(roll, combat.RollTime)
		ct.Near(t, "a second's walk", walker.Me.Pos.X.Float(), 150*c.pace, 0.1)
		ct.Near(t, "a roll", roller.Me.Pos.X.Float(), 96*c.pace, 0.1)
	}
}

func TestEachSortOfDamageHasItsOwnMultiplier(t *testing.T) {
	y := ct.New(ct.Setup{
		Stats:    values{stat.Damage: 200, stat.FireDamage: 150, stat.TriggerDamage: 110, stat.CompanionDamage: 130, stat.NonCritDamage: 120},
		Triggers: []Trigger{{On: combat.OnHit, Do: Hit{Damage: 100 * Percent, DOT: true}}},
	})
	foe, friend := y.Add(ct.Post, combat.Horde, ct.Px(30, 0), tough), y.Add(ct.Post, combat.Heroes, ct.Px(0, 30), values{})
	y.Cast(y.Me, foe, Damage(100).As(combat.Fire))
	y.Cast(y.Me, foe, Hit{Damage: 100 * Percent, Crit: 100 * Percent, DOT: true})
	y.Cast(friend, foe, Damage(100))
	ct.Equal(t, "fire, its trigger, a crit and a companion", amounts(y), []int64{360, 264, 400, 130})
}

func TestHealingScalesAllButLifestealAndLosesNoFraction(t *testing.T) {
	y := ct.New(ct.Setup{Stats: values{stat.Healing: 50, stat.Regen: 10}})
	y.Me.HP = 100
	y.Run(2 * Second)
	y.Leech(combat.NoSource, 40*fixed.One)
	ct.Equal(t, "HP", y.Me.HP, 150)
}

func TestGoldReachesWhatGrowsWithItWithoutAllocating(t *testing.T) {
	charm := &Item{ID: "charm", Mods: []stat.Mod{stat.Plus(stat.Crit, 1).ForEach(10, stat.Gold, 30)}}
	y := ct.New(ct.Setup{Declared: []any{charm}})
	y.Loadout.Items = []*Item{charm}
	y.Equip(y.Loadout)
	for gold, want := range map[int64]int64{9: 0, 10: 1, 299: 29, 5000: 30} {
		ct.Equal(t, "allocations", testing.AllocsPerRun(1, func() { y.SetGold(0); y.SetGold(gold) }), 0)
		ct.Equal(t, "crit", y.HeroStat(stat.Crit).Whole(), want)
	}
}
