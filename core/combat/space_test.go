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

func TestRazeClearsWhatStandsInTheArenaButNotItsBounds(t *testing.T) {
	y := ct.New(ct.Setup{})
	y.Terrain = combat.NewTerrain(5, 5)
	y.Terrain.Tiles[2*5+2] = combat.Pillar
	at := combat.TileCentre(2, 2)
	if !y.Raze(at) || !y.Terrain.InSight(combat.TileCentre(0, 2), combat.TileCentre(4, 2)) {
		t.Error("the pillar still stands")
	}
	if y.Raze(at) || y.Raze(fixed.V(-fixed.Tile, 0)) {
		t.Error("it razed the floor, or the arena's edge")
	}
}
