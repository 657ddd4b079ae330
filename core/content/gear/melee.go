package gear

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// Intervals are in ticks. The Arming Sword's is 30, and it reaches 48 px.

var Dagger = weapon(piece{
	Name: "Dagger", Text: "Very quick stabs at arm's length, with {crit} more chance of a critical.",
	Icon: on(card.Shadow), Weight: 1, Kit: card.LightWeapon,
}, combat.Weapon{
	Slot: combat.Melee, Damage: 21, Interval: 20, Reach: 38 * Px, Grades: stat.Grades{DEX: stat.GradeB},
	Attack: Swing{Lane: 8 * Px, Cue: &Cue{Look: "gear_stab", Sound: "dagger"}, Do: Hit{Damage: 100 * Percent, Crit: 15 * Percent}},
})

var Longsword = weapon(piece{
	Name: "Longsword", Text: "A long, even cut. Other foes in its {arc} arc take {share}.",
	Icon: on(card.Steel), Weight: 7,
}, combat.Weapon{
	Slot: combat.Melee, Damage: 24, Interval: 36, Reach: 56 * Px, Grades: stat.Grades{STR: stat.GradeC, DEX: stat.GradeD},
	Attack: Swing{Arc: 120 * Degree, Share: 20 * Percent, Cue: &Cue{Look: "gear_cut", Sound: "sword"}, Do: Damage(100).And(Push{Distance: 10 * Px})},
})

var Greataxe = weapon(piece{
	Name: "Greataxe", Text: "A slow, huge sweep that hurls foes back. Others in its {arc} arc take {share}.",
	Rarity: stat.Uncommon, Icon: on(card.Blood), Weight: 13, Kit: card.HeavyWeapon,
}, combat.Weapon{
	Slot: combat.Melee, Damage: 36, Interval: 54, Reach: 58 * Px, Grades: stat.Grades{STR: stat.GradeA},
	Attack: Swing{Arc: 180 * Degree, Share: 20 * Percent, Cue: &Cue{Look: "gear_hew", Sound: "axe"}, Do: Damage(100).And(Push{Distance: Tile})},
})

var Mace = weapon(piece{
	Name: "Mace", Text: "Short, crushing blows that ignore {ignore} armor. Every {cooldown}, one stuns for {stun}.",
	Icon: on(card.Holy), Weight: 8, Kit: card.HeavyWeapon,
}, combat.Weapon{
	Slot: combat.Melee, Damage: 31, Interval: 40, Reach: 44 * Px, Grades: stat.Grades{STR: stat.GradeB},
	Attack: Swing{Cue: &Cue{Look: "gear_crush", Sound: "hammer"}, Do: Hit{
		Damage: 100 * Percent, Ignore: 20 * Percent, Then: paced("mace", 2*Second, Lay(Stun, Second*4/5)),
	}},
})

var Spear = weapon(piece{
	Name: "Spear", Text: "Thrusts far, and holds foes off. Others along the thrust take {share}.",
	Icon: on(card.Venom), Weight: 6,
}, combat.Weapon{
	Slot: combat.Melee, Damage: 21, Interval: 34, Reach: 80 * Px, Grades: stat.Grades{STR: stat.GradeD, DEX: stat.GradeC},
	Attack: Swing{Lane: 14 * Px, Share: 50 * Percent, Cue: &Cue{Look: "gear_thrust", Sound: "spear"}, Do: Damage(100).And(Push{Distance: 12 * Px})},
})

var Quarterstaff = weapon(piece{
	Name: "Quarterstaff", Text: "Whirls all the way round. The other foes in reach take {share}, and all are nudged away.",
	Icon: on(card.Frost), Weight: 3, Kit: card.LightWeapon,
}, combat.Weapon{
	Slot: combat.Melee, Damage: 18, Interval: 28, Reach: 50 * Px, Grades: stat.Grades{DEX: stat.GradeD, INT: stat.GradeC},
	Attack: Swing{Arc: fixed.FullTurn, Share: 20 * Percent, Cue: &Cue{Look: "gear_twirl", Sound: "fist"}, Do: Damage(100).And(Push{Distance: 6 * Px})},
})

var Scythe = weapon(piece{
	Name: "Scythe", Text: "Reaps a {arc} arc, where others take {share}. Foes below {below} HP take {damage}.",
	Rarity: stat.Uncommon, Icon: on(card.Venom), Weight: 10, Kit: card.HeavyWeapon,
}, combat.Weapon{
	Slot: combat.Melee, Damage: 28, Interval: 46, Reach: 66 * Px, Grades: stat.Grades{STR: stat.GradeC, INT: stat.GradeC},
	Attack: Swing{Arc: 240 * Degree, Share: 20 * Percent, Cue: &Cue{Look: "gear_reap", Sound: "scythe"}, Do: If{
		When: TargetBelow(30 * Percent), Do: Damage(175), Else: Damage(100),
	}},
})

var Flameblade = weapon(piece{
	Name: "Flameblade", Text: "Cuts with fire that burns {burn_rate} a second for {burn}. Others in its {arc} arc take {share}.",
	Rarity: stat.Uncommon, Icon: on(card.Fire), Weight: 5,
}, combat.Weapon{
	Slot: combat.Melee, Damage: 19, Interval: 30, Reach: 52 * Px, Drain: mana * 3 / 2, Grades: stat.Grades{STR: stat.GradeD, INT: stat.GradeB},
	Attack: Swing{
		Arc: 90 * Degree, Share: 20 * Percent, Cue: &Cue{Look: "gear_flame", Sound: "sword"},
		Do: Damage(100).As(combat.Fire).And(Fester(Burn, 40, 3*Second)),
	},
})

