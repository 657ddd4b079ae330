package combat_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

func TestAFloodedTickDropsDecorAndNoDamage(t *testing.T) {
	const hits = combat.Flood
	spark, glow := Show{Cue: &Cue{Look: "spark"}}, &Status{Name: "glow"}
	y := ct.New(ct.Setup{Triggers: []Trigger{
		{On: combat.OnHit, Do: Each{spark, Hit{Damage: Percent, DOT: true}}},
		{On: combat.OnHit, Decor: true, Do: Gain(glow, Second)},
	}})
	foe := y.Add(ct.Post, combat.Horde, ct.Px(30, 0), stat.Values{stat.MaxHP: 1_000_000})
	y.Cast(y.HeroBody(), foe, Each{Times{Count: hits, Do: Damage(10)}, spark})

	// Until the flood each hit makes four events. The cast's own spark comes last, and is kept.
	ct.Equal(t, "hits, sparks and glows", []int{len(y.Seen(combat.Hit)), len(y.Seen(combat.Shown)), len(y.Seen(combat.Marked))},
		[]int{2 * hits, hits/4 + 1, hits / 4})
	ct.Equal(t, "damage", 1_000_000-foe.HP, 11*hits)
}
