package combat_test

import (
	"fmt"
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

func TestAWallStopsTheFastestShot(t *testing.T) {
	y := ct.New(ct.Setup{Terrain: room(combat.Wall), At: ct.Px(200, 240), Stats: values{stat.ShotSpeed: 1000}, Declared: []any{bow}})
	foe := y.Foe(280, 240)
	y.Cast(y.Me, foe, bow.Weapon.Attack)
	y.Run(10)
	ct.Equal(t, "glances, hits and shots left", []int{len(y.Seen(combat.Glanced)), len(y.Seen(combat.Hit)), len(y.Shots)}, []int{1, 0, 0})
}

func TestAShotOfAnySpeedReachesTheEdgeOfItsRange(t *testing.T) {
	for _, speed := range []float64{50, 100, 200, 490, 1000} {
		y := ct.New(ct.Setup{Bow: bow, Stats: values{stat.ShotSpeed: speed}})
		foe := y.Foe(248, 0)
		y.Run(59)
		ct.Equal(t, fmt.Sprint("lost at ", speed, "%"), ct.Lost(foe), []int{100})
	}
}

func TestADodgedShotFliesOnAndABlockedOneStops(t *testing.T) {
	for defence, want := range map[stat.Stat]int{stat.Dodge: 100, stat.Block: 0} {
		y := ct.New(ct.Setup{Bow: bow})
		var front values
		front[defence] = 100
		y.Add(ct.Post, combat.Horde, ct.Px(50, 0), front)
		behind := y.Foe(100, 0)
		y.Run(59)
		ct.Equal(t, "lost behind "+defence.String(), ct.Lost(behind), []int{want})
	}
}

func TestAReturningMissileStrikesBothWaysAndEndsAtItsCaster(t *testing.T) {
	caught := &Cue{}
	axe := &Missile{Speed: 6 * Px, Damage: 10 * Percent, Pierce: 9, Returns: true, End: Show{Cue: caught}}
	y := ct.New(ct.Setup{Declared: []any{axe}})
	near, far := y.Foe(40, 0), y.Foe(160, 0)
	y.Cast(y.Me, near, Shoot{Missile: axe})
	y.Run(60)
	ct.Equal(t, "lost", ct.Lost(near, far), []int{20, 0})
	ct.Equal(t, "shots, and where it ended", []any{len(y.Shots), y.Seen(combat.Shown)[0].Area.At}, []any{0, fixed.Vec{}})
}

func TestAHeldShotHangsAndThenFliesOn(t *testing.T) {
	dart := &combat.Missile{Speed: 4 * fixed.Px, Radius: fixed.Px, Damage: 100 * fixed.One}
	y := ct.New(ct.Setup{Declared: []any{dart}})
	c := y.CastBy(y.Foe(60, 0))
	c.Dir, c.Reach, c.Power = fixed.Right.Neg(), 60*fixed.Px, fixed.Int(10)
	y.Launch(c, dart, ct.Px(40, 0))
	y.Run(1)
	y.Shots[0].HeldUntil = 200
	y.Run(100)
	_, coming := y.IncomingShot(30)
	ct.Equal(t, "place while held", y.Shots[0].Pos, ct.Px(40, 0))
	ct.Equal(t, "a threat while held", coming, false)
	y.Run(120)
	ct.Equal(t, "damage", ct.Lost(y.Me), []int{10})
}
