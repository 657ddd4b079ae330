package gear

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// Each creed's merchant alone sells a weapon, two wearables and an enchantment. They grow with each step
// towards the creed's pole; the Ethereal has none, and its wares work with mana.

// Angelic.
var (
	_ = weapon(piece{
		Name: "Seraph Harp", Text: "Its holy notes seek foes and ring on to {bounces} more. +{holy_damage} holy damage per step of Good.",
		Rarity: stat.Legendary, Creed: card.Angelic, Icon: on(card.Frost), Weight: 4, Mods: []stat.Mod{perStep(stat.Good, stat.HolyDamage, 8)},
	}, combat.Weapon{
		Damage: 12, Interval: 20, Drain: 2 * mana, Grades: stat.Grades{DEX: stat.GradeB, INT: stat.GradeA},
		Attack: shoot("wand", Missile{Look: "gear_note", Speed: 7 * Px, Radius: 5 * Px, Type: combat.Holy, Damage: 100 * Percent, Homing: 240, Bounce: 2}),
	})

	_ = shield(piece{
		Name: "Aegis of Dawn", Text: "+{block} block. Every {cooldown}, a block flares for {damage} holy damage. +{holy_damage} holy damage per step of Good.",
		Rarity: stat.Epic, Creed: card.Angelic, Icon: on(card.Fire), Weight: 5,
		Mods:     []stat.Mod{stat.Plus(stat.Block, 30), perStep(stat.Good, stat.HolyDamage, 12)},
		Triggers: when(combat.OnBlock, paced("aegis of dawn", Second, nova(4*Tile, "gear_holy_nova", Damage(300).As(combat.Holy)))),
	})

	_ = wearable(card.Charm, piece{
		Name: "Angel's Feather", Text: "+{dodge} dodge and +{speed} speed. Once a fight, rise from death at {revive} HP. +{holy_damage} holy damage per step of Good.",
		Rarity: stat.Legendary, Creed: card.Angelic, Icon: on(card.Frost),
		Mods:     []stat.Mod{stat.Plus(stat.Dodge, 20), stat.Times(stat.Speed, 112), perStep(stat.Good, stat.HolyDamage, 12)},
		Triggers: when(combat.OnLethal, Revive{Share: 50 * Percent, Then: nova(4*Tile, "gear_holy_nova", Push{Distance: 3 * Tile})}),
	})

	_ = enchantment(piece{
		Name: "Radiance", Text: "Its hits deal {damage} more as holy damage. +{holy_damage} holy damage per step of Good.",
		Rarity: stat.Epic, Creed: card.Angelic, Icon: glyph("wing", card.Holy), Mods: []stat.Mod{perStep(stat.Good, stat.HolyDamage, 10)},
		Triggers: when(combat.OnHit, Damage(30).As(combat.Holy)),
	})
)

// Infernal.
var (
	_ = weapon(piece{
		Name: "Soul Eater", Text: "A void sweep; others take {share}. Every {cooldown}, a kill heals {heal}. +{void_damage} void damage per step of Evil.",
		Rarity: stat.Legendary, Creed: card.Infernal, Icon: on(card.Fire), Weight: 14, Kit: card.HeavyWeapon,
		Mods: []stat.Mod{perStep(stat.Evil, stat.VoidDamage, 8)},
	}, combat.Weapon{
		Slot: combat.Melee, Damage: 44, Interval: 48, Reach: 62 * Px, Grades: stat.Grades{STR: stat.GradeS, INT: stat.GradeC},
		Attack: Swing{
			Arc: 160 * Degree, Share: 25 * Percent, Cue: &Cue{Look: "gear_devour", Sound: "axe"},
			Do: Damage(100).As(combat.Void).And(If{When: Killed{}, Do: paced("soul eater", 2*Second, Self{Do: Mend{Share: 2 * Percent}})}),
		},
	})

	_ = wearable(card.Body, piece{
		Name: "Brimstone Plate", Text: "+{armor} armor. Every {cooldown}, a wound erupts for {damage} void damage. +{void_damage} void damage per step of Evil.",
		Rarity: stat.Epic, Creed: card.Infernal, Icon: on(card.Fire), Weight: 12, Kit: card.Plate,
		Mods:     []stat.Mod{stat.Plus(stat.Armor, 22), perStep(stat.Evil, stat.VoidDamage, 12)},
		Triggers: when(combat.OnHurt, paced("brimstone plate", Second, nova(4*Tile, "gear_void_nova", Damage(140).As(combat.Void)))),
	})

	_ = wearable(card.Charm, piece{
		Name: "Devil's Contract", Text: "+{damage_bonus} damage and {lifesteal} lifesteal, for {max_hp} of your max HP. +{void_damage} void damage per step of Evil.",
		Rarity: stat.Legendary, Creed: card.Infernal, Icon: on(card.Blood), Mods: []stat.Mod{
			stat.Plus(stat.Damage, 50), stat.Plus(stat.Lifesteal, 4), stat.Times(stat.MaxHP, 80), perStep(stat.Evil, stat.VoidDamage, 12),
		},
	})

	_ = enchantment(piece{
		Name: "Damnation", Text: "Its kills burst for {damage} void damage, every {cooldown} at most. +{void_damage} void damage per step of Evil.",
		Rarity: stat.Epic, Creed: card.Infernal, Icon: glyph("skull", card.Shadow), Mods: []stat.Mod{perStep(stat.Evil, stat.VoidDamage, 10)},
		Triggers: when(combat.OnKill, paced("damnation", Second/4, voidBurst(120))),
	})
)

