package enemy

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

var Drowned = &Kind{
	Item: Item{ID: "enemy/drowned"}, Name: "Drowned", Look: "enemy_drowned", Dies: "die_bone",
	Text:  "Reaches through the floor for the very spot where you stand. Never stand still.",
	Stats: Stats(stat.Values{stat.MaxHP: 24, stat.Speed: 62}), Blow: 12, Growth: HordeGrowth,
	Radius: 12 * Px, XP: 1,
	Attacks: []Attack{{
		Reach: 80 * Px, If: turns(3), WindUp: Second * 13 / 20, Recover: Second / 3, Cooldown: 3 * Second,
		Do: phrase.Blast(18*Px, &Cue{Look: "foe_grasp", Sound: "enemy_swing"}, Damage(100)),
	}},
}

var knell = &Zone{
	Look: "foe_knell", Shape: Circle(130 * Px), Lasts: Second * 6 / 5, Grows: true, Pulse: Damage(100).As(combat.Void),
}

var Toller = &Kind{
	Item: Item{ID: "enemy/toller"}, Name: "Toller", Look: "enemy_toller", Dies: "die_metal",
	Text:  "Its bell shields the dead around it, and sends out a ring of sound. Outrun the ring, or roll through it.",
	Stats: Stats(stat.Values{stat.MaxHP: 52, stat.Speed: 52}), Blow: 13, Growth: HordeGrowth,
	Radius: 14 * Px, Weight: combat.Heavy, Standoff: 100 * Px, XP: 4,
	Attacks: []Attack{{
		Reach: 120 * Px, If: turns(1), WindUp: Second * 4 / 5, Recover: Second, Cooldown: 5 * Second,
		Do: Each{Ahead{Do: spill(knell)}, Self{Do: Strike{
			Shape: Circle(90 * Px), Friends: true, Others: true, Cue: &Cue{Sound: "nova"},
			Do: Each{Shield{Share: 50 * Percent}, Lay(tolled, Second)},
		}}},
	}},
}

var tolled = &Status{Name: "tolled", Look: "foe_tolled"}
