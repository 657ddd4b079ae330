package enemy_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/enemy"
	"cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// attack runs until a kind, met at a distance, has let go of its first attack, and allows it no other.
func attack(t *testing.T, kind *combat.Kind, x int) (*ct.Yard, *combat.Body) {
	t.Helper()
	y, b := meet(kind, x)
	y.Until(t, kind.ID+"'s attack", seen(y, combat.Attacked))
	b.ReadyAt = effect.RestOfWave
	return y, b
}

// only returns a kind with just one of its attacks.
func only(kind *combat.Kind, attack int) *combat.Kind {
	one := *kind
	one.ID, one.Attacks = kind.ID+"/one", kind.Attacks[attack:attack+1]
	return &one
}

// wounds lists the hits on the hero, without damage over time.
func wounds(y *ct.Yard) []int64 {
	amounts := []int64{}
	for _, e := range y.Seen(combat.Hit) {
		if e.Target == combat.TheHero && !e.DOT {
			amounts = append(amounts, e.Amount)
		}
	}
	return amounts
}

// woundsAt returns what a kind's attack on a hero at 0,0 does if the hero is elsewhere when it lands.
func woundsAt(t *testing.T, kind *combat.Kind, x int, elsewhere fixed.Vec) []int64 {
	t.Helper()
	y, b := meet(kind, x)
	y.Until(t, "the wind-up", func() bool { return b.Stance == combat.WindingUp })
	y.Me.Pos, b.ReadyAt = elsewhere, effect.RestOfWave
	y.Run(b.Until - y.Tick + kind.Attacks[b.Attack].Recover + fixed.Second/2)
	return wounds(y)
}

func count(y *ct.Yard, kind *combat.Kind) (n int) {
	for i := range y.Bodies {
		if b := &y.Bodies[i]; b.Alive() && y.KindOf(b) == kind {
			n++
		}
	}
	return n
}

func kill(y *ct.Yard, b *combat.Body) {
	y.Cast(y.Me, b, effect.Execute{})
	y.Run(1)
}

func px(l fixed.Length) float64 { return float64(l.Float()) }

func speed(y *ct.Yard) int64 { return y.HeroStat(stat.Speed).Whole() }

func TestEveryAttackCanBeWalkedOutOf(t *testing.T) {
	const reaction = fixed.Second / 5
	for _, kind := range horde {
		for i := range kind.Attacks {
			escapes := 0
			for way := range fixed.Angle(8) {
				y, b := meet(only(kind, i), 120)
				y.Until(t, kind.ID+"'s wind-up", func() bool { return b.Stance == combat.WindingUp })
				b.ReadyAt = effect.RestOfWave
				y.Run(reaction)
				if y.Hold(combat.Input{Move: (way * 45 * fixed.Degree).Dir()}, 3*fixed.Second); y.Me.HP == 1e6 {
					escapes++
				}
			}
			if escapes < 2 {
				t.Errorf("%s's attack %d is escaped in %d of 8 ways", kind.ID, i, escapes)
			}
		}
	}
}

func TestACrowdTakesTurnsToWindUp(t *testing.T) {
	y, _ := meet(enemy.Stoker, 50)
	for n := range fixed.Angle(40) {
		y.Add(enemy.Stoker, combat.Horde, (n * 9 * fixed.Degree).Dir().Times(70*fixed.Px), stat.Values{})
	}
	most := 0
	for range 5 * fixed.Second {
		y.Run(1)
		most = max(most, len(y.Threats(nil)))
	}
	ct.Equal(t, "the most telegraphs at once", most, 3)
}

func TestARatDartsBackAfterItsBite(t *testing.T) {
	y, rat := attack(t, enemy.Rat, 30)
	y.Run(fixed.Second / 3)
	ct.Equal(t, "wounds", wounds(y), []int64{9})
	ct.Near(t, "where it ends", px(rat.Pos.X), 90, 1)
}

func TestAnOozeSplitsOnceIntoThree(t *testing.T) {
	y, ooze := meet(enemy.Ooze, 200)
	kill(y, ooze)
	ct.Equal(t, "gobbets", count(y, enemy.Gobbet), 3)
	kill(y, &y.Bodies[2])
	ct.Equal(t, "left", y.Crowd(), 2)
}

func TestSporelingsLeaveOnlyAFewClouds(t *testing.T) {
	y, first := meet(enemy.Sporeling, 20)
	kill(y, first)
	for range 20 {
		kill(y, y.Add(enemy.Sporeling, combat.Horde, ct.Px(300, 0), stat.Values{}))
	}
	ct.Equal(t, "pods", len(y.Fields), 4)
	y.Run(4 * fixed.Second)
	ct.Equal(t, "four breaths of spores", 1e6-y.Me.HP, 4*2)
}

