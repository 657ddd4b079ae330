package enemy

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

var shatter = &Cue{Look: "foe_shards", Sound: "enemy_swing"}

var Delver = &Kind{
	Item: Item{ID: "enemy/delver"}, Name: "Delver", Look: "enemy_delver",
	Text:  "Its pick strikes at your feet, and crystal bursts up just behind you. Do not back straight off.",
	Stats: Stats(stat.Values{stat.MaxHP: 21, stat.Speed: 68}), Blow: 11, Growth: HordeGrowth,
	Radius: 12 * Px, XP: 1,
	Attacks: []Attack{{
		Reach: 36 * Px, If: turns(3), WindUp: Second * 9 / 20, Recover: Second * 3 / 5, Cooldown: Second * 9 / 5,
		Do: Each{
			Ahead{Distance: 28 * Px, Do: phrase.Blast(20*Px, shatter, Damage(100))},
			followUp(Second*9/20, Ahead{Distance: 76 * Px, Do: phrase.Blast(24*Px, shatter, Damage(100))}),
		},
	}},
}

var Prism = &Kind{
	Item: Item{ID: "enemy/prism"}, Name: "Prism", Look: "enemy_prism", Dies: "die_ice",
	Text:  "Takes long aim from far away, then its ray strikes the whole line at once, through any wall.",
	Stats: Stats(stat.Values{stat.MaxHP: 18, stat.Speed: 46}), Blow: 12, Growth: HordeGrowth,
	Radius: 12 * Px, Standoff: 220 * Px, XP: 3,
	Attacks: []Attack{{
		Reach: 290 * Px, If: turns(3), Lead: Second * 4 / 5, WindUp: Second * 6 / 5, Recover: Second, Cooldown: 5 * Second, Tell: spell,
		Do: Strike{Shape: Line(400*Px, 14*Px), Cue: &Cue{Look: "foe_ray", Sound: "beam"}, Do: Damage(100).As(combat.Lightning)},
	}},
}

const burrowTime = Second * 6 / 5

var burrowed = &Status{Name: "burrowed", Look: "foe_burrowed", Flags: combat.Aloof | combat.Phasing}

var Borer = &Kind{
	Item: Item{ID: "enemy/borer"}, Name: "Borer", Look: "enemy_borer", Dies: "die_bug",
	Text:  "Tunnels out of all harm's way and bursts up under you. Watch the mound, and strike when it surfaces.",
	Stats: Stats(stat.Values{stat.MaxHP: 34, stat.Speed: 48}), Blow: 15, Growth: HordeGrowth,
	Radius: 12 * Px, XP: 3,
	Attacks: []Attack{{
		Reach: 230 * Px, If: turns(1), Lead: Second, WindUp: Second * 2 / 5, Recover: burrowTime + Second*3/2, Cooldown: 9 * Second / 2,
		Do: Each{Gain(burrowed, burrowTime), phrase.Lob("foe_mound", burrowTime, ifAble{Each{
			Blink{}, phrase.Blast(38*Px, &Cue{Look: "foe_rubble", Sound: "slam"}, Damage(100)),
		}})},
	}},
}
