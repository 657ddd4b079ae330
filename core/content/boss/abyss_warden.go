package boss

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/enemy"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

func init() { add(AbyssWarden) }

var (
	wardenBreached = &Phase{
		Below: 50 * Percent, Cue: &Cue{Look: "warden_breach", Sound: "boss_enter"},
		Status: &Status{Name: "breached", Look: "warden_breached", Mods: []stat.Mod{stat.Times(stat.Speed, 125)}},
	}
	wardenHook = &Missile{Look: "warden_hook", Speed: 7 * Px, Radius: 12 * Px, Damage: 60 * Percent, Then: Pull{}}
	wardenLamp = &Zone{
		Look: "warden_lamp", Shape: Arc(260*Px, 24*Degree), Lasts: 3 * Second, Follows: true,
		Beat: Track{Reach: 400 * Px, Turn: Degree * 3 / 8}, Pulse: Damage(55).As(combat.Frost),
	}
)

// WardensPrisoner is let out by the [AbyssWarden].
var WardensPrisoner = &combat.Kind{
	Item: Item{ID: "minion/prisoner"}, Name: "Prisoner", Look: "minion_prisoner", Dies: "die_shade",
	Text:  "It has forgotten its crime, and wants company. Its touch chills.",
	Stats: enemy.Stats(stat.Values{stat.MaxHP: 26, stat.Speed: 62}), Blow: 7, Growth: enemy.BossGrowth,
	Radius: 11 * Px, XP: 1,
	Attacks: []Attack{{
		Reach: 34 * Px, WindUp: Second * 3 / 5, Recover: Second / 2, Cooldown: 2 * Second,
		Do: Strike{
			Shape: Arc(42*Px, 110*Degree), Cue: &Cue{Look: "swipe", Sound: "enemy_swing"},
			Do: Damage(100).As(combat.Frost).And(Lay(Chill, Second)),
		},
	}},
}

// wardenCell bars three sides of a square round the aim, and then floods it. The door is on any side.
func wardenCell() Effect {
	const side, rise, sentence = 160 * Px, Second * 3 / 5, Second * 11 / 5
	bars := &Zone{Look: "warden_bars", Shape: Line(side, 14*Px), Lasts: sentence - rise, Pulse: Damage(60)}
	wall := aside{-side / 2, side / 2, foretold(rise, bars, &Cue{Sound: "die_metal"})}
	cell := Each{
		wall, veered(90*Degree, wall), veered(180*Degree, wall),
		aside{side / 2, 0, Place{From: AtAim, Zone: &Zone{Look: "warden_door", Lasts: sentence}}},
		aside{-side / 2, 0, omen(sentence, Line(side, side), Damage(160).As(combat.Void), &Cue{Look: "warden_flood", Sound: "slam"})},
	}
	return boardwise{OneOf{cell, veered(90*Degree, cell), veered(180*Degree, cell), veered(270*Degree, cell)}}
}

// fromWave holds on this wave and every later one.
type fromWave int

func (w fromWave) Holds(f *combat.Fight, _ combat.Cast) bool { return f.Wave >= int(w) }

// wardenTentacles lash across the quarry one after another: four, and one more for each floor of
// the Abyss after its first, up to ten.
func wardenTentacles() Effect {
	const least, most, firstFloorsWave, wavesToAFloor = 4, 10, 33, 3
	lash := Place{From: AtAim, Zone: &Zone{
		Look: "warden_tentacle", Lasts: Second * 4 / 5,
		End: blowOn(Line(190*Px, 40*Px), Damage(85), &Cue{Look: "warden_lash", Sound: "whip"}),
	}}
	return oneByOne(most, Second*2/5, func(n int) Effect {
		across := atQuarry{veered(fixed.Angle(n)*110*Degree, aside{-105 * Px, 0, lash})}
		if n < least {
			return across
		}
		return If{When: fromWave(firstFloorsWave + (n-least+1)*wavesToAFloor), Do: across}
	})
}

// AbyssWarden is a jailer, who locks the hero in a cell with one door. What lives in his armor breaks
// out at half health, and has more arms on every floor.
var AbyssWarden = &combat.Kind{
	Item: Item{ID: "boss/abyss-warden", Triggers: phases(wardenBreached)},
	Name: "Abyss Warden", Look: "boss_abyss_warden", Boss: true,
	Text:  "Every cell that he builds has one door: find it before the flood. The deeper you meet him, the more arms he has.",
	Stats: enemy.Stats(stat.Values{stat.MaxHP: 4400, stat.Speed: 66, stat.Accuracy: 30, stat.Piercing: 30}),
	Blow:  19, Growth: enemy.BossGrowth, Radius: 30 * Px, Weight: combat.Massive, XP: 60,
	Attacks: []Attack{{ // key
		Reach: 110 * Px, Lead: Second / 4, WindUp: Second * 9 / 10, Recover: Second * 7 / 10, Cooldown: 2 * Second,
		Do: Strike{Shape: Arc(132*Px, 120*Degree), Do: heavy, Cue: &Cue{Look: "warden_key", Sound: "hammer"}},
	}, sparingly("cell built", 7*Second, Attack{
		Reach: 340 * Px, WindUp: Second / 2, Recover: 2 * Second, Cooldown: 3 * Second, Tell: &Cue{Sound: "door"},
		Do: atQuarry{wardenCell()},
	}), { // hook
		Reach: 300 * Px, If: Beyond(120 * Px), Lead: Second / 3, WindUp: Second * 4 / 5, Recover: Second, Cooldown: 2 * Second,
		Do: Shoot{Missile: wardenHook, Cue: &Cue{Sound: "throw"}},
	}, sparingly("lamp shone", 8*Second, Attack{
		Reach: 230 * Px, WindUp: Second, Recover: wardenLamp.Lasts, Cooldown: 9 * Second / 2, Tell: &Cue{Sound: "beam"},
		Do: shone(wardenLamp),
	}), sparingly("prisoners loosed", 14*Second, Attack{
		Reach: 320 * Px, If: scarce{WardensPrisoner, 3}, WindUp: Second * 4 / 5, Recover: Second * 3 / 5, Cooldown: 2 * Second,
		Tell: &Cue{Sound: "chest"}, Do: Ring{Count: 4, Radius: 64 * Px, Do: Summon{Kind: WardensPrisoner}},
	}), sparingly("arms flung", 9*Second, Attack{
		Reach: 340 * Px, If: wardenBreached, WindUp: Second / 2, Recover: 5 * Second / 2, Cooldown: 9 * Second / 2,
		Tell: &Cue{Sound: "die_demon"}, Do: wardenTentacles(),
	})},
}
