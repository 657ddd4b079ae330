package enemy

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

var (
	puff       = &Cue{Look: "foe_puff", Sound: "enemy_swing"}
	sporeCloud = &Zone{
		Look: "foe_spores", Shape: Circle(24 * Px), Lasts: 2 * Second, Most: 12,
		Every: Second / 2, Pulse: Hit{Damage: 20 * Percent, Type: combat.Poison, DOT: true},
	}
	sporePod = &Zone{Look: "foe_pod", Lasts: Second * 4 / 5, End: spill(sporeCloud)}
)

var Sporeling = &Kind{
	Item: Item{ID: "enemy/sporeling", Triggers: onDeath(Sow{Zone: sporePod, Most: 4})},
	Name: "Sporeling", Look: "enemy_sporeling", Dies: "die_plant",
	Text:  "Puffs spores all round itself, and may leave a cloud of them where it dies. Let the air clear before you take its gem.",
	Stats: Stats(stat.Values{stat.MaxHP: 19, stat.Speed: 68}), Blow: 11, Growth: HordeGrowth,
	Radius: 11 * Px, XP: 1,
	Attacks: []Attack{{
		Reach: 28 * Px, If: turns(5), WindUp: Second / 2, Recover: Second / 3, Cooldown: Second * 7 / 5,
		Do: Strike{Shape: Circle(36 * Px), Do: Damage(100).As(combat.Poison), Cue: puff},
	}},
}

var shellBurst = phrase.Blast(32*Px, &Cue{Look: "foe_puff", Sound: "explosion"}, Damage(100).As(combat.Poison))

var Mortarcap = &Kind{
	Item: Item{ID: "enemy/mortarcap"}, Name: "Mortarcap", Look: "enemy_mortarcap", Dies: "die_plant",
	Text:  "Walks three shells across you from far off, each beyond the last. Go sideways, not back.",
	Stats: Stats(stat.Values{stat.MaxHP: 28, stat.Speed: 42}), Blow: 13, Growth: HordeGrowth,
	Radius: 13 * Px, Standoff: 200 * Px, XP: 3,
	Attacks: []Attack{{
		Reach: 260 * Px, If: turns(1), Lead: Second / 2, WindUp: Second / 2, Recover: Second, Cooldown: 5 * Second, Tell: spell,
		Do: Each{
			Ahead{From: AtAim, Distance: -60 * Px, Do: phrase.Lob("foe_shell", Second*4/5, shellBurst)},
			phrase.Lob("foe_shell", Second*11/10, shellBurst),
			Ahead{From: AtAim, Distance: 60 * Px, Do: phrase.Lob("foe_shell", Second*7/5, shellBurst)},
		},
	}},
}
