package trait

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

func init() {
	forKit(card.ManaWeapon, trait{
		Name: "Mana Arc", Rarity: stat.Common, Icon: card.Icon{Glyph: "lightning_chain", Badge: "dice"},
		Text: "+{lucky_hit} lucky hit. A lucky hit restores {mana} mana and arcs to {jumps} more foes for {damage}, at most every {cooldown}.",
		Mods: luckyChance(10),
		Triggers: []Trigger{uponRested(combat.OnLuckyHit, nil, Second/2, Infuse{Mana: 1}, Chain{
			Jumps: 2, Reach: 4 * Tile, Cue: &Cue{Look: "class_overflow", Sound: "hit_lightning"}, Do: Damage(70).As(combat.Lightning),
		})},
	}, trait{
		Name: "Full Vessel", Rarity: stat.Epic, Icon: card.Icon{Glyph: "potion", Badge: "homing"},
		Text:     "+{mana_bonus} mana. Above {above} mana, a weapon's hit looses {shots} seeking sparks for {damage}, at most every {cooldown}.",
		Mods:     []stat.Mod{stat.Plus(stat.Mana, 3)},
		Triggers: []Trigger{uponRested(combat.OnHit, And{withWeapons, ManaAbove{Share: 50 * Percent}}, Second, seekers(3, "trait_spark", 130, combat.Void))},
	})

	forKit(card.HeavyWeapon, trait{
		Name: "Dead Weight", Rarity: stat.Rare, Icon: card.Icon{Glyph: "overpower", Badge: "down"},
		Text: "Every {cooldown}, a weapon's hit shakes the ground: foes within {radius} take {damage} and are suppressed.",
		Triggers: []Trigger{uponRested(combat.OnHit, withWeapons, 2*Second,
			aroundAim(2*Tile, &Cue{Look: "trait_quake", Sound: "hammer"}, Damage(45).And(Lay(Suppress, 3*Second))))},
	}, trait{
		Name: "Groundbreaker", Rarity: stat.Legendary, Icon: card.Icon{Glyph: "slam", Badge: "pierce"},
		Text: "Every {cooldown}, a weapon's hit splits the ground for {length}, dealing {damage} and tossing foes into the air.",
		Triggers: []Trigger{uponRested(combat.OnHit, withWeapons, 3*Second, Strike{
			Shape: Line(10*Tile, 2*Tile), Cue: &Cue{Look: "trait_fissure", Sound: "slam"}, Do: Damage(160).And(Lay(Airborne, Second/2)),
		})},
	})

	forKit(card.LightWeapon, trait{
		Name: "Paper Cuts", Rarity: stat.Common, Icon: card.Icon{Glyph: "cleave", Badge: "multi"},
		Text:     "Each weapon hit makes its foe bleed {bleed_rate} a second for {bleed}. The cuts stack {bleed_stacks} times.",
		Triggers: []Trigger{{On: combat.OnHit, If: withWeapons, Do: Fester(Bleed, 14, 3*Second)}},
	}, trait{
		Name: "Tumbler's Tempo", Rarity: stat.Rare, Icon: card.Icon{Glyph: "roll", Badge: "speed"},
		Text:     "After a roll, you attack {attack_speed} faster for {tempo}.",
		Triggers: []Trigger{{On: combat.OnRoll, Do: Gain(&Status{Name: "tempo", Look: "trait_quick", Mods: []stat.Mod{stat.Plus(stat.AttackSpeed, 45)}}, 3*Second)}},
	})
}
