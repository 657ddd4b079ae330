package combat_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

func TestAStatusPulsesWithItsStacksUntilItEnds(t *testing.T) {
	poison := &Status{MaxStacks: 3, Every: 30, Pulse: overTime(10)}
	y := ct.New(ct.Setup{Declared: []any{poison}})
	foe := y.Foe(30, 0)
	for range 5 {
		y.Cast(y.Me, foe, Afflict{Status: poison, For: 60})
	}
	y.Run(40)
	y.Cast(y.Me, foe, Each{Afflict{Status: poison, For: 60}, Afflict{Status: poison, For: 1}})
	y.Run(200)
	ct.Equal(t, "pulses", y.Ticks(combat.Hit), []int{30, 60, 90})
	ct.Equal(t, "lost", ct.Lost(foe), []int{90})
	ct.Equal(t, "still borne", y.Has(foe, poison), false)
}

func TestStatusesAddThenMultiplyThenCapInAnyOrder(t *testing.T) {
	up := &Status{Mods: []stat.Mod{stat.Plus(stat.Armor, 50)}}
	down := &Status{Mods: []stat.Mod{stat.Plus(stat.Armor, -10)}}
	half := &Status{Mods: []stat.Mod{stat.Times(stat.Armor, 50)}}
	for _, c := range []struct {
		order []*Status
		want  int64
	}{{[]*Status{up, down, half}, 60}, {[]*Status{half, down, up}, 60}, {[]*Status{down, up}, 100}, {[]*Status{up, down}, 100}} {
		y := ct.New(ct.Setup{Stats: values{stat.Armor: 80}, Declared: []any{c.order}})
		for _, s := range c.order {
			y.Cast(y.Me, y.Me, Afflict{Status: s, For: 10})
		}
		ct.Equal(t, "armor", y.HeroStat(stat.Armor), fixed.Int(c.want))
		y.Run(11)
		ct.Equal(t, "armor afterwards", y.HeroStat(stat.Armor), fixed.Int(80))
	}
}

func TestAttackerAndDefenderEachUseTheirOwnStatuses(t *testing.T) {
	weak := &Status{Mods: []stat.Mod{stat.Plus(stat.Suppression, 40)}}
	plated := &Status{Mods: []stat.Mod{stat.Plus(stat.Armor, 50)}}
	y := ct.New(ct.Setup{Declared: []any{weak, plated}})
	foe := y.Foe(30, 0)
	y.Cast(y.Me, foe, Each{Afflict{Status: weak, For: 10}, Self{Do: Afflict{Status: plated, For: 10}}})
	y.Cast(foe, y.Me, Damage(100))
	ct.Equal(t, "lost", ct.Lost(y.Me), []int{30})
}

func TestHPNeverOutlastsTheStatusThatRaisedItsMaximum(t *testing.T) {
	giant := &Status{Mods: []stat.Mod{stat.Plus(stat.MaxHP, 500)}}
	y := ct.New(ct.Setup{Declared: []any{giant}})
	y.Cast(y.Me, y.Me, Each{Afflict{Status: giant, For: 10}, Mend{Share: 100 * Percent}})
	ct.Equal(t, "HP", y.Me.HP, 1500)
	y.Run(11)
	ct.Equal(t, "HP afterwards", y.Me.HP, 1000)
}

func TestFlagsRuleAnEnemysWalkAndAttack(t *testing.T) {
	biter := ct.NewKind("biter", Attack{Reach: 200 * Px, Cooldown: Second, Do: Each{}})
	for flags, want := range map[combat.Flags]struct{ attacks, x int }{
		0: {1, 72}, combat.Stunned: {0, 100}, combat.Rooted: {1, 100}, combat.Feared: {0, 130},
	} {
		s := &Status{Flags: flags}
		y := ct.New(ct.Setup{Declared: []any{s, biter}})
		foe := y.Add(biter, combat.Horde, ct.Px(100, 0), values{stat.Speed: 60})
		y.Cast(y.Me, foe, Afflict{Status: s, For: 30})
		y.Run(30)
		ct.Equal(t, "attacks", len(y.Seen(combat.Attacked)), want.attacks)
		ct.Near(t, "x", foe.Pos.X.Float(), float64(want.x), 0.5)
	}
}

