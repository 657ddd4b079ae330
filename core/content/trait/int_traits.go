package trait

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

var (
	intCharged  = &Status{Name: "charged", Look: "attr_primed_int"}
	intDue      = stacking("due", "attr_pips_int", 10, stat.Plus(stat.Crit, 10))
	intWarded   = &Status{Name: "warded"}
	intCritical = stacking("critical mass", "attr_focus", 0, stat.Plus(stat.Crit, 60))
	intSigil    = &Status{
		Name: "sigil", Look: "attr_sigil", Triggers: []Trigger{{On: combat.OnHurt, Do: Store{}}, {On: combat.OnDeath, Do: Release{Do: intSigilBurst}}},
		End: intSigilBurst,
	}
	intSigilBurst = aroundAim(3*Tile/2, &Cue{Look: "attr_arcane", Sound: "hit_void"}, extraDamage(45, combat.Void))
	intAscendant  = &Status{
		Name: "ascendant", Look: "attr_ascendant", Mods: []stat.Mod{stat.Plus(stat.Damage, 90)}, Every: Second / 3,
		Pulse: If{When: ManaAbove{Share: 10 * Percent}, Else: End{}, Do: Spend{Mana: 1, Do: Pick{
			Reach: 8 * Tile, Cue: cueArc, Do: Damage(150).As(combat.Lightning),
		}}},
	}

	intWisp = &Kind{
		Item: Item{ID: "ally/study-wisp", Triggers: Hardy}, Name: "Study Wisp", Look: "ally_spirit", Text: "It used to hold the reading lamp.",
		Stats: stat.Plain.With(stat.Values{stat.MaxHP: 60, stat.Speed: 170}), Blow: 70, Radius: 8 * Px, Weight: combat.Light, Standoff: 4 * Tile,
		Attacks: []Attack{{
			Reach: 7 * Tile, WindUp: Second / 10, Recover: Second / 10, Cooldown: Second,
			Do: Shoot{Missile: &Missile{Look: "conjure_wisp", Speed: 7 * Px, Radius: 4 * Px, Type: combat.Frost, Damage: 100 * Percent, Plain: true}},
		}},
	}
	intServant = &Kind{
		Item: Item{ID: "ally/grave-servant", Triggers: Hardy}, Name: "Grave Servant", Look: "ally_skeleton", Text: "It fell for the horde, and got up for you.",
		Stats: stat.Plain.With(stat.Values{stat.MaxHP: 40, stat.Speed: 150}), Blow: 70, Radius: 8 * Px, Weight: combat.Light,
		Attacks: []Attack{{Reach: Tile, WindUp: Second / 6, Recover: Second / 6, Cooldown: Second, Do: Pick{Reach: 3 * Tile / 2, Do: Damage(100)}}},
	}
)

