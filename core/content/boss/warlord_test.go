package boss_test

import (
	"fmt"
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/boss"
	"cindercrown/core/content/enemy"
	"cindercrown/core/effect"
	"cindercrown/core/fixed"
)

const warlordCleaves, warlordCharges, warlordThrows, warlordCalls, warlordSlams = 0, 1, 2, 3, 4

func TestEachOfTheWarlordsAttacksDoesItsJob(t *testing.T) {
	type outcome struct{ Lost, Thrown, Axes, Grunts int }
	for _, c := range []struct {
		attack, x int
		want      outcome
	}{
		{warlordCleaves, 60, outcome{Lost: 17, Thrown: 58}},
		{warlordCharges, 200, outcome{Lost: 17, Thrown: 64}},
		{warlordThrows, 200, outcome{Lost: 11, Axes: 5}},
		{warlordCalls, 400, outcome{Grunts: 6}},
		{warlordSlams, 150, outcome{Lost: 11}},
	} {
		y, _ := provoked(boss.Warlord, c.attack, c.x)
		y.Run(3 * fixed.Second)
		thrown := (y.Me.Pos.Len() + fixed.Px/2) / fixed.Px
		got := outcome{int(ct.Lavish - y.Me.HP), int(thrown), len(y.Seen(combat.Fired)), len(bodiesOf(y, enemy.Grunt))}
		ct.Equal(t, fmt.Sprint("attack ", c.attack), got, c.want)
	}
}

func TestTheWarlordIsFasterAndSlamsOnlyBelowHalfHealth(t *testing.T) {
	y, lord := ct.Meet(boss.Warlord, 100)
	calm := lord.Stride
	lord.HP = (lord.HP + 1) / 2
	y.Cast(y.Me, lord, effect.Damage(0))
	for range 60 * fixed.Second {
		if y.Run(1); lord.Attack == warlordSlams || lord.Stride != calm {
			t.Fatal("he is enraged at half health")
		}
	}
	y.Log = nil
	y.Cast(y.Me, lord, effect.Each{effect.Damage(1), effect.Damage(1)})
	ct.Equal(t, "enraged once, and faster", len(y.Seen(combat.Marked)) == 1 && lord.Stride > calm, true)
	y.Until(t, "the slam", func() bool { return lord.Attack == warlordSlams })
}
