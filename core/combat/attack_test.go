package combat_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
)

func TestATelegraphCoversExactlyWhatItsBlowStrikes(t *testing.T) {
	circle := Strike{Shape: Circle(25 * Px), From: AtAim, Do: Damage(1)}
	for name, do := range map[string]Effect{
		"an arc":    Strike{Shape: Arc(70*Px, 100*Degree), Do: Damage(1)},
		"a line":    Strike{Shape: Line(90*Px, 20*Px), Do: Damage(1)},
		"two":       Each{circle, Strike{Shape: Circle(20 * Px), Do: Damage(1)}},
		"a ring":    Ring{Count: 5, Radius: 70 * Px, Do: circle},
		"a delayed": After(20, circle),
	} {
		brute := ct.NewKind("brute", Attack{Reach: 100 * Px, WindUp: 10, Cooldown: 10 * Second, Do: do})
		y := ct.New(ct.Setup{At: ct.Px(40, 30), Declared: []any{brute}})
		y.Add(brute, combat.Horde, fixed.Vec{}, values{})
		var allies []*combat.Body
		for i := range 400 {
			allies = append(allies, y.Add(ct.Post, combat.Heroes, ct.Px(i%20*10-100, i/20*10-100), values{}))
		}
		var warned []combat.Threat
		for len(y.Seen(combat.Hit)) == 0 && y.Tick < Second {
			warned = y.Threats(nil)
			y.Run(1)
		}
		if len(warned) == 0 || warned[0].Left != 0 || len(y.Threats(nil)) != 0 {
			t.Fatalf("%s: the warning did not run out as the blow fell: %+v", name, warned)
		}
		for _, b := range allies {
			if covered := slices.ContainsFunc(warned, func(w combat.Threat) bool { return w.Touches(b.Pos, 8*Px) }); covered != (b.HP < 1000) {
				t.Errorf("%s: %v was covered: %v, but has %d HP", name, b.Pos, covered, b.HP)
			}
		}
	}
}

func TestAnAttackIsAimedAsItsWindUpStarts(t *testing.T) {
	poker := ct.NewKind("poker", Attack{Reach: 60 * Px, WindUp: 30, Recover: 10, Cooldown: 100, Do: Strike{Shape: Line(80*Px, 10*Px), Do: Damage(100)}})
	for in, want := range map[combat.Input]int{{}: 200, right: 0} {
		y := ct.New(ct.Setup{Declared: []any{poker}})
		y.Add(poker, combat.Horde, ct.Px(0, 50), values{})
		y.Hold(in, 150)
		ct.Equal(t, "lost", ct.Lost(y.Me), []int{want})
		ct.Equal(t, "first blow", y.Ticks(combat.Attacked)[0], 30)
	}
}

func TestAnAttackStartsAtExactlyItsReach(t *testing.T) {
	poker := ct.NewKind("poker", Attack{Reach: 40 * Px, Cooldown: Second, Do: Each{}})
	for x, want := range map[int][]int{48: {0, 60}, 49: nil} {
		y := ct.New(ct.Setup{Declared: []any{poker}})
		y.Add(poker, combat.Horde, ct.Px(x, 0), values{})
		y.Run(100)
		ct.Equal(t, "attacks", y.Ticks(combat.Attacked), want)
	}
}

func TestALeadingAttackAimsAheadOfAWalker(t *testing.T) {
	archer := ct.NewKind("archer", Attack{Reach: 200 * Px, Lead: 20, WindUp: 30, Cooldown: 100, Do: Each{}})
	y := ct.New(ct.Setup{Declared: []any{archer}})
	foe := y.Add(archer, combat.Horde, ct.Px(0, 150), values{})
	y.Hold(right, 1)
	ct.Equal(t, "aim", foe.Aim, y.Me.Pos.Add(ct.Px(50, 0)))
}