// Order.
var (
	_ = weapon(piece{
		Name: "Warden's Halberd", Text: "A long chop that suppresses for {suppress}; others in it take {share}. +{armor} armor per step of Lawful.",
		Rarity: stat.Epic, Creed: card.Order, Icon: on(card.Frost), Weight: 12, Kit: card.HeavyWeapon,
		Mods: []stat.Mod{perStep(stat.Lawful, stat.Armor, 2)},
	}, combat.Weapon{
		Slot: combat.Melee, Damage: 38, Interval: 44, Reach: 84 * Px, Grades: stat.Grades{STR: stat.GradeA, DEX: stat.GradeB},
		Attack: Swing{Arc: 60 * Degree, Share: 30 * Percent, Cue: &Cue{Look: "gear_verdict", Sound: "axe"}, Do: Damage(100).And(Lay(Suppress, 2*Second))},
	})

	_ = shield(piece{
		Name: "Bulwark of Law", Text: "+{block} block, and {block2} more per step of Lawful. Every {cooldown}, a block deals {damage} and stuns all near for {stun}.",
		Rarity: stat.Legendary, Creed: card.Order, Icon: on(card.Storm), Weight: 9,
		Mods:     []stat.Mod{stat.Plus(stat.Block, 28), perStep(stat.Lawful, stat.Block, 4)},
		Triggers: when(combat.OnBlock, paced("bulwark of law", 3*Second, nova(4*Tile, "gear_law_nova", Each{Damage(400), Lay(Stun, Second)}))),
	})

	_ = wearable(card.Charm, piece{
		Name: "Scales of Justice", Text: "Hits that are not critical deal {non_crit_damage} more. +{armor} armor and +{max_hp} max HP per step of Lawful.",
		Rarity: stat.Epic, Creed: card.Order, Icon: on(card.Steel), Weight: 1,
		Mods: []stat.Mod{stat.Plus(stat.NonCritDamage, 30), perStep(stat.Lawful, stat.Armor, 3), stat.Times(stat.MaxHP, 105).ForEach(1, stat.Lawful, 0)},
	})

	_ = enchantment(piece{
		Name: "Edict", Text: "Its hits mark foes for {mark}, to take more damage from all. +{armor} armor per step of Lawful.",
		Rarity: stat.Epic, Creed: card.Order, Icon: glyph("target", card.Holy), Mods: []stat.Mod{perStep(stat.Lawful, stat.Armor, 2)},
		Triggers: when(combat.OnHit, Lay(Mark, 2*Second)),
	})
)

func dealt(look string, t combat.DamageType, damage fixed.Num, then Effect) Effect {
	return shoot("throw", Missile{Look: look, Speed: 11 * Px, Radius: 4 * Px, Type: t, Damage: damage, Then: then})
}

