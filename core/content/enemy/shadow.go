package enemy

import (
	"cindercrown/core/combat"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

var (
	glimpsed = &Status{Name: "glimpsed"}
	faded    = &Status{Name: "faded", Look: "foe_faded", Flags: combat.Aloof | combat.Phasing | combat.NoMelee}
)

var Shade = &Kind{
	Item: Item{ID: "enemy/shade", Triggers: []Trigger{{
		On: combat.OnHurt, If: Not{Condition: CasterHas{Status: glimpsed}},
		Do: Each{Gain(glimpsed, RestOfWave), Gain(faded, Second)},
	}}},
	Name: "Shade", Look: "enemy_shade", Dies: "die_shade",
	Text:  "Its first wound makes it fade for a second, and it drifts closer untouched. Kill it in one blow, or give ground.",
	Stats: Stats(stat.Values{stat.MaxHP: 16, stat.Speed: 78}), Blow: 12, Growth: HordeGrowth,
	Radius: 11 * Px, Weight: combat.Light, XP: 1,
	Attacks: []Attack{{
		Reach: 34 * Px, Lead: Second / 5, WindUp: Second * 9 / 20, Recover: Second / 3, Cooldown: Second * 6 / 5,
		Do: Strike{Shape: Arc(42*Px, 120*Degree), Do: Damage(100).As(combat.Void), Cue: claw},
	}},
}

var Stalker = &Kind{
	Item: Item{ID: "enemy/stalker"}, Name: "Stalker", Look: "enemy_stalker", Dies: "die_shade",
	Text:  "Vanishes, steps out behind you and reaps. When it goes, do not run the way that you were backing.",
	Stats: Stats(stat.Values{stat.MaxHP: 28, stat.Speed: 66}), Blow: 16, Growth: HordeGrowth,
	Radius: 12 * Px, Standoff: 130 * Px, XP: 3,
	Attacks: []Attack{{
		Reach: 200 * Px, If: turns(1), Lead: Second / 2, WindUp: Second / 2, Recover: Second * 3 / 2, Cooldown: 4 * Second,
		Do: Each{
			Blink{Past: 44 * Px, Cue: &Cue{Look: "foe_blink", Sound: "enemy_spell"}},
			Sighted{Reach: 200 * Px, Do: followUp(Second*3/5, Strike{Shape: Arc(64*Px, 140*Degree), Cue: claw, Do: Damage(100).As(combat.Void)})},
		},
	}},
}

var Gazer = &Kind{
	Item: Item{ID: "enemy/gazer"}, Name: "Gazer", Look: "enemy_gazer", Dies: "die_shade",
	Text:  "Weeps a slow orb that follows you for three seconds. Outrun it, or lead it into a pillar.",
	Stats: Stats(stat.Values{stat.MaxHP: 26, stat.Speed: 52}), Blow: 12, Growth: HordeGrowth,
	Radius: 12 * Px, Standoff: 180 * Px, XP: 3,
	Attacks: []Attack{{
		Reach: 230 * Px, If: turns(1), WindUp: Second * 7 / 10, Recover: Second / 2, Cooldown: 9 * Second / 2,
		Do: Shoot{
			Missile: &Missile{Look: "foe_orb", Speed: 7 * Px / 4, Radius: 6 * Px, Damage: 100 * Percent, Type: combat.Void, Homing: 80, Lasts: 3 * Second},
			Cue:     spell,
		},
	}},
}
