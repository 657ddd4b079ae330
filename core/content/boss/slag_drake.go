package boss

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/enemy"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

func init() { add(SlagDrake) }

const strafeTime = Second * 5 / 6

var (
	drakeWhiteHot = secondWind("white-hot", "slag_drake_white_hot", stat.Times(stat.Speed, 120))
	drakesFire    = Damage(90).As(combat.Fire)
	slagSplash    = &Cue{Look: "drake_splash", Sound: "fireball"}
	slagGeyser    = phrase.Blast(46*Px, &Cue{Look: "drake_geyser", Sound: "explosion"}, drakesFire)

	// Slag is what the Slag Drake's fire leaves on the floor.
	Slag = &Zone{
		Look: "drake_slag", Shape: Circle(22 * Px), Lasts: 10 * Second, Merges: true, Most: 20,
		Every: Second / 4, Pulse: Fester(Burn, 24, Second),
	}
	spillSlag = Place{From: AtAim, Zone: Slag}
)

// drakesBreath is one of three cones of a sweep, each leaving a pool.
func drakesBreath(turn fixed.Angle) Effect {
	return veered(turn, Each{
		Strike{Shape: Arc(170*Px, 44*Degree), Do: drakesFire, Cue: &Cue{Look: "drake_breath", Sound: "fireball"}},
		Ahead{Distance: 130 * Px, Do: spillSlag},
	})
}

// SlagDrake covers the floor in slag, and beats the hero into it with its wings. From half health it
// makes every pool erupt.
var SlagDrake = &combat.Kind{
	Item: Item{ID: "boss/slag-drake", Triggers: phases(drakeWhiteHot)},
	Name: "Slag Drake", Look: "boss_slag_drake", Boss: true,
	Text:  "All its fire leaves slag. Lead it to clean ground: once it is badly hurt, it makes the pools erupt.",
	Stats: floorBossStats(3500, 80), Blow: 17, Growth: enemy.BossGrowth,
	Radius: 28 * Px, Weight: combat.Massive, XP: 30,
	Attacks: []Attack{{ // a sweep of breath
		Reach: 150 * Px, WindUp: Second * 4 / 5, Recover: 3 * Second / 2, Cooldown: 11 * Second / 4,
		Do: Each{drakesBreath(-42 * Degree), After(Second/2, drakesBreath(0)), queued(Second/2, Second/2, drakesBreath(42*Degree))},
	}, { // strafe
		Reach: 260 * Px, If: Beyond(80 * Px), Lead: Second / 3, WindUp: Second, Recover: strafeTime + Second, Cooldown: 3 * Second, Tell: &Cue{Sound: "roar"},
		Do: Each{
			Gain(&Status{Name: "strafing", Look: "drake_strafing", Flags: combat.Phasing | combat.Aloft}, strafeTime),
			Dash{Distance: 330 * Px, Wake: &Zone{
				Shape: Circle(26 * Px), Lasts: strafeTime, Follows: true, Once: true, Every: 6, Pulse: drakesFire, Beat: spillSlag,
			}},
		},
	}, { // wingbeat
		Reach: 90 * Px, WindUp: Second * 9 / 10, Recover: Second * 3 / 5, Cooldown: 2 * Second,
		Do: Strike{Shape: Arc(112*Px, 150*Degree), Do: Damage(50).And(Push{Distance: 110 * Px}), Cue: &Cue{Look: "drake_gust", Sound: "roll"}},
	}, { // spit
		Reach: 300 * Px, If: Beyond(70 * Px), Lead: Second * 2 / 3, WindUp: Second / 2, Recover: Second * 4 / 5, Cooldown: 9 * Second / 4,
		Do: charted(58*Px, func(beat fixed.Ticks) Effect {
			return phrase.Lob("drake_glob", Second*9/10+beat*Second/5, Each{phrase.Blast(32*Px, slagSplash, drakesFire), spillSlag})
		}, "..1", ".0.", "..1"),
	}, { // eruption
		Reach: 300 * Px, If: drakeWhiteHot, WindUp: Second * 3 / 5, Recover: 3 * Second / 2, Cooldown: 3 * Second, Tell: &Cue{Sound: "roar"},
		Do: Each{After(Second*6/5, slagGeyser), phrase.AtEvery{Zone: Slag, Do: After(Second*6/5, slagGeyser)}, After(Second*6/5, Lift{Zone: Slag})},
	}},
}
