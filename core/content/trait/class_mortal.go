package trait

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

func init() {
	forClass(class.Wanderer, trait{
		Name: "Bow and Blade", Rarity: stat.Common, Icon: card.Icon{Glyph: "swords", Badge: "dice"},
		Text: "Gain an Ethereal Die. A swing gives +{damage_bonus} damage for {bladed}, and a shot gives +{speed} speed.",
		Gift: card.Gift{Dice: 1},
		Triggers: []Trigger{
			{On: combat.OnSwing, Do: Gain(&Status{Name: "bladed", Look: "trait_keen", Mods: []stat.Mod{stat.Plus(stat.Damage, 25)}}, 3*Second)},
			{On: combat.OnShoot, Do: Gain(&Status{Name: "bowed", Mods: []stat.Mod{stat.Times(stat.Speed, 108)}}, Second)},
		},
	}, trait{
		Name: "Roll the Bones", Rarity: stat.Epic, Icon: card.Icon{Glyph: "clover", Badge: "dice"},
		Text: "Gain an Obsidian Die and +{lucky_hit} lucky hit. Once in {cooldown}, one bursts in fire, frost or lightning for {damage}.",
		Mods: luckyChance(15),
		Gift: card.Gift{Obsidian: 1},
		Triggers: []Trigger{uponRested(combat.OnLuckyHit, nil, Second/2, OneOf{
			aroundAim(2*Tile, &Cue{Look: "trait_fire_burst", Sound: "hit_fire"}, Damage(65).As(combat.Fire).And(Fester(Burn, 20, 2*Second))),
			aroundAim(2*Tile, &Cue{Look: "trait_frost_burst", Sound: "hit_frost"}, Damage(65).As(combat.Frost).And(Lay(Chill, 2*Second))),
			aroundAim(2*Tile, &Cue{Look: "trait_storm_burst", Sound: "hit_lightning"}, Damage(65).As(combat.Lightning).And(Lay(Stun, Second/2))),
		})},
	})

	forClass(class.Knight, trait{
		Name: "Second Oath", Rarity: stat.Common, Icon: card.Icon{Glyph: "helm", Badge: "heart"},
		Text:     "Each slam heals {heal} of your health.",
		Triggers: []Trigger{class.Upon(class.Slammed, Self{Do: Mend{Share: 3 * Percent}})},
	}, trait{
		Name: "Iron Decree", Rarity: stat.Rare, Icon: card.Icon{Glyph: "shout", Badge: "down"},
		Text:     "Each slam hits foes within {radius} for {damage}, and suppresses them for {suppress}.",
		Triggers: []Trigger{class.Upon(class.Slammed, aroundHero(5*Tile, &Cue{Look: "trait_decree", Sound: "roar"}, Damage(40).And(Lay(Suppress, 4*Second))))},
	}, trait{
		Name: "King's Cross", Rarity: stat.Legendary, Icon: card.Icon{Glyph: "slam", Badge: "multi"},
		Text: "Each slam splits the ground {count} ways for {length}, dealing {damage}, and shields you for {shield} of your health.",
		Triggers: []Trigger{class.Upon(class.Slammed, Each{
			Ring{Count: 4, Do: Strike{Shape: Line(8*Tile, 2*Tile), Cue: &Cue{Look: "trait_fissure"}, Do: Damage(220)}},
			Self{Do: Shield{Share: 5 * Percent}},
		})},
	})

	forClass(class.Ranger, trait{
		Name: "Parting Snare", Rarity: stat.Common, Icon: card.Icon{Glyph: "trap", Badge: "slow"},
		Text: "Your roll snares foes within {radius} for {damage}. With any Focus, it also roots them for {root}.",
		Triggers: []Trigger{upon(combat.OnRoll, nil, aroundHero(4*Tile, &Cue{Look: "trait_snare", Sound: "whip"},
			Damage(160).And(If{When: CasterHas{Status: class.Focus}, Do: Lay(Root, 2*Second)})))},
	}, trait{
		Name: "Falconer", Rarity: stat.Epic, Icon: card.Icon{Glyph: "wing", Badge: "homing"},
		Text: "At full Focus, a hawk strikes the toughest foe every {cooldown} for {damage} and marks it for {mark}.",
		Triggers: []Trigger{uponRested(combat.OnTick, And{class.Full{Status: class.Focus}, Foes{Count: 1, Within: 10 * Tile}}, Second*3/2, Pick{
			Reach: 10 * Tile, By: combat.AtToughest, OverWalls: true, Cue: &Cue{Look: "trait_hawk", Sound: "throw"},
			Do: Damage(400).And(Lay(Mark, 3*Second)),
		})},
	})

	forClass(class.Mage, trait{
		Name: "Spillway Ward", Rarity: stat.Common, Icon: card.Icon{Glyph: "shield_bubble", Badge: "rune"},
		Text:     "Each overflow shields you for {shield} of your health.",
		Triggers: []Trigger{class.Upon(class.Overflowed, Self{Do: Shield{Share: 5 * Percent}})},
	}, trait{
		Name: "Eureka", Rarity: stat.Rare, Icon: card.Icon{Glyph: "gem", Badge: "dice"},
		Text: "+{lucky_hit} lucky hit. A lucky hit restores {mana} mana and hastens attacks by {attack_speed} for {eureka}, at most every {cooldown}.",
		Mods: luckyChance(10),
		Triggers: []Trigger{uponRested(combat.OnLuckyHit, nil, Second,
			Infuse{Mana: 2}, Gain(&Status{Name: "eureka", Look: "trait_quick", Mods: []stat.Mod{stat.Plus(stat.AttackSpeed, 20)}}, 2*Second))},
	}, trait{
		Name: "Falling Star", Rarity: stat.Epic, Icon: card.Icon{Glyph: "fireball", Badge: "bolt"},
		Text: "Each overflow drops a star on the thickest crowd, for {damage} within {radius}.",
		Triggers: []Trigger{class.Upon(class.Overflowed, Pick{
			Reach: 8 * Tile, By: combat.AtCrowd, OverWalls: true, Do: aroundAim(Tile*5/2, &Cue{Look: "trait_star", Sound: "explosion"}, Damage(100).As(combat.Fire)),
		})},
	})

	forClass(class.Thief, trait{
		Name: "Light Fingers", Rarity: stat.Common, Icon: card.Icon{Glyph: "cloak", Badge: "coin"},
		Text: "Picking up a coin gives +{attack_speed} attack speed and +{dodge} dodge for {flush}.",
		Triggers: []Trigger{{On: combat.OnCoin, Do: Gain(&Status{
			Name: "flush", Look: "trait_quick", Mods: []stat.Mod{stat.Plus(stat.AttackSpeed, 25), stat.Plus(stat.Dodge, 10)},
		}, 4*Second)}},
	}, trait{
		Name: "Coin Toss", Rarity: stat.Rare, Icon: card.Icon{Glyph: "coins", Badge: "bounce"},
		Text: "A critical hit flips a coin through {jumps} more foes for {damage}, at most every {cooldown}.",
		Triggers: []Trigger{uponRested(combat.OnCrit, nil, Second, Chain{
			Jumps: 3, Reach: 4 * Tile, Cue: &Cue{Look: "trait_coin", Sound: "coin"}, Do: Damage(70),
		})},
	}, trait{
		Name: "Dragon's Hoard", Rarity: stat.Legendary, Icon: card.Icon{Glyph: "coins", Badge: "crit"},
		Text:     "+{crit_damage} crit damage per {each} gold, up to +{most}. Every {cooldown}, a critical hit bursts in gold for {damage}.",
		Mods:     []stat.Mod{stat.Plus(stat.CritDamage, 1).ForEach(10, stat.Gold, 100)},
		Triggers: []Trigger{uponRested(combat.OnCrit, nil, Second*3/2, aroundAim(2*Tile, &Cue{Look: "trait_jackpot", Sound: "buy"}, Damage(100)))},
	})

	forClass(class.Berserker, trait{
		Name: "Last Roar", Rarity: stat.Rare, Icon: card.Icon{Glyph: "enrage", Badge: "flame"},
		Text: "In Rage, a wound makes you roar for {damage}, every {cooldown}, and once a fight you rise from death at {revive} health.",
		Triggers: []Trigger{
			uponRested(combat.OnHurt, CasterHas{Status: class.Rage}, 5*Second,
				aroundHero(4*Tile, &Cue{Look: "trait_roar", Sound: "roar"}, Damage(300).And(Push{Distance: 3 * Tile}))),
			upon(combat.OnLethal, CasterHas{Status: class.Rage}, Revive{Share: 40 * Percent}),
		},
	}, trait{
		Name: "Red Whirl", Rarity: stat.Epic, Icon: card.Icon{Glyph: "axe", Badge: "drop"},
		Text:     "At full Rage, a swing also whirls through all foes within {radius} for {damage}, at most every {cooldown}.",
		Triggers: []Trigger{uponRested(combat.OnSwing, class.Full{Status: class.Rage}, Second, aroundHero(3*Tile, &Cue{Look: "trait_red_whirl", Sound: "axe"}, Damage(100)))},
	})
}
