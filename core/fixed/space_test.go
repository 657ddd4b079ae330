package fixed

import (
	"math"
	"testing"
)

func TestLengthsAreExactAndBounded(t *testing.T) {
	for name, c := range map[string]struct{ got, want Length }{
		"a tile":                 {Tile, 24 * 4096},
		"pixels":                 {Pixels(Of(1.5)), 6144},
		"too many pixels":        {Pixels(MaxNum), Far},
		"too few pixels":         {Pixels(-MaxNum), -Far},
		"150 px a second":        {PerTick(Int(150)), 10240},
		"a length":               {V(3*Px, -4*Px).Len(), 5 * Px},
		"across the whole world": {V(Far, 0).Sub(V(-Far, 0)).Len(), 819_200_000},
		"along":                  {V(3*Px, 4*Px).Along(V(0, Px)), 4 * Px},
		"clockwise is positive":  {V(3*Px, 4*Px).Beside(Right), 4 * Px},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %d, want %d", name, c.got, c.want)
		}
	}
}

func TestVectorsScaleAndClamp(t *testing.T) {
	box := Around(V(10, 10), 5)
	for name, c := range map[string]struct{ got, want Vec }{
		"no direction is right": {Vec{}.Dir(), V(4096, 0)},
		"times":                 {V(0, -Px).Times(7), V(0, -7)},
		"too long":              {V(30, 40).AtMost(25), V(15, 20)},
		"short enough":          {V(30, 40).AtMost(50), V(30, 40)},
		"clamped":               {box.Clamp(V(0, 99)), V(5, 15)},
		"centre":                {box.Centre(), V(10, 10)},
		"a quarter turn":        {V(100, 0).Turned(90 * Degree), V(0, 100)},
		"a quarter turn back":   {V(100, 0).Turned(-90 * Degree), V(0, -100)},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
}

func TestEdgesAreIncluded(t *testing.T) {
	if box := Around(Vec{}, 5); !box.Holds(V(5, -5)) || box.Holds(V(6, 0)) {
		t.Error("a box must hold its edge and no more")
	}
	if !V(3, 4).Within(Vec{}, 5) || V(3, 5).Within(Vec{}, 5) {
		t.Error("a reach must hold its edge and no more")
	}
}

func TestADirectionIsOnePixelLongFromAnyVector(t *testing.T) {
	for _, v := range []Vec{V(1, 1), V(-2, 3), V(40, -9), V(Px, Px), V(2*Far, -2*Far)} {
		if got := v.Dir().Len(); got < 4093 || got > 4097 {
			t.Errorf("the direction of %v is %d long, want 4096", v, got)
		}
	}
}

func TestEveryAngleHasTheNearestSineAndCosine(t *testing.T) {
	for a := -FullTurn; a <= 2*FullTurn; a++ {
		sin, cos := math.Sincos(float64(a) / 16 * math.Pi / 180)
		if dir := a.Dir(); math.Abs(float64(dir.X)-4096*cos) > 0.501 || math.Abs(float64(dir.Y)-4096*sin) > 0.501 {
			t.Fatalf("angle %d points to %v, want %.1f, %.1f", a, dir, 4096*cos, 4096*sin)
		}
	}
}

func TestTurningTakesTheShortWayAndStopsAtTheGoal(t *testing.T) {
	for goal, want := range map[Angle]float64{5: 5, -5: -5, 60: 10, -60: -10, 179: 10, -179: -10, 180: 10} {
		v := Right.Towards((goal * Degree).Dir(), 10*Degree)
		if got := math.Atan2(float64(v.Y), float64(v.X)) * 180 / math.Pi; math.Abs(got-want) > 0.05 {
			t.Errorf("towards %d° turned by %.2f°, want %v°", goal, got, want)
		}
	}
}