var _ = weapon(piece{
	Name: "Whip", Text: "Lashes farther than any blade. Its tip deals {damage}, and suppresses for {suppress}.",
	Rarity: stat.Rare, Icon: on(card.Storm), Weight: 2, Kit: card.LightWeapon,
}, combat.Weapon{
	Slot: combat.Melee, Damage: 31, Interval: 32, Reach: 104 * Px, Grades: stat.Grades{DEX: stat.GradeA},
	Attack: Swing{Lane: 6 * Px, Cue: &Cue{Look: "gear_lash", Sound: "whip"}, Do: If{
		When: Beyond(60 * Px), Do: Damage(150).And(Lay(Suppress, 2*Second)), Else: Damage(100),
	}},
})

var momentum = &Status{Name: "momentum", MaxStacks: 5}

var _ = weapon(piece{
	Name: "Flail", Text: "Each swing in a row adds {per_stack}, up to {stacks} times. Everybody else in reach takes {share}.",
	Rarity: stat.Rare, Icon: on(card.Fire), Weight: 11, Kit: card.HeavyWeapon,
}, combat.Weapon{
	Slot: combat.Melee, Damage: 26, Interval: 44, Reach: 60 * Px, Grades: stat.Grades{STR: stat.GradeA, DEX: stat.GradeD},
	Attack: Each{
		PerStack{Status: momentum, Bonus: 10 * Percent, Do: Swing{
			Arc: fixed.FullTurn, Share: 15 * Percent, Cue: &Cue{Look: "gear_whirl", Sound: "hammer"}, Do: Damage(100),
		}},
		Gain(momentum, 2*Second),
	},
})

var _ = weapon(piece{
	Name: "Rapier", Text: "Quick, long thrusts. One in {needs} is a lunge that cannot miss and is always critical.",
	Rarity: stat.Rare, Icon: on(card.Frost), Weight: 3, Kit: card.LightWeapon,
}, combat.Weapon{
	Slot: combat.Melee, Damage: 28, Interval: 22, Reach: 62 * Px, Grades: stat.Grades{DEX: stat.GradeS},
	Attack: oneIn("rapier", 4,
		Swing{Lane: 8 * Px, Cue: &Cue{Look: "gear_lunge", Sound: "spear"}, Do: Hit{Damage: 100 * Percent, Crit: 100 * Percent, Sure: true}},
		Swing{Lane: 8 * Px, Cue: &Cue{Look: "gear_stab", Sound: "dagger"}, Do: Damage(100)}),
})

var _ = weapon(piece{
	Name: "Claws", Text: "Each swipe rakes {count} times for {damage}. Wounds bleed {bleed_rate} a second for {bleed}, and stack {bleed_stacks} times.",
	Rarity: stat.Rare, Icon: on(card.Blood), Weight: 2, Kit: card.LightWeapon,
}, combat.Weapon{
	Slot: combat.Melee, Damage: 24, Interval: 20, Reach: 36 * Px, Grades: stat.Grades{STR: stat.GradeC, DEX: stat.GradeB},
	Attack: Swing{Cue: &Cue{Look: "gear_rake", Sound: "dagger"}, Do: Times{Count: 2, Do: Damage(50).And(Fester(Bleed, 20, 2*Second))}},
})

var _ = weapon(piece{
	Name: "Warhammer", Text: "Flattens one foe. The ground shakes, and others within {radius} of it take {damage2}.",
	Rarity: stat.Epic, Icon: on(card.Storm), Weight: 16, Kit: card.HeavyWeapon,
}, combat.Weapon{
	Slot: combat.Melee, Damage: 48, Interval: 54, Reach: 54 * Px, Grades: stat.Grades{STR: stat.GradeS},
	Attack: Each{
		Swing{Cue: &Cue{Look: "gear_crush", Sound: "hammer"}, Do: Damage(100)},
		Strike{Shape: Circle(2 * Tile), From: AtAim, Others: true, Cue: &Cue{Look: "gear_quake"}, Do: Damage(20).And(Push{Distance: Tile})},
	},
})

var _ = weapon(piece{
	Name: "Thunder Fists", Text: "A flurry of punches. One in {needs} sends lightning through {jumps} more foes, for {damage}.",
	Rarity: stat.Epic, Icon: on(card.Storm), Weight: 4, Kit: card.LightWeapon,
}, combat.Weapon{
	Slot: combat.Melee, Damage: 26, Interval: 18, Reach: 38 * Px, Grades: stat.Grades{STR: stat.GradeB, INT: stat.GradeB},
	Attack: Each{
		oneIn("thunder fists", 4, Chain{Jumps: 3, Reach: 4 * Tile, Cue: arc, Do: Damage(100).As(combat.Lightning)}, nil),
		Swing{Lane: 14 * Px, Cue: &Cue{Look: "gear_punch", Sound: "fist"}, Do: Damage(100).As(combat.Lightning)},
	},
})
