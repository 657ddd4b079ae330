package enemy

import (
	"cindercrown/core/combat"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

var Rat = &Kind{
	Item: Item{ID: "enemy/rat"}, Name: "Cellar Rat", Look: "enemy_rat", Dies: "die_bug",
	Text:  "Nips, then darts back out of your sword's reach. Arrows serve better.",
	Stats: Stats(stat.Values{stat.MaxHP: 15, stat.Speed: 90}), Blow: 9, Growth: HordeGrowth,
	Radius: 10 * Px, Weight: combat.Light, XP: 1,
	Attacks: []Attack{{
		Reach: 30 * Px, Lead: Second / 5, WindUp: Second * 2 / 5, Recover: Second / 2, Cooldown: Second * 3 / 2,
		Do: Each{
			Strike{Shape: Arc(38*Px, 100*Degree), Do: Damage(100), Cue: claw},
			hop{Distance: 60 * Px, Turn: 180 * Degree, For: Second / 4},
		},
	}},
}

var splat = &Cue{Look: "foe_splat", Sound: "enemy_swing"}

var Ooze = &Kind{
	Item: Item{ID: "enemy/ooze", Triggers: onDeath(Ring{Count: 3, Radius: 16 * Px, Do: Summon{Kind: Gobbet}})},
	Name: "Ooze", Look: "enemy_ooze", Dies: "die_plant",
	Text:  "Slops over all that is near it, and splits into three quick gobbets when it dies. Kill it far off.",
	Stats: Stats(stat.Values{stat.MaxHP: 40, stat.Speed: 52}), Blow: 13, Growth: HordeGrowth,
	Radius: 14 * Px, Weight: combat.Heavy, XP: 2,
	Attacks: []Attack{{
		Reach: 40 * Px, WindUp: Second * 7 / 10, Recover: Second / 2, Cooldown: 2 * Second,
		Do: Strike{Shape: Circle(50 * Px), Do: Damage(100), Cue: splat},
	}},
}

// Gobbet is in no cast: it only comes out of an [Ooze].
var Gobbet = &Kind{
	Item: Item{ID: "enemy/gobbet"}, Name: "Gobbet", Look: "enemy_gobbet", Dies: "die_plant",
	Text:  "A third of an ooze, and twice as quick. It splits no further.",
	Stats: Stats(stat.Values{stat.MaxHP: 7, stat.Speed: 104}), Blow: 5, Growth: HordeGrowth,
	Radius: 8 * Px, Weight: combat.Light, XP: 1,
	Attacks: []Attack{{
		Reach: 20 * Px, WindUp: Second * 2 / 5, Recover: Second / 2, Cooldown: Second * 3 / 2,
		Do: Strike{Shape: Circle(26 * Px), Do: Damage(100), Cue: splat},
	}},
}