func TestAMortarcapsShellsFallInARow(t *testing.T) {
	ct.Equal(t, "backing off", woundsAt(t, enemy.Mortarcap, 200, ct.Px(-70, 0)), []int64{13})
	ct.Equal(t, "closing in", woundsAt(t, enemy.Mortarcap, 200, ct.Px(70, 0)), []int64{13})
	ct.Equal(t, "sideways", woundsAt(t, enemy.Mortarcap, 200, ct.Px(0, 45)), []int64{})
}

func TestASpiderlingSkittersAsideAndPoisons(t *testing.T) {
	y, spider := attack(t, enemy.Spiderling, 150)
	y.Run(fixed.Second / 5)
	ct.Near(t, "off the line", px(max(spider.Pos.Y, -spider.Pos.Y)), 55.4, 1)
	y, _ = attack(t, enemy.Spiderling, 30)
	ct.Equal(t, "poisoned", y.Has(y.Me, effect.Poison), true)
}

func TestAWeaversWebSlowsOnlyWhoStandsInIt(t *testing.T) {
	y, _ := attack(t, only(enemy.Weaver, 0), 160)
	y.Run(fixed.Second)
	ct.Equal(t, "speed in the web", speed(y), 82)
	y.Me.Pos = ct.Px(0, 60)
	y.Run(fixed.Second / 3)
	ct.Equal(t, "speed out of it", speed(y), 150)
}

func TestFrostlingsSlowByThreeSteps(t *testing.T) {
	y, _ := meet(enemy.Frostling, 40)
	for i, want := range []int64{135, 121, 109, 109} {
		y.Until(t, "a jab", func() bool { return len(wounds(y)) > i })
		ct.Equal(t, "speed", speed(y), want)
	}
}

func TestATuskerChargesPastAndEndsWinded(t *testing.T) {
	y, tusker := attack(t, enemy.Tusker, 150)
	y.Run(fixed.Second)
	ct.Equal(t, "wounds", wounds(y), []int64{17})
	ct.Near(t, "where it ends", px(tusker.Pos.X), -120, 8)
	y.Cast(y.Me, tusker, effect.Damage(10))
	ct.Equal(t, "health after a hit of 10", tusker.HP, 40)
}

func TestADelverPunishesBackingOffUnlessItIsStunned(t *testing.T) {
	ct.Equal(t, "backing off", woundsAt(t, enemy.Delver, 30, ct.Px(-50, 0)), []int64{11})
	ct.Equal(t, "sideways", woundsAt(t, enemy.Delver, 30, ct.Px(0, 40)), []int64{})
	y, delver := attack(t, enemy.Delver, 30)
	y.Me.Pos = ct.Px(-50, 0)
	y.Cast(y.Me, delver, effect.Lay(effect.Stun, fixed.Second))
	ct.Equal(t, "warnings once it is stunned", len(y.Threats(nil)), 0)
	y.Run(fixed.Second)
	ct.Equal(t, "only the first blow", wounds(y), []int64{11})
}

func TestAPrismStrikesItsWholeLine(t *testing.T) {
	ct.Equal(t, "far down the line", woundsAt(t, enemy.Prism, 250, ct.Px(-140, 0)), []int64{12})
	ct.Equal(t, "a step aside", woundsAt(t, enemy.Prism, 250, ct.Px(0, 18)), []int64{})
}

func TestABorerIsOutOfReachUntilItSurfacesUnderTheHero(t *testing.T) {
	y, borer := attack(t, enemy.Borer, 200)
	y.Run(1)
	y.Cast(y.Me, y.Me, effect.Strike{Shape: effect.Circle(400 * fixed.Px), Do: effect.Damage(10)})
	ct.Equal(t, "its health", borer.HP, 34)
	y.Until(t, "the eruption", seen(y, combat.Hit))
	ct.Near(t, "where it is", px(borer.Pos.Len()), 0, 5)
	ct.Equal(t, "wounds", wounds(y), []int64{15})
}

func TestAStokersFlameIsLongAndNarrow(t *testing.T) {
	ct.Equal(t, "backing off", woundsAt(t, enemy.Stoker, 40, ct.Px(-30, 0)), []int64{9})
	ct.Equal(t, "sideways", woundsAt(t, enemy.Stoker, 40, ct.Px(0, 30)), []int64{})
	y, _ := attack(t, enemy.Stoker, 40)
	ct.Equal(t, "alight", y.Has(y.Me, effect.Burn), true)
}

