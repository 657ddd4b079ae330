package enemy

import (
	"cindercrown/core/combat"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

var numb = &Status{Name: "numb", Look: "chill", MaxStacks: 3, Mods: []stat.Mod{stat.Times(stat.Speed, 90)}}

var Frostling = &Kind{
	Item: Item{ID: "enemy/frostling"}, Name: "Frostling", Look: "enemy_frostling", Dies: "die_ice",
	Text:  "Each jab of its icicle slows you a little more. Break away before the third.",
	Stats: Stats(stat.Values{stat.MaxHP: 20, stat.Speed: 72}), Blow: 10, Growth: HordeGrowth,
	Radius: 12 * Px, XP: 1,
	Attacks: []Attack{{
		Reach: 42 * Px, If: turns(5), Lead: Second / 4, WindUp: Second * 9 / 20, Recover: Second / 3, Cooldown: Second * 6 / 5,
		Do: Strike{Shape: Line(54*Px, 20*Px), Cue: jab, Do: Damage(100).As(combat.Frost).And(Lay(numb, 2*Second))},
	}},
}

var winded = &Status{Name: "winded", Look: "exposed", Mods: []stat.Mod{stat.Plus(stat.Taken, 100)}}

var Tusker = &Kind{
	Item: Item{ID: "enemy/tusker"}, Name: "Tusker", Look: "enemy_tusker",
	Text:  "Paws the ground, then charges far past you. Step aside: it ends winded, and takes double damage.",
	Stats: Stats(stat.Values{stat.MaxHP: 60, stat.Speed: 58}), Blow: 17, Growth: HordeGrowth,
	Radius: 15 * Px, Weight: combat.Heavy, XP: 4,
	Attacks: []Attack{{
		Reach: 190 * Px, If: turns(2), Lead: Second / 3, WindUp: Second * 9 / 10, Recover: Second * 5 / 2, Cooldown: 5 * Second, Tell: rush,
		Do: Each{
			Gain(trampling, Second*3/4),
			Dash{Distance: 270 * Px, Wake: Wake(17*Px, Second*3/4, Damage(100).And(Push{Distance: 48 * Px}), Gain(winded, Second*7/4))},
		},
	}},
}
