package effect_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	. "cindercrown/core/effect"
)

func TestKeepLaysItsZonesOnceAndInTurn(t *testing.T) {
	near, far := &Zone{Lasts: RestOfWave, Orbit: Tile}, &Zone{Lasts: RestOfWave, Orbit: 2 * Tile}
	y := ct.New(ct.Setup{Triggers: []Trigger{Periodically(10, Keep{Count: 3, Zones: []*Zone{near, far}})}})
	y.Run(60)
	ct.Equal(t, "zones", []int{y.Laid(near), y.Laid(far)}, []int{2, 1})
}

func TestAThrottleWaitsOutItsCooldown(t *testing.T) {
	throttle := Throttle{Rest: &Status{}, Cooldown: 45, Do: Pick{Reach: 2 * Tile, Do: Damage(10)}}
	y := ct.New(ct.Setup{Triggers: []Trigger{Periodically(10, throttle)}})
	y.Foe(30, 0)
	y.Run(120)
	ct.Equal(t, "hits", y.Ticks(combat.Hit), []int{0, 50, 100})
}

func TestWhileKeepsAStatusOnlyAsLongAsItsConditionHolds(t *testing.T) {
	s := &Status{}
	y := ct.New(ct.Setup{Triggers: []Trigger{While(Unrevived{}, s)}})
	y.Run(200)
	ct.Equal(t, "while it holds", y.Has(y.Me, s), true)
	y.Hero.Revived = true
	y.Run(Second)
	ct.Equal(t, "after", y.Has(y.Me, s), false)
}

func TestARationRunsOutUntilItIsStartedAfresh(t *testing.T) {
	tally := &Status{}
	greedy := Times{Count: 5, Do: Ration{Tally: tally, Most: 2, Do: Damage(10)}}
	_, foes := row(Each{greedy, Rationed(tally, Second), greedy, Rationed(tally, Second), greedy})
	ct.Equal(t, "lost", foes[0].HP-foes[1].HP, 40)
}
