package boss_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/boss"
	"cindercrown/core/content/boss/bosstest"
	"cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

var greatBosses = []*combat.Kind{
	boss.Death, boss.UmbralTwin, boss.PrimalDeath, boss.GateHound, boss.AshTyrant, boss.WheelOfEyes, boss.DawnEmpress, boss.AbyssWarden,
}

func TestEachGreatBossHasFourWarnedAttacksAndANewOneInEveryPhase(t *testing.T) {
	for i, phases := range []int{3, 2, 3, 2, 3, 2, 3, 2} {
		kind, opens, known, warned := greatBosses[i], map[int]bool{}, map[int]bool{}, 0
		for _, m := range bosstest.Moves(kind) {
			if !known[m.Attack] {
				known[m.Attack], opens[m.Phase] = true, true
				if o := endure(m, m.Distances[0]); o.warnedAt != never && o.hitAt != never {
					warned++
				}
			}
		}
		ct.Equal(t, kind.ID+"'s phases with a new attack", len(opens), phases)
		ct.Equal(t, kind.ID+" has four warned attacks", warned >= 4, true)
	}
}

func TestEachGreatBossFallsToASwordAloneAndToABowAlone(t *testing.T) {
	const perSecond = 50
	arrow := effect.Shoot{Missile: &effect.Missile{Speed: 10 * fixed.Px, Radius: 3 * fixed.Px, Damage: 100 * fixed.One}}
	for _, w := range []*combat.Weapon{
		{Slot: combat.Melee, Damage: perSecond / 2, Interval: fixed.Second / 2, Reach: 48 * fixed.Px, Attack: effect.Swing{Do: effect.Damage(100)}},
		{Slot: combat.Ranged, Damage: perSecond / 2, Interval: fixed.Second / 2, Attack: arrow},
	} {
		for _, kind := range greatBosses {
			room := combat.NewTerrain(50, 50)
			setup := ct.Setup{Stats: stat.Values{stat.MaxHP: ct.Lavish}, Terrain: room, At: room.Bounds().Centre(), Declared: []any{kind}}
			near := 60 * fixed.Px
			if item := (&combat.Item{ID: "weapon", Weapon: w}); w.Slot == combat.Melee {
				setup.Sword = item
			} else {
				setup.Bow, near = item, 200*fixed.Px
			}
			y := ct.New(setup)
			b := y.Add(kind, combat.Horde, setup.At.Add(ct.Px(250, 0)), stat.Values{})
			// Half as long again as if every blow landed on the boss.
			for limit := fixed.Ticks(b.HP) * fixed.Second / perSecond * 3 / 2; b.Alive(); {
				if y.Tick > limit || b.Flags&(combat.Immune|combat.Aloof) != 0 {
					t.Fatalf("%s has %d HP and flags %b after %d ticks of a %s weapon", kind.ID, b.HP, b.Flags, y.Tick, w.Slot)
				}
				var in combat.Input
				if !y.Me.Pos.Within(b.Pos, near) {
					in.Move = b.Pos.Sub(y.Me.Pos).Dir()
				}
				y.Step(in)
			}
		}
	}
}

func TestAGreatBossUsesEveryAttackAndKeepsItsThingsFew(t *testing.T) {
	for _, kind := range greatBosses {
		y, b := ct.Meet(kind, 200)
		used := map[int32]bool{}
		for phase := range len(boss.Phases(kind)) + 1 {
			beginPhases(y, b, phase)
			for range 90 * fixed.Second {
				in := combat.Input{Move: b.Pos.Sub(y.Me.Pos).Dir()} // he closes in for five seconds, and backs off for three
				if y.Tick%(8*fixed.Second) >= 5*fixed.Second {
					in.Move = in.Move.Turned(150 * fixed.Degree)
				}
				if y.Step(in); b.Stance == combat.WindingUp {
					used[b.Attack] = true
				}
				if y.Crowd() > 7 || len(y.Fields) > 40 || len(y.Shots) > 40 {
					t.Fatalf("%s has %d bodies, %d zones and %d shots", kind.ID, y.Crowd(), len(y.Fields), len(y.Shots))
				}
			}
		}
		ct.Equal(t, kind.ID+"'s attacks used", len(used), len(kind.Attacks))
		ct.Equal(t, kind.ID+"'s allocations in 20 s", testing.AllocsPerRun(3, func() {
			for range 20 * fixed.Second {
				y.Step(combat.Input{})
			}
		}), 0)
	}
}
