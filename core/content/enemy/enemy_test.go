package enemy_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/boss"
	"cindercrown/core/content/enemy"
	"cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

var horde = slices.DeleteFunc(slices.Clone(enemy.All), func(k *combat.Kind) bool { return k == enemy.Dummy })

// meet is [ct.Meet] with all that a test may lay on an enemy.
func meet(kind *combat.Kind, x int) (*ct.Yard, *combat.Body) {
	return ct.Meet(kind, x, enemy.Affixes, effect.Shared)
}

func seen(y *ct.Yard, t combat.EventType) func() bool {
	return func() bool { return len(y.Seen(t)) > 0 }
}

func TestEveryKindWarnsBeforeItHurts(t *testing.T) {
	for _, kind := range horde {
		for i, a := range kind.Attacks {
			if a.WindUp < fixed.Second*2/5 {
				t.Errorf("%s's attack %d winds up for %d ticks", kind.ID, i, a.WindUp)
			}
		}
		y, _ := meet(kind, 300)
		warned := 0
		y.Until(t, kind.ID+"'s hit", func() bool {
			if slices.ContainsFunc(y.Threats(nil), func(w combat.Threat) bool { return w.Touches(y.Me.Pos, 8*fixed.Px) }) {
				warned++
			}
			return y.Me.HP < 1e6
		})
		if warned < 15 {
			t.Errorf("%s warned for %d ticks", kind.ID, warned)
		}
	}
}

func TestEveryKindScalesWithTheWave(t *testing.T) {
	y := ct.New(ct.Setup{Declared: []any{enemy.All, boss.All}})
	for _, kind := range slices.Concat(enemy.All, boss.All) {
		var last combat.Breed
		for _, c := range []struct{ wave, dodge, armor int64 }{{1, 0, 0}, {10, 9, 18}, {60, 50, 50}} {
			y.Wave = int(c.wave)
			b := y.NewBreed(kind, combat.Horde)
			ct.Equal(t, kind.ID+"'s dodge and armor", []int64{b.Base[stat.Dodge].Whole(), b.Base[stat.Armor].Whole()}, []int64{c.dodge, c.armor})
			if kind != enemy.Dummy && (b.Blow <= last.Blow || b.Base[stat.MaxHP] <= last.Base[stat.MaxHP]) {
				t.Errorf("%s is no harder on wave %d", kind.ID, c.wave)
			}
			if kind.Boss || kind != enemy.Dummy && c.wave == 60 {
				ct.Equal(t, kind.ID+" has accuracy and piercing", min(b.Base[stat.Accuracy], b.Base[stat.Piercing]) > 0, true)
			}
			last = b
		}
	}
}

func TestAGruntWalksUpAndClubs(t *testing.T) {
	y, _ := meet(enemy.Grunt, 200)
	y.Until(t, "the blow", seen(y, combat.Hit))
	ct.Equal(t, "damage", y.Seen(combat.Hit)[0].Amount, enemy.Grunt.Blow)
}

func TestARunnerLeapsAndStrikesOnce(t *testing.T) {
	y, runner := meet(enemy.Runner, 200)
	y.Until(t, "the leap", seen(y, combat.Attacked))
	ct.Equal(t, "faster than its run", runner.Was.X-runner.Pos.X > 2*runner.Stride, true)
	y.Run(enemy.Runner.Attacks[0].Recover)
	ct.Equal(t, "hits", len(y.Seen(combat.Hit)), 1)
}

func TestAnArcherBacksAwayAndShoots(t *testing.T) {
	y, archer := meet(enemy.Archer, 40)
	y.Run(10 * fixed.Second)
	ct.Equal(t, "kept away and hit", archer.Pos.X > enemy.Archer.Standoff/2 && seen(y, combat.Fired)() && seen(y, combat.Hit)(), true)
}

func TestAShieldBearerBlocksUntilItsBashExposesIt(t *testing.T) {
	y, bearer := meet(enemy.ShieldBearer, 30)
	poke := func() int {
		y.Log = nil
		for range 1000 {
			y.Cast(y.Me, bearer, effect.Damage(0))
		}
		return len(y.Seen(combat.Blocked))
	}
	ct.Odds(t, "blocks", poke(), 1000, 65)
	y.Until(t, "the bash", seen(y, combat.Attacked))
	ct.Equal(t, "blocks after the bash", poke(), 0)
	y.Run(fixed.Second / 2)
	ct.Equal(t, "the hero is thrown back", y.Me.Pos.X < -fixed.Tile, true)
}

func TestAShamanHealsAndHastensOrcsBetweenHexes(t *testing.T) {
	y, _ := meet(enemy.Shaman, 180)
	orc := y.Add(ct.Post, combat.Horde, ct.Px(200, 30), stat.Values{stat.Speed: 1})
	orc.HP, y.Me.HP = 1, 1000
	y.Until(t, "the chant", seen(y, combat.Healed))
	ct.Equal(t, "only the orc is healed and hastened", orc.HP > 1 && y.Stat(orc, stat.Speed) > fixed.One && y.Me.HP <= 1000, true)
	y.Until(t, "the hex", seen(y, combat.Hit))
	ct.Equal(t, "damage type", y.Seen(combat.Hit)[0].Damage, combat.Void)
}

func TestABombOutlivesItsBomberAndLeavesTheGroundBurning(t *testing.T) {
	y, bomber := meet(enemy.Bomber, 140)
	y.Until(t, "the throw", seen(y, combat.Attacked))
	y.Cast(y.Me, bomber, effect.Execute{})
	y.Log = nil
	y.Run(10 * fixed.Second)
	hits := y.Seen(combat.Hit)
	if len(hits) < 2 || hits[0].DOT || hits[0].Damage != combat.Fire || !hits[1].DOT || y.Me.Mark != 0 {
		t.Errorf("want a blast and then a burn that ends, got %+v", hits)
	}
}

func TestAShotStaysInItsTelegraphedLane(t *testing.T) {
	y, _ := meet(enemy.Archer, 200)
	y.Until(t, "a warning", func() bool { return len(y.Threats(nil)) > 0 })
	lane := y.Threats(nil)[0]
	y.Me.Pos = ct.Px(0, 100)
	y.Until(t, "a shot", func() bool { return len(y.Shots) > 0 })
	for ; len(y.Shots) > 0; y.Run(1) {
		if at := y.Shots[0].Pos; !lane.Touches(at, 0) {
			t.Fatalf("the shot at %v has left %v", at, lane.Area)
		}
	}
}
