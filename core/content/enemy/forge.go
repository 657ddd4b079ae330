package enemy

import (
	"cindercrown/core/combat"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

var Stoker = &Kind{
	Item: Item{ID: "enemy/stoker"}, Name: "Stoker", Look: "enemy_stoker", Dies: "die_metal",
	Text:  "Belches a long, narrow flame that sets you alight. It is safer at its side than backing off.",
	Stats: Stats(stat.Values{stat.MaxHP: 22, stat.Speed: 64}), Blow: 9, Growth: HordeGrowth,
	Radius: 12 * Px, XP: 1,
	Attacks: []Attack{{
		Reach: 54 * Px, If: turns(3), Lead: Second / 5, WindUp: Second * 3 / 5, Recover: Second / 2, Cooldown: 2 * Second,
		Do: Strike{
			Shape: Arc(72*Px, 40*Degree), Cue: &Cue{Look: "foe_flame", Sound: "fireball"},
			Do: Damage(100).As(combat.Fire).And(Fester(Burn, 24, 3*Second/2)),
		},
	}},
}

var slag = &Zone{
	Look: "foe_slag", Shape: Circle(15 * Px), Lasts: 4 * Second, Most: 48, Merges: true,
	Every: Second / 4, Pulse: Fester(Burn, 30, Second),
}

var SlagSnail = &Kind{
	Item: Item{ID: "enemy/slag-snail"}, Name: "Slag Snail", Look: "enemy_slag_snail", Dies: "die_bug",
	Text:  "Slides across your path and leaves a trail of molten slag. Do not let it fence you in.",
	Stats: Stats(stat.Values{stat.MaxHP: 46, stat.Speed: 44}), Blow: 11, Growth: HordeGrowth,
	Radius: 14 * Px, Weight: combat.Heavy, XP: 3,
	Attacks: []Attack{{
		Reach: 150 * Px, If: turns(2), Lead: Second, WindUp: Second * 7 / 10, Recover: 2 * Second, Cooldown: 5 * Second,
		Do: Each{Gain(trampling, Second*3/2), Dash{Distance: 198 * Px, Wake: &Zone{
			Shape: Circle(15 * Px), Lasts: Second * 3 / 2, Follows: true, Once: true,
			Every: Second / 6, Beat: Place{Zone: slag}, Pulse: Damage(100).As(combat.Fire),
		}}},
	}},
}

// minion holds unless the caster is an elite or a champion, which must not win the fight for the hero.
type minion struct{}

func (minion) Holds(f *combat.Fight, c combat.Cast) bool {
	return f.Breeds[c.Breed].Rank == combat.Minion
}

var Firepot = &Kind{
	Item: Item{ID: "enemy/firepot"}, Name: "Firepot", Look: "enemy_firepot", Dies: "die_ice",
	Text:  "Runs up and blows itself apart, and its own side with it. Light its fuse in a crowd, then leave. An elite one survives.",
	Stats: Stats(stat.Values{stat.MaxHP: 14, stat.Speed: 112}), Blow: 20, Growth: HordeGrowth,
	Radius: 11 * Px, Weight: combat.Light, XP: 2,
	Attacks: []Attack{{
		Reach: 40 * Px, WindUp: Second * 9 / 10, Cooldown: 2 * Second, Tell: &Cue{Sound: "fuse"},
		Do: Each{
			Strike{Shape: Circle(66 * Px), Cue: fireBlast, Do: Damage(100).As(combat.Fire)},
			Self{Do: Each{
				Strike{Shape: Circle(66 * Px), Friends: true, Others: true, Do: Hit{Damage: 250 * Percent, Type: combat.Fire, Sure: true}},
				If{When: minion{}, Do: Execute{}},
			}},
		},
	}},
}
