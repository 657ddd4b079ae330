package trait

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

func init() {
	forKit(card.Shield, trait{
		Name: "Boss and Rim", Rarity: stat.Common, Icon: card.Icon{Glyph: "tower_shield", Badge: "spikes"},
		Text: "+{block} block. A block slams foes in front for {damage} and stuns them for {stun}, at most every {cooldown}.",
		Mods: []stat.Mod{stat.Plus(stat.Block, 15)},
		Triggers: []Trigger{uponRested(combat.OnBlock, nil, Second, Strike{
			Shape: Arc(3*Tile, 120*Degree), Cue: &Cue{Look: "trait_shield_slam", Sound: "block"}, Do: Damage(300).And(Lay(Stun, Second)),
		})},
	}, trait{
		Name: "Planted Shield", Rarity: stat.Rare, Icon: card.Icon{Glyph: "shield", Badge: "wall"},
		Text: "While you stand still behind your shield, gain +{block} block and +{damage_bonus} damage.",
		Triggers: []Trigger{While(Not{Condition: Moving{}}, &Status{
			Name: "planted", Look: "trait_planted", Mods: []stat.Mod{stat.Plus(stat.Block, 25), stat.Plus(stat.Damage, 25)},
		})},
	})

	forKit(card.TwoWeapons, trait{
		Name: "Scissor Cut", Rarity: stat.Rare, Icon: card.Icon{Glyph: "swords", Badge: "crit"},
		Text: "Every {cooldown}, a swing closes both blades on its foe for {damage}, and it bleeds for {bleed_rate} a second.",
		Triggers: []Trigger{uponRested(combat.OnSwing, nil, 2*Second,
			Show{Cue: &Cue{Look: "trait_scissors", Sound: "sword"}}, Damage(320).And(Fester(Bleed, 20, 3*Second)))},
	}, trait{
		Name: "Twin Cyclone", Rarity: stat.Epic, Icon: card.Icon{Glyph: "spin", Badge: "dice"},
		Text:     "+{lucky_hit} lucky hit. A lucky hit spins both blades through foes within {radius} for {damage}, once in {cooldown}.",
		Mods:     luckyChance(12),
		Triggers: []Trigger{uponRested(combat.OnLuckyHit, nil, Second/2, aroundHero(3*Tile, &Cue{Look: "trait_cyclone", Sound: "sword"}, Damage(80)))},
	})

	forKit(card.FreeHand, trait{
		Name: "Sucker Punch", Rarity: stat.Common, Icon: card.Icon{Glyph: "fist", Badge: "warning"},
		Text: "Every {cooldown}, your free hand punches a foe beside you for {damage} and knocks it back {push}.",
		Triggers: []Trigger{uponRested(combat.OnTick, Foes{Count: 1, Within: 2 * Tile}, 2*Second, Pick{
			Reach: 2 * Tile, Cue: &Cue{Look: "trait_punch", Sound: "fist"}, Do: Damage(400).And(Push{Distance: 3 * Tile}),
		})},
	}, trait{
		Name: "Fencer's Poise", Rarity: stat.Rare, Icon: card.Icon{Glyph: "parry", Badge: "speed"},
		Text:     "+{dodge} dodge. After a dodge, gain +{crit_bonus} critical chance for {poised}.",
		Mods:     []stat.Mod{stat.Plus(stat.Dodge, 12)},
		Triggers: []Trigger{{On: combat.OnDodge, Do: Gain(&Status{Name: "poised", Look: "trait_keen", Mods: []stat.Mod{stat.Plus(stat.Crit, 50)}}, 4*Second)}},
	})
}
