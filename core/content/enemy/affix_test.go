package enemy_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/enemy"
	"cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// elite meets a grunt that bears an affix.
func elite(t *testing.T, name string, x int) (*ct.Yard, *combat.Body) {
	t.Helper()
	i := slices.IndexFunc(enemy.Affixes, func(a enemy.Affix) bool { return a.Name == name })
	if i < 0 {
		t.Fatalf("no affix is called %s", name)
	}
	y, b := meet(enemy.Grunt, x)
	y.Afflict(y.CastBy(b), b, enemy.Affixes[i].Status, effect.RestOfWave)
	return y, b
}

func pin(y *ct.Yard, b *combat.Body) { y.Cast(y.Me, b, effect.Lay(effect.Root, effect.RestOfWave)) }

func TestASwiftEliteIsFaster(t *testing.T) {
	y, b := elite(t, "Swift", 200)
	ct.Equal(t, "speed and a second's wind-up", []int64{y.Stat(b, stat.Speed).Whole(), int64(y.Paced(b, fixed.Second))}, []int64{104, 50})
}

func TestAWardedEliteStopsShotsHalfTheTime(t *testing.T) {
	y, b := elite(t, "Warded", 200)
	y.Run(4*fixed.Second + 1)
	stopped := 0
	for range 8 * fixed.Second {
		c := y.CastBy(y.Me)
		if y.Strike(&c, b, combat.Blow{Shot: true}) == combat.Stopped {
			stopped++
		}
		ct.Equal(t, "a sword's blow", y.Strike(&c, b, combat.Blow{}), combat.Landed)
		y.Run(1)
	}
	ct.Equal(t, "ticks warded", stopped, int(4*fixed.Second))
}

func TestAVolatileEliteWarnsAndBlowsUpAfterItsDeath(t *testing.T) {
	y, b := elite(t, "Volatile", 70)
	kill(y, b)
	ct.Equal(t, "warnings", len(y.Threats(nil)), 1)
	y.Run(fixed.Second)
	ct.Equal(t, "wounds", wounds(y), []int64{14})
}

func TestAVampiricEliteHealsByItsHits(t *testing.T) {
	y, b := elite(t, "Vampiric", 30)
	b.HP = 1
	y.Until(t, "the blow", seen(y, combat.Hit))
	ct.Equal(t, "health", b.HP, 6)
}

func TestAFrigidEliteSlowsWithinItsAura(t *testing.T) {
	for x, want := range map[int]int64{70: 112, 90: 150} {
		y, b := elite(t, "Frigid", x)
		pin(y, b)
		y.Run(fixed.Second)
		ct.Equal(t, "speed", speed(y), want)
	}
}

func TestASplittingEliteLeavesThreePlainOnes(t *testing.T) {
	y, b := elite(t, "Splitting", 200)
	kill(y, b)
	ct.Equal(t, "grunts", count(y, enemy.Grunt), 3)
	kill(y, &y.Bodies[2])
	ct.Equal(t, "grunts after another death", count(y, enemy.Grunt), 2)
}

func TestAThornedEliteAnswersOnceInThreeSeconds(t *testing.T) {
	y, b := elite(t, "Thorned", 400)
	pin(y, b)
	for range 6 * fixed.Second {
		y.Cast(y.Me, b, effect.Damage(0))
		y.Run(1)
	}
	ct.Equal(t, "thorns", len(y.Seen(combat.Fired)), 2*8)
}

func TestASummoningEliteCallsSixInAll(t *testing.T) {
	y, _ := elite(t, "Summoning", 200)
	y.Run(40 * fixed.Second)
	ct.Equal(t, "grunts", count(y, enemy.Grunt), 1+6)
}

func TestAMoltenEliteLeavesSlagBehindIt(t *testing.T) {
	y, _ := elite(t, "Molten", 400)
	y.Run(2*fixed.Second + 1)
	ct.Equal(t, "pools", len(y.Fields), 6)
}

func TestAStormyEliteStrikesWhereTheHeroStood(t *testing.T) {
	y, b := elite(t, "Stormy", 200)
	pin(y, b)
	y.Run(6*fixed.Second + 1)
	ct.Equal(t, "standing", wounds(y), []int64{8})
	y.Hold(combat.Input{Move: fixed.Right}, fixed.Second/3)
	y.Run(fixed.Second)
	ct.Equal(t, "and then walking", wounds(y), []int64{8})
}
