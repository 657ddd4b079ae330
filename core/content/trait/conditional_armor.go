package trait

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

func init() {
	forKit(card.Plate, trait{
		Name: "Ringing Steel", Rarity: stat.Common, Icon: card.Icon{Glyph: "fortify", Badge: "area"},
		Text:     "When hurt, your plate rings: foes within {radius} take {damage} and are stunned for {stun}. Every {cooldown} at most.",
		Triggers: []Trigger{uponRested(combat.OnHurt, nil, 3*Second, aroundHero(3*Tile, &Cue{Look: "trait_decree", Sound: "die_metal"}, Damage(60).And(Lay(Stun, Second))))},
	}, trait{
		Name: "Iron Avalanche", Rarity: stat.Epic, Icon: card.Icon{Glyph: "charge_helm", Badge: "down"},
		Text: "While you walk, you trample foes that you touch for {damage} every {cooldown}, and have +{armor} armor.",
		Triggers: []Trigger{
			uponRested(combat.OnTick, And{Moving{}, Foes{Count: 1, Within: Tile * 3 / 2}}, Second/2,
				aroundHero(Tile*3/2, &Cue{Look: "trait_quake", Sound: "fist"}, Damage(45).And(Push{Distance: Tile}))),
			While(Moving{}, &Status{Name: "avalanche", Mods: []stat.Mod{stat.Plus(stat.Armor, 10)}}),
		},
	})

	forKit(card.Robe, trait{
		Name: "Deep Sleeves", Rarity: stat.Rare, Icon: card.Icon{Glyph: "conjure", Badge: "multi"},
		Text:     "Casting an ability shakes {shots} seeking sparks from your sleeves, for {damage} each. Every {cooldown} at most.",
		Triggers: []Trigger{uponRested(combat.OnCast, nil, Second, seekers(3, "trait_spark", 150, combat.Void))},
	}, trait{
		Name: "Puff of Smoke", Rarity: stat.Epic, Icon: card.Icon{Glyph: "cloak", Badge: "shield"},
		Text: "Every {cooldown}, a wound blinds foes within {radius} for {blind} and shields you for {shield} of your health.",
		Triggers: []Trigger{uponRested(combat.OnHurt, nil, 8*Second,
			aroundHero(4*Tile, &Cue{Look: "trait_smoke", Sound: "miss"}, Lay(Blind, 3*Second)), Self{Do: Shield{Share: 15 * Percent}})},
	})
}
