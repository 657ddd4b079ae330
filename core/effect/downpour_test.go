package effect_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	. "cindercrown/core/effect"
)

func TestDownpourSharesItsMissilesAmongTheFoes(t *testing.T) {
	drop := &Missile{Speed: 12 * Px, Radius: Px, Damage: 10 * Percent}
	_, foes := row(Downpour{Missile: drop, Radius: 50 * Px, Count: 3, By: combat.AtRandom, OnEach: true})
	ct.Equal(t, "lost", ct.Lost(foes...), []int{20, 20, 20})
}
