package trait

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

var (
	dexNocked  = &Status{Name: "nocked", Look: "attr_primed_dex"}
	dexBowTurn = &Status{Name: "bow's turn", Look: "attr_primed_dex"}
	dexCutTurn = &Status{Name: "blade's turn", Look: "attr_primed_str"}
	dexRhythm  = stacking("rhythm", "attr_pips_dex", 10, stat.Plus(stat.AttackSpeed, 5))
	dexGashed  = &Status{Name: "gashed", Look: "bleed", MaxStacks: 4}
	dexArrow   = &Missile{Look: "arrow", Speed: 10 * Px, Radius: 3 * Px, Damage: 100 * Percent}
)

func init() {
	declare(card.DEX, trait{
		Name: "Tumbler's Aim", Rarity: stat.Common, Icon: dexIcon("roll", "crit"),
		Text: "After a roll, your next shot to hit deals {damage} more, and as much to foes right behind it.",
		Triggers: []Trigger{
			upon(combat.OnRoll, nil, Gain(dexNocked, 5*Second)),
			upon(combat.OnHit, And{withBow, CasterHas{Status: dexNocked}}, Clear{Status: dexNocked},
				Strike{Shape: Line(3*Tile, Tile), From: AtAim, Cue: cueNick, Do: extraDamage(400, combat.Physical)}),
		},
	}, trait{
		Name: "Quick Fingers", Rarity: stat.Common, Icon: dexIcon("arrows", "speed"),
		Text: "Attack {attack_speed} faster, and another {attack_speed2} for each point of DEX.",
		Mods: []stat.Mod{stat.Plus(stat.AttackSpeed, 22), stat.Plus(stat.AttackSpeed, 1).ForEach(1, stat.DEX, 0)},
	}, trait{
		Name: "Moving Target", Rarity: stat.Common, Icon: dexIcon("cloak", "speed"),
		Text:     "While you move, you have {dodge} more dodge and attack {attack_speed} faster.",
		Triggers: []Trigger{While(Moving{}, stacking("moving target", "attr_swift", 0, stat.Plus(stat.Dodge, 20), stat.Plus(stat.AttackSpeed, 10)))},
	}, trait{
		Name: "Nicked Artery", Rarity: stat.Common, Icon: dexIcon("skewer", "dice"),
		Text:     "+{lucky_hit} Lucky Hit. Lucky Hit: the foe and those beside it bleed for {bleed_rate} a second for {bleed}.",
		Mods:     luckyChance(10),
		Triggers: []Trigger{uponRested(combat.OnLuckyHit, nil, Second/10, aroundAim(Tile, cueNick, Fester(Bleed, 35, 3*Second)))},
	}, trait{
		Name: "Dipped Tips", Rarity: stat.Common, Icon: dexIcon("poison_arrow", "drop"),
		Text:     "Your shots poison for {poison_rate} a second for {poison}. The poison stacks {poison_stacks} times.",
		Triggers: []Trigger{poweredBy(combat.OfRanged, upon(combat.OnHit, withBow, Fester(Poison, 30, 4*Second)))},
	}, trait{
		Name: "Long Shot", Rarity: stat.Common, Icon: dexIcon("snipe", "plus"),
		Text:     "Your bow reaches {range} further, and its shots deal {damage} more to foes over {distance} away.",
		Mods:     []stat.Mod{stat.Plus(stat.Range, 2)},
		Triggers: []Trigger{upon(combat.OnHit, And{withBow, furtherThan{3 * Tile}}, Show{Cue: cueNick}, extraDamage(100, combat.Physical))},
	}, trait{
		Name: "Slip Away", Rarity: stat.Common, Icon: dexIcon("evasive_shot", "return"),
		Text: "+{dodge} dodge. A dodge gives back a point of stamina and {speed} more speed for {slipping}, once every {cooldown}.",
		Mods: []stat.Mod{stat.Plus(stat.Dodge, 12)},
		Triggers: []Trigger{uponRested(combat.OnDodge, nil, 3*Second,
			Invigorate{}, shownOnHero(cueGust), Gain(stacking("slipping", "attr_swift", 0, stat.Times(stat.Speed, 130)), 2*Second))},
	}, trait{
		Name: "Caltrops", Rarity: stat.Common, Icon: dexIcon("trap", "spikes"),
		Text: "A roll leaves caltrops for {lasts}. Foes on them are slowed by {speed} and bleed for {bleed_rate} a second.",
		Triggers: []Trigger{upon(combat.OnRoll, nil, Place{Zone: &Zone{
			Look: "attr_caltrops", Shape: Circle(2 * Tile), Lasts: 4 * Second, Every: Second, Most: 4,
			Pulse: Each{Fester(Bleed, 40, 2*Second), Lay(stacking("limping", "", 0, stat.Times(stat.Speed, 60)), 3*Second/2)},
		}})},
	}, trait{
		Name: "Fresh Legs", Rarity: stat.Common, Icon: dexIcon("boot", "plus"),
		Text:     "While your stamina is full, you attack {attack_speed} faster.",
		Triggers: []Trigger{While(staminaIsFull{}, stacking("fresh", "attr_swift", 0, stat.Plus(stat.AttackSpeed, 45)))},
	}, trait{
		Name: "Tendon Cut", Rarity: stat.Common, Icon: dexIcon("sword", "slow"),
		Text: "Your weapon hits suppress a foe and slow its attacks by {attack_speed}, for {suppress}.",
		Triggers: []Trigger{upon(combat.OnHit, withWeapons,
			Lay(Suppress, 3*Second), Lay(stacking("maimed", "", 0, stat.Times(stat.AttackSpeed, 80)), 3*Second))},
	}, trait{
		Name: "Spare Arrow", Rarity: stat.Common, Icon: dexIcon("arrow", "multi"),
		Text: "One shot in {nth}, you also loose arrows at a random foe in range, for {damage}.",
		Triggers: []Trigger{poweredBy(combat.OfRanged, upon(combat.OnShoot, nil,
			oneIn(2, Pick{Reach: 10 * Tile, By: combat.AtRandom, Do: Shoot{Missile: dexArrow, Range: 10 * Tile}})))},
	}, trait{
		Name: "Long Wind", Rarity: stat.Common, Icon: dexIcon("wing", "plus"),
		Text: "Gain {stamina} stamina, {speed} more speed, and {dodge} dodge for every {each} DEX, up to {most}.",
		Mods: []stat.Mod{stat.Plus(stat.Stamina, 2), stat.Times(stat.Speed, 110), stat.Plus(stat.Dodge, 1).ForEach(2, stat.DEX, 15)},
	}, trait{
		Name: "Gleaner", Rarity: stat.Common, Icon: dexIcon("gem", "speed"),
		Text:     "Reach further for loot. Each gem you pick up speeds your attacks by {attack_speed} for {gleaning}, up to {stacks} times.",
		Mods:     []stat.Mod{stat.Plus(stat.PickupRange, 32)},
		Triggers: []Trigger{upon(combat.OnGem, nil, Gain(stacking("gleaning", "attr_pips_dex", 6, stat.Plus(stat.AttackSpeed, 5)), 4*Second))},
	})

	declare(card.DEX, trait{
		Name: "Rhythm", Rarity: stat.Rare, Icon: dexIcon("combo_strike", "time"),
		Text: "Each weapon hit speeds your attacks by {attack_speed}, up to {stacks} times. Being hit breaks the rhythm.",
		Triggers: []Trigger{
			upon(combat.OnHit, withWeapons, Gain(dexRhythm, 4*Second)),
			upon(combat.OnHurt, nil, Clear{Status: dexRhythm}),
		},
	}, trait{
		Name: "Switch Hands", Rarity: stat.Rare, Icon: dexIcon("swords", "return"),
		Text: "A melee hit adds {damage} to your next shot, and a shot that hits adds {damage2} to your next melee hit.",
		Triggers: []Trigger{
			dexSwitch(withBow, dexBowTurn, dexCutTurn),
			dexSwitch(withSword, dexCutTurn, dexBowTurn),
		},
	}, trait{
		Name: "Salt the Wound", Rarity: stat.Rare, Icon: dexIcon("fang", "homing"),
		Text: "Melee hits make foes bleed for {bleed_rate} a second. Your shots deal {damage} more to any bleeding foe.",
		Triggers: []Trigger{
			poweredBy(combat.OfMelee, upon(combat.OnHit, withSword, Fester(Bleed, 50, 4*Second))),
			upon(combat.OnHit, And{withBow, TargetHas{Status: Bleed}}, Show{Cue: cueNick}, extraDamage(80, combat.Physical)),
		},
	}, trait{
		Name: "Hidden Knives", Rarity: stat.Rare, Icon: dexIcon("spin", "orbit"),
		Text: "A roll flings {count} knives all round you, for {damage} each. Each DEX makes them {per_point} stronger.",
		Triggers: []Trigger{upon(combat.OnRoll, nil, Show{Cue: &Cue{Sound: "dagger"}}, perPoint{stat.DEX, 2 * Percent, Ring{Count: 10, Do: Shoot{
			Range: 6 * Tile, Missile: &Missile{Look: "multi_shot_knife", Speed: 8 * Px, Radius: 5 * Px, Damage: 160 * Percent, Pierce: 1, Plain: true},
		}}})},
	}, trait{
		Name: "Pocket Sand", Rarity: stat.Rare, Icon: dexIcon("eye", "dice"),
		Text: "+{lucky_hit} Lucky Hit. Lucky Hit: blind foes within {radius} of the target for {blind}. Once every {cooldown}.",
		Mods: luckyChance(10),
		Triggers: []Trigger{uponRested(combat.OnLuckyHit, nil, 5*Second/2,
			aroundAim(3*Tile, &Cue{Look: "smoke_burst", Sound: "throw"}, Lay(Blind, 3*Second)))},
	}, trait{
		Name: "Running on Empty", Rarity: stat.Rare, Icon: dexIcon("roll", "warning"),
		Text: "A roll that spends your last stamina makes you attack {attack_speed} faster for {last_gasp}.",
		Triggers: []Trigger{upon(combat.OnRoll, staminaIsSpent{},
			shownOnHero(cueGust), Gain(stacking("last gasp", "attr_swift", 0, stat.Plus(stat.AttackSpeed, 110)), 5*Second))},
	}, trait{
		Name: "Splinters", Rarity: stat.Rare, Icon: dexIcon("ricochet_arrow", "skull"),
		Text: "A foe killed by a shot bursts into {count} splinters that seek other foes, for {damage} each.",
		Triggers: []Trigger{poweredBy(combat.OfRanged, upon(combat.OnKill, withBow, Ring{Count: 4, From: AtAim, Do: Shoot{
			From: AtAim, Range: 6 * Tile,
			Missile: &Missile{Look: "multi_shot_sliver", Speed: 6 * Px, Radius: 4 * Px, Damage: 200 * Percent, Homing: 900, Plain: true},
		}}))},
	}, trait{
		Name: "Rot Bloom", Rarity: stat.Rare, Icon: dexIcon("leaf", "dice"),
		Text: "+{lucky_hit} Lucky Hit. Lucky Hit: poison for {poison_rate} a second. Poisoned foes pass it on when they die.",
		Mods: luckyChance(10),
		Triggers: []Trigger{
			upon(combat.OnLuckyHit, nil, Fester(Poison, 35, 3*Second)),
			uponRested(combat.OnKill, TargetHas{Status: Poison}, Second/10,
				aroundAim(3*Tile/2, &Cue{Look: "poison_blast", Sound: "hit_poison"}, Fester(Poison, 35, 3*Second))),
		},
	}, trait{
		Name: "Matador", Rarity: stat.Rare, Icon: dexIcon("cloak", "spiral"),
		Text:     "+{dodge} dodge. A foe whose attack you dodge turns on its own side for {confuse}.",
		Mods:     []stat.Mod{stat.Plus(stat.Dodge, 18)},
		Triggers: []Trigger{upon(combat.OnDodge, nil, shownOnHero(cueGust), Lay(Confuse, 4*Second))},
	}, trait{
		Name: "Running Shot", Rarity: stat.Rare, Icon: dexIcon("evasive_shot", "pierce"),
		Text: "While you move, you loose a bolt every {cooldown} that deals {damage} and passes through {pierce} foes.",
		Triggers: []Trigger{uponFoe(Moving{}, 0, Second, Pick{Reach: 9 * Tile, Do: Shoot{
			Range: 9 * Tile, Cue: &Cue{Sound: "crossbow"},
			Missile: &Missile{Look: "power_shot_piercing", Speed: 12 * Px, Radius: 5 * Px, Damage: 100 * Percent, Pierce: 3, Plain: true},
		}})},
	}, trait{
		Name: "Elbow Room", Rarity: stat.Rare, Icon: dexIcon("multi_shot", "area"),
		Text: "While no foe is within {near}, you loose {extra_shots} more arrows with every shot.",
		Triggers: []Trigger{While(Not{Condition: foesNear{1, 2 * Tile}},
			stacking("elbow room", "attr_primed_dex", 0, stat.Plus(stat.ExtraShots, 2)))},
	})

	declare(card.DEX, trait{
		Name: "Afterimage", Rarity: stat.Epic, Icon: dexIcon("decoy", "time"),
		Text: "A roll leaves a shade for {lasts} that keeps firing your ranged weapon, at {copy} of its damage.",
		Triggers: []Trigger{upon(combat.OnRoll, nil, Place{Zone: &Zone{
			Look: "attr_shade", Lasts: 3 * Second, Every: Second / 3, Most: 3, Beat: Imitate{Slot: combat.Ranged, Share: 100 * Percent},
		}})},
	}, trait{
		Name: "Hailstorm", Rarity: stat.Epic, Icon: dexIcon("rain_arrows", "dice"),
		Text: "+{lucky_hit} Lucky Hit. Lucky Hit, once in {cooldown}: {arrows} arrows fall on foes around the target, for {damage} each.",
		Mods: luckyChance(12),
		Triggers: []Trigger{uponRested(combat.OnLuckyHit, nil, Second/2, Downpour{
			Radius: 3 * Tile, Count: 4, By: combat.AtRandom,
			Missile: &Missile{Look: "rain_arrow", Speed: 12 * Px, Radius: 10 * Px, Damage: 90 * Percent, Plain: true},
		}, Show{Cue: &Cue{Look: "attr_hail", Sound: "bow"}, Shape: Circle(3 * Tile)})},
	}, trait{
		Name: "Rupture", Rarity: stat.Epic, Icon: dexIcon("impale_spear", "drop"),
		Text: "Weapon hits open gashes. At {needs} gashes a foe bursts, for {damage} to it and all within {radius}.",
		Triggers: []Trigger{
			upon(combat.OnFinish, withWeapons, Lay(dexGashed, 5*Second)),
			uponRested(combat.OnHit, Stacks{Status: dexGashed, AtLeast: 4}, Second/10,
				Clear{Status: dexGashed}, aroundAim(3*Tile/2, &Cue{Look: "attr_gore", Sound: "execute"}, Damage(120))),
		},
	}, trait{
		Name: "Arrow Catcher", Rarity: stat.Epic, Icon: dexIcon("parry", "bounce"),
		Text: "For {weaving} after a roll, you have {dodge} more dodge and send back every shot that comes near, for {damage}.",
		Triggers: []Trigger{upon(combat.OnRoll, nil, Show{Cue: cueGust},
			Gain(&Status{
				Name: "weaving", Look: "attr_swift", Mods: []stat.Mod{stat.Plus(stat.Dodge, 45)}, Every: 2,
				Pulse: Deflect{Shape: Circle(2 * Tile), Return: &Missile{Look: "spin_returned", Speed: 9 * Px, Radius: 4 * Px, Damage: 300 * Percent, Plain: true}},
			}, 3*Second))},
	}, trait{
		Name: "Flow", Rarity: stat.Epic, Icon: dexIcon("roll", "infinity"),
		Text: "Each roll gives {damage_bonus} more damage for {flow}, up to {stacks} times. A kill restores a stamina every {cooldown}.",
		Triggers: []Trigger{
			upon(combat.OnRoll, nil, Gain(stacking("flow", "attr_pips_dex", 4, stat.Plus(stat.Damage, 14)), 5*Second)),
			uponRested(combat.OnKill, Not{Condition: staminaIsFull{}}, 3*Second, Invigorate{}, shownOnHero(cueGust)),
		},
	}, trait{
		Name: "Nightshade", Rarity: stat.Epic, Icon: dexIcon("potion", "skull"),
		Text: "Every {cooldown}, a vial breaks on the crowd. Its pool suppresses, and poisons for {poison_rate} a second, stacking.",
		Triggers: []Trigger{uponFoe(nil, 0, 5*Second, Pick{Reach: 7 * Tile, By: combat.AtCrowd, Do: Each{
			Show{Cue: &Cue{Look: "poison_blast", Sound: "throw"}, Shape: Circle(2 * Tile)},
			Place{From: AtAim, Zone: &Zone{
				Look: "volley_pool", Shape: Circle(2 * Tile), Lasts: 3 * Second, Every: Second, Most: 3,
				Pulse: Each{Fester(Poison, 30, 3*Second), Lay(Suppress, 3*Second)},
			}},
		}})},
	}, trait{
		Name: "Twin Fangs", Rarity: stat.Epic, Icon: dexIcon("fang", "link"),
		Text: "+{crit_bonus} crit. A melee crit also fires your bow, and a ranged crit also swings your blade there, at {copy}.",
		Mods: []stat.Mod{stat.Plus(stat.Crit, 15)},
		Triggers: []Trigger{
			uponRested(combat.OnCrit, withSword, Second/10, Self{Do: Imitate{Slot: combat.Ranged, Share: 150 * Percent}}),
			uponRested(combat.OnCrit, withBow, Second/10, Imitate{Slot: combat.Melee, Share: 150 * Percent}),
		},
	})

	declare(card.DEX, trait{
		Name: "Held Breath", Rarity: stat.Legendary, Icon: dexIcon("time_watch", "slow"),
		Text: "Every {cooldown}, a roll slows foes within {radius} by {speed} and speeds your attacks by {attack_speed2}, for {stolen}.",
		Triggers: []Trigger{uponRested(combat.OnRoll, nil, 6*Second,
			aroundHero(8*Tile, &Cue{Look: "attr_moment", Sound: "nova"},
				Lay(stacking("stolen", "chill", 0, stat.Times(stat.Speed, 40), stat.Times(stat.AttackSpeed, 40)), 4*Second)),
			Gain(stacking("quickened", "attr_swift", 0, stat.Plus(stat.AttackSpeed, 130)), 4*Second))},
	}, trait{
		Name: "A Thousand Cuts", Rarity: stat.Legendary, Icon: dexIcon("combo_strike", "multi"),
		Text: "You attack {attack_speed} faster than you otherwise would, but all your damage is {damage_bonus} lower.",
		Mods: []stat.Mod{stat.Times(stat.AttackSpeed, 250), stat.Times(stat.Damage, 75)},
	}, trait{
		Name: "Archer's Vow", Rarity: stat.Legendary, Icon: dexIcon("bow", "lock"),
		Text:     "You never swing a melee weapon. You loose {extra_shots} more arrows, and each passes through {pierce_bonus} more foe.",
		Mods:     []stat.Mod{stat.Plus(stat.ExtraShots, 2), stat.Plus(stat.Pierce, 1)},
		Triggers: []Trigger{While(nil, &Status{Name: "vowed", Look: "attr_primed_dex", Flags: combat.NoMelee})},
	})
}

// dexSwitch spends one weapon's turn, if it has it, and gives the turn to the other.
func dexSwitch(weapon By, its, others *Status) Trigger {
	return upon(combat.OnHit, weapon,
		If{When: CasterHas{Status: its}, Do: Each{Clear{Status: its}, Show{Cue: cueNick}, extraDamage(70, combat.Physical)}},
		Gain(others, 4*Second))
}
