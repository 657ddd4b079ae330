package boss

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/enemy"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
)

func init() { add(WinterWitch) }

// The whiteout covers a square around her, all but a smaller one. These are half their sides.
const stormEye, stormEdge = 60 * Px, 400 * Px

var (
	witchUnveiled = secondWind("unveiled", "winter_witch_unveiled")
	witchsFrost   = Damage(100).As(combat.Frost)
	witchsIcicle  = &Missile{Look: "witch_icicle", Speed: 4 * Px, Radius: 5 * Px, Damage: 70 * Percent, Type: combat.Frost}

	// An arm of a snowflake is a stem with two twigs.
	snowflake = Ring{Count: 6, From: AtAim, Do: Each{
		frostLane(180 * Px),
		aside{Along: 110 * Px, Do: Each{veered(50*Degree, frostLane(46*Px)), veered(-50*Degree, frostLane(46*Px))}},
	}}
)

func frostLane(length fixed.Length) Effect {
	return Strike{Shape: Line(length, 18*Px), From: AtAim, Do: witchsFrost, Cue: &Cue{Look: "rime_lane", Sound: "nova"}}
}

// WinterWitch keeps away, and then raises a storm whose only shelter is at her side. At half health
// she draws snowflakes under the hero.
var WinterWitch = &combat.Kind{
	Item: Item{ID: "boss/winter-witch", Triggers: phases(witchUnveiled)},
	Name: "Winter Witch", Look: "boss_winter_witch", Boss: true,
	Text:  "She slips away from you, then buries the hall in snow. The only shelter is at her side.",
	Stats: floorBossStats(3300, 70), Blow: 17, Growth: enemy.BossGrowth,
	Radius: 20 * Px, Weight: combat.Massive, Standoff: 160 * Px, XP: 30,
	Attacks: []Attack{{ // whiteout: four sheets laid round the eye like the sails of a mill
		Reach: 220 * Px, If: Beyond(stormEye * 3 / 2), WindUp: 2 * Second, Recover: 3 * Second / 2, Cooldown: 4 * Second,
		Tell: &Cue{Look: "witch_storm_rising", Sound: "charge"},
		Do: Each{
			Ring{Count: 4, Radius: stormEye, Do: aside{Right: (stormEdge - stormEye) / 2, Do: Strike{
				Shape: Line(stormEdge-stormEye, stormEdge+stormEye), From: AtAim, Do: Damage(130).As(combat.Frost).And(Lay(Chill, Second)),
			}}},
			Self{Do: Show{Cue: &Cue{Look: "witch_whiteout", Sound: "nova"}, Shape: Circle(stormEye)}},
		},
	}, { // a cage of icicles
		Reach: 280 * Px, WindUp: Second / 2, Recover: Second, Cooldown: 5 * Second / 2, Tell: &Cue{Sound: "enemy_spell"},
		Do: Ring{Count: 9, Radius: 110 * Px, From: AtAim, Do: veered(180*Degree, phrase.Lob("witch_icicle_poised", Second,
			Shoot{Missile: witchsIcicle, From: AtAim, Range: 160 * Px, Cue: &Cue{Sound: "enemy_bow"}},
		))},
	}, { // sleet
		Reach: 280 * Px, WindUp: Second * 2 / 5, Recover: Second * 9 / 5, Cooldown: 5 * Second / 2,
		Do: hounding(3, Second*3/5, After(Second*3/5, Shoot{Missile: witchsIcicle, Extra: 2, Spread: 24 * Degree, Cue: &Cue{Sound: "enemy_bow"}})),
	}, { // she leaves a burst of frost in her place
		Reach: 70 * Px, WindUp: Second * 9 / 10, Recover: Second / 3, Cooldown: 3 * Second / 2,
		Do: Each{
			Strike{Shape: Circle(80 * Px), Do: witchsFrost, Cue: &Cue{Look: "rime_burst", Sound: "nova"}},
			unannounced(Ahead{Turn: 130 * Degree, Distance: 150 * Px, Do: Blink{Cue: &Cue{Look: "witch_flurry"}}}),
		},
	}, { // a snowflake, and another in its gaps
		Reach: 280 * Px, If: witchUnveiled, WindUp: Second * 11 / 10, Recover: Second * 6 / 5, Cooldown: 3 * Second, Tell: &Cue{Sound: "enemy_spell"},
		Do: Each{snowflake, veered(30*Degree, After(Second, snowflake))},
	}},
}
