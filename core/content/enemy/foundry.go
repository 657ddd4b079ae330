package enemy

import (
	"cindercrown/core/combat"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

var Cog = &Kind{
	Item: Item{ID: "enemy/cog"}, Name: "Cog", Look: "enemy_cog", Dies: "die_metal",
	Text:  "Sparks four ways at once, in a cross. Stand between the arms.",
	Stats: Stats(stat.Values{stat.MaxHP: 21, stat.Speed: 72}), Blow: 11, Growth: HordeGrowth,
	Radius: 12 * Px, XP: 1,
	Attacks: []Attack{{
		Reach: 44 * Px, If: turns(2), Lead: Second / 5, WindUp: Second * 11 / 20, Recover: Second / 3, Cooldown: Second * 9 / 5,
		Do: Each{Show{Cue: &Cue{Sound: "lightning"}}, Ring{Count: 4, Do: Strike{
			Shape: Line(60*Px, 12*Px), Cue: &Cue{Look: "foe_spark"}, Do: Damage(100).As(combat.Lightning),
		}}},
	}},
}

var Lodestone = &Kind{
	Item: Item{ID: "enemy/lodestone"}, Name: "Lodestone", Look: "enemy_lodestone", Dies: "die_metal",
	Text:  "Drags you in from afar, then stamps. If it catches you, run at once.",
	Stats: Stats(stat.Values{stat.MaxHP: 54, stat.Speed: 50}), Blow: 17, Growth: HordeGrowth,
	Radius: 14 * Px, Weight: combat.Heavy, Standoff: 110 * Px, XP: 4,
	Attacks: []Attack{{
		Reach: 160 * Px, If: turns(1), Lead: Second / 3, WindUp: Second * 9 / 10, Recover: Second * 3 / 2, Cooldown: 5 * Second, Tell: spell,
		Do: Each{
			Strike{
				Shape: Arc(180*Px, 30*Degree), Cue: &Cue{Look: "foe_tug", Sound: "lightning"},
				Do: Damage(20).As(combat.Lightning).And(Pull{}),
			},
			followUp(Second*9/10, Strike{Shape: Circle(56 * Px), Cue: &Cue{Look: "foe_rubble", Sound: "slam"}, Do: Damage(100)}),
		},
	}},
}
