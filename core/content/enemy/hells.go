package enemy

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const leapTime = Second * 2 / 5

var (
	leaping = &Status{Name: "leaping", Look: "foe_leaping", Flags: combat.Phasing | combat.Aloft}
	flare   = &Cue{Look: "foe_flare", Sound: "fireball"}
	pounce  = phrase.Blast(22*Px, flare, Damage(100).As(combat.Fire))
)

var Imp = &Kind{
	Item: Item{ID: "enemy/imp"}, Name: "Imp", Look: "enemy_imp", Dies: "die_demon",
	Text:  "Vaults over its fellows and lands on you in a burst of flame. The back rank is as near as the front.",
	Stats: Stats(stat.Values{stat.MaxHP: 18, stat.Speed: 74}), Blow: 11, Growth: HordeGrowth,
	Radius: 11 * Px, Weight: combat.Light, XP: 1,
	Attacks: []Attack{{
		Reach: 84 * Px, If: turns(3), Lead: Second / 3, WindUp: Second * 2 / 5, Recover: leapTime + Second/2, Cooldown: 3 * Second,
		Do: Previewed{As: pounce, Do: Each{Gain(leaping, leapTime), hop{For: leapTime}, After(leapTime, ifAble{pounce})}},
	}},
}

func lunge(then Effect) Effect {
	return Each{Show{Cue: &Cue{Sound: "enemy_swing"}}, Dash{Distance: 130 * Px, Wake: Wake(14*Px, Second/4, Damage(100), then)}}
}

func lungeAgain(then Effect) Effect {
	return Sighted{Reach: 260 * Px, Do: followUp(Second/2, lunge(then))}
}

var Hellhound = &Kind{
	Item: Item{ID: "enemy/hellhound"}, Name: "Hellhound", Look: "enemy_hellhound", Dies: "die_demon",
	Text:  "Lunges three times running, and turns to face you before each. Count them, then strike back.",
	Stats: Stats(stat.Values{stat.MaxHP: 32, stat.Speed: 104}), Blow: 11, Growth: HordeGrowth,
	Radius: 13 * Px, XP: 3,
	Attacks: []Attack{{
		Reach: 100 * Px, If: turns(2), Lead: Second / 3, WindUp: Second * 3 / 5, Recover: 3 * Second, Cooldown: 5 * Second,
		Do: lunge(lungeAgain(lungeAgain(nil))),
	}},
}

// fissure is a row of eruptions that runs outwards from the caster.
func fissure(turn fixed.Angle) Effect {
	var row Each
	for step := range 4 {
		row = append(row, Ahead{
			Turn: turn, Distance: fixed.Length(40+44*step) * Px,
			Do: After(Second*3/5+fixed.Ticks(step)*Second/6, phrase.Blast(22*Px, flare, Damage(100).As(combat.Fire))),
		})
	}
	return row
}

var Brute = &Kind{
	Item: Item{ID: "enemy/brute"}, Name: "Pit Brute", Look: "enemy_brute", Dies: "die_demon",
	Text:  "Splits the floor in three rows of fire that run outwards. Stand between two rows.",
	Stats: Stats(stat.Values{stat.MaxHP: 72, stat.Speed: 52}), Blow: 17, Growth: HordeGrowth,
	Radius: 16 * Px, Weight: combat.Heavy, XP: 5,
	Attacks: []Attack{{
		Reach: 150 * Px, If: turns(1), Lead: Second / 2, WindUp: Second * 3 / 5, Recover: Second * 3 / 2, Cooldown: 5 * Second,
		Do: Each{Self{Do: Show{Cue: &Cue{Look: "foe_rubble", Sound: "slam"}, Shape: Circle(30 * Px)}}, fissure(0), fissure(50 * Degree), fissure(-50 * Degree)},
	}},
}
