package boss

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/enemy"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

func init() { add(UmbralTwin) }

var (
	twinShattered = &Phase{
		Below: 55 * Percent, Cue: &Cue{Look: "twin_shatter", Sound: "die_ice"},
		Status: &Status{Name: "shattered", Look: "twin_shattered"},
	}
	twinCut    = blowOn(Arc(100*Px, 130*Degree), Damage(90), &Cue{Look: "twin_cut", Sound: "sword"})
	twinArrows = Shoot{
		Missile: &Missile{Look: "twin_arrow", Speed: 5 * Px, Radius: 6 * Px, Damage: 70 * Percent, Type: combat.Void},
		From:    AtAim, Extra: 2, Spread: 24 * Degree, Range: 300 * Px, Cue: &Cue{Sound: "bow"},
	}
)

// twinReflection stands where the cast is aimed, and does something as it fades.
func twinReflection(do Effect) Effect {
	return phrase.Lob("twin_reflection", Second*4/5, do)
}

// twinMirrored is a blow of the Twin's. Once it is shattered, a reflection repeats it from the quarry's other side.
func twinMirrored(blow Effect) Effect {
	return Each{fromBoss(blow), If{When: twinShattered, Do: atQuarry{opposite{twinReflection(blow)}}}}
}

// opposite aims as far beyond the aim as the caster is short of it, and looks back.
type opposite struct{ Do Effect }

func (o opposite) Apply(f *combat.Fight, c combat.Cast) {
	c.At, _ = f.Terrain.Trace(c.At, c.At.Add(c.At.Sub(f.Origin(c))))
	c.Dir = c.Dir.Neg()
	o.Do.Apply(f, c)
}

// twinHall rings the aim with reflections, which each run the hero through in turn.
func twinHall() Effect {
	thrust := blowOn(Line(330*Px, 38*Px), Damage(80).As(combat.Void), &Cue{Look: "twin_thrust", Sound: "dagger"})
	return oneByOne(5, Second*9/20, func(n int) Effect {
		inwards := veered(180*Degree, Sighted{From: AtAim, Reach: 330 * Px, Do: twinReflection(thrust)})
		return Ahead{From: AtAim, Turn: fixed.Angle(n) * 144 * Degree, Distance: 150 * Px, Do: inwards}
	})
}

// UmbralTwin is the hero's shadow: it has a sword, a bow and a roll, and treads in the hero's
// footsteps. Shattered, it attacks from both sides, so that backing away is no escape.
var UmbralTwin = &combat.Kind{
	Item: Item{ID: "boss/umbral-twin", Triggers: phases(twinShattered)},
	Name: "Umbral Twin", Look: "boss_umbral_twin", Boss: true,
	Text:  "Your shadow, with your sword, your bow and your roll. Never retrace a step, and dodge its reflections sideways.",
	Stats: enemy.Stats(stat.Values{stat.MaxHP: 3700, stat.Speed: 112, stat.Accuracy: 25, stat.Piercing: 15}),
	Blow:  17, Growth: enemy.BossGrowth, Radius: 20 * Px, Weight: combat.Massive, XP: 50,
	Attacks: []Attack{{ // sword
		Reach: 76 * Px, Lead: Second / 4, WindUp: Second * 3 / 4, Recover: Second * 4 / 5, Cooldown: 9 * Second / 5,
		Do: twinMirrored(twinCut),
	}, { // bow
		Reach: 270 * Px, If: Beyond(90 * Px), Lead: Second / 3, WindUp: Second * 7 / 10, Recover: Second * 3 / 5, Cooldown: 9 * Second / 5,
		Do: twinMirrored(twinArrows),
	}, { // roll, and a cut on rising
		Reach: 190 * Px, WindUp: Second * 3 / 4, Recover: Second * 8 / 5, Cooldown: 5 * Second / 2, Tell: &Cue{Sound: "roll"},
		Do: Each{
			Dash{Distance: 210 * Px, Wake: Wake(22*Px, Second*2/5, Damage(80), unannounced(atQuarry{fromBoss(After(Second*7/10, twinCut))}))},
			Gain(&Status{Name: "tumbling", Look: "twin_tumbling", Flags: combat.Phasing}, Second*2/5),
		},
	}, sparingly("footsteps trodden", 9*Second, Attack{
		Reach: 340 * Px, WindUp: Second * 3 / 5, Recover: Second, Cooldown: 5 * Second / 2, Tell: &Cue{Sound: "die_shade"},
		Do: Repeat(10, Second/3, atQuarry{Place{From: AtAim, Zone: &Zone{
			Look: "twin_footstep", Lasts: Second * 6 / 5,
			End: phrase.Blast(32*Px, &Cue{Look: "twin_burst", Sound: "hit_void"}, Damage(70).As(combat.Void)),
		}}}),
	}), sparingly("hall raised", 10*Second, Attack{
		Reach: 320 * Px, If: twinShattered, WindUp: Second * 3 / 5, Recover: 14 * Second / 5, Cooldown: 18 * Second / 5,
		Tell: &Cue{Look: "twin_shatter", Sound: "enemy_spell"}, Do: atQuarry{twinHall()},
	})},
}
