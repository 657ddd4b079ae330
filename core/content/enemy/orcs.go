package enemy

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

var Grunt = &Kind{
	Item: Item{ID: "enemy/grunt"}, Name: "Grunt", Look: "enemy_grunt",
	Text:  "Slow and stupid, and never alone. Do not let them close the ring.",
	Stats: Stats(stat.Values{stat.MaxHP: 20, stat.Speed: 72}), Blow: 12, Growth: HordeGrowth,
	Radius: 12 * Px, XP: 1,
	Attacks: []Attack{{
		Reach: 36 * Px, Lead: Second / 5, WindUp: Second * 9 / 20, Recover: Second / 3, Cooldown: Second * 6 / 5,
		Do: Strike{Shape: Arc(42*Px, 130*Degree), Do: Damage(100), Cue: club},
	}},
}

var Runner = &Kind{
	Item: Item{ID: "enemy/runner"}, Name: "Runner", Look: "enemy_runner",
	Text:  "Nearly as fast as you. It crouches, then leaps at where you are going: turn aside.",
	Stats: Stats(stat.Values{stat.MaxHP: 12, stat.Speed: 124}), Blow: 6, Growth: HordeGrowth,
	Radius: 10 * Px, Weight: combat.Light, XP: 1,
	Attacks: []Attack{{
		Reach: 84 * Px, Lead: Second * 3 / 5, WindUp: Second / 2, Recover: Second * 3 / 4, Cooldown: 2 * Second,
		Do: Each{Show{Cue: &Cue{Sound: "enemy_swing"}}, NewDash(124*Px, Second*3/10, 13*Px, Damage(100))},
	}},
}

var Archer = &Kind{
	Item: Item{ID: "enemy/archer"}, Name: "Archer", Look: "enemy_archer",
	Text:  "Keeps its distance and shoots ahead of you. Walls and pillars stop its arrows.",
	Stats: Stats(stat.Values{stat.MaxHP: 20, stat.Speed: 56}), Blow: 9, Growth: HordeGrowth,
	Radius: 12 * Px, Standoff: 160 * Px, XP: 2,
	Attacks: []Attack{{
		Reach: 220 * Px, Lead: Second, WindUp: Second * 3 / 5, Recover: Second / 2, Cooldown: 3 * Second,
		Do: Shoot{
			Missile: &Missile{Look: "dart", Speed: 4 * Px, Radius: 4 * Px, Damage: 100 * Percent},
			Cue:     &Cue{Sound: "enemy_bow"},
		},
	}},
}

var exposed = &Status{Name: "exposed", Look: "exposed", Mods: []stat.Mod{stat.Plus(stat.Block, -100)}}

var ShieldBearer = &Kind{
	Item: Item{ID: "enemy/shield-bearer"}, Name: "Shield-Bearer", Look: "enemy_shield",
	Text:  "Blocks most arrows and cuts, but not fire. Bait its bash and it is left wide open.",
	Stats: Stats(stat.Values{stat.MaxHP: 44, stat.Speed: 66, stat.Block: 65}), Blow: 12, Growth: HordeGrowth,
	Radius: 13 * Px, Weight: combat.Heavy, XP: 4,
	Attacks: []Attack{{
		Reach: 60 * Px, Lead: Second / 3, WindUp: Second * 3 / 5, Recover: Second, Cooldown: 5 * Second / 2,
		Do: Each{
			Strike{Shape: Arc(70*Px, 120*Degree), Cue: club, Do: Damage(100).And(Push{Distance: 56 * Px})},
			Gain(exposed, 3*Second),
		},
	}},
}

var frenzy = &Status{Name: "frenzy", Look: "frenzy", Mods: []stat.Mod{stat.Times(stat.Speed, 140)}}

var Shaman = &Kind{
	Item: Item{ID: "enemy/shaman"}, Name: "Shaman", Look: "enemy_shaman",
	Text:  "Heals the orcs around it and whips them into a run, between hexes. Kill it first.",
	Stats: Stats(stat.Values{stat.MaxHP: 48, stat.Speed: 50}), Blow: 10, Growth: HordeGrowth,
	Radius: 12 * Px, Standoff: 180 * Px, XP: 4,
	Attacks: []Attack{{
		Reach: 260 * Px, WindUp: Second * 4 / 5, Recover: Second / 2, Cooldown: 3 * Second,
		Do: Strike{
			Shape: Circle(88 * Px), Friends: true, Cue: &Cue{Look: "chant", Sound: "enemy_spell"},
			Do: Each{Mend{Share: 35 * Percent}, Lay(frenzy, 3*Second)},
		},
	}, {
		Reach: 220 * Px, Lead: Second / 2, WindUp: Second * 3 / 5, Recover: Second / 2, Cooldown: 3 * Second,
		Do: Shoot{
			Missile: &Missile{Look: "hex", Speed: 9 * Px / 4, Radius: 5 * Px, Damage: 100 * Percent, Type: combat.Void},
			Extra:   4, Spread: 22 * Degree, Cue: spell,
		},
	}},
}

var Bomber = &Kind{
	Item: Item{ID: "enemy/bomber"}, Name: "Bomber", Look: "enemy_bomber",
	Text:  "Lobs a bomb in your path, and the ground burns where it lands.",
	Stats: Stats(stat.Values{stat.MaxHP: 22, stat.Speed: 72}), Blow: 15, Growth: HordeGrowth,
	Radius: 12 * Px, Standoff: 140 * Px, XP: 3,
	Attacks: []Attack{{
		Reach: 190 * Px, Lead: Second, WindUp: Second * 2 / 5, Recover: Second / 2, Cooldown: 9 * Second / 2,
		Tell: &Cue{Sound: "fuse"},
		Do: phrase.Lob("bomb", Second*9/10, Each{
			phrase.Blast(46*Px, fireBlast, Damage(100).As(combat.Fire)),
			Place{From: AtAim, Zone: &Zone{
				Look: "embers", Shape: Circle(26 * Px), Lasts: 5 * Second / 2,
				Every: Second / 4, Pulse: Fester(Burn, 24, Second),
			}},
		}),
	}},
}
