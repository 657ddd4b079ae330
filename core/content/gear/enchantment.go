package gear

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

func glyph(name string, e card.Element) card.Icon { return card.Icon{Glyph: name, Element: e} }

func lucky(chance float64) []stat.Mod { return []stat.Mod{stat.Plus(stat.LuckyHit, chance)} }

var _ = enchantment(piece{
	Name: "Kindling", Text: "Its hits set foes burning, for {burn_rate} a second for {burn}.",
	Icon: glyph("flame", card.Fire), Triggers: when(combat.OnHit, Fester(Burn, 30, 3*Second)),
})

var _ = enchantment(piece{
	Name: "Nightshade", Text: "Its hits poison for {poison_rate} a second for {poison}, and the poison stacks {poison_stacks} times.",
	Icon: glyph("potion", card.Venom), Triggers: when(combat.OnHit, Fester(Poison, 8, 4*Second)),
})

var _ = enchantment(piece{
	Name: "Daunting", Text: "Its hits suppress for {suppress}: the foe strikes weakly.",
	Icon: glyph("helm", card.Steel), Triggers: when(combat.OnHit, Lay(Suppress, Second)),
})

var _ = enchantment(piece{
	Name: "Frostbite", Text: "+{lucky_hit} lucky hit. Its lucky hits chill for {chill}, and every {cooldown} one freezes for {freeze}.",
	Icon: glyph("shard", card.Frost), Mods: lucky(10),
	Triggers: when(combat.OnLuckyHit, Each{Lay(Chill, 3*Second), paced("frostbite", Second, Lay(Freeze, Second*3/2))}),
})

var _ = enchantment(piece{
	Name: "Serration", Text: "Melee only. +{crit_bonus} crit, and its criticals bleed {bleed_rate} a second for {bleed}.",
	Rarity: stat.Uncommon, Icon: glyph("fang", card.Blood), Kit: card.MeleeWeapon, Mods: []stat.Mod{stat.Plus(stat.Crit, 5)},
	Triggers: when(combat.OnCrit, Fester(Bleed, 50, 4*Second)),
})

var _ = enchantment(piece{
	Name: "Splintering", Text: "Ranged only. Its kills scatter {count} splinters that deal {damage}, every {cooldown} at most.",
	Rarity: stat.Uncommon, Icon: glyph("burst", card.Steel), Kit: card.RangedWeapon,
	Triggers: when(combat.OnKill, paced("splintering", Second/4, Ring{Count: 6, From: AtAim, Do: Shoot{
		From: AtAim, Range: 3 * Tile, Missile: &Missile{Look: "gear_pellet", Speed: 8 * Px, Radius: 4 * Px, Damage: 100 * Percent, Plain: true},
	}})),
})

var _ = enchantment(piece{
	Name: "Quickening", Text: "Light weapons only. Each hit makes you attack {attack_speed} faster for {quickened}, up to {stacks} times.",
	Rarity: stat.Uncommon, Icon: glyph("boot", card.Storm), Kit: card.LightWeapon,
	Triggers: when(combat.OnHit, Gain(&Status{Name: "quickened", MaxStacks: 8, Mods: []stat.Mod{stat.Plus(stat.AttackSpeed, 3)}}, Second)),
})

var _ = enchantment(piece{
	Name: "Siphoning", Text: "Mana weapons only. +{mana_bonus} mana and +{lucky_hit} lucky hit. Its lucky hits give back {mana} mana.",
	Rarity: stat.Uncommon, Icon: glyph("gem", card.Shadow), Kit: card.ManaWeapon, Mods: append(lucky(15), stat.Plus(stat.Mana, 2)),
	Triggers: when(combat.OnLuckyHit, Infuse{Mana: 1}),
})

var _ = enchantment(piece{
	Name: "Tremors", Text: "Heavy weapons only. Every {cooldown}, its hit shakes the ground for {damage} within {radius}.",
	Rarity: stat.Rare, Icon: glyph("breach", card.Fire), Kit: card.HeavyWeapon,
	Triggers: when(combat.OnHit, paced("tremors", 2*Second, Strike{
		Shape: Circle(3 * Tile), From: AtAim, Cue: &Cue{Look: "gear_quake", Sound: "slam"}, Do: Damage(60),
	})),
})

var _ = enchantment(piece{
	Name: "Thunder", Text: "+{lucky_hit} lucky hit. Its lucky hits send {damage} lightning through {jumps} more foes, every {cooldown} at most.",
	Rarity: stat.Rare, Icon: glyph("bolt", card.Storm), Mods: lucky(15),
	Triggers: when(combat.OnLuckyHit, paced("thunder", Second/4, Chain{Jumps: 3, Reach: 4 * Tile, Cue: arc, Do: Damage(100).As(combat.Lightning)})),
})

var _ = enchantment(piece{
	Name: "Mending", Text: "+{lucky_hit} lucky hit. Its lucky hits heal {heal} of your HP, every {cooldown} at most.",
	Rarity: stat.Rare, Icon: glyph("heart", card.Venom), Mods: lucky(10),
	Triggers: when(combat.OnLuckyHit, paced("mending", 2*Second, Self{Do: Mend{Share: 3 * Percent}})),
})

var _ = enchantment(piece{
	Name: "Echoes", Text: "One of its hits in {needs} lands a second time, for {damage}.",
	Rarity: stat.Rare, Icon: glyph("swords", card.Frost),
	Triggers: when(combat.OnHit, oneIn("echoes", 3, Each{Show{Cue: &Cue{Look: "gear_glint"}}, Damage(100)}, nil)),
})

var _ = enchantment(piece{
	Name: "Eruption", Text: "+{lucky_hit} lucky hit. Its lucky hits explode for {damage} within {radius}, every {cooldown} at most.",
	Rarity: stat.Epic, Icon: glyph("bomb", card.Fire), Mods: lucky(15),
	Triggers: when(combat.OnLuckyHit, paced("eruption", Second/2, Strike{Shape: Circle(2 * Tile), From: AtAim, Cue: blast, Do: Damage(180).As(combat.Fire)})),
})
