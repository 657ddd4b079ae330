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
		Triggers: []Trigger{uponRested(combat.OnKill, CasterHas{Status: class.Ghostly}, 2*Second, Invigorate{}, Self{Do: Mend{Share: 3 * Percent}})},
	}, trait{
		Name: "Banshee's Wail", Rarity: stat.Epic, Icon: card.Icon{Glyph: "skull", Badge: "area"},
		Text:     "As you turn ghostly, you wail: foes within {radius} take {damage} and are suppressed for {suppress}.",
		Triggers: []Trigger{class.Upon(class.Ghostly, aroundHero(4*Tile, &Cue{Look: "trait_wail", Sound: "die_shade"}, Damage(100).As(combat.Void).And(Lay(Suppress, 4*Second))))},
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
		Triggers: []Trigger{class.Upon(class.Chimed, After(class.StopTime, aroundAim(class.StopReach, &Cue{Look: "trait_frost_burst", Sound: "die_ice"}, Damage(200))))},
	})

	forClass(class.Warlock, trait{
		Name: "Blood Tithe", Rarity: stat.Common, Icon: card.Icon{Glyph: "vampirism_bite", Badge: "rune"},
		Text:     "Killing a hexed foe heals {heal} of your health and restores {mana} mana, at most every {cooldown}.",
		Triggers: []Trigger{uponRested(combat.OnKill, TargetHas{Status: class.Hex}, 2*Second, Self{Do: Mend{Share: 2 * Percent}}, Infuse{Mana: 1})},
	}, trait{
		Name: "Creeping Hex", Rarity: stat.Rare, Icon: card.Icon{Glyph: "curse_doll", Badge: "link"},
		Text: "A hexed foe that you kill bursts for {damage} and hexes all within {radius}, at most every {cooldown}.",
		Triggers: []Trigger{uponRested(combat.OnKill, TargetHas{Status: class.Hex}, Second/2,
			aroundAim(2*Tile, &Cue{Look: "trait_hex_burst", Sound: "hit_void"}, Damage(140).As(combat.Void).And(Lay(class.Hex, class.HexTime))))},
	})

	forClass(class.Hellknight, trait{
		Name: "Brimstone Step", Rarity: stat.Rare, Icon: card.Icon{Glyph: "flame", Badge: "speed"},
		Text: "Your roll erupts: foes within {radius} take {damage}, and burn for {burn_rate} a second.",
		Triggers: []Trigger{{On: combat.OnRoll, Do: aroundHero(7*Tile/2, &Cue{Look: "trait_fire_burst", Sound: "fireball"},
			Damage(220).As(combat.Fire).And(Fester(Burn, 35, 3*Second)))}},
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
		Triggers: []Trigger{uponRested(combat.OnSwing, CasterHas{Status: class.Hallowed}, Second,
			aroundAim(5*Tile/2, &Cue{Look: "class_smite", Sound: "hit_holy"}, Damage(180).As(combat.Holy)))},
	})

	forClass(class.Seraph, trait{
		Name: "Pinion Volley", Rarity: stat.Rare, Icon: card.Icon{Glyph: "wing", Badge: "multi"},
		Text:     "While you have feathers, a shot looses {shots} seeking quills for {damage}, at most every {cooldown}.",
		Triggers: []Trigger{uponRested(combat.OnShoot, CasterHas{Status: class.Feathers}, Second, seekers(3, "trait_quill", 80, combat.Holy))},
	}, trait{
		Name: "Ascendant", Rarity: stat.Legendary, Icon: card.Icon{Glyph: "aura", Badge: "rank5"},
		Text: "With all your feathers, you blaze every {cooldown}: {damage} to foes within {radius}, and a {shield} shield.",
		Triggers: []Trigger{uponRested(combat.OnTick, And{class.Full{Status: class.Feathers}, Foes{Count: 1, Within: 6 * Tile}}, 3*Second,
			aroundHero(6*Tile, &Cue{Look: "trait_blaze", Sound: "nova"}, Damage(110).As(combat.Holy)), Self{Do: Shield{Share: 4 * Percent}})},
	})
}
