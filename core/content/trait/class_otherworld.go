package trait

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

func init() {
	forClass(class.Wraith, trait{
		Name: "Soul Sip", Rarity: stat.Common, Icon: card.Icon{Glyph: "scythe", Badge: "return"},
		Text:     "A kill while ghostly gives back a point of stamina and heals {heal}, at most every {cooldown}.",
		Triggers: []Trigger{{On: combat.OnKill, If: CasterHas{Status: class.Ghostly}, Do: atMostEvery(2*Second, Each{Invigorate{}, Self{Do: Mend{Share: 3 * Percent}}})}},
	}, trait{
		Name: "Banshee's Wail", Rarity: stat.Epic, Icon: card.Icon{Glyph: "skull", Badge: "area"},
		Text:     "As you turn ghostly, you wail: foes within {radius} take {damage} and are suppressed for {suppress}.",
		Triggers: []Trigger{class.Upon(class.Ghostly, allAround(4*Tile, "trait_wail", "die_shade", Damage(100).As(combat.Void).And(Lay(Suppress, 4*Second))))},
	})

	forClass(class.Chronomancer, trait{
		Name: "Stolen Seconds", Rarity: stat.Rare, Icon: card.Icon{Glyph: "time_watch", Badge: "plus"},
		Text: "When your clock strikes, you attack {attack_speed} faster and move {speed} faster for {stolen}.",
		Triggers: []Trigger{class.Upon(class.Chimed, Gain(&Status{
			Name: "stolen", Look: "trait_quick", Mods: []stat.Mod{stat.Plus(stat.AttackSpeed, 70), stat.Times(stat.Speed, 120)},
		}, 3*Second))},
	}, trait{
		Name: "Shattered Hour", Rarity: stat.Epic, Icon: card.Icon{Glyph: "hourglass", Badge: "area"},
		Text:     "When stopped time runs again, it breaks over the foes within {radius} of where it stopped, for {damage}.",
		Triggers: []Trigger{class.Upon(class.Chimed, After(class.StopTime, aroundTarget(class.StopReach, "trait_frost_burst", "die_ice", Damage(200))))},
	})

	forClass(class.Warlock, trait{
		Name: "Blood Tithe", Rarity: stat.Common, Icon: card.Icon{Glyph: "vampirism_bite", Badge: "rune"},
		Text:     "Killing a hexed foe heals {heal} of your health and restores {mana} mana, at most every {cooldown}.",
		Triggers: []Trigger{{On: combat.OnKill, If: TargetHas{Status: class.Hex}, Do: atMostEvery(2*Second, Each{Self{Do: Mend{Share: 2 * Percent}}, Infuse{Mana: 1}})}},
	}, trait{
		Name: "Creeping Hex", Rarity: stat.Rare, Icon: card.Icon{Glyph: "curse_doll", Badge: "link"},
		Text: "A hexed foe that you kill bursts for {damage} and hexes all within {radius}, at most every {cooldown}.",
		Triggers: []Trigger{{On: combat.OnKill, If: TargetHas{Status: class.Hex}, Do: atMostEvery(2*Second,
			aroundTarget(2*Tile, "trait_hex_burst", "hit_void", Damage(140).As(combat.Void).And(Lay(class.Hex, class.HexTime))))}},
	})

	forClass(class.Hellknight, trait{
		Name: "Brimstone Step", Rarity: stat.Rare, Icon: card.Icon{Glyph: "flame", Badge: "speed"},
		Text: "Your roll erupts: foes within {radius} take {damage}, and burn for {burn_rate} a second.",
		Triggers: []Trigger{{On: combat.OnRoll, Do: allAround(3*Tile, "trait_fire_burst", "fireball",
			Damage(110).As(combat.Fire).And(Fester(Burn, 35, 3*Second)))}},
	}, trait{
		Name: "Furnace Heart", Rarity: stat.Epic, Icon: card.Icon{Glyph: "heart", Badge: "flame"},
		Text: "Hitting a burning foe stokes you for {furnace}: +{damage_bonus} damage, up to {stacks} times.",
		Triggers: []Trigger{{On: combat.OnHit, If: TargetHas{Status: Burn}, Do: Gain(&Status{
			Name: "furnace", Look: "trait_furnace", MaxStacks: 10, Mods: []stat.Mod{stat.Plus(stat.Damage, 4)},
		}, 3*Second)}},
	})

	forClass(class.Paladin, trait{
		Name: "Sanctum", Rarity: stat.Common, Icon: card.Icon{Glyph: "aura", Badge: "wall"},
		Text:     "Hallowing the ground shields you for {shield} of your health.",
		Triggers: []Trigger{class.Upon(class.Consecrated, Self{Do: Shield{Share: 12 * Percent}})},
	}, trait{
		Name: "Swift Verdict", Rarity: stat.Epic, Icon: card.Icon{Glyph: "bash", Badge: "area"},
		Text: "On hallowed ground, a swing calls down light for {damage} within {radius}, at most every {cooldown}.",
		Triggers: []Trigger{{On: combat.OnSwing, If: CasterHas{Status: class.Hallowed}, Do: atMostEvery(Second,
			aroundTarget(Tile*3/2, "class_smite", "hit_holy", Damage(180).As(combat.Holy)))}},
	})

	forClass(class.Seraph, trait{
		Name: "Pinion Volley", Rarity: stat.Rare, Icon: card.Icon{Glyph: "wing", Badge: "multi"},
		Text:     "While you have feathers, a shot looses {shots} seeking quills for {damage}, at most every {cooldown}.",
		Triggers: []Trigger{{On: combat.OnShoot, If: CasterHas{Status: class.Feathers}, Do: atMostEvery(Second, seekers(3, "trait_quill", 80, combat.Holy))}},
	}, trait{
		Name: "Ascendant", Rarity: stat.Legendary, Icon: card.Icon{Glyph: "aura", Badge: "rank5"},
		Text: "With all your feathers, you blaze every {cooldown}: {damage} to foes within {radius}, and a {shield} shield.",
		Triggers: []Trigger{whenever(And{class.Full{Status: class.Feathers}, Foes{Count: 1, Within: 6 * Tile}}, 3*Second, Each{
			allAround(6*Tile, "trait_blaze", "nova", Damage(110).As(combat.Holy)), Self{Do: Shield{Share: 4 * Percent}},
		})},
	})
}
