package combat_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

type values = stat.Values

func overTime(percent int64) Hit { return Hit{Damage: fixed.Int(percent), DOT: true} }

// duels are the ways in which one body can hit another, all of which must follow the same rules.
var duels = map[string]func(attacker, defender values) (y *ct.Yard, by, on *combat.Body){
	"hero on enemy": func(attacker, defender values) (*ct.Yard, *combat.Body, *combat.Body) {
		y := ct.New(ct.Setup{Stats: attacker})
		return y, y.Me, y.Add(ct.Post, combat.Horde, ct.Px(30, 0), defender)
	},
	"enemy on hero": func(attacker, defender values) (*ct.Yard, *combat.Body, *combat.Body) {
		y := ct.New(ct.Setup{Stats: defender})
		return y, y.Add(ct.Post, combat.Horde, ct.Px(30, 0), attacker), y.Me
	},
	"ally on enemy": func(attacker, defender values) (*ct.Yard, *combat.Body, *combat.Body) {
		y := ct.New(ct.Setup{})
		return y, y.Add(ct.Post, combat.Heroes, ct.Px(60, 0), attacker), y.Add(ct.Post, combat.Horde, ct.Px(30, 0), defender)
	},
	"enemy on ally": func(attacker, defender values) (*ct.Yard, *combat.Body, *combat.Body) {
		y := ct.New(ct.Setup{})
		return y, y.Add(ct.Post, combat.Horde, ct.Px(60, 0), attacker), y.Add(ct.Post, combat.Heroes, ct.Px(30, 0), defender)
	},
}

func TestOneHitForHeroAllyAndEnemy(t *testing.T) {
	walled := values{stat.Dodge: 100, stat.Block: 100, stat.Armor: 100, stat.Plating: 100}
	for name, c := range map[string]struct {
		attacker, defender values
		hit                Hit
		event              combat.EventType
		lost               int
	}{
		"plain":                       {values{}, values{}, Damage(100), combat.Hit, 100},
		"dodge comes before block":    {values{}, walled, Damage(100), combat.Missed, 0},
		"block comes before damage":   {values{stat.Accuracy: 100}, walled, Damage(100), combat.Blocked, 0},
		"fire cannot be blocked":      {values{}, values{stat.Block: 100}, Hit{Damage: 100 * Percent, Type: combat.Fire}, combat.Hit, 100},
		"dodge is capped first":       {values{stat.Accuracy: 100}, values{stat.Dodge: 900}, Damage(100), combat.Hit, 100},
		"armor is capped first":       {values{stat.Piercing: 35}, values{stat.Armor: 900}, Damage(100), combat.Hit, 35},
		"piercing gives no bonus":     {values{stat.Piercing: 35}, values{stat.Armor: 10}, Damage(100), combat.Hit, 100},
		"Damage multiplies":           {values{stat.Damage: 145}, values{}, Damage(100), combat.Hit, 145},
		"Strength stops at 500":       {values{stat.Strength: 900}, values{}, Damage(100), combat.Hit, 150},
		"suppression cuts":            {values{stat.Suppression: 30}, values{}, Damage(100), combat.Hit, 70},
		"a crit doubles":              {values{stat.Crit: 100}, values{}, Damage(100), combat.Hit, 200},
		"the floor is exact":          {values{}, values{stat.Armor: 90}, Damage(10), combat.Hit, 1},
		"there is only the one floor": {values{stat.Damage: 150}, values{stat.Armor: 10}, Damage(3), combat.Hit, 4},
		"plating comes after armor":   {values{}, values{stat.Armor: 50, stat.Plating: 10}, Damage(100), combat.Hit, 40},
		"plating never heals":         {values{}, values{stat.Plating: 500}, Damage(100), combat.Hit, 0},
		"over time skips defences":    {values{}, walled, overTime(100), combat.Hit, 100},
		"over time is multiplied":     {values{stat.Damage: 150, stat.Crit: 100, stat.Suppression: 50}, walled, overTime(100), combat.Hit, 150},
		"everything at once": { // 100 × 1.2 × 1.5 × 0.5 × 3 × 0.75 = 202.5, less 2 and a shield of 50
			values{stat.Damage: 120, stat.Strength: 500, stat.Suppression: 50, stat.Crit: 100, stat.CritDamage: 300, stat.Piercing: 15},
			values{stat.Armor: 40, stat.Plating: 2, stat.Shield: 50}, Damage(100), combat.Hit, 150,
		},
	} {
		for sides, duel := range duels {
			y, by, on := duel(c.attacker, c.defender)
			y.Cast(by, on, c.hit)
			ct.Equal(t, name+", "+sides, []int{len(y.Log), len(y.Seen(c.event)), ct.Lost(on)[0]}, []int{1, 1, c.lost})
		}
	}
}

