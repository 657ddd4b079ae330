package trait

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

var (
	strPoised   = &Status{Name: "poised", Look: "attr_primed_str"}
	strSwung    = &Status{Name: "swung"}
	strReprisal = stacking("reprisal", "attr_pips_str", 5)
	strMountain = stacking("mountain", "attr_mountain", 6, stat.Plus(stat.Damage, 10), stat.Plus(stat.Taken, -5))
	strPressed  = stacking("pressed", "attr_pips_str", 8, stat.Plus(stat.Damage, 4), stat.Plus(stat.Armor, 2))
)

func strStamp(gait Condition, every fixed.Ticks) Trigger {
	const radius = 5 * Tile / 2
	return uponRested(combat.OnTick, And{gait, Foes{Count: 1, Within: radius}}, every, aroundHero(radius, cueQuake, Damage(150)))
}

func init() {
	declare(card.STR, trait{
		Name: "Heavy Hands", Rarity: stat.Common, Icon: strIcon("fist", "rank3"),
		Text:     "One melee hit in {nth} deals {damage} more and knocks the foe back.",
		Triggers: []Trigger{upon(combat.OnHit, withSword, oneIn(3, Show{Cue: cueCrush}, extraDamage(200, combat.Physical), afterWeapon(Push{Distance: 3 * Tile / 2})))},
	}, trait{
		Name: "Brawn", Rarity: stat.Common, Icon: strIcon("fist", "plus"),
		Text: "Deal {damage_bonus} more damage, and another {damage_bonus2} for every {each} STR.",
		Mods: []stat.Mod{stat.Plus(stat.Damage, 12), stat.Plus(stat.Damage, 1).ForEach(2, stat.STR, 0)},
	}, trait{
		Name: "Sunder", Rarity: stat.Common, Icon: strIcon("breach", "down"),
		Text: "Weapon hits crack a foe for {sundered}: {armor} less armor and {damage_taken} more damage taken, up to {stacks} times.",
		Triggers: []Trigger{upon(combat.OnHit, withWeapons,
			Lay(stacking("sundered", "attr_sundered", 5, stat.Plus(stat.Armor, -5), stat.Plus(stat.Taken, 6)), 4*Second))},
	}, trait{
		Name: "Thick Hide", Rarity: stat.Common, Icon: strIcon("barbs", "heart"),
		Text: "Gain {max_hp} max HP, and {plating} plating for every {each} max HP. Plating comes off every hit you take.",
		Mods: []stat.Mod{stat.Plus(stat.MaxHP, 10), stat.Plus(stat.Plating, 1).ForEach(75, stat.MaxHP, 0)},
	}, trait{
		Name: "Stamp", Rarity: stat.Common, Icon: strIcon("boot", "area"),
		Text:     "You stamp for {damage} to all within {radius}: every {cooldown} while you stand still, every {cooldown2} on the move.",
		Triggers: []Trigger{strStamp(Not{Condition: Moving{}}, Second), strStamp(Moving{}, 3*Second)},
	}, trait{
		Name: "Grudge", Rarity: stat.Common, Icon: strIcon("enrage", "return"),
		Text:     "When you are hit, deal {damage_bonus} more damage for {grudge}.",
		Triggers: []Trigger{upon(combat.OnHurt, nil, Gain(stacking("grudge", "attr_might", 0, stat.Plus(stat.Damage, 25)), 3*Second))},
	}, trait{
		Name: "Opening Blow", Rarity: stat.Common, Icon: strIcon("overpower", "rank1"),
		Text:     "A hit on a foe at full health deals {damage} more.",
		Triggers: []Trigger{upon(combat.OnHit, wasUnhurt{}, Show{Cue: cueCrush}, extraDamage(50, combat.Physical))},
	}, trait{
		Name: "Shoulder Charge", Rarity: stat.Common, Icon: strIcon("charge_helm", "speed"),
		Text: "Your roll bowls over every foe within {radius} for {damage} and stuns them for {stun}.",
		Triggers: []Trigger{upon(combat.OnRoll, nil, Place{
			Zone: Wake(2*Tile, combat.RollTime, Damage(200).And(Show{Cue: cueCrush}, Lay(Stun, Second), Push{Distance: Tile}), nil),
		})},
	}, trait{
		Name: "Cowing Blows", Rarity: stat.Common, Icon: strIcon("shout", "dice"),
		Text:     "+{lucky_hit} Lucky Hit. Lucky Hit, once in {cooldown}: suppress every foe within {radius} of the target for {suppress}.",
		Mods:     luckyChance(10),
		Triggers: []Trigger{uponRested(combat.OnLuckyHit, nil, Second/2, aroundAim(3*Tile, cueHush, Lay(Suppress, 4*Second)))},
	}, trait{
		Name: "Pack Mule", Rarity: stat.Common, Icon: strIcon("helm", "plus"),
		Text: "Gain {equip_load} equip load, and deal {damage_bonus} more damage for each point of weight you carry, up to {most}.",
		Mods: []stat.Mod{stat.Plus(stat.EquipLoad, 12), stat.Plus(stat.Damage, 1.5).ForEach(1, stat.Weight, 30)},
	}, trait{
		Name: "Butcher's Share", Rarity: stat.Common, Icon: strIcon("axe", "heart"),
		Text:     "A melee kill heals {heal} of your health, once every {cooldown}.",
		Triggers: []Trigger{uponRested(combat.OnKill, withSword, 2*Second, Self{Do: Mend{Share: 4 * Percent}})},
	}, trait{
		Name: "Ringing Guard", Rarity: stat.Common, Icon: strIcon("shield", "bolt"),
		Text:     "+{block} block. A foe whose attack you block is stunned for {stun}.",
		Mods:     []stat.Mod{stat.Plus(stat.Block, 20)},
		Triggers: []Trigger{upon(combat.OnBlock, nil, Show{Cue: cueCrush}, Lay(Stun, 2*Second))},
	}, trait{
		Name: "Bonebreaker", Rarity: stat.Common, Icon: strIcon("skull", "dice"),
		Text: "+{lucky_hit} Lucky Hit. Lucky Hit: strike again for {damage}, straight through armor.",
		Mods: luckyChance(10),
		Triggers: []Trigger{uponRested(combat.OnLuckyHit, Not{Condition: Killed{}}, Second/10,
			Show{Cue: cueCrush}, Hit{Damage: 300 * Percent, Sure: true, Ignore: 100 * Percent})},
	})

	declare(card.STR, trait{
		Name: "Cornered", Rarity: stat.Rare, Icon: strIcon("heart", "warning"),
		Text: "Below {below} health, you deal {damage_bonus} more damage and take {damage_taken} less.",
		Triggers: []Trigger{While(CasterBelow(50*Percent),
			stacking("cornered", "attr_might", 0, stat.Plus(stat.Damage, 45), stat.Plus(stat.Taken, -25)))},
	}, trait{
		Name: "Follow Through", Rarity: stat.Rare, Icon: strIcon("cleave", "link"),
		Text: "A melee kill carries on into the {targets} nearest foes for {damage}, plus all its overkill.",
		Triggers: []Trigger{poweredBy(combat.OfMelee, upon(combat.OnKill, withSword, Pick{
			Reach: 3 * Tile, Count: 2, From: AtAim, Others: true, Cue: &Cue{Look: "attr_carry"},
			Do: Each{Damage(300), extraDamage(100, combat.Physical)},
		}))},
	}, trait{
		Name: "Earthsplitter", Rarity: stat.Rare, Icon: strIcon("axe", "pierce"),
		Text: "One melee swing in {nth} splits the ground for {length}, dealing {damage}. Each STR makes it {per_point} stronger.",
		Triggers: []Trigger{poweredBy(combat.OfMelee, upon(combat.OnSwing, nil, oneIn(4, perPoint{stat.STR, 2 * Percent, Strike{
			Shape: Line(6*Tile, 3*Tile/2), Cue: &Cue{Look: "attr_fissure", Sound: "slam"}, Do: Damage(110),
		}})))},
	}, trait{
		Name: "Scar Tissue", Rarity: stat.Rare, Icon: strIcon("fortify", "drop"),
		Text:     "Each hit you take cuts the damage you take by {damage_taken} for {scarred}, up to {stacks} times.",
		Triggers: []Trigger{upon(combat.OnHurt, nil, Gain(stacking("scarred", "attr_plates", 4, stat.Plus(stat.Taken, -8)), 6*Second))},
	}, trait{
		Name: "Bellow", Rarity: stat.Rare, Icon: strIcon("shout", "area"),
		Text: "When {foes} foes close in, you roar for {damage}, hurling them back and suppressing them. Once every {cooldown}.",
		Triggers: []Trigger{uponRested(combat.OnTick, foesNear{4, 5 * Tile / 2}, 6*Second,
			aroundHero(4*Tile, &Cue{Look: "shout_roar", Sound: "roar"}, Damage(60), Push{Distance: 2 * Tile}, Lay(Suppress, 4*Second)))},
	}, trait{
		Name: "Soul Tithe", Rarity: stat.Rare, Icon: strIcon("scythe", "heart"),
		Text: "Every {nth} kills give a soul heart, once in {cooldown} and up to {most}. While you have one, deal {damage_bonus} more damage.",
		Triggers: []Trigger{
			upon(combat.OnKill, nil, oneIn(15, Throttle{Rest: &Status{Name: "tithe paid"}, Cooldown: 8 * Second, Do: Each{
				Ensoul{Most: 3}, shownOnHero(&Cue{Look: "attr_soul", Sound: "heart"}),
			}})),
			While(bearsSoulHeart{}, stacking("tithed", "attr_might", 0, stat.Plus(stat.Damage, 25))),
		},
	}, trait{
		Name: "Skittles", Rarity: stat.Rare, Icon: strIcon("bash", "bounce"),
		Text: "Every {cooldown}, a melee hit hurls the foe {push}. It deals {damage} to all others where it lands.",
		Triggers: []Trigger{poweredBy(combat.OfMelee, uponRested(combat.OnHit, And{withSword, Not{Condition: Killed{}}}, 3*Second/2,
			afterWeapon(Push{Distance: 2 * Tile}, Lay(&Status{
				Name: "hurled", Look: "airborne", Flags: combat.Phasing | combat.Aloft,
				End: Strike{Shape: Circle(2 * Tile), From: AtAim, Others: true, Cue: cueQuake, Do: Damage(130)},
			}, Second/6))))},
	}, trait{
		Name: "Wind-Up", Rarity: stat.Rare, Icon: strIcon("overpower", "time"),
		Text: "After a roll, or {swung} without swinging, your next swing slams all foes within {radius} for {damage}.",
		Triggers: []Trigger{
			upon(combat.OnRoll, nil, Clear{Status: strSwung}),
			While(Not{Condition: CasterHas{Status: strSwung}}, strPoised),
			poweredBy(combat.OfMelee, upon(combat.OnSwing, nil,
				If{When: Not{Condition: CasterHas{Status: strSwung}}, Do: aroundHero(3*Tile, cueQuake, Damage(350))},
				Clear{Status: strPoised}, Gain(strSwung, 3*Second/2))),
		},
	}, trait{
		Name: "Call Out", Rarity: stat.Rare, Icon: strIcon("taunt", "skull"),
		Text: "Every {cooldown}, the toughest foe near you is suppressed and takes {damage_taken} more damage for {called_out}.",
		Triggers: []Trigger{uponFoe(nil, 0, Second, Pick{Reach: 3 * Tile, By: combat.AtToughest, Cue: &Cue{Look: "attr_carry"}, Do: Each{
			Lay(stacking("called out", "mark", 0, stat.Plus(stat.Taken, 70)), 4*Second), Lay(Suppress, 4*Second),
		}})},
	}, trait{
		Name: "Bloodlust", Rarity: stat.Rare, Icon: strIcon("berserk_stance", "drop"),
		Text:     "Each kill gives {damage_bonus} more damage for {bloodlust}, up to {stacks} times.",
		Triggers: []Trigger{upon(combat.OnKill, nil, Gain(stacking("bloodlust", "attr_pips_str", 8, stat.Plus(stat.Damage, 3)), 5*Second))},
	}, trait{
		Name: "Heavy Draw", Rarity: stat.Rare, Icon: strIcon("bow", "wall"),
		Text: "Your shots deal {damage} more to foes within {distance}, and shove them back.",
		Triggers: []Trigger{upon(combat.OnHit, And{withBow, Not{Condition: furtherThan{4 * Tile}}},
			Show{Cue: &Cue{Look: "attr_crush"}}, extraDamage(60, combat.Physical), Push{Distance: Tile / 3})},
	})

	declare(card.STR, trait{
		Name: "Upheaval", Rarity: stat.Epic, Icon: strIcon("uppercut", "dice"),
		Text: "+{lucky_hit} Lucky Hit. Lucky Hit, once in {cooldown}: the ground bursts for {damage}, tossing each foe once in {wary}.",
		Mods: luckyChance(12),
		Triggers: []Trigger{uponRested(combat.OnLuckyHit, nil, Second,
			aroundAim(2*Tile, cueQuake, Damage(130).And(seldomHeld(Lay(Airborne, Second/2)))))},
	}, trait{
		Name: "Iron Reprisal", Rarity: stat.Epic, Icon: strIcon("tower_shield", "return"),
		Text: "+{block} block. After a block, your next swing hits all around for {damage}, {per_stack} more for each, up to {stacks}.",
		Mods: []stat.Mod{stat.Plus(stat.Block, 22)},
		Triggers: []Trigger{
			upon(combat.OnBlock, nil, Gain(strReprisal, 8*Second)),
			poweredBy(combat.OfMelee, upon(combat.OnSwing, CasterHas{Status: strReprisal},
				PerStack{Status: strReprisal, Bonus: 50 * Percent, Do: aroundHero(4*Tile, &Cue{Look: "slash", Sound: "axe"}, Damage(250))},
				Clear{Status: strReprisal})),
		},
	}, trait{
		Name: "Defiance", Rarity: stat.Epic, Icon: strIcon("helm", "shield"),
		Text: "A hit that leaves you below {below} health shields {shield} of it and routs nearby foes. Once every {cooldown}.",
		Triggers: []Trigger{uponRested(combat.OnHurt, CasterBelow(40*Percent), 20*Second,
			Self{Do: Shield{Share: 35 * Percent}}, aroundHero(5*Tile, &Cue{Look: "shout_roar", Sound: "roar"}, Lay(Fear, 2*Second)))},
	}, trait{
		Name: "Blood Price", Rarity: stat.Epic, Icon: strIcon("vampirism_bite", "flame"),
		Text: "Casting an ability costs {toll} of your health and gives {damage_bonus} more damage for {blood_price}. Once every {cooldown}.",
		Triggers: []Trigger{uponRested(combat.OnCast, nil, 4*Second, phrase.Toll{Share: 2 * Percent}, shownOnHero(&Cue{Look: "attr_gore"}),
			Gain(stacking("blood price", "attr_might", 0, stat.Plus(stat.Damage, 55)), 5*Second))},
	}, trait{
		Name: "Juggernaut", Rarity: stat.Epic, Icon: strIcon("charge_helm", "spikes"),
		Text: "While you move, you have {armor} more armor and trample foes beside you for {damage} every {cooldown}.",
		Triggers: []Trigger{
			While(Moving{}, stacking("juggernaut", "attr_plates", 0, stat.Plus(stat.Armor, 15))),
			uponRested(combat.OnTick, And{Moving{}, Foes{Count: 1, Within: 3 * Tile / 2}}, Second/2,
				aroundHero(3*Tile/2, &Cue{Look: "attr_quake"}, Damage(80).And(Push{Distance: Tile / 2}))),
		},
	}, trait{
		Name: "Rockfall", Rarity: stat.Epic, Icon: strIcon("throw_weapon", "skull"),
		Text: "A kill sends a boulder on through {pierce} more foes, for {damage} each. Once every {cooldown}.",
		Triggers: []Trigger{uponRested(combat.OnKill, nil, Second, Sighted{Reach: 7 * Tile, From: AtAim, Do: Shoot{
			From: AtAim, Range: 7 * Tile, Cue: &Cue{Sound: "throw"},
			Missile: &Missile{Look: "conjure_boulder", Speed: 6 * Px, Radius: 14 * Px, Damage: 130 * Percent, Pierce: 4, Plain: true},
		}})},
	}, trait{
		Name: "Outnumbered", Rarity: stat.Epic, Icon: strIcon("swords", "multi"),
		Text: "Each foe within {reach} gives you {damage_bonus} more damage and {armor} more armor, up to {stacks} foes.",
		Triggers: []Trigger{Periodically(Second/3, Each{
			Clear{Status: strPressed}, Pick{Reach: 4 * Tile, Count: 8, OverWalls: true, Do: Gain(strPressed, Second)},
		})},
	})

	declare(card.STR, trait{
		Name: "Worldbreaker", Rarity: stat.Legendary, Icon: strIcon("slam", "area"),
		Text: "You swing {sword_speed} slower, but each swing sends a wave {radius} ahead that deals {damage} and knocks back.",
		Mods: []stat.Mod{stat.Times(stat.SwordSpeed, 70)},
		Triggers: []Trigger{poweredBy(combat.OfMelee, uponRested(combat.OnSwing, nil, Second/10, Strike{
			Shape: Arc(5*Tile, 90*Degree), Cue: &Cue{Look: "shockwave_bash", Sound: "slam"}, Do: Damage(100).And(Push{Distance: Tile / 2}),
		}))},
	}, trait{
		Name: "Too Angry to Die", Rarity: stat.Legendary, Icon: strIcon("enrage", "heart"),
		Text: "Wounds add {damage_bonus2} damage for {anger}, {stacks} times at most. Once a fight, rise at {revive} health and deal {damage_bonus} more.",
		Triggers: []Trigger{upon(combat.OnLethal, nil, Revive{Share: 50 * Percent, Then: Each{
			Gain(stacking("wrath", "attr_might", 0, stat.Plus(stat.Damage, 75)), RestOfWave),
			aroundHero(5*Tile, &Cue{Look: "earthquake", Sound: "roar"}, Push{Distance: 3 * Tile}),
		}}), upon(combat.OnHurt, nil, Gain(stacking("anger", "attr_pips_str", 8, stat.Plus(stat.Damage, 8)), 6*Second))},
	}, trait{
		Name: "The Mountain", Rarity: stat.Legendary, Icon: strIcon("fortify", "lock"),
		Text: "Each {cooldown} at rest or beside a foe, deal {damage_bonus} more and take {damage_taken} less, up to {stacks} times. A roll ends it.",
		Triggers: []Trigger{
			uponRested(combat.OnTick, Or{Not{Condition: Moving{}}, Foes{Count: 1, Within: 2 * Tile}}, Second/2, Gain(strMountain, 2*Second)),
			upon(combat.OnRoll, nil, Clear{Status: strMountain}),
		},
	})
}
