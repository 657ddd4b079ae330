package boss_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/boss"
	"cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

func TestEachOfTheWarlordsAttacksDoesItsJob(t *testing.T) {
	hurt := func(y *ct.Yard) bool { return y.Me.HP < 1e6 }
	for i, c := range []struct {
		name string
		x    int
		done func(y *ct.Yard, lord *combat.Body) bool
	}{
		{"cleave", 60, func(y *ct.Yard, _ *combat.Body) bool { return hurt(y) && y.Me.Pos.X < -fixed.Tile }},
		{"charge", 200, func(y *ct.Yard, lord *combat.Body) bool { return hurt(y) && lord.Pos.X < 50*fixed.Px }},
		{"axes", 200, func(y *ct.Yard, _ *combat.Body) bool { return hurt(y) && len(y.Seen(combat.Fired)) >= 3 }},
		{"war cry", 200, func(y *ct.Yard, _ *combat.Body) bool { return y.Crowd() >= 3 }},
		{"slam", 150, func(y *ct.Yard, _ *combat.Body) bool { return hurt(y) && len(y.Seen(combat.Shown)) > 3 }},
	} {
		kind := *boss.Warlord
		kind.Attacks = []combat.Attack{kind.Attacks[i]}
		kind.Attacks[0].If, kind.Attacks[0].Cooldown = nil, 600*fixed.Second
		y := ct.New(ct.Setup{Stats: stat.Values{stat.MaxHP: 1e6}, Declared: []any{&kind}})
		lord := y.Add(&kind, combat.Horde, ct.Px(c.x, 0), stat.Values{})
		y.Run(3 * fixed.Second)
		ct.Equal(t, c.name, c.done(y, lord), true)
	}
	ct.Equal(t, "attacks", len(boss.Warlord.Attacks), 5)
}

func TestTheWarlordIsFasterAndSlamsOnlyBelowHalfHealth(t *testing.T) {
	const slam = 4
	y, lord := meet(boss.Warlord, 100)
	calm := lord.Stride
	lord.HP = (lord.HP + 1) / 2
	y.Cast(y.Me, lord, effect.Damage(0))
	for range 60 * fixed.Second {
		if y.Run(1); lord.Attack == slam || lord.Stride != calm {
			t.Fatal("he is enraged at half health")
		}
	}
	y.Log = nil
	y.Cast(y.Me, lord, effect.Each{effect.Damage(1), effect.Damage(1)})
	ct.Equal(t, "enraged once, and faster", len(y.Seen(combat.Marked)) == 1 && lord.Stride > calm, true)
	until(t, y, "the slam", func() bool { return lord.Attack == slam })
}