func TestASlagSnailLeavesATrailThatCools(t *testing.T) {
	y, snail := attack(t, enemy.SlagSnail, 120)
	y.Me.Pos = ct.Px(0, 200)
	y.Run(2 * fixed.Second)
	kill(y, snail)
	ct.Equal(t, "pools", len(y.Fields), 9)
	y.Me.Pos = ct.Px(20, 0)
	y.Run(fixed.Second / 3)
	ct.Equal(t, "alight on the trail", y.Has(y.Me, effect.Burn), true)
	y.Run(4 * fixed.Second)
	ct.Equal(t, "pools later", len(y.Fields), 0)
}

func TestAFirepotTakesItsOwnSideWithIt(t *testing.T) {
	y, _ := meet(enemy.Firepot, 40)
	near, far := y.Foe(80, 0), y.Foe(140, 0)
	y.Until(t, "the blast", seen(y, combat.Attacked))
	ct.Equal(t, "wounds", wounds(y), []int64{20})
	ct.Equal(t, "its side's", ct.Lost(near, far), []int{50, 0})
	ct.Equal(t, "pots", count(y, enemy.Firepot), 0)

	great := y.NewBreed(enemy.Firepot, combat.Horde)
	great.Rank = combat.Elite
	pot := y.Spawn(y.AddBreed(great), ct.Px(-40, 0))
	y.Run(2 * fixed.Second)
	ct.Equal(t, "an elite's blast and its health", []any{wounds(y), pot.HP}, []any{[]int64{20, 20}, int64(14)})
}

func TestACogSparksInACross(t *testing.T) {
	ct.Equal(t, "behind it", woundsAt(t, enemy.Cog, 40, ct.Px(80, 0)), []int64{11})
	ct.Equal(t, "beside it", woundsAt(t, enemy.Cog, 40, ct.Px(40, 40)), []int64{11})
	ct.Equal(t, "between the arms", woundsAt(t, enemy.Cog, 40, ct.Px(15, 25)), []int64{})
}

func TestALodestoneDragsTheHeroUnderAStampThatCanBeOutrun(t *testing.T) {
	y, stone := attack(t, enemy.Lodestone, 150)
	y.Run(fixed.Second)
	ct.Near(t, "dragged to within", px(stone.Pos.X-y.Me.Pos.X), 37, 1)
	ct.Equal(t, "standing", wounds(y), []int64{3, 17})
	y, _ = attack(t, enemy.Lodestone, 150)
	y.Run(fixed.Second / 2)
	y.Hold(combat.Input{Move: fixed.Right.Neg()}, fixed.Second)
	ct.Equal(t, "running", wounds(y), []int64{3})
}

func TestASkeletonGetsUpOnceUnlessItIsShattered(t *testing.T) {
	y, bones := meet(enemy.Skeleton, 200)
	y.Cast(y.Me, bones, effect.Damage(23))
	y.Run(fixed.Second)
	ct.Equal(t, "in a heap", []any{bones.HP, bones.Pos}, []any{int64(8), ct.Px(200, 0)})
	y.Run(2 * fixed.Second)
	ct.Equal(t, "walks again", bones.Pos.X < 150*fixed.Px, true)
	y.Cast(y.Me, bones, effect.Damage(9))
	ct.Equal(t, "alive after a second fall", bones.Alive(), false)
	for _, blow := range []combat.Effect{effect.Damage(24), effect.Execute{}} {
		y, bones = meet(enemy.Skeleton, 200)
		y.Cast(y.Me, bones, blow)
		ct.Equal(t, "alive after it is shattered", bones.Alive(), false)
	}
}

func TestABonecallerRaisesNineAndItsSkullComesBack(t *testing.T) {
	y, _ := meet(enemy.Bonecaller, 200)
	y.Run(40 * fixed.Second)
	ct.Equal(t, "skeletons", count(y, enemy.Skeleton), 9)
	y, _ = attack(t, only(enemy.Bonecaller, 1), 150)
	y.Run(4 * fixed.Second)
	ct.Equal(t, "out and back", wounds(y), []int64{11, 11})
}

func TestTheDrownedGrabsWhereTheHeroStood(t *testing.T) {
	ct.Equal(t, "standing", woundsAt(t, enemy.Drowned, 80, ct.Px(0, 0)), []int64{12})
	ct.Equal(t, "nearer", woundsAt(t, enemy.Drowned, 80, ct.Px(35, 0)), []int64{})
}

func TestATollerShieldsOthersAndItsRingStrikesOnce(t *testing.T) {
	y, toller := meet(enemy.Toller, 100)
	friend := y.Foe(160, 0)
	y.Until(t, "the bell", seen(y, combat.Attacked))
	ct.Equal(t, "shields", []int64{friend.Shield, toller.Shield}, []int64{500, 0})
	y.Run(fixed.Second / 2)
	ct.Equal(t, "before the ring arrives", wounds(y), []int64{})
	y.Run(fixed.Second)
	ct.Equal(t, "after", wounds(y), []int64{13})
}

