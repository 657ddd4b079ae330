package effect_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

func TestInPathStopsShortOfAFoeAndForHeroAimsAtTheCaster(t *testing.T) {
	spot := Strike{Shape: Circle(Px), From: AtAim, Do: Damage(10)}
	for name, word := range map[string]Effect{
		"InPath":  InPath{Most: 5 * Tile, Do: spot},
		"ForHero": ForHero{Do: Ahead{Distance: 40 * Px, From: AtAim, Do: spot}},
	} {
		_, foes := row(word)
		ct.Equal(t, name, ct.Lost(foes...), []int{10, 0, 0})
	}
}

func TestDeployDressesEachArrivalAndReplacesTheOldest(t *testing.T) {
	kind, badge := &Kind{Item: Item{ID: "ally/post"}, Stats: stat.Plain.With(stat.Values{stat.MaxHP: 100}), Radius: Px}, &Status{}
	y, _ := row(Repeat(3, 5, Deploy(Summon{Kind: kind, For: 1000, Most: 2}, Lay(badge, 1000))))
	if n := y.Allies(kind); n != 2 {
		t.Errorf("%d stand, want 2", n)
	}
	for i := 1; i < len(y.Bodies); i++ {
		if b := &y.Bodies[i]; b.Alive() && y.TeamOf(b) == combat.Heroes && (!y.Has(b, badge) || b.LeaveAt < 1005) {
			t.Errorf("the one that leaves at %d is bare, or is the first", b.LeaveAt)
		}
	}
}