func init() {
	declare(card.INT, trait{
		Name: "Keen Mind", Rarity: stat.Common, Icon: intIcon("eye", "crit"),
		Text: "Gain {crit_bonus} crit, and {crit_damage} crit damage for each point of INT.",
		Mods: []stat.Mod{stat.Plus(stat.Crit, 17), stat.Plus(stat.CritDamage, 2).ForEach(1, stat.INT, 0)},
	}, trait{
		Name: "Stray Spark", Rarity: stat.Common, Icon: intIcon("bolt", "dice"),
		Text: "+{lucky_hit} Lucky Hit. Lucky Hit: lightning leaps on to {jumps} more foes, for {damage} each.",
		Mods: luckyChance(10),
		Triggers: []Trigger{uponRested(combat.OnLuckyHit, nil, Second/5,
			Chain{Jumps: 3, Reach: 4 * Tile, Cue: cueArc, Do: Damage(60).As(combat.Lightning)})},
	}, trait{
		Name: "Kindling", Rarity: stat.Common, Icon: intIcon("flame", "crit"),
		Text:     "+{crit_bonus} crit. Your crits burn a foe for {burn_rate} a second for {burn}.",
		Mods:     []stat.Mod{stat.Plus(stat.Crit, 8)},
		Triggers: []Trigger{upon(combat.OnCrit, nil, Fester(Burn, 70, 3*Second))},
	}, trait{
		Name: "Cold Shoulder", Rarity: stat.Common, Icon: intIcon("shard", "return"),
		Text: "When you are hit, foes within {radius} are chilled and suppressed for {chill}. Once every {cooldown}.",
		Triggers: []Trigger{uponRested(combat.OnHurt, nil, 3*Second,
			aroundHero(4*Tile, cueRime, Lay(Chill, 3*Second), Lay(Suppress, 3*Second)))},
	}, trait{
		Name: "Mana Darts", Rarity: stat.Common, Icon: intIcon("shard", "homing"),
		Text: "+{mana_bonus} mana. Every {cooldown}, spend {mana} mana on a seeking dart for {damage}. Each INT makes it {per_point} stronger.",
		Mods: []stat.Mod{stat.Plus(stat.Mana, 3)},
		Triggers: []Trigger{uponFoe(nil, 1, Second, Pick{Reach: 9 * Tile, Do: perPoint{stat.INT, 2 * Percent, Shoot{
			Range: 9 * Tile, Cue: &Cue{Sound: "wand"},
			Missile: &Missile{Look: "conjure_wisp", Speed: 7 * Px, Radius: 4 * Px, Type: combat.Void, Damage: 200 * Percent, Homing: 600, Plain: true},
		}}})},
	}, trait{
		Name: "Mind Ward", Rarity: stat.Common, Icon: intIcon("shield_bubble", "plus"),
		Text: "Gain {shield_bonus} shield for every {each} max HP, and {shield_bonus2} for each INT. It refills while you go unhurt.",
		Mods: []stat.Mod{shieldForHealth(6), stat.Plus(stat.Shield, 1).ForEach(1, stat.INT, 0)},
	}, trait{
		Name: "Quick Study", Rarity: stat.Common, Icon: intIcon("hourglass", "skull"),
		Text:     "A kill takes {refund} off what is left of every ability's cooldown, once every {cooldown}.",
		Triggers: []Trigger{uponRested(combat.OnKill, nil, Second, refundAll{Refund{Share: 50 * Percent}}, shownOnHero(&Cue{Look: "attr_hasten"}))},
	}, trait{
		Name: "Spellblade", Rarity: stat.Common, Icon: intIcon("summon_weapon", "rune"),
		Text: "After you cast an ability, your next weapon hit bursts into frost, for {damage} within {radius}.",
		Triggers: []Trigger{
			upon(combat.OnCast, nil, Gain(intCharged, 5*Second)),
			upon(combat.OnHit, And{withWeapons, CasterHas{Status: intCharged}},
				Clear{Status: intCharged}, aroundAim(3*Tile/2, cueRime, Damage(120).As(combat.Frost))),
		},
	}, trait{
		Name: "Law of Averages", Rarity: stat.Common, Icon: intIcon("clover", "crit"),
		Text: "Each weapon hit gives you {crit_bonus} more crit, until one of them is a crit.",
		Triggers: []Trigger{
			upon(combat.OnHit, withWeapons, Gain(intDue, RestOfWave)),
			upon(combat.OnCrit, withWeapons, Clear{Status: intDue}),
		},
	}, trait{
		Name: "Brimming", Rarity: stat.Common, Icon: intIcon("potion", "rune"),
		Text:     "+{mana_bonus} mana and {mana_refund} mana refund. With {above} of your mana or more, you deal {damage_bonus} more damage.",
		Mods:     []stat.Mod{stat.Plus(stat.Mana, 2), stat.Plus(stat.ManaRefund, 25)},
		Triggers: []Trigger{While(ManaAbove{Share: 80 * Percent}, stacking("brimming", "attr_focus", 0, stat.Plus(stat.Damage, 16)))},
	}, trait{
		Name: "Fine Tuning", Rarity: stat.Common, Icon: intIcon("turret", "link"),
		Text: "Deal {damage_bonus} more damage. Your triggered effects deal a further {trigger_damage}, and your companions {companion_damage}.",
		Mods: []stat.Mod{stat.Plus(stat.Damage, 10), stat.Plus(stat.TriggerDamage, 30), stat.Plus(stat.CompanionDamage, 30)},
	}, trait{
		Name: "Windfall", Rarity: stat.Common, Icon: intIcon("clover", "shield"),
		Text: "+{lucky_hit} Lucky Hit, +{mana_bonus} mana. Lucky Hit: gain {mana} mana and shield {shield} of your health, once every {cooldown}.",
		Mods: append(luckyChance(10), stat.Plus(stat.Mana, 2)),
		Triggers: []Trigger{uponRested(combat.OnLuckyHit, nil, 4*Second,
			Infuse{Mana: 2}, Self{Do: Shield{Share: 6 * Percent}}, shownOnHero(cueArcane))},
	}, trait{
		Name: "Study Wisp", Rarity: stat.Common, Icon: intIcon("conjure", "orbit"),
		Text:     "A wisp follows you and shoots frost for {blow}. If it falls, it is back within {cooldown}.",
		Triggers: []Trigger{uponRested(combat.OnTick, nil, 8*Second, Ahead{Distance: -Tile, Do: Summon{Kind: intWisp, Most: 1}})},
	})

	declare(card.INT, trait{
		Name: "Shatterpoint", Rarity: stat.Rare, Icon: intIcon("shard", "crit"),
		Text: "+{crit_bonus} crit. Crits freeze a foe for {freeze}, once in {wary}. The frozen dead shatter for {damage} within {radius}.",
		Mods: []stat.Mod{stat.Plus(stat.Crit, 8)},
		Triggers: []Trigger{
			uponIf(combat.OnCrit, seldomHeld(Lay(Freeze, 3*Second/2))),
			uponRested(combat.OnKill, TargetHas{Status: Freeze}, Second/10, aroundAim(3*Tile/2, cueRime, Damage(90).As(combat.Frost))),
		},
	}, trait{
		Name: "Mana Barrier", Rarity: stat.Rare, Icon: intIcon("potion", "shield"),
		Text:     "+{mana_bonus} mana. When you are hit, spend {mana} mana to shield {shield} of your health, once every {cooldown}.",
		Mods:     []stat.Mod{stat.Plus(stat.Mana, 4)},
		Triggers: []Trigger{uponPaid(combat.OnHurt, nil, 4, 4*Second, Self{Do: Shield{Share: 5 * Percent}}, shownOnHero(cueArcane))},
	}, trait{
		Name: "Live Wire", Rarity: stat.Rare, Icon: intIcon("bolt", "shield"),
		Text: "Gain {shield_bonus} shield for every {each} max HP. While shielded, you shock a foe for {damage} every {cooldown}.",
		Mods: []stat.Mod{shieldForHealth(8)},
		Triggers: []Trigger{uponRested(combat.OnTick, And{Shielded{}, Foes{Count: 1, Within: 6 * Tile}}, Second/2,
			Pick{Reach: 6 * Tile, Cue: cueArc, OverWalls: true, Do: Damage(130).As(combat.Lightning)})},
	}, trait{
		Name: "Backlash", Rarity: stat.Rare, Icon: intIcon("shield_bubble", "area"),
		Text: "+{shield_bonus} shield per {each} max HP. Once in {cooldown}, a hit that breaks it deals {damage} to nearby foes and suppresses them.",
		Mods: []stat.Mod{shieldForHealth(8)},
		Triggers: []Trigger{
			upon(combat.OnTick, And{Shielded{}, Not{Condition: CasterHas{Status: intWarded}}}, Gain(intWarded, RestOfWave)),
			upon(combat.OnTick, Not{Condition: Shielded{}}, Clear{Status: intWarded}),
			uponRested(combat.OnHurt, And{CasterHas{Status: intWarded}, Not{Condition: Shielded{}}}, 3*Second, Clear{Status: intWarded},
				aroundHero(4*Tile, &Cue{Look: "attr_arcane", Sound: "nova"}, Damage(250).As(combat.Void), Lay(Suppress, 5*Second))),
		},
	}, trait{
		Name: "Wild Elements", Rarity: stat.Rare, Icon: intIcon("beam", "dice"),
		Text: "Each weapon hit burns for {burn_rate} a second, chills for {chill}, or arcs {damage} of its damage to another foe.",
		Triggers: []Trigger{upon(combat.OnHit, withWeapons, OneOf{
			Fester(Burn, 35, 3*Second), Lay(Chill, 3*Second),
			Chain{Jumps: 1, Reach: 4 * Tile, Cue: cueArc, Do: extraDamage(100, combat.Lightning)},
		})},
	}, trait{
		Name: "Mana Edge", Rarity: stat.Rare, Icon: intIcon("sword", "rune"),
		Text: "+{mana_bonus} mana. A weapon hit spends {mana} mana to deal {damage} more as void. A kill gives {mana2} mana back.",
		Mods: []stat.Mod{stat.Plus(stat.Mana, 4)},
		Triggers: []Trigger{
			upon(combat.OnHit, And{withWeapons, Not{Condition: Killed{}}}, Spend{Mana: 1, Do: Each{Show{Cue: cueArcane}, extraDamage(80, combat.Void)}}),
			upon(combat.OnKill, nil, Infuse{Mana: 1}),
		},
	}, trait{
		Name: "Grave Call", Rarity: stat.Rare, Icon: intIcon("skull", "skull"),
		Text: "One kill in {nth} rises as a skeleton that fights for {lasts} and strikes for {blow}. You keep up to {most}.",
		Triggers: []Trigger{upon(combat.OnKill, nil,
			oneIn(3, Summon{Kind: intServant, For: 10 * Second, Most: 3}))},
	}, trait{
		Name: "Train of Thought", Rarity: stat.Rare, Icon: intIcon("eye", "link"),
		Text: "Each ability you cast gives {cooldown_reduction} Recovery and {crit_bonus} crit for {thinking}, up to {stacks} times.",
		Triggers: []Trigger{upon(combat.OnCast, nil,
			Gain(stacking("thinking", "attr_pips_int", 4, stat.Plus(stat.Cooldown, 5), stat.Plus(stat.Crit, 5)), 8*Second))},
	}, trait{
		Name: "Warding Runes", Rarity: stat.Rare, Icon: intIcon("explosion_dynamite", "rune"),
		Text: "Every {cooldown} you leave a rune at your feet. A foe's step sets it off, for {damage} within {radius2}.",
		Triggers: []Trigger{uponRested(combat.OnTick, nil, 3*Second, Place{Zone: &Zone{
			Look: "attr_rune", Shape: Circle(Tile), Lasts: 15 * Second, Trap: true, Most: 5,
			End: aroundAim(5*Tile/2, &Cue{Look: "explosion", Sound: "explosion"}, Damage(120).As(combat.Fire)),
		}})},
	}, trait{
		Name: "Doom Sigil", Rarity: stat.Rare, Icon: intIcon("curse_doll", "dice"),
		Text:     "+{lucky_hit} Lucky Hit. Lucky Hit: brand a foe. After {sigil}, {damage} of the hits it took burst on all around it.",
		Mods:     luckyChance(10),
		Triggers: []Trigger{uponRested(combat.OnLuckyHit, Not{Condition: Or{Killed{}, TargetHas{Status: intSigil}}}, Second/10, Lay(intSigil, 2*Second))},
	}, trait{
		Name: "Conduction", Rarity: stat.Rare, Icon: intIcon("bolt", "plus"),
		Text: "Fire, frost and lightning deal {fire_damage} more. Each gem you pick up calls lightning on a foe, for {damage}.",
		Mods: []stat.Mod{stat.Plus(stat.FireDamage, 25), stat.Plus(stat.FrostDamage, 25), stat.Plus(stat.LightningDamage, 25)},
		Triggers: []Trigger{uponRested(combat.OnGem, nil, Second/10, Pick{Reach: 7 * Tile, By: combat.AtRandom, OverWalls: true, Do: Each{
			Show{Cue: &Cue{Look: "lightning_strike", Sound: "lightning"}}, Damage(90).As(combat.Lightning),
		}})},
	})

	declare(card.INT, trait{
		Name: "Starfall", Rarity: stat.Epic, Icon: intIcon("fireball", "rune"),
		Text: "+{mana_bonus} mana. Casting an ability spends {mana} mana to drop a meteor on the crowd, for {damage} within {radius}.",
		Mods: []stat.Mod{stat.Plus(stat.Mana, 5)},
		Triggers: []Trigger{upon(combat.OnCast, nil, Pick{Reach: 9 * Tile, By: combat.AtCrowd, Do: Spend{Mana: 3, Do: Place{From: AtAim, Zone: &Zone{
			Look: "fireball_meteor", Lasts: Second * 3 / 5,
			End: aroundAim(5*Tile/2, &Cue{Look: "rain_meteor", Sound: "explosion"}, Damage(75).As(combat.Fire)),
		}}}})},
	}, trait{
		Name: "Thermal Shock", Rarity: stat.Epic, Icon: intIcon("flame", "slow"),
		Text: "Your shots chill for {chill}. A melee hit on a chilled foe boils it off, for {damage} within {radius}.",
		Triggers: []Trigger{
			upon(combat.OnHit, withBow, Lay(Chill, 3*Second)),
			poweredBy(combat.OfMelee, uponRested(combat.OnHit, And{withSword, TargetHas{Status: Chill}}, Second/10,
				Clear{Status: Chill}, aroundAim(3*Tile/2, &Cue{Look: "decoy_puff", Sound: "hit_fire"}, Damage(100).As(combat.Fire)))),
		},
	}, trait{
		Name: "Critical Mass", Rarity: stat.Epic, Icon: intIcon("burst", "time"),
		Text: "+{crit_bonus2} crit. Every {nth} crits, you gain {crit_bonus} more crit for {critical_mass}. Crits in that time do not count.",
		Mods: []stat.Mod{stat.Plus(stat.Crit, 10)},
		Triggers: []Trigger{upon(combat.OnCrit, Not{Condition: CasterHas{Status: intCritical}},
			oneIn(5, shownOnHero(cueArcane), Gain(intCritical, 4*Second)))},
	}, trait{
		Name: "Sympathy", Rarity: stat.Epic, Icon: intIcon("summons_hound", "dice"),
		Text: "+{lucky_hit} Lucky Hit. Lucky Hit, once in {cooldown}: you and your companions each shock nearby foes for {damage}.",
		Mods: luckyChance(12),
		Triggers: []Trigger{uponRested(combat.OnLuckyHit, nil, Second, Strike{
			Shape: Circle(8 * Tile), Friends: true,
			Do: aroundAim(5*Tile/2, &Cue{Look: "attr_static", Sound: "lightning"}, Damage(220).As(combat.Lightning)),
		})},
	}, trait{
		Name: "Second Thought", Rarity: stat.Epic, Icon: intIcon("time_watch", "return"),
		Text: "+{cooldown_reduction} Recovery. Every {cooldown}, a cast cuts what is left of every cooldown by {refund} and adds {damage_bonus} damage for {lucid}.",
		Mods: []stat.Mod{stat.Plus(stat.Cooldown, 25)},
		Triggers: []Trigger{uponRested(combat.OnCast, nil, 5*Second,
			refundAll{Refund{Share: 80 * Percent}}, shownOnHero(&Cue{Look: "attr_hasten", Sound: "enchant"}),
			Gain(stacking("lucid", "attr_focus", 0, stat.Plus(stat.Damage, 30)), 3*Second))},
	}, trait{
		Name: "Sinkhole", Rarity: stat.Epic, Icon: intIcon("hole", "skull"),
		Text: "Every {cooldown}, a kill opens a rift for {lasts} that drags foes in, suppresses them and pulses for {damage}.",
		Triggers: []Trigger{uponRested(combat.OnKill, nil, 5*Second, Place{From: AtAim, Zone: &Zone{
			Look: "hole", Shape: Circle(2 * Tile), Lasts: 2 * Second, Every: Second / 2, Most: 2,
			Beat:  Vortex{Radius: 3 * Tile, Distance: Tile},
			Pulse: Each{Damage(65).As(combat.Void), Lay(Suppress, 2*Second)},
		}})},
	}, trait{
		Name: "Glass Mind", Rarity: stat.Epic, Icon: intIcon("gem", "crit"),
		Text: "Gain {shield_bonus} shield for every {each} max HP. While shielded, you have {crit_bonus} more crit and {crit_damage} more crit damage.",
		Mods: []stat.Mod{shieldForHealth(6)},
		Triggers: []Trigger{While(Shielded{},
			stacking("glass mind", "attr_focus", 0, stat.Plus(stat.Crit, 45), stat.Plus(stat.CritDamage, 50)))},
	})

	declare(card.INT, trait{
		Name: "Archmage", Rarity: stat.Legendary, Icon: intIcon("lightning_chain", "infinity"),
		Text: "Attack {attack_speed} slower, but gain {cooldown_reduction} Recovery, and each cast strikes {targets} foes with lightning for {damage}.",
		Mods: []stat.Mod{stat.Times(stat.AttackSpeed, 75), stat.Plus(stat.Cooldown, 25)},
		Triggers: []Trigger{uponRested(combat.OnCast, nil, Second/10,
			Pick{Reach: 8 * Tile, Count: 3, By: combat.AtNearest, Cue: cueArc, Do: Damage(300).As(combat.Lightning)})},
	}, trait{
		Name: "All or Nothing", Rarity: stat.Legendary, Icon: intIcon("critical_mark", "warning"),
		Text: "Gain {crit_bonus} crit and {crit_damage} crit damage. Whatever is not a crit deals {non_crit_damage} less.",
		Mods: []stat.Mod{stat.Plus(stat.Crit, 40), stat.Plus(stat.CritDamage, 130), stat.Plus(stat.NonCritDamage, -40)},
	}, trait{
		Name: "Mana Tide", Rarity: stat.Legendary, Icon: intIcon("aura", "bolt"),
		Text: "+{mana_bonus} mana. At full mana you ascend until it drains: {damage_bonus} more damage, and each mana is a {damage} bolt.",
		Mods: []stat.Mod{stat.Plus(stat.Mana, 10)},
		Triggers: []Trigger{upon(combat.OnTick, And{ManaAbove{Share: 100 * Percent}, Not{Condition: CasterHas{Status: intAscendant}}, Foes{Count: 1, Within: 8 * Tile}},
			Show{Cue: &Cue{Look: "attr_static", Sound: "nova"}, Shape: Circle(3 * Tile)}, Gain(intAscendant, 10*Second))},
	})
}
