package enemy

import (
	"cindercrown/core/combat"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

var (
	cracked   = &Status{Name: "cracked"}
	collapsed = &Status{Name: "collapsed", Look: "foe_collapsed", Flags: combat.Stunned | combat.Aloof | combat.Phasing}
)

// glancing holds for a lethal blow that had less than half the victim's full health to spare. An
// instant kill has none to spare, and is never glancing.
type glancing struct{}

func (glancing) Holds(f *combat.Fight, c combat.Cast) bool {
	b := f.Living(c.Caster)
	return b != nil && c.Amount > 0 && c.Amount.Whole() < f.MaxHP(b)/2
}

var Skeleton = &Kind{
	Item: Item{ID: "enemy/skeleton", Triggers: []Trigger{{
		On: combat.OnLethal, If: And{glancing{}, Not{Condition: CasterHas{Status: cracked}}},
		Do: Self{Do: Each{Mend{Share: 50 * Percent}, Lay(cracked, RestOfWave), Lay(collapsed, 2*Second)}},
	}}},
	Name: "Skeleton", Look: "enemy_skeleton", Dies: "die_bone",
	Text:  "Falls in a heap and gets up once more, unless a heavy blow shatters it. Mind the bones behind you.",
	Stats: Stats(stat.Values{stat.MaxHP: 16, stat.Speed: 72}), Blow: 12, Growth: HordeGrowth,
	Radius: 12 * Px, XP: 1,
	Attacks: []Attack{{
		Reach: 38 * Px, Lead: Second / 5, WindUp: Second * 9 / 20, Recover: Second / 3, Cooldown: Second * 6 / 5,
		Do: Strike{Shape: Arc(44*Px, 110*Degree), Do: Damage(100), Cue: club},
	}},
}

var Bonecaller = &Kind{
	Item: Item{ID: "enemy/bonecaller"}, Name: "Bonecaller", Look: "enemy_bonecaller", Dies: "die_bone",
	Text:  "Raises three skeletons, three times over, and throws a skull that comes back. Hunt it down early.",
	Stats: Stats(stat.Values{stat.MaxHP: 42, stat.Speed: 50}), Blow: 11, Growth: HordeGrowth,
	Radius: 12 * Px, Standoff: 190 * Px, XP: 4,
	Attacks: []Attack{{
		Reach: 280 * Px, If: canCall, WindUp: Second, Recover: Second / 2, Cooldown: 3 * Second,
		Do: call(3, Summon{Kind: Skeleton}),
	}, {
		Reach: 230 * Px, Lead: Second / 2, WindUp: Second * 3 / 5, Recover: Second / 2, Cooldown: 7 * Second / 2,
		Do: Shoot{
			Missile: &Missile{Look: "foe_skull", Speed: 3 * Px, Radius: 6 * Px, Damage: 100 * Percent, Type: combat.Void, Pierce: stat.Endless, Returns: true},
			Cue:     spell,
		},
	}},
}
