package gear

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

var _ = wearable(card.Charm, piece{
	Name: "Rabbit's Foot", Text: "+{lucky_hit} lucky hit. Lucky hits speed you up {speed} for {hare}. +{crit_bonus} crit per step of Chaotic.",
	Icon: on(card.Venom), Mods: []stat.Mod{stat.Plus(stat.LuckyHit, 10), perStep(stat.Chaotic, stat.Crit, 2)},
	Triggers: when(combat.OnLuckyHit, Gain(&Status{Name: "hare", Mods: []stat.Mod{stat.Times(stat.Speed, 115)}}, 2*Second)),
})

var _ = wearable(card.Charm, piece{
	Name: "Porter's Belt", Text: "+{equip_load} equip load, and +{damage_bonus} damage for every {each} weight that you carry.",
	Icon: on(card.Steel), Mods: []stat.Mod{stat.Plus(stat.EquipLoad, 10), stat.Plus(stat.Damage, 1).ForEach(2, stat.Weight, 0)},
})

var _ = wearable(card.Charm, piece{
	Name: "Winged Anklet", Text: "+{stamina} stamina. For {tailwind} after a roll, you attack {attack_speed} faster.",
	Icon: on(card.Frost), Mods: []stat.Mod{stat.Plus(stat.Stamina, 1)},
	Triggers: when(combat.OnRoll, Gain(&Status{Name: "tailwind", Mods: []stat.Mod{stat.Plus(stat.AttackSpeed, 25)}}, 2*Second)),
})

var _ = wearable(card.Charm, piece{
	Name: "Mana Crystal", Text: "+{mana_bonus} mana. A kill gives back {mana} mana, every {cooldown} at most.",
	Rarity: stat.Uncommon, Icon: on(card.Storm), Weight: 1, Mods: []stat.Mod{stat.Plus(stat.Mana, 3)},
	Triggers: when(combat.OnKill, paced("mana crystal", Second, Infuse{Mana: 1})),
})

var _ = wearable(card.Charm, piece{
	Name: "Ward Stone", Text: "A recharging shield of {shield_bonus} for every {each} max HP. While it holds, you deal {damage_bonus} more damage.",
	Rarity: stat.Uncommon, Icon: on(card.Frost), Weight: 2, Mods: []stat.Mod{stat.Plus(stat.Shield, 3).ForEach(20, stat.MaxHP, 0)},
	Triggers: []Trigger{While(Shielded{}, &Status{Name: "warded", Mods: []stat.Mod{stat.Plus(stat.Damage, 12)}})},
})

var _ = wearable(card.Charm, piece{
	Name: "Hunting Horn", Text: "+{companion_damage} companion damage. Every {cooldown} in a fight, you and your allies attack {attack_speed} faster for {rallied}.",
	Rarity: stat.Uncommon, Icon: on(card.Venom), Weight: 1, Mods: []stat.Mod{stat.Plus(stat.CompanionDamage, 25)},
	Triggers: []Trigger{Periodically(Second/2, If{When: Foes{Count: 1, Within: 10 * Tile}, Do: paced("hunting horn", 10*Second, Strike{
		Shape: Circle(10 * Tile), Friends: true, Cue: &Cue{Look: "gear_horn", Sound: "roar"},
		Do: Lay(&Status{Name: "rallied", Mods: []stat.Mod{stat.Plus(stat.AttackSpeed, 30)}}, 3*Second),
	})})},
})

var _ = wearable(card.Charm, piece{
	Name: "Dread Mask", Text: "Every {cooldown}, foes within {radius} take {damage} void damage, and are suppressed for {suppress}.",
	Rarity: stat.Uncommon, Icon: on(card.Shadow), Weight: 1,
	Triggers: []Trigger{Periodically(Second/2, If{
		When: Foes{Count: 1, Within: 4 * Tile}, Do: paced("dread mask", 5*Second, nova(4*Tile, "gear_dread", Each{Damage(100).As(combat.Void), Lay(Suppress, 3*Second)})),
	})},
})

var _ = wearable(card.Charm, piece{
	Name: "Sun Medallion", Text: "Every {cooldown}, a sunbeam deals {damage} holy damage to a foe. +{holy_damage} holy damage per step of Good.",
	Rarity: stat.Rare, Icon: on(card.Fire), Weight: 1, Mods: []stat.Mod{perStep(stat.Good, stat.HolyDamage, 10)},
	Triggers: []Trigger{Periodically(Second/2, If{When: Foes{Count: 1, Within: 8 * Tile}, Do: paced("sun medallion", 2*Second, Pick{
		Reach: 8 * Tile, Others: true, OverWalls: true, Do: Each{Show{Cue: &Cue{Look: "gear_sunbeam"}}, Damage(350).As(combat.Holy)},
	})})},
})

var _ = wearable(card.Charm, piece{
	Name: "Shrunken Skull", Text: "Every {cooldown}, a kill bursts for {damage} void damage. +{void_damage} void damage per step of Evil.",
	Rarity: stat.Rare, Icon: on(card.Venom), Weight: 1, Mods: []stat.Mod{perStep(stat.Evil, stat.VoidDamage, 10)},
	Triggers: when(combat.OnKill, paced("shrunken skull", Second, voidBurst(80))),
})

func voidBurst(percent int64) Effect {
	return Strike{Shape: Circle(2 * Tile), From: AtAim, Cue: &Cue{Look: "gear_void_nova"}, Do: Damage(percent).As(combat.Void)}
}

var _ = wearable(card.Charm, piece{
	Name: "Gambler's Coin", Text: "+{lucky_hit} lucky hit. Those add {damage}, and drop a coin every {cooldown}. +{crit_damage} crit damage per step of Chaotic.",
	Rarity: stat.Rare, Icon: on(card.Blood), Mods: []stat.Mod{stat.Plus(stat.LuckyHit, 15), perStep(stat.Chaotic, stat.CritDamage, 15)},
	Triggers: when(combat.OnLuckyHit, Each{Damage(60), paced("gambler's coin", 5*Second, Spill{Loot: combat.Coin})}),
})

var _ = wearable(card.Charm, piece{
	Name: "Clockwork Heart", Text: "+{trigger_damage} trigger damage. Casting sends {damage} lightning through {jumps} foes, every {cooldown} at most.",
	Rarity: stat.Epic, Icon: on(card.Storm), Weight: 2, Mods: []stat.Mod{stat.Plus(stat.TriggerDamage, 40)},
	Triggers: when(combat.OnCast, paced("clockwork heart", Second, Self{Do: Chain{Jumps: 4, Reach: 6 * Tile, Cue: arc, Do: Damage(180).As(combat.Lightning)}})),
})

var _ = wearable(card.Charm, piece{
	Name: "Soul Jar", Text: "+{max_hp} max HP. Every {needs} kills fill a soul heart, up to {most}, and one in {cooldown} at most.",
	Rarity: stat.Epic, Icon: on(card.Shadow), Weight: 2, Mods: []stat.Mod{stat.Times(stat.MaxHP, 115)},
	Triggers: when(combat.OnKill, oneIn("soul jar", 20, paced("soul jar", 5*Second, Ensoul{Most: 5}), nil)),
})