func TestDamageTakesShieldThenSoulHeartsThenHP(t *testing.T) {
	for sides, duel := range duels {
		y, by, on := duel(values{}, values{stat.Shield: 30})
		on.Soul = 20
		for _, want := range [][3]int64{{10, 20, 1000}, {0, 10, 1000}, {0, 0, 990}} {
			y.Cast(by, on, overTime(20))
			ct.Equal(t, sides, [3]int64{on.Shield, on.Soul, on.HP}, want)
		}
		y.Heal(combat.NoSource, on, 500)
		ct.Equal(t, "healed, "+sides, [2]int64{on.Soul, on.HP}, [2]int64{0, 1000})
	}
}

func TestDodgeBlockCritAndLuckyHitAreSeparateRolls(t *testing.T) {
	lucky := Trigger{On: combat.OnLuckyHit, Do: Show{Cue: &Cue{}}}
	y := ct.New(ct.Setup{Stats: values{stat.Accuracy: 10, stat.Crit: 25, stat.LuckyHit: 10}, Triggers: []Trigger{lucky}})
	foe := y.Add(ct.Post, combat.Horde, ct.Px(30, 0), values{stat.MaxHP: 1e9, stat.Dodge: 40, stat.Block: 50})
	const tries = 20_000
	for range tries {
		y.Cast(y.Me, foe, Damage(1))
	}
	hits, crits := y.Seen(combat.Hit), 0
	for _, e := range hits {
		if e.Crit {
			crits++
		}
	}
	ct.Odds(t, "misses", len(y.Seen(combat.Missed)), tries, 30)
	ct.Odds(t, "blocks", len(y.Seen(combat.Blocked)), tries, 35)
	ct.Odds(t, "crits", crits, len(hits), 25)
	ct.Odds(t, "lucky hits", len(y.Seen(combat.Shown)), len(hits), 10)
}

func TestAHugeHitSaturates(t *testing.T) {
	y := ct.New(ct.Setup{Stats: values{stat.Damage: 1e12, stat.Crit: 100, stat.CritDamage: 1e12, stat.Strength: 500}})
	foe := y.Foe(30, 0)
	y.Cast(y.Me, foe, Damage(1e9))
	ct.Equal(t, "amount", y.Seen(combat.Hit)[0].Amount, 9_223_372_036_854)
	ct.Equal(t, "tally, without the overkill", y.Dealt[y.Book().Source("hero")], 1000)
}

func TestOnlyTheHeroIsImmuneToHitsAfterOne(t *testing.T) {
	y := ct.New(ct.Setup{})
	foe := y.Foe(30, 0)
	for range 50 {
		y.Cast(foe, y.Me, Each{Damage(100), overTime(1)})
		y.Cast(y.Me, foe, Damage(1))
		y.Run(1)
	}
	ct.Equal(t, "lost to hits at ticks 0, 24 and 48 and to every burn", ct.Lost(y.Me, foe), []int{350, 50})
}

func TestDeathIsCreditedAndFinal(t *testing.T) {
	y := ct.New(ct.Setup{Stats: values{stat.Regen: 600}})
	y.Cast(y.Foe(30, 0), y.Me, Each{Damage(5000), overTime(1)})
	y.Hold(combat.Input{Move: fixed.Right, Roll: true}, 10)
	ct.Equal(t, "killer", y.Book().ID(y.Hero.KilledBy), "post")
	ct.Equal(t, "kills, HP and x", []int{len(y.Seen(combat.Killed)), int(y.Me.HP), int(y.Me.Pos.X)}, []int{1, 0, 0})
}

