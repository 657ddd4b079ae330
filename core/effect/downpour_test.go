package effect_test

import (
	"testing"

	"cindercrown/core/combat"
	. "cindercrown/core/effect"
)

func TestDownpourSharesItsMissilesAmongTheFoes(t *testing.T) {
	drop := &Missile{Speed: 12 * Px, Radius: Px, Damage: 10 * Percent}
	_, want := row(Damage(20))
	_, foes := row(Downpour{Missile: drop, Radius: 50 * Px, Count: 3, By: combat.AtRandom, OnEach: true})
	for i, foe := range foes {
		if foe.HP != want[1].HP {
			t.Errorf("foe %d has %d HP, want %d", i, foe.HP, want[1].HP)
		}
	}
}
