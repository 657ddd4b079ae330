package gear

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

// Intervals are in ticks. The Shortbow's is 20.

func shoot(sound string, m Missile) Shoot { return Shoot{Missile: &m, Cue: &Cue{Sound: sound}} }

var Longbow = weapon(piece{
	Name: "Longbow", Text: "Outranges any other bow. Shots at distant foes are fully drawn, and deal {damage}.",
	Icon: on(card.Venom), Weight: 5,
}, combat.Weapon{
	Damage: 19, Interval: 30, Range: 140 * Percent, Grades: stat.Grades{DEX: stat.GradeB},
	Attack: If{
		When: Beyond(6 * Tile),
		Do:   shoot("bow", Missile{Look: "gear_drawn_arrow", Speed: 16 * Px, Radius: 3 * Px, Damage: 130 * Percent}),
		Else: shoot("bow", Missile{Look: "gear_long_arrow", Speed: 12 * Px, Radius: 3 * Px, Damage: 100 * Percent}),
	},
})

var Crossbow = weapon(piece{
	Name: "Crossbow", Text: "Slow to load. Its bolts ignore {ignore} armor and knock foes back.",
	Icon: on(card.Steel), Weight: 8, Kit: card.HeavyWeapon,
}, combat.Weapon{
	Damage: 19, Interval: 36, Grades: stat.Grades{STR: stat.GradeC, DEX: stat.GradeD},
	Attack: shoot("crossbow", Missile{
		Look: "gear_bolt", Speed: 18 * Px, Radius: 3 * Px, Damage: 100 * Percent, Ignore: 25 * Percent,
		Then: Push{Distance: 14 * Px, Along: true},
	}),
})

var Sling = weapon(piece{
	Name: "Sling", Text: "Each stone skips off its mark and on to {bounces} more foe nearby.",
	Icon: on(card.Venom), Weight: 1, Kit: card.LightWeapon,
}, combat.Weapon{
	Damage: 12, Interval: 24, Range: 80 * Percent, Grades: stat.Grades{STR: stat.GradeD, DEX: stat.GradeC},
	Attack: shoot("sling", Missile{Look: "gear_stone", Speed: 9 * Px, Radius: 4 * Px, Damage: 100 * Percent, Bounce: 1}),
})

var ThrowingKnives = weapon(piece{
	Name: "Throwing Knives", Text: "A very quick stream of blades that carry only a short way.",
	Icon: on(card.Shadow), Weight: 2, Kit: card.LightWeapon,
}, combat.Weapon{
	Damage: 10, Interval: 12, Range: 60 * Percent, Grades: stat.Grades{DEX: stat.GradeB},
	Attack: shoot("throw", Missile{Look: "gear_knife", Speed: 12 * Px, Radius: 3 * Px, Damage: 100 * Percent}),
})

var ThrowingAxes = weapon(piece{
	Name: "Throwing Axes", Text: "Broad, tumbling and short of range. Wounds bleed {bleed_rate} a second for {bleed}, and stack {bleed_stacks} times.",
	Rarity: stat.Uncommon, Icon: on(card.Blood), Weight: 6,
}, combat.Weapon{
	Damage: 20, Interval: 30, Range: 65 * Percent, Grades: stat.Grades{STR: stat.GradeB},
	Attack: shoot("throw", Missile{
		Look: "gear_axe", Speed: 7 * Px, Radius: 8 * Px, Damage: 100 * Percent, Then: Fester(Bleed, 10, 3*Second),
	}),
})

var Javelin = weapon(piece{
	Name: "Javelin", Text: "A slow, heavy throw that runs through {pierce} foe and into the next.",
	Rarity: stat.Uncommon, Icon: on(card.Storm), Weight: 8, Kit: card.HeavyWeapon,
}, combat.Weapon{
	Damage: 19, Interval: 36, Range: 85 * Percent, Grades: stat.Grades{STR: stat.GradeB, DEX: stat.GradeD},
	Attack: shoot("spear", Missile{Look: "gear_javelin", Speed: 11 * Px, Radius: 4 * Px, Damage: 100 * Percent, Pierce: 1}),
})

var EmberWand = weapon(piece{
	Name: "Ember Wand", Text: "Flicks quick sparks of fire. Foes burn for {burn_rate} a second for {burn}.",
	Icon: on(card.Fire), Weight: 1, Kit: card.LightWeapon,
}, combat.Weapon{
	Damage: 9, Interval: 16, Range: 85 * Percent, Drain: mana * 6 / 5, Grades: stat.Grades{INT: stat.GradeB},
	Attack: shoot("wand", Missile{
		Look: "gear_ember", Speed: 8 * Px, Radius: 4 * Px, Type: combat.Fire, Damage: 100 * Percent, Then: Fester(Burn, 50, 2*Second),
	}),
})

var FrostStaff = weapon(piece{
	Name: "Frost Staff", Text: "Its icicles pass through {pierce} foe, and chill all that they touch for {chill}.",
	Rarity: stat.Uncommon, Icon: on(card.Frost), Weight: 4,
}, combat.Weapon{
	Damage: 14, Interval: 30, Drain: mana * 3 / 2, Grades: stat.Grades{INT: stat.GradeB},
	Attack: shoot("wand", Missile{
		Look: "gear_icicle", Speed: 9 * Px, Radius: 4 * Px, Type: combat.Frost, Damage: 100 * Percent, Pierce: 1,
		Then: Lay(Chill, Second*3/2),
	}),
})

