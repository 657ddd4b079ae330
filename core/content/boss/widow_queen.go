package boss

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/enemy"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

func init() { add(WidowQueen) }

const threadLength = 320 * Px

var (
	widowMoulted = secondWind("moulted", "widow_queen_moulted", stat.Times(stat.Speed, 120))

	// Snared is what a thread of the Widow Queen's does to whoever walks into it.
	Snared    = &Status{Name: "snared", Look: "widow_snared", Mods: []stat.Mod{stat.Times(stat.Speed, 70)}}
	preyStuck = TargetHas{Status: Snared}
	preyFree  = Not{Condition: preyStuck}

	widowThread = &Zone{
		Look: "widow_thread", Shape: Line(threadLength, 4*Px), Lasts: 9 * Second, Most: 6,
		Pulse: Each{Lay(Snared, Second), If{When: preyStuck, Do: rouse{}}},
	}
	widowLands = phrase.Blast(46*Px, &Cue{Look: "widow_landing", Sound: "slam"}, Damage(100))
)

// widowLeap carries her through the air to where the cast is aimed, in a status that lasts as long.
func widowLeap(aloft *Status, flight fixed.Ticks) Effect {
	return Previewed{As: widowLands, Do: Each{
		Gain(aloft, flight), Dash{Wake: Wake(0, flight, nil, nil)},
		After(flight, Each{unannounced(Blink{}), widowLands}),
	}}
}

// Spiderling is the Widow Queen's brood.
var Spiderling = &combat.Kind{
	Item: Item{ID: "minion/spiderling"}, Name: "Spiderling", Look: "minion_spiderling", Dies: "die_bug",
	Text:  "Quick and frail. It chases you into its mother's threads.",
	Stats: enemy.Stats(stat.Values{stat.MaxHP: 12, stat.Speed: 108}), Blow: 6, Growth: enemy.BossGrowth,
	Radius: 9 * Px, Weight: combat.Light,
	Attacks: []Attack{{
		Reach: 24 * Px, WindUp: Second / 2, Recover: Second / 2, Cooldown: 3 * Second / 2,
		Do: Strike{Shape: Arc(36*Px, 100*Degree), Do: Damage(100), Cue: &Cue{Look: "swipe", Sound: "enemy_swing"}},
	}},
}

// WidowQueen strings threads across the floor, and pounces on whoever touches one. At half health
// she moults, and drops from the roof three times running.
var WidowQueen = &combat.Kind{
	Item: Item{ID: "boss/widow-queen", Triggers: phases(widowMoulted)},
	Name: "Widow Queen", Look: "boss_widow_queen", Boss: true,
	Text:  "Touch a thread and she pounces. Go round them, or roll across.",
	Stats: floorBossStats(2900, 88), Blow: 16, Growth: enemy.BossGrowth,
	Radius: 27 * Px, Weight: combat.Massive, XP: 30,
	Attacks: []Attack{{ // web
		Reach: 280 * Px, If: preyFree, Lead: Second / 2, WindUp: Second, Recover: Second * 3 / 5, Cooldown: 5 * Second / 2,
		Do: numbered(3, func(n int) Effect {
			return veered(fixed.Angle(30+60*n)*Degree, aside{Along: -threadLength / 2, Do: Each{
				Strike{Shape: Line(threadLength, 12*Px), From: AtAim, Do: Damage(50), Cue: &Cue{Sound: "enemy_bow"}},
				Place{From: AtAim, Zone: widowThread},
			}})
		}),
	}, { // pounce
		Reach: 400 * Px, If: preyStuck, WindUp: Second * 3 / 5, Recover: 3 * Second / 2, Cooldown: 2 * Second, Tell: &Cue{Sound: "charge"},
		Do: widowLeap(&Status{Name: "pouncing", Look: "widow_pouncing", Flags: combat.Phasing | combat.Aloft}, Second*2/5),
	}, { // fangs
		Reach: 70 * Px, If: preyFree, Lead: Second / 4, WindUp: Second * 3 / 4, Recover: Second / 2, Cooldown: 7 * Second / 4,
		Do: Strike{Shape: Arc(88*Px, 90*Degree), Do: Damage(70).And(Fester(Poison, 15, 3*Second)), Cue: &Cue{Look: "widow_fangs", Sound: "enemy_swing"}},
	}, { // venom
		Reach: 260 * Px, If: And{preyFree, Beyond(80 * Px)}, Lead: Second / 2, WindUp: Second * 7 / 10, Recover: Second / 2, Cooldown: 2 * Second,
		Do: Shoot{
			Missile: &Missile{Look: "widow_venom", Speed: 4 * Px, Radius: 7 * Px, Damage: 75 * Percent, Type: combat.Poison},
			Extra:   2, Spread: 18 * Degree, Cue: &Cue{Sound: "enemy_spell"},
		},
	}, { // hatching
		Reach: 300 * Px, If: And{preyFree, scarce{Spiderling, 2}, Chance(50 * Percent)}, WindUp: Second * 4 / 5, Recover: Second / 2, Cooldown: 2 * Second,
		Tell: &Cue{Sound: "enemy_spell"},
		Do:   Ring{Count: 4, Radius: 54 * Px, Do: Summon{Kind: Spiderling}},
	}, { // from the roof
		Reach: 300 * Px, If: And{preyFree, widowMoulted}, WindUp: Second / 2, Recover: 9 * Second / 2, Cooldown: 5 * Second, Tell: &Cue{Sound: "charge"},
		Do: hounding(3, Second*6/5, widowLeap(&Status{Name: "hoisted", Look: "widow_hoisted", Flags: combat.Phasing | combat.Aloft | combat.Aloof}, Second*9/10)),
	}},
}
