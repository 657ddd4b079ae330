package effect_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	. "cindercrown/core/effect"
)

func TestSpreadTakesTheNearest(t *testing.T) {
	word := Lay(&Status{Every: 20, Pulse: Spread{Reach: 90 * Px, Count: 1}, End: Damage(10)}, 30)
	y := ct.New(ct.Setup{Declared: []any{word}})
	foes := []*combat.Body{y.Foe(100, -70), y.Foe(100, 0), y.Foe(100, 40)}
	y.Run(1)
	y.Cast(y.Me, foes[1], word)
	y.Run(40)
	ct.Equal(t, "lost", ct.Lost(foes...), []int{0, 10, 10})
}

func TestNewlyHoldsOnlyAtFirst(t *testing.T) {
	_, foes := row(Lay(&Status{Every: 10, Pulse: If{When: Newly{Within: 20}, Do: Damage(10)}}, 50))
	ct.Equal(t, "lost", ct.Lost(foes...), []int{0, 20, 0})
}

func TestSowStopsAtItsLimit(t *testing.T) {
	_, foes := row(Times{Count: 5, Do: Sow{Most: 3, Zone: &Zone{Lasts: 5, End: Damage(10)}}})
	ct.Equal(t, "lost", ct.Lost(foes...), []int{0, 30, 0})
}

func TestAftermathLetsOneDeathSetOffTheNext(t *testing.T) {
	keg := &Status{Triggers: []Trigger{{On: combat.OnDeath, Do: Aftermath{Do: After(5, Strike{Shape: Circle(40 * Px), From: AtAim, Do: Slay{}})}}}}
	_, foes := row(Each{Strike{Shape: Circle(200 * Px), Do: Lay(keg, 99)}, Strike{Shape: Circle(40 * Px), Do: Slay{}}})
	ct.Equal(t, "the last is alive", foes[2].Alive(), false)
}
