package boss

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/enemy"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

func init() { add(RimeJarl) }

const shieldWallTime = 7 * Second / 2

var (
	jarlRimebound = secondWind("rimebound", "rime_jarl_rimebound", stat.Times(stat.Speed, 120))
	jarlsAxe      = &Cue{Look: "jarl_cut", Sound: "sword"}
	jarlsFrost    = Damage(80).As(combat.Frost)

	// ShieldWall stops every hit from in front of the Rime Jarl, and leaves his back open.
	ShieldWall = &Status{
		Name: "shield wall", Look: "jarl_shield_wall", Mods: []stat.Mod{stat.Times(stat.Taken, 200)},
		Guard: &Guard{Half: 70 * Degree, Blows: true, Shots: true},
	}
)

// RimeJarl is a duellist: he hauls the hero in, cuts three times, and plants a shield that must be
// walked round. At half health he calls down avalanches.
var RimeJarl = &combat.Kind{
	Item: Item{ID: "boss/rime-jarl", Triggers: phases(jarlRimebound)},
	Name: "Rime Jarl", Look: "boss_rime_jarl", Boss: true,
	Text:  "His axe comes in threes. When he plants his shield, get behind it: his back takes double.",
	Stats: floorBossStats(3900, 84), Blow: 17, Growth: enemy.BossGrowth,
	Radius: 25 * Px, Weight: combat.Massive, XP: 30,
	Attacks: []Attack{{ // left, right and down
		Reach: 84 * Px, WindUp: Second * 4 / 5, Recover: Second * 9 / 5, Cooldown: 3 * Second,
		Do: Each{
			veered(-40*Degree, Strike{Shape: Arc(100*Px, 110*Degree), Do: Damage(70), Cue: jarlsAxe}),
			veered(40*Degree, After(Second*3/5, Strike{Shape: Arc(100*Px, 110*Degree), Do: Damage(70), Cue: jarlsAxe})),
			queued(Second*3/5, Second*7/10, Strike{Shape: Line(230*Px, 46*Px), Do: Damage(110), Cue: &Cue{Look: "rime_lane", Sound: "slam"}}),
		},
	}, { // harpoon
		Reach: 270 * Px, If: Beyond(110 * Px), Lead: Second / 2, WindUp: Second * 4 / 5, Recover: Second * 7 / 10, Cooldown: 2 * Second,
		Do: Shoot{
			Missile: &Missile{Look: "jarl_harpoon", Speed: 7 * Px, Radius: 9 * Px, Damage: 50 * Percent, Then: Each{Pull{Distance: 150 * Px}, rouse{}}},
			Cue:     &Cue{Sound: "enemy_swing"},
		},
	}, { // shield wall, with three gusts from behind it
		Reach: 200 * Px, WindUp: Second / 2, Recover: shieldWallTime, Cooldown: shieldWallTime + Second, Tell: &Cue{Sound: "block"},
		Do: Each{Gain(ShieldWall, shieldWallTime), numbered(3, func(n int) Effect {
			return queued(fixed.Ticks(n)*Second, Second*11/10, Strike{
				Shape: Arc(230*Px, fixed.Angle(40+35*n)*Degree), Do: jarlsFrost, Cue: &Cue{Look: "jarl_gust", Sound: "nova"},
			})
		})},
	}, { // hailstones
		Reach: 280 * Px, Lead: Second * 2 / 3, WindUp: Second / 2, Recover: Second * 3 / 5, Cooldown: 2 * Second,
		Do: charted(52*Px, jarlsIcefall, "0", "0", "0"),
	}, { // avalanche
		Reach: 280 * Px, If: jarlRimebound, WindUp: Second * 7 / 10, Recover: 2 * Second, Cooldown: 7 * Second / 2, Tell: &Cue{Sound: "roar"},
		Do: charted(52*Px, jarlsIcefall,
			"01234",
			"0...4",
			"01234",
			"01234",
			"01234",
			"0...4",
			"01234",
		),
	}},
}

func jarlsIcefall(beat fixed.Ticks) Effect {
	falls := phrase.Lob("jarl_icefall", Second, phrase.Blast(28*Px, &Cue{Look: "rime_burst", Sound: "slam"}, jarlsFrost))
	return After(1+beat*Second/4, falls)
}
