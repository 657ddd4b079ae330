package combat_test

import (
	"fmt"
	"math"
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

var (
	bow = &Item{ID: "bow", Weapon: &combat.Weapon{
		Slot: combat.Ranged, Damage: 100, Interval: Second,
		Attack: Shoot{Missile: &Missile{Speed: 10 * Px, Radius: 3 * Px, Damage: 100 * Percent}},
	}}
	sword = &Item{ID: "sword", Weapon: &combat.Weapon{
		Slot: combat.Melee, Damage: 100, Interval: Second, Reach: 48 * Px, Attack: Swing{Do: Damage(100)},
	}}
	right = combat.Input{Move: fixed.Right}
	roll  = combat.Input{Roll: true}
	tough = values{stat.MaxHP: 1e9}
)

func TestNoAttackIsLostOrGainedAtAnySpeed(t *testing.T) {
	for _, c := range []struct {
		stats   values
		ticks   fixed.Ticks
		attacks int
	}{
		{values{}, 600, 10},
		{values{}, 601, 11},
		{values{stat.Agility: 250}, 502, 15},
		{values{stat.Agility: 500}, 600, 2000},
		{values{stat.Agility: 900}, 600, 2000},
		{values{stat.AttackSpeed: 50}, 120, 1},
		{values{stat.AttackSpeed: 115}, 1200, 23},
		{values{stat.Agility: 500, stat.AttackSpeed: 150, stat.SwordSpeed: 130}, 60, 390},
	} {
		y := ct.New(ct.Setup{Stats: c.stats, Sword: sword})
		y.Add(ct.Post, combat.Horde, ct.Px(30, 0), tough)
		y.Run(c.ticks)
		ct.Equal(t, fmt.Sprint("hits in ", c.ticks, " ticks"), len(y.Seen(combat.Hit)), c.attacks)
	}
}

func TestEveryArrowLandsAt200Times(t *testing.T) {
	y := ct.New(ct.Setup{Stats: values{stat.Agility: 500}, Bow: bow})
	foe := y.Add(ct.Post, combat.Horde, ct.Px(100, 0), tough)
	y.Run(60)
	y.Loadout.Weapons[combat.Ranged] = nil
	y.Equip(y.Loadout)
	y.Run(30)
	ct.Equal(t, "lost", 1e9-foe.HP, 20_000)
}

func TestAttacksInOneTickMoveOnFromTheDead(t *testing.T) {
	y := ct.New(ct.Setup{Stats: values{stat.Agility: 500}, Sword: sword})
	for i := range 6 {
		y.Add(ct.Post, combat.Horde, ct.Px(20+i, 0), values{stat.MaxHP: 100})
	}
	y.Run(1)
	ct.Equal(t, "kills", len(y.Seen(combat.Killed)), 4)
}

func TestAWeaponWaitsReadyAndSavesNothingUp(t *testing.T) {
	y := ct.New(ct.Setup{Sword: sword})
	y.Foe(57, 0)
	y.Run(200)
	y.Foe(0, 56)
	y.Run(100)
	ct.Equal(t, "swings", y.Ticks(combat.Attacked), []int{200, 260})
}

func TestEachWeaponHasItsOwnClockAndTheNearestTarget(t *testing.T) {
	y := ct.New(ct.Setup{Stats: values{stat.SwordSpeed: 200}, Bow: bow, Sword: sword})
	far, near := y.Foe(0, 45), y.Foe(-40, 0)
	y.Run(120)
	ct.Equal(t, "attacks", y.Ticks(combat.Attacked), []int{0, 0, 30, 60, 60, 90})
	ct.Equal(t, "lost", ct.Lost(near, far), []int{600, 0})
}

func TestGradesScaleAWeaponsHit(t *testing.T) {
	graded := *sword
	graded.Weapon = new(*sword.Weapon)
	graded.Weapon.Grades = stat.Grades{STR: stat.GradeS}
	y := ct.New(ct.Setup{Stats: values{stat.STR: 60}, Sword: &graded})
	foe := y.Foe(30, 0)
	y.Run(1)
	ct.Equal(t, "lost", ct.Lost(foe), []int{355})
}

func TestTheStickSetsThePaceUpToTheHerosSpeed(t *testing.T) {
	for stick, want := range map[fixed.Vec]float64{
		fixed.Right: 150, fixed.V(0, Px/2): 75, fixed.V(Px, Px): 150, fixed.V(math.MinInt32, math.MinInt32): 150,
	} {
		y := ct.New(ct.Setup{})
		y.Hold(combat.Input{Move: stick}, Second)
		ct.Near(t, fmt.Sprint("a second at ", stick), y.Me.Pos.Len().Float(), want, 0.1)
	}
}

func TestARollPassesThroughBodiesBeyondAllHarm(t *testing.T) {
	stun := &Status{Flags: combat.Stunned}
	y := ct.New(ct.Setup{Declared: []any{stun}})
	y.Loadout.Class.Weight = combat.Heavy
	y.Equip(y.Loadout)
	foe := y.Foe(30, 0)
	for range combat.RollTime - 1 {
		y.Hold(roll, 1)
		y.Cast(foe, y.Me, Each{Damage(1), overTime(1), Slay{}, Afflict{Status: stun, For: Second}})
	}
	ct.Equal(t, "lost, stamina and statuses", []int{ct.Lost(y.Me)[0], int(y.Hero.Stamina), int(y.Me.Mark)}, []int{0, 2, 0})
	ct.Equal(t, "passed the foe", y.Me.Pos.X > foe.Pos.X+16*Px, true)
	y.Run(1)
	y.Cast(foe, y.Me, Damage(1))
	ct.Equal(t, "lost after the roll", ct.Lost(y.Me), []int{1})
}

func TestStaminaReturnsAfterThreeSecondsAtHalfASecondAPoint(t *testing.T) {
	y := ct.New(ct.Setup{})
	y.Hold(roll, 2*Second)
	rolls := y.Ticks(combat.Rolled)
	if len(rolls) != 3 {
		t.Fatalf("rolled at %v, want three rolls", rolls)
	}
	var back []int
	for range 10 * Second {
		had := y.Hero.Stamina
		if y.Run(1); y.Hero.Stamina > had {
			back = append(back, int(y.Tick)-1-rolls[2])
		}
	}
	ct.Equal(t, "ticks after the last roll", back, []int{210, 240, 270})
}

func TestAShieldRechargesOnlyAfterAvoidingDamage(t *testing.T) {
	y := ct.New(ct.Setup{Stats: values{stat.Shield: 50}})
	foe := y.Foe(30, 0)
	for range 10 {
		y.Cast(foe, y.Me, Damage(10))
		y.Run(Second)
	}
	ct.Equal(t, "under attack", [2]int64{y.Me.Shield, y.Me.HP}, [2]int64{0, 950})
	y.Run(20 * Second)
	ct.Equal(t, "left alone", [2]int64{y.Me.Shield, y.Me.HP}, [2]int64{50, 950})
}

func TestHealthAndStaminaFollowTheirMaximums(t *testing.T) {
	y := ct.New(ct.Setup{})
	y.Me.HP = 400
	for _, c := range []struct{ maxHP, stamina, hp float64 }{{1100, 5, 500}, {600, 4, 500}, {300, 1, 300}} {
		y.Loadout.Base = y.Loadout.Base.With(values{stat.MaxHP: c.maxHP, stat.Stamina: c.stamina})
		y.Equip(y.Loadout)
		ct.Equal(t, "HP and stamina", []float64{float64(y.Me.HP), float64(y.Hero.Stamina)}, []float64{c.hp, c.stamina})
	}
}

func TestAHitThatPlatingStopsWholeDoesNotDelayTheShield(t *testing.T) {
	for blow, shield := range map[int64]int64{10: 1, 11: 0} {
		y := ct.New(ct.Setup{Stats: stat.Values{stat.Shield: 120, stat.Plating: 10}})
		y.Me.Shield = 0
		c := y.CastBy(y.Spawn(y.BreedOf(ct.Post, combat.Horde), ct.Px(100, 0)))
		y.Strike(&c, y.Me, combat.Blow{Amount: fixed.Int(blow)})
		y.Step(combat.Input{})
		ct.Equal(t, "shield a tick later", y.Me.Shield, shield)
	}
}
