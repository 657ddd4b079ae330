package boss_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// meet puts a boss to the right of an unarmed hero who cannot die.
func meet(kind *combat.Kind, x int) (*ct.Yard, *combat.Body) {
	y := ct.New(ct.Setup{Stats: stat.Values{stat.MaxHP: 1e6}, Declared: []any{kind}})
	return y, y.Add(kind, combat.Horde, ct.Px(x, 0), stat.Values{})
}

func until(t *testing.T, y *ct.Yard, what string, done func() bool) {
	t.Helper()
	for start := y.Tick; !done(); y.Run(1) {
		if y.Tick > start+120*fixed.Second {
			t.Fatalf("never came: %s", what)
		}
	}
}
