package effect_test

import (
	"testing"

	ct "cindercrown/core/combat/combattest"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
)

func TestAWallStopsBodiesAndShotsUntilItFalls(t *testing.T) {
	for name, wall := range map[string]Effect{
		"line":   Ahead{Distance: 60 * Px, Do: Ahead{Distance: 2 * Tile, Turn: -90 * Degree, From: AtAim, Do: Ahead{Turn: 180 * Degree, From: AtAim, Do: Place{From: AtAim, Zone: Wall("", Line(4*Tile, Tile), 60)}}}},
		"circle": Place{Zone: Wall("", Circle(72*Px), 60)},
	} {
		shoot := Shoot{Missile: &Missile{Speed: 12 * Px, Radius: 2 * Px, Damage: 10 * Percent}, Range: 9 * Tile}
		y := ct.New(ct.Setup{Declared: []any{wall, shoot}})
		foe, home, full := y.Foe(120, 0), y.Me.Pos, y.Me.HP
		y.Run(1)
		y.Cast(y.Me, foe, wall)
		y.Cast(foe, y.Me, shoot)
		y.Propel(foe, fixed.V(-2*Px, 0), 80)
		y.Run(55)
		ct.Equal(t, name+": held off", foe.Pos.Within(home, 72*Px), false)
		ct.Equal(t, name+": health", y.Me.HP, full)
		y.Run(25)
		ct.Equal(t, name+": let in", foe.Pos.Within(home, 60*Px), true)
	}
}