func TestFlagsRuleTheHerosWalkRollAndAttack(t *testing.T) {
	for flags, want := range map[combat.Flags]int{combat.Stunned: 0, combat.Rooted: 1} {
		s := &Status{Flags: flags}
		y := ct.New(ct.Setup{Sword: sword, Declared: []any{s}})
		y.Cast(y.Foe(0, 30), y.Me, Afflict{Status: s, For: 30})
		y.Hold(combat.Input{Move: fixed.Right, Roll: true}, 30)
		ct.Equal(t, "attacks, stamina and x", []int{len(y.Seen(combat.Attacked)), int(y.Hero.Stamina), int(y.Me.Pos.X)}, []int{want, 3, 0})
	}
}

func TestAStunBreaksAWindUp(t *testing.T) {
	stun := &Status{Flags: combat.Stunned}
	slow := ct.NewKind("slow", Attack{Reach: 40 * Px, WindUp: 30, Cooldown: 10 * Second, Do: Strike{Shape: Circle(40 * Px), Do: Damage(100)}})
	y := ct.New(ct.Setup{Declared: []any{stun, slow}})
	foe := y.Add(slow, combat.Horde, ct.Px(30, 0), values{})
	y.Run(10)
	y.Cast(y.Me, foe, Afflict{Status: stun, For: 2})
	ct.Equal(t, "threats", len(y.Threats(nil)), 0)
	y.Run(Second)
	ct.Equal(t, "lost", ct.Lost(y.Me), []int{0})
}

func TestOnlyHardControlIsShortenedOnABoss(t *testing.T) {
	for flags, want := range map[combat.Flags]fixed.Ticks{0: 120, combat.Stunned: 30, combat.Rooted: 30, combat.Feared: 30} {
		s := &Status{Flags: flags}
		y := ct.New(ct.Setup{Declared: []any{s}})
		boss := y.Add(ct.Boss, combat.Horde, ct.Px(30, 0), values{})
		y.Cast(y.Me, boss, Afflict{Status: s, For: 120})
		ct.Equal(t, "it lasts", y.MarkOf(boss, s).Until, want)
	}
}

func TestTheImmuneTakeNoHarmFromFoes(t *testing.T) {
	ward, curse := &Status{Flags: combat.Immune}, &Status{}
	y := ct.New(ct.Setup{Declared: []any{ward, curse}})
	foe := y.Foe(30, 0)
	y.Cast(foe, foe, Afflict{Status: ward, For: 10})
	y.Cast(y.Me, foe, Each{Damage(1), overTime(1), Execute{}, Afflict{Status: curse, For: 10}})
	ct.Equal(t, "events besides the ward", len(y.Log)-1, 0)
}

func TestAReusedSlotInheritsNothing(t *testing.T) {
	poison := &Status{Every: 1, Pulse: overTime(1)}
	later := After(5, Damage(1))
	y := ct.New(ct.Setup{Declared: []any{poison, later}})
	first := y.Foe(30, 0)
	handle := first.Self
	y.Cast(y.Me, first, Each{Afflict{Status: poison, For: 600}, later, Execute{}})
	y.Run(1)
	second := y.Foe(30, 0)
	y.Run(10)
	ct.Equal(t, "slot", second.Self.Slot, handle.Slot)
	ct.Equal(t, "the old handle names somebody", y.Body(handle) != nil, false)
	ct.Equal(t, "lost", ct.Lost(second), []int{0})
}

func TestAHostileStatusStaysHostileOnAConvert(t *testing.T) {
	brand := &Status{Name: "brand", Triggers: []Trigger{{On: combat.OnHurt, Do: Hit{Damage: 7 * Percent, DOT: true}}}}
	y := ct.New(ct.Setup{Declared: []any{brand, Convert}})
	convert, foe := y.Foe(30, 0), y.Foe(60, 0)
	y.Cast(y.Me, convert, Each{Lay(brand, Second), Lay(Convert, Second)})
	y.Cast(foe, convert, Damage(100))
	ct.Equal(t, "lost by the bearer and by its attacker", ct.Lost(convert, foe), []int{107, 0})
}
