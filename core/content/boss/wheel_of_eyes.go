package boss

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/enemy"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

func init() { add(WheelOfEyes) }

var (
	wheelAblaze = &Phase{
		Below: 50 * Percent, Cue: &Cue{Look: "wheel_flare", Sound: "nova"},
		Status: &Status{Name: "ablaze", Look: "wheel_ablaze", Mods: []stat.Mod{stat.Times(stat.Speed, 125)}},
	}
	wheelLight = Damage(75).As(combat.Holy)
	wheelSpoke = &Zone{
		Look: "wheel_spoke", Shape: Line(270*Px, 20*Px), Lasts: 3 * Second, Follows: true, Spin: Degree / 2, Pulse: wheelLight,
	}
	// wheelVigil calls bolts down on where a walking hero is going, and none on one who stands.
	wheelVigil = &Zone{
		Look: "wheel_vigil", Shape: Circle(1200 * Px), Lasts: 5 * Second / 2, Follows: true, Every: Second / 5,
		Beat: If{When: heroStirs{}, Do: atQuarry{Leading{By: Second / 2, Gap: -4 * Tile, Do: omen(
			Second/2, Circle(34*Px), Damage(50).As(combat.Holy), &Cue{Look: "wheel_bolt", Sound: "lightning"},
		)}}},
	}
	wheelTear = Shoot{From: AtAim, Missile: &Missile{
		Look: "wheel_tear", Speed: 9 * Px / 4, Radius: 7 * Px, Damage: 60 * Percent, Type: combat.Holy,
	}}
)

// heroStirs holds while the hero walks or rolls.
type heroStirs struct{}

func (heroStirs) Holds(f *combat.Fight, _ combat.Cast) bool {
	return !f.Hero.Move.IsZero() || f.Rolling()
}

// wheelOrbit is a ring of eyes that widens as it turns.
func wheelOrbit(spin fixed.Angle) Effect {
	return Ring{Count: 8, Radius: 30 * Px, Do: Place{From: AtAim, Zone: &Zone{
		Look: "wheel_eye", Shape: Circle(13 * Px), Lasts: 7 * Second / 2,
		Spin: spin, Orbit: 30 * Px, Speed: 5 * Px / 4, Pulse: wheelLight,
	}}}
}

// WheelOfEyes keeps the hero circling, and then, in its vigil, strikes only what moves.
var WheelOfEyes = &combat.Kind{
	Item: Item{ID: "boss/wheel-of-eyes", Triggers: phases(wheelAblaze)},
	Name: "Wheel of Eyes", Look: "boss_wheel_of_eyes", Boss: true,
	Text:  "Walk with its spokes as they turn. When every eye opens it sees only what moves: let go, and stand still.",
	Stats: enemy.Stats(stat.Values{stat.MaxHP: 4100, stat.Speed: 64, stat.Accuracy: 35, stat.Piercing: 15}),
	Blow:  18, Growth: enemy.BossGrowth, Radius: 28 * Px, Weight: combat.Massive, XP: 50,
	Attacks: []Attack{sparingly("spokes turned", 8*Second, Attack{
		Reach: 240 * Px, WindUp: Second, Recover: wheelSpoke.Lasts + Second/5, Cooldown: 9 * Second / 2, Tell: &Cue{Sound: "beam"},
		Do: Ring{Count: 4, Do: shone(wheelSpoke)},
	}), { // roll
		Reach: 280 * Px, If: Beyond(100 * Px), Lead: Second / 3, WindUp: Second * 9 / 10, Recover: Second * 8 / 5, Cooldown: 14 * Second / 5,
		Tell: &Cue{Sound: "charge"},
		Do:   Each{NewDash(330*Px, Second*4/5, 34*Px, heavy), Gain(&Status{Name: "rolling", Look: "wheel_rolling"}, Second*4/5)},
	}, { // tears, in two rings
		Reach: 260 * Px, WindUp: Second * 4 / 5, Recover: Second * 6 / 5, Cooldown: 3 * Second, Tell: &Cue{Sound: "wand"},
		Do: Each{Ring{Count: 10, Do: wheelTear}, After(Second*4/5, veered(18*Degree, Ring{Count: 10, Do: wheelTear}))},
	}, { // three glances
		Reach: 340 * Px, WindUp: Second * 2 / 5, Recover: Second * 12 / 5, Cooldown: 3 * Second,
		Do: Repeat(3, Second*7/10, atQuarry{fromBoss(
			omen(Second*7/10, Line(400*Px, 32*Px), wheelLight, &Cue{Look: "wheel_glance", Sound: "beam"}),
		)}),
	}, sparingly("vigil kept", 9*Second, Attack{
		Reach: 300 * Px, WindUp: Second * 6 / 5, Recover: wheelVigil.Lasts + Second/2, Cooldown: 9 * Second / 2,
		Tell: &Cue{Look: "wheel_opens", Sound: "good"}, Do: Place{Zone: wheelVigil},
	}), sparingly("wheels loosed", 9*Second, Attack{
		Reach: 240 * Px, If: wheelAblaze, WindUp: Second, Recover: 5 * Second / 2, Cooldown: 9 * Second / 2, Tell: &Cue{Sound: "nova"},
		Do: Previewed{Do: Each{wheelOrbit(Degree * 3 / 4), wheelOrbit(-Degree * 3 / 4)}, As: Strike{Shape: Circle(70 * Px)}},
	})},
}