func TestAShadeFadesAtItsFirstWoundOnly(t *testing.T) {
	y, shade := meet(enemy.Shade, 300)
	for i, want := range []int64{15, 15, 15, 14, 13, 12} {
		y.Run(fixed.Second * 2 / 5)
		y.Cast(y.Me, y.Me, effect.Strike{Shape: effect.Circle(400 * fixed.Px), Do: effect.Damage(1)})
		if shade.HP != want {
			t.Errorf("after sweep %d it has %d HP, want %d", i, shade.HP, want)
		}
	}
}

func TestAStalkerStepsOutBehindAndTurnsToReap(t *testing.T) {
	y, stalker := attack(t, enemy.Stalker, 150)
	ct.Equal(t, "where it is", stalker.Pos, ct.Px(-44, 0))
	y.Run(fixed.Second)
	ct.Equal(t, "wounds", wounds(y), []int64{16})
}

func TestAGazersOrbFollows(t *testing.T) {
	y, _ := attack(t, enemy.Gazer, 180)
	y.Me.Pos = ct.Px(20, 80)
	y.Run(3 * fixed.Second)
	ct.Equal(t, "wounds", wounds(y), []int64{12})
}

func TestAnImpVaultsItsFellows(t *testing.T) {
	y, imp := meet(enemy.Imp, 85)
	y.Foe(45, 0)
	y.Until(t, "the landing", seen(y, combat.Hit))
	ct.Near(t, "where it lands", px(imp.Pos.Len()), 0, 5)
	ct.Equal(t, "wounds", wounds(y), []int64{11})
}

func TestAHellhoundLungesThreeTimes(t *testing.T) {
	y, _ := attack(t, enemy.Hellhound, 80)
	y.Run(4 * fixed.Second)
	ct.Equal(t, "wounds", wounds(y), []int64{11, 11, 11})
}

func TestABruteSplitsTheFloorInThreeRows(t *testing.T) {
	y, _ := attack(t, enemy.Brute, 130)
	ct.Equal(t, "eruptions", len(y.Threats(nil)), 12)
	ct.Equal(t, "in a side row", woundsAt(t, enemy.Brute, 130, ct.Px(48, 98)), []int64{17})
	ct.Equal(t, "between rows", woundsAt(t, enemy.Brute, 130, ct.Px(14, 54)), []int64{})
}

func TestAZealotsShieldCoversOnlyItsFront(t *testing.T) {
	y, zealot := attack(t, enemy.Zealot, 50)
	y.Cast(y.Me, zealot, effect.Damage(5))
	ct.Equal(t, "from the front", zealot.HP, 20)
	y.Me.Pos = ct.Px(50, 40)
	y.Cast(y.Me, zealot, effect.Damage(5))
	ct.Equal(t, "from the side", zealot.HP, 15)
}

func TestAnOphansLightsSpareWhoIsInsideTheirRing(t *testing.T) {
	ct.Equal(t, "on the ring", woundsAt(t, enemy.Ophan, 60, ct.Px(30, 52)), []int64{12})
	y, ophan := meet(enemy.Ophan, 30)
	ophan.Stride = 0
	y.Run(5 * fixed.Second)
	ct.Equal(t, "inside it", []any{len(y.Seen(combat.Attacked)), wounds(y)}, []any{1, []int64{}})
}

func TestASeraphHealsOnItsGroundAndItsPillarFollows(t *testing.T) {
	y, _ := attack(t, only(enemy.Seraph, 0), 200)
	on, off := y.Foe(110, 0), y.Foe(110, 100)
	on.HP, off.HP = 100, 100
	y.Run(5 * fixed.Second)
	ct.Equal(t, "health", []int64{on.HP, off.HP}, []int64{900, 100})
	y, _ = attack(t, only(enemy.Seraph, 1), 180)
	y.Me.Pos = ct.Px(30, 80)
	y.Run(2 * fixed.Second)
	ct.Equal(t, "wounds", wounds(y), []int64{13})
}

func TestAMawHealsByBitingAndDiesIntoARift(t *testing.T) {
	y, maw := meet(enemy.Maw, 30)
	maw.HP = 1
	y.Until(t, "the bite", seen(y, combat.Attacked))
	ct.Equal(t, "health", maw.HP, 22)
	kill(y, maw)
	ct.Equal(t, "warnings", len(y.Threats(nil)), 5)
	y.Run(fixed.Second + 1)
	ct.Equal(t, "shots", len(y.Seen(combat.Fired)), 5)
}