// Chaos.
var (
	_ = weapon(piece{
		Name: "Wild Deck", Text: "Each card burns, chills, poisons or hits for {damage4}, at random. +{crit_bonus} crit per step of Chaotic.",
		Rarity: stat.Epic, Creed: card.Chaos, Icon: on(card.Shadow), Weight: 1, Kit: card.LightWeapon,
		Mods: []stat.Mod{perStep(stat.Chaotic, stat.Crit, 3)},
	}, combat.Weapon{
		Damage: 14, Interval: 16, Range: 80 * Percent, Grades: stat.Grades{DEX: stat.GradeS, INT: stat.GradeD},
		Attack: OneOf{
			dealt("gear_card_fire", combat.Fire, 100*Percent, Fester(Burn, 40, 2*Second)),
			dealt("gear_card_frost", combat.Frost, 100*Percent, Lay(Chill, Second)),
			dealt("gear_card_poison", combat.Poison, 100*Percent, Fester(Poison, 20, 2*Second)),
			dealt("gear_card_ace", combat.Lightning, 200*Percent, nil),
		},
	})

	_ = wearable(card.Body, piece{
		Name: "Fool's Motley", Text: "+{dodge} dodge. A foe that you dodge is confused for {confuse}, every {cooldown}. +{crit_bonus} crit per step of Chaotic.",
		Rarity: stat.Epic, Creed: card.Chaos, Icon: on(card.Venom), Weight: 2,
		Mods:     []stat.Mod{stat.Plus(stat.Dodge, 18), perStep(stat.Chaotic, stat.Crit, 3)},
		Triggers: when(combat.OnDodge, paced("fool's motley", Second, Lay(Confuse, 3*Second))),
	})

	_ = wearable(card.Charm, piece{
		Name: "Knucklebones", Text: "+{lucky_hit} lucky hit. Lucky hits add a blow of {damage}, {damage2} or {damage3}. +{crit_bonus} crit per step of Chaotic.",
		Rarity: stat.Legendary, Creed: card.Chaos, Icon: on(card.Blood), Mods: append(lucky(20), perStep(stat.Chaotic, stat.Crit, 4)),
		Triggers: when(combat.OnLuckyHit, OneOf{Damage(10), Damage(60), Damage(200)}),
	})

	_ = enchantment(piece{
		Name: "Havoc", Text: "Its criticals strike another foe within {reach} for {damage}, every {cooldown}. +{crit_bonus} crit per step of Chaotic.",
		Rarity: stat.Epic, Creed: card.Chaos, Icon: glyph("ricochet", card.Blood), Mods: []stat.Mod{perStep(stat.Chaotic, stat.Crit, 3)},
		Triggers: when(combat.OnCrit, paced("havoc", Second/10, Pick{Reach: 5 * Tile, From: AtAim, Others: true, Cue: arc, Do: Damage(200).As(combat.Lightning)})),
	})
)

// Ethereal.
var (
	_ = weapon(piece{
		Name: "Phase Blade", Text: "Cannot be dodged, and passes through {ignore} armor. Others in its {arc} arc take {share}.",
		Rarity: stat.Legendary, Creed: card.Ethereal, Icon: on(card.Shadow), Weight: 1, Kit: card.LightWeapon,
	}, combat.Weapon{
		Slot: combat.Melee, Damage: 28, Interval: 26, Reach: 60 * Px, Drain: mana * 5 / 2, Grades: stat.Grades{DEX: stat.GradeB, INT: stat.GradeS},
		Attack: Swing{
			Arc: 140 * Degree, Share: 20 * Percent, Cue: &Cue{Look: "gear_phase", Sound: "scythe"},
			Do: Hit{Damage: 100 * Percent, Type: combat.Void, Sure: true, Ignore: 30 * Percent},
		},
	})

	_ = wearable(card.Body, piece{
		Name: "Wraith Shroud", Text: "+{mana_bonus} mana, and +{dodge} dodge for each mana, up to {most}. A dodge gives back {mana} mana, every {cooldown}.",
		Rarity: stat.Legendary, Creed: card.Ethereal, Icon: on(card.Shadow), Kit: card.Robe,
		Mods:     []stat.Mod{stat.Plus(stat.Mana, 6), stat.Plus(stat.Dodge, 2).ForEach(1, stat.Mana, 15)},
		Triggers: when(combat.OnDodge, paced("wraith shroud", Second, Infuse{Mana: 2})),
	})

	_ = wearable(card.Charm, piece{
		Name: "Pale Hourglass", Text: "+{mana_bonus} mana. Every {cooldown}, a kill spends {mana} mana to take {hurry} off all your cooldowns.",
		Rarity: stat.Epic, Creed: card.Ethereal, Icon: on(card.Steel), Weight: 1, Mods: []stat.Mod{stat.Plus(stat.Mana, 4)},
		Triggers: when(combat.OnKill, paced("pale hourglass", 2*Second, Spend{Mana: 1, Do: Quicken{By: Second * 3 / 4}})),
	})

	_ = enchantment(piece{
		Name: "Haunting", Text: "+{mana_bonus} mana. Every {cooldown}, its hit frees a wisp that hunts through {pierce} foes for {damage} void damage.",
		Rarity: stat.Epic, Creed: card.Ethereal, Icon: glyph("cloak", card.Venom), Mods: []stat.Mod{stat.Plus(stat.Mana, 3)},
		Triggers: when(combat.OnHit, paced("haunting", Second, Shoot{Range: 10 * Tile, Missile: &Missile{
			Look: "gear_wisp", Speed: 5 * Px, Radius: 5 * Px, Type: combat.Void, Damage: 70 * Percent, Pierce: 2, Homing: 540, Plain: true,
		}})),
	})
)