var VoidTome = weapon(piece{
	Name: "Void Tome", Text: "Sends out a wide, slow orb of void that drifts on through {pierce} foes.",
	Rarity: stat.Uncommon, Icon: on(card.Steel), Weight: 3,
}, combat.Weapon{
	Damage: 12, Interval: 36, Range: 75 * Percent, Drain: 2 * mana, Grades: stat.Grades{INT: stat.GradeA},
	Attack: shoot("wand", Missile{Look: "gear_orb", Speed: 4 * Px, Radius: 12 * Px, Type: combat.Void, Damage: 100 * Percent, Pierce: 3}),
})

var SunBow = weapon(piece{
	Name: "Sun Bow", Text: "Its holy rays land almost at once. One in {needs} blinds any foe but a boss for {blind}.",
	Rarity: stat.Uncommon, Icon: on(card.Holy), Weight: 4,
}, combat.Weapon{
	Damage: 19, Interval: 24, Range: 110 * Percent, Grades: stat.Grades{DEX: stat.GradeC, INT: stat.GradeC},
	Attack: oneIn("sun bow", 5,
		shoot("bow", Missile{
			Look: "gear_noon_ray", Speed: 26 * Px, Radius: 3 * Px, Type: combat.Holy, Damage: 100 * Percent,
			Then: If{When: Not{Condition: IsBoss{}}, Do: Lay(Blind, 2*Second)},
		}),
		shoot("bow", Missile{Look: "gear_ray", Speed: 26 * Px, Radius: 3 * Px, Type: combat.Holy, Damage: 100 * Percent})),
})

var wisp = shoot("wand", Missile{Look: "gear_wisp", Speed: 5 * Px, Radius: 5 * Px, Type: combat.Void, Damage: 100 * Percent, Homing: 540})

var SpiritLantern = weapon(piece{
	Name: "Spirit Lantern", Text: "Lets out wisps of void that curl off to either side and hunt the nearest foe.",
	Rarity: stat.Uncommon, Icon: on(card.Venom), Weight: 3,
}, combat.Weapon{
	Damage: 14, Interval: 22, Range: 90 * Percent, Drain: mana * 7 / 5, Grades: stat.Grades{DEX: stat.GradeD, INT: stat.GradeB},
	Attack: oneIn("lantern", 2, turned(40*Degree, wisp), turned(-40*Degree, wisp)),
})

var pellet = Shoot{Missile: &Missile{
	Look: "gear_pellet", Speed: 14 * Px, Radius: 3 * Px, Damage: 35 * Percent, Then: Push{Distance: 10 * Px, Along: true},
}}

var _ = weapon(piece{
	Name: "Blunderbuss", Text: "A short, wide spray of pellets that each deal {damage} and drive foes back.",
	Rarity: stat.Rare, Icon: on(card.Fire), Weight: 10, Kit: card.HeavyWeapon,
}, combat.Weapon{
	Damage: 23, Interval: 36, Range: 50 * Percent, Grades: stat.Grades{STR: stat.GradeA, DEX: stat.GradeD},
	Attack: Each{
		Self{Do: Show{Cue: &Cue{Look: "gear_muzzle", Sound: "gun"}}},
		turned(-9*Degree, pellet), turned(-3*Degree, pellet), turned(3*Degree, pellet), turned(9*Degree, pellet),
	},
})

var _ = weapon(piece{
	Name: "Chakram", Text: "Cuts through {pierce} foe, then flies back to your hand through all in its way.",
	Rarity: stat.Rare, Icon: on(card.Frost), Weight: 3, Kit: card.LightWeapon,
}, combat.Weapon{
	Damage: 13, Interval: 34, Range: 65 * Percent, Grades: stat.Grades{DEX: stat.GradeA},
	Attack: shoot("throw", Missile{Look: "gear_chakram", Speed: 8 * Px, Radius: 7 * Px, Damage: 100 * Percent, Pierce: 1, Returns: true}),
})

var _ = weapon(piece{
	Name: "Bomb Bag", Text: "Slow bombs that burst on a foe, and deal {damage2} fire damage to all others within {radius}.",
	Rarity: stat.Epic, Icon: on(card.Fire), Weight: 9, Kit: card.HeavyWeapon,
}, combat.Weapon{
	Damage: 22, Interval: 36, Range: 75 * Percent, Grades: stat.Grades{STR: stat.GradeC, DEX: stat.GradeB, INT: stat.GradeC},
	Attack: rationed("bomb bag",
		shoot("throw", Missile{Look: "gear_bomb", Speed: 6 * Px, Radius: 5 * Px, Type: combat.Fire, Damage: 100 * Percent}),
		Strike{Shape: Circle(2 * Tile), From: AtAim, Others: true, Cue: blast, Do: Damage(25).As(combat.Fire)}),
})

var _ = weapon(piece{
	Name: "Storm Rod", Text: "Its lightning leaps on from each foe that it hits to {jumps} more, for {damage2}.",
	Rarity: stat.Epic, Icon: on(card.Storm), Weight: 3,
}, combat.Weapon{
	Damage: 16, Interval: 24, Range: 90 * Percent, Drain: mana * 11 / 5, Grades: stat.Grades{INT: stat.GradeS},
	Attack: rationed("storm rod",
		shoot("wand", Missile{Look: "gear_spark", Speed: 20 * Px, Radius: 4 * Px, Type: combat.Lightning, Damage: 100 * Percent}),
		Chain{Jumps: 2, Reach: 4 * Tile, Cue: arc, Do: Damage(50).As(combat.Lightning)}),
})
