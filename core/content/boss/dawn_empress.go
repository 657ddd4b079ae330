package boss

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/enemy"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

func init() { add(DawnEmpress) }

const (
	empressObelisks = 3
	// An obelisk stands this far from her, and its shade opens this wide behind it.
	empressCourt, empressShade = 88 * Px, 44 * Degree
	empressSunReach            = 480 * Px
	empressDawning             = Second * 11 / 5
)

var (
	empressMorning = &Phase{
		Below: 68 * Percent, Cue: empressGlory,
		Status: &Status{Name: "morning", Look: "empress_morning"},
	}
	empressNoon = &Phase{
		Below: 34 * Percent, Cue: empressGlory,
		Status: &Status{Name: "noon", Look: "empress_noon"},
	}
	empressGlory = &Cue{Look: "empress_glory", Sound: "legendary"}
	empressRay   = &Cue{Look: "empress_ray", Sound: "beam"}
	empressLight = Damage(90).As(combat.Holy)
	empressLance = Shoot{
		From: AtAim, Range: 340 * Px, Cue: &Cue{Sound: "spear"},
		Missile: &Missile{Look: "empress_lance", Speed: 7 * Px, Radius: 7 * Px, Damage: 70 * Percent, Type: combat.Holy},
	}
)

// empressSunrise raises obelisks round her, and then burns all but their shade. The aim is in full sun.
func empressSunrise(warning fixed.Ticks) Effect {
	const apart = fixed.FullTurn / empressObelisks
	blaze, cue := Damage(150).As(combat.Holy), &Cue{Look: "empress_blaze", Sound: "nova"}
	obelisk := &Zone{Look: "empress_obelisk", Shape: Arc(empressSunReach, empressShade), Lasts: warning + Second/4}
	return Each{
		omen(warning, Circle(empressCourt), blaze, cue),
		Ring{Count: empressObelisks, From: AtAim, Do: Each{
			omen(warning, Arc(empressSunReach, apart-empressShade), blaze, cue),
			Ahead{From: AtAim, Turn: apart / 2, Distance: empressCourt, Do: Place{From: AtAim, Zone: obelisk}},
		}},
	}
}

// empressSundial is three sunrises, with the shade further round each time.
func empressSundial() Effect {
	const next, turn = Second * 7 / 5, 28 * Degree
	later := oneByOne(2, next, func(n int) Effect { return veered(fixed.Angle(n+1)*turn, empressSunrise(next)) })
	return Each{empressSunrise(empressDawning), After(empressDawning, later)}
}

// empressHorizon rolls a band of light away from her, a little faster than the hero walks.
func empressHorizon() Effect {
	const depth, width = 56 * Px, 560 * Px
	band := veered(90*Degree, omen(Second*4/5, Line(width, depth), empressLight, empressRay))
	return oneByOne(7, Second/3, func(n int) Effect { return aside{fixed.Length(n) * depth, -width / 2, band} })
}

// DawnEmpress is the sun, and is survived in the shade of her own obelisks. By morning her light
// comes over the floor in a band, and at noon the shade will not keep still.
var DawnEmpress = &combat.Kind{
	Item: Item{ID: "boss/dawn-empress", Triggers: phases(empressMorning, empressNoon)},
	Name: "Dawn Empress", Look: "boss_dawn_empress", Boss: true,
	Text:  "When she rises, everything that she can see burns. Stand in the shade of an obelisk, and follow it as it moves.",
	Stats: enemy.Stats(stat.Values{stat.MaxHP: 4600, stat.Speed: 68, stat.Accuracy: 30, stat.Piercing: 20}),
	Blow:  19, Growth: enemy.BossGrowth, Radius: 24 * Px, Weight: combat.Massive, XP: 80,
	Attacks: []Attack{{ // corona
		Reach: 80 * Px, WindUp: Second, Recover: Second * 3 / 5, Cooldown: 2 * Second,
		Do: Strike{Shape: Circle(96 * Px), Do: heavy.As(combat.Holy), Cue: &Cue{Look: "empress_blaze", Sound: "hit_holy"}},
	}, { // morning star
		Reach: 340 * Px, WindUp: Second * 2 / 5, Recover: Second * 6 / 5, Cooldown: 11 * Second / 5, Tell: &Cue{Sound: "wand"},
		Do: atQuarry{Ring{Count: 6, From: AtAim, Do: omen(Second*6/5, Line(170*Px, 24*Px), empressLight, empressRay)}},
	}, { // lances, from either hand in turn
		Reach: 300 * Px, If: Beyond(100 * Px), WindUp: Second * 2 / 5, Recover: Second * 8 / 5, Cooldown: 13 * Second / 5,
		Do: oneByOne(4, Second*7/20, func(n int) Effect {
			aimed := Sighted{From: AtAim, Reach: 400 * Px, Do: Place{From: AtAim, Zone: &Zone{
				Look: "empress_poised_lance", Lasts: Second * 3 / 5, End: empressLance,
			}}}
			return fromBoss(aside{0, fixed.Length(n%2*2-1) * 56 * Px, aimed})
		}),
	}, sparingly("risen", 10*Second, Attack{
		Reach: 260 * Px, If: Not{Condition: empressNoon}, WindUp: Second / 2, Recover: empressDawning + Second, Cooldown: 4 * Second,
		Tell: &Cue{Look: "empress_rises", Sound: "good"}, Do: atQuarry{fromBoss(empressSunrise(empressDawning))},
	}), sparingly("horizon rolled", 8*Second, Attack{
		Reach: 300 * Px, If: empressMorning, WindUp: Second / 2, Recover: 5 * Second / 2, Cooldown: 7 * Second / 2,
		Tell: &Cue{Sound: "wand"}, Do: atQuarry{fromBoss(empressHorizon())},
	}), sparingly("sundial turned", 14*Second, Attack{
		Reach: 240 * Px, If: empressNoon, WindUp: Second / 2, Recover: 6 * Second, Cooldown: 7 * Second,
		Tell: &Cue{Look: "empress_rises", Sound: "good"}, Do: atQuarry{fromBoss(empressSundial())},
	})},
}
