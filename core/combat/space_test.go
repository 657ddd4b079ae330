package combat_test

import (
	"fmt"
	"slices"
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

func TestShapesTouchABodyByItsEdge(t *testing.T) {
	for name, c := range map[string]struct { // each faces down the screen, at bodies of radius 5
		shape   Shape
		in, out [][2]int
	}{
		"circle":   {Circle(45 * Px), [][2]int{{0, 0}, {30, -40}}, [][2]int{{31, -40}}},
		"line":     {Line(100*Px, 20*Px), [][2]int{{15, 50}, {0, 105}, {0, -5}, {13, 104}}, [][2]int{{-16, 50}, {0, 106}, {0, -6}, {14, 104}}},
		"arc":      {Arc(50*Px, 90*Degree), [][2]int{{0, 55}, {-26, 20}, {0, -4}}, [][2]int{{0, 56}, {28, 20}, {0, -6}, {0, -30}}},
		"wide arc": {Arc(50*Px, 270*Degree), [][2]int{{40, 0}, {-30, -25}}, [][2]int{{0, -30}, {10, -40}}},
		"full arc": {Arc(50*Px, 360*Degree), [][2]int{{0, -55}, {1, -30}}, [][2]int{{0, -56}}},
	} {
		area := combat.Area{Shape: c.shape, Dir: fixed.V(0, Px)}
		for _, p := range slices.Concat(c.in, c.out) {
			ct.Equal(t, fmt.Sprint(name, " touches ", p), area.Touches(ct.Px(p[0], p[1]), 5*Px), slices.Contains(c.in, p))
		}
	}
}

// room is 20 tiles square, with something standing on column 10 from row 4 to row 15.
func room(g combat.Ground) combat.Terrain {
	t := combat.NewTerrain(20, 20)
	for row := 4; row <= 15; row++ {
		t.Tiles[row*20+10] = g
	}
	return t
}

func TestObstaclesStopBodiesAndAllButClutterStopsSight(t *testing.T) {
	for ground, seen := range map[combat.Ground]bool{combat.Clutter: true, combat.Pillar: false, combat.Wall: false} {
		y := ct.New(ct.Setup{Terrain: room(ground), At: ct.Px(200, 240), Bow: bow, Stats: values{stat.Speed: 6000}})
		foe := y.Foe(320, 240)
		y.Hold(combat.Input{Move: fixed.Right, Roll: true}, 2*Second)
		ct.Near(t, "the hero's x", y.Me.Pos.X.Float(), 232, 0.1)
		ct.Equal(t, "fired and hit", []bool{len(y.Seen(combat.Fired)) > 0, foe.HP < 1000}, []bool{seen, seen})
	}
}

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

func TestABodyGlidesAlongAWall(t *testing.T) {
	y := ct.New(ct.Setup{Terrain: room(combat.Wall), At: ct.Px(232, 150)})
	y.Hold(combat.Input{Move: fixed.V(Px, Px)}, Second)
	ct.Near(t, "x", y.Me.Pos.X.Float(), 232, 0.1)
	ct.Near(t, "y", y.Me.Pos.Y.Float(), 256, 0.5)
}

func TestEnemiesOfAnySizeFindTheirWayOutOfADeadEnd(t *testing.T) {
	terrain := room(combat.Wall)
	for col := 10; col <= 14; col++ {
		terrain.Tiles[4*20+col], terrain.Tiles[15*20+col] = combat.Wall, combat.Clutter
	}
	for _, radius := range []fixed.Length{7 * Px, 10 * Px, 24 * Px} {
		for row := 130; row <= 340; row += 70 {
			walker := ct.NewKind("walker")
			walker.Radius = radius
			y := ct.New(ct.Setup{Terrain: terrain, At: ct.Px(200, 240), Declared: []any{walker}})
			foe := y.Add(walker, combat.Horde, ct.Px(280, row), values{stat.Speed: 120})
			if y.Run(8 * Second); !foe.Pos.Within(y.Me.Pos, 40*Px) {
				t.Errorf("radius %v from y %d is stuck at %v, %v", radius.Float(), row, foe.Pos.X.Float(), foe.Pos.Y.Float())
			}
		}
	}
}

func TestAHeapComesApartExceptForThePhasing(t *testing.T) {
	ball, ghost := ct.NewKind("ball"), &Status{Flags: combat.Phasing}
	ball.Weight = combat.Medium
	y := ct.New(ct.Setup{Declared: []any{ball, ghost}})
	for range 30 {
		y.Add(ball, combat.Horde, ct.Px(500, 0), values{})
	}
	y.Cast(y.Me, &y.Bodies[1], Afflict{Status: ghost, For: 10 * Second})
	y.Run(3 * Second)
	ct.Equal(t, "the phasing one", y.Bodies[1].Pos, ct.Px(500, 0))
	for i, a := range y.Bodies[2:] {
		for _, b := range y.Bodies[2:][:i] {
			if a.Pos.Within(b.Pos, 14*Px) {
				t.Errorf("bodies %d and %d still overlap", a.Self.Slot, b.Self.Slot)
			}
		}
	}
}

func TestSearchesAgreeWithBruteForce(t *testing.T) {
	giant, r := ct.NewKind("giant"), fixed.Stream(1, "searches")
	giant.Radius = 40 * Px
	for _, spread := range []fixed.Length{30 * Px, 400 * Px, 20_000 * Px} {
		y, box := ct.New(ct.Setup{Declared: []any{giant}}), fixed.Around(fixed.Vec{}, spread)
		for i := range 300 {
			y.Add([]*combat.Kind{giant, ct.Post}[min(i%20, 1)], combat.Team(min(i%7, 1)), r.In(box), values{})
		}
		y.Run(1)
		for i := range 300 {
			team, reach := combat.Team(i%2), fixed.Below(&r, spread)
			shape := []Shape{Circle(reach), Arc(reach, fixed.Below(&r, fixed.FullTurn)), Line(reach, 1+reach/3)}[i%3]
			area := combat.Area{Shape: shape, At: r.In(fixed.Around(fixed.Vec{}, 2*spread)), Dir: r.Dir()}
			var want, got []int32
			wantSq, gotSq := int64(-1), int64(-1)
			for j := range y.Bodies {
				b := &y.Bodies[j]
				if y.TeamOf(b) == team && area.Touches(b.Pos, y.KindOf(b).Radius) {
					want = append(want, b.Self.Slot)
				}
				if sq := b.Pos.Sub(area.At).LenSq(); y.TeamOf(b) == team && sq <= (reach+y.KindOf(b).Radius).Sq() && (wantSq < 0 || sq < wantSq) {
					wantSq = sq
				}
			}
			y.Each(area, team, func(b *combat.Body) { got = append(got, b.Self.Slot) })
			if b := y.Nearest(combat.Search{From: area.At, Reach: reach, Team: team}); b != nil {
				gotSq = b.Pos.Sub(area.At).LenSq()
			}
			slices.Sort(got)
			ct.Equal(t, "those in the area", got, want)
			ct.Equal(t, "the nearest one's squared distance", gotSq, wantSq)
		}
	}
}