func TestLifestealCountsOnlyHPReallyRemoved(t *testing.T) {
	for name, c := range map[string]struct {
		defender values
		hit      Effect
		healed   int64
	}{
		"a plain hit":        {values{}, Damage(100), 10},
		"after armor":        {values{stat.Armor: 50}, Damage(100), 5},
		"not the shield":     {values{stat.Shield: 70}, Damage(100), 3},
		"not the overkill":   {values{stat.MaxHP: 20}, Damage(100), 2},
		"over time too":      {values{}, overTime(100), 10},
		"fractions are kept": {values{}, Each{Damage(4), Damage(4), Damage(4), Damage(4), Damage(4)}, 2},
	} {
		y := ct.New(ct.Setup{Stats: values{stat.Lifesteal: 10}})
		y.Me.HP = 500
		y.Cast(y.Me, y.Add(ct.Post, combat.Horde, ct.Px(30, 0), c.defender), c.hit)
		ct.Equal(t, name, y.Me.HP-500, c.healed)
	}
}

func TestLifestealDoesNotDrinkTheHerosOwnBlood(t *testing.T) {
	y := ct.New(ct.Setup{Stats: values{stat.Lifesteal: 10}})
	y.Cast(y.Me, y.Me, Damage(1000))
	ct.Equal(t, "alive", y.Me.Alive(), false)
}

func TestLifestealHealsAQuarterInAnyOneSecond(t *testing.T) {
	y := ct.New(ct.Setup{Stats: values{stat.Lifesteal: 100, stat.Agility: 500}, Sword: sword})
	y.Me.HP = 1
	y.Run(40)
	y.Add(ct.Post, combat.Horde, ct.Px(30, 0), values{stat.MaxHP: 1e9})
	y.Run(60)
	ct.Equal(t, "after a second", y.Me.HP, 251)
	y.Run(1)
	ct.Equal(t, "a tick later", y.Me.HP, 501)
}

func TestInstantKillsPassEveryDefence(t *testing.T) {
	for name, kill := range map[string]Effect{"execute": Execute{}, "slay": Slay{}} {
		y := ct.New(ct.Setup{})
		foe := y.Add(ct.Post, combat.Horde, ct.Px(30, 0), values{stat.Dodge: 100, stat.Armor: 100, stat.Shield: 50})
		foe.Soul = 20
		y.Cast(y.Me, foe, Each{kill, kill})
		ct.Equal(t, name+" kills", len(y.Seen(combat.Killed)), 1)
	}
}

func TestABossIsExecutedButOnlyWoundedByOtherKills(t *testing.T) {
	y := ct.New(ct.Setup{})
	boss := y.Add(ct.Boss, combat.Horde, ct.Px(30, 0), values{stat.Armor: 50})
	for range 241 {
		y.Cast(y.Me, boss, Slay{})
		y.Run(1)
	}
	ct.Equal(t, "wounds", y.Ticks(combat.Hit), []int{0, 120, 240})
	ct.Equal(t, "lost", ct.Lost(boss), []int{150})
	y.Cast(y.Me, boss, Execute{})
	ct.Equal(t, "alive", boss.Alive(), false)
}

func TestAKillThatAnImmuneBossShrugsOffStartsNoWait(t *testing.T) {
	ward := &Status{Flags: combat.Immune}
	y := ct.New(ct.Setup{Declared: []any{ward}})
	boss := y.Add(ct.Boss, combat.Horde, ct.Px(30, 0), values{})
	y.Cast(boss, boss, Afflict{Status: ward, For: 5})
	y.Cast(y.Me, boss, Slay{})
	y.Run(6)
	y.Cast(y.Me, boss, Slay{})
	ct.Equal(t, "wounds", y.Ticks(combat.Hit), []int{6})
}
