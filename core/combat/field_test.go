package combat_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	. "cindercrown/core/effect"
)

func TestAZonePulsesOnFoesInsideAndThenEnds(t *testing.T) {
	pool := &Zone{Shape: Circle(30 * Px), Lasts: 60, Every: 20, Pulse: Damage(10), End: Show{Cue: &Cue{}}}
	y := ct.New(ct.Setup{Declared: []any{pool}})
	in, out, ally := y.Foe(100, 0), y.Foe(139, 0), y.Add(ct.Post, combat.Heroes, ct.Px(80, 0), values{})
	y.Cast(y.Me, in, Place{Zone: pool, From: AtAim})
	y.Run(100)
	ct.Equal(t, "pulses", y.Ticks(combat.Hit), []int{0, 20, 40})
	ct.Equal(t, "end", y.Ticks(combat.Shown), []int{60})
	ct.Equal(t, "lost", ct.Lost(in, out, ally), []int{30, 0, 0})
}

func TestAZoneThatFollowsEndsWithItsCaster(t *testing.T) {
	aura := &Zone{Shape: Circle(20 * Px), Lasts: 600, Follows: true, Every: 1, Pulse: Damage(1), Once: true}
	y := ct.New(ct.Setup{Declared: []any{aura}})
	foe := y.Foe(100, 20)
	y.Cast(y.Me, y.Me, Place{Zone: aura})
	y.Hold(right, Second)
	ct.Equal(t, "lost", ct.Lost(foe), []int{1})
	y.Cast(foe, y.Me, Execute{})
	y.Run(1)
	ct.Equal(t, "zones", len(y.Fields), 0)
}

func TestAZoneThatStrikesOnceDoesSoInACrowdToo(t *testing.T) {
	dash := NewDash(200*Px, 20, 30*Px, Damage(1))
	y := ct.New(ct.Setup{Declared: []any{dash}})
	var crowd []*combat.Body
	for i := range 60 {
		crowd = append(crowd, y.Foe(3*i, i%20))
	}
	y.Cast(y.Me, y.Me, dash)
	y.Run(30)
	ct.Equal(t, "lost", ct.Lost(crowd...), slices.Repeat([]int{1}, 60))
}

func TestZonesMoveOrbitSeekGrowAndSpring(t *testing.T) {
	hit, blade := Damage(10), Circle(5*Px)
	for name, c := range map[string]struct {
		zone Zone
		lost []int // by foes at 60,0, at 0,60 and at 120,0
	}{
		"moving":     {Zone{Shape: blade, Lasts: 40, Speed: 2 * Px, Once: true, Pulse: hit}, []int{10, 0, 0}},
		"orbiting":   {Zone{Shape: blade, Lasts: 30, Spin: 5 * Degree, Orbit: 60 * Px, Once: true, Pulse: hit}, []int{10, 10, 0}},
		"seeking":    {Zone{Shape: blade, Lasts: 99, Speed: 4 * Px, Seeks: 30 * Degree, Once: true, Pulse: hit}, []int{10, 10, 10}},
		"growing":    {Zone{Shape: Circle(100 * Px), Lasts: 30, Grows: true, Pulse: hit}, []int{10, 10, 0}},
		"forgetting": {Zone{Shape: Circle(60 * Px), Lasts: 90, Every: 7, Once: true, Forgets: 30, Pulse: hit}, []int{30, 30, 0}},
		"a trap":     {Zone{Shape: blade, Lasts: 600, Speed: 2 * Px, Trap: true, End: Strike{Shape: Circle(Tile), From: AtAim, Do: hit}}, []int{10, 0, 0}},
	} {
		y := ct.New(ct.Setup{Declared: []any{&c.zone}})
		foes := []*combat.Body{y.Foe(60, 0), y.Foe(0, 60), y.Foe(120, 0)}
		y.Cast(y.Me, foes[0], Place{Zone: &c.zone})
		y.Run(100)
		ct.Equal(t, name, ct.Lost(foes...), c.lost)
		ct.Equal(t, name+", zones left", len(y.Fields), 0)
	}
}

func TestAGrowingZoneStrikesEachOfACrowdOnceAsItsFrontPasses(t *testing.T) {
	wave := &Zone{Shape: Circle(600 * Px), Lasts: 30, Grows: true, Pulse: Damage(10)}
	y := ct.New(ct.Setup{Declared: []any{wave}})
	var want []int
	for i := range 20 {
		y.Foe(40+20*i, 0)
		want = append(want, i+1)
	}
	y.Cast(y.Me, y.Me, Place{Zone: wave})
	y.Run(40)
	ct.Equal(t, "hits", y.Ticks(combat.Hit), want)
}

func TestZonesAreBoundedByMergingOrByNumber(t *testing.T) {
	pool, mine := &Zone{Shape: Circle(40 * Px), Lasts: 100, Merges: true}, &Zone{Lasts: 100, Most: 2}
	y := ct.New(ct.Setup{Declared: []any{pool, mine}})
	for _, x := range []int{100, 110, 200} {
		y.Cast(y.Me, y.Foe(x, 0), Each{Place{Zone: pool, From: AtAim}, Place{Zone: mine, From: AtAim}})
		y.Run(10)
	}
	var left [][2]int
	for _, field := range y.Fields {
		left = append(left, [2]int{int(field.Cast.At.X / Px), int(field.Until)})
	}
	ct.Equal(t, "places and ends", left, [][2]int{{100, 110}, {110, 110}, {200, 120}, {200, 120}})
	y.Cast(y.Me, y.Me, Lift{Zone: mine})
	ct.Equal(t, "pools and mines after a lift", []int{y.Laid(pool), y.Laid(mine)}, []int{2, 0})
}

func TestARepeatKeepsItsCountHoweverLateInATickItBegins(t *testing.T) {
	for _, times := range []int{1, 3} {
		windUp := &Status{End: Repeat(times, 10, Damage(10))}
		y := ct.New(ct.Setup{Declared: []any{windUp}})
		foe := y.Foe(30, 0)
		y.Cast(y.Me, foe, Lay(windUp, 5))
		y.Run(60)
		ct.Equal(t, "lost", ct.Lost(foe), []int{10 * times})
	}
}
