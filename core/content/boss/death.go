package boss

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/enemy"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

func init() { add(Death) }

var (
	deathKindled = &Phase{
		Below: 70 * Percent, Cue: deathWail,
		Status: &Status{Name: "kindled", Look: "death_kindled"},
	}
	deathUnveiled = &Phase{
		Below: 35 * Percent, Cue: deathWail,
		Status: &Status{Name: "unveiled", Look: "death_unveiled", Mods: []stat.Mod{stat.Times(stat.Speed, 130)}},
	}
	deathWail = &Cue{Look: "death_wail", Sound: "boss_enter"}
	deathCut  = &Cue{Look: "death_cut", Sound: "scythe"}
	deathReap = blowOn(Arc(135*Px, 190*Degree), Damage(110), deathCut)

	deathScythe = &Missile{Look: "death_scythe", Speed: 9 * Px / 2, Radius: 20 * Px, Damage: 90 * Percent, Pierce: stat.Endless, Returns: true}
	deathSoul   = &Missile{Look: "death_soul", Speed: 2 * Px, Radius: 7 * Px, Damage: 60 * Percent, Type: combat.Void, Homing: 30, Lasts: 3 * Second}

	// deathSand runs in the hourglass. When it has run out, the knell spreads from there.
	deathSand = &Status{Name: "sand", Look: "death_sand", Flags: combat.Unstoppable, End: Each{
		Dismiss{},
		After(Second*2/3, Each{
			phrase.Blast(60*Px, &Cue{Look: "death_wail", Sound: "defeat"}, deathKnell.Pulse),
			Place{From: AtAim, Zone: deathKnell},
		}),
	}}
	deathKnell = &Zone{Look: "death_knell", Shape: Circle(520 * Px), Lasts: 2 * Second, Grows: true, Pulse: Damage(200).As(combat.Void)}
)

const deathSandTime = 6 * Second

// DeathsHourglass is set down by [Death], and lays him open if it is broken in time.
var DeathsHourglass = &combat.Kind{
	Item: Item{ID: "minion/hourglass", Triggers: []Trigger{{On: combat.OnDeath, Do: Each{
		Self{Do: Show{Cue: &Cue{Look: "death_glass_breaks"}}},
		Strike{Shape: Circle(100 * Tile), Friends: true, Do: If{When: IsBoss{}, Do: layOpen}},
	}}}},
	Name: "Hourglass", Look: "minion_hourglass", Dies: "die_ice",
	Text:  "The sand is yours. Break the glass within six seconds, or roll through the knell.",
	Stats: enemy.Stats(stat.Values{stat.MaxHP: 100, stat.Accuracy: 20, stat.Piercing: 20}),
	Blow:  1, Growth: enemy.BossGrowth, Radius: 14 * Px, Weight: combat.Anchored,
}

// deathGraves opens a row of graves, away from him.
func deathGraves(turn fixed.Angle) Effect {
	grave := omen(Second*5/6, Circle(27*Px), Damage(80).As(combat.Void), &Cue{Look: "death_grave", Sound: "die_bone"})
	return Ahead{Turn: turn, Do: oneByOne(6, Second/10, func(n int) Effect { return aside{fixed.Length(n+1) * 52 * Px, 0, grave} })}
}

// deathMidnight strikes the twelve hours of a dial around him, clockwise. The aim is the third.
func deathMidnight() Effect {
	const hours, gap, warning, radius = 12, Second * 3 / 10, Second * 9 / 10, 300 * Px
	hour := omen(warning, Arc(radius, 30*Degree), Damage(100).As(combat.Void), &Cue{Look: "death_hour", Sound: "hammer"})
	return Ahead{Turn: -60 * Degree, Do: Each{
		Place{From: AtAim, Zone: &Zone{Look: "death_dial", Shape: Circle(radius), Lasts: warning + hours*gap}},
		oneByOne(hours, gap, func(n int) Effect { return veered(fixed.Angle(n)*30*Degree, hour) }),
	}}
}

// Death fights with a scythe and with time. Kindled, he sets down an hourglass that must be broken;
// unveiled, he makes the floor a clock and strikes every hour of it.
var Death = &combat.Kind{
	Item: Item{ID: "boss/death", Triggers: phases(deathKindled, deathUnveiled)},
	Name: "Death", Look: "boss_reaper", Boss: true,
	Text:  "He has all the time there is. Break his hourglass, and when the clock strikes, step into an hour that has passed.",
	Stats: enemy.Stats(stat.Values{stat.MaxHP: 4600, stat.Speed: 72, stat.Accuracy: 20, stat.Piercing: 20}),
	Blow:  19, Growth: enemy.BossGrowth, Radius: 26 * Px, Weight: combat.Massive, XP: 60,
	Attacks: []Attack{{ // reap, before him and then behind
		Reach: 110 * Px, Lead: Second / 4, WindUp: Second, Recover: Second * 3 / 2, Cooldown: 14 * Second / 5,
		Do: fromBoss(Each{deathReap, veered(180*Degree, After(Second*4/5, deathReap))}),
	}, { // thrown scythe
		Reach: 260 * Px, If: Beyond(90 * Px), WindUp: Second * 4 / 5, Recover: Second * 3 / 2, Cooldown: 13 * Second / 5,
		Do: Shoot{Missile: deathScythe, Range: 300 * Px, Cue: &Cue{Sound: "throw"}},
	}, { // at your shoulder
		Reach: 400 * Px, If: Beyond(130 * Px), WindUp: Second / 2, Recover: Second * 3 / 2, Cooldown: 12 * Second / 5,
		Tell: &Cue{Look: "death_fade", Sound: "die_shade"},
		Do: atQuarry{Each{
			Blink{Past: 76 * Px, Cue: &Cue{Look: "death_step"}},
			atQuarry{fromBoss(omen(Second*9/10, Arc(125*Px, 130*Degree), Damage(110), deathCut))},
		}},
	}, { // graves
		Reach: 300 * Px, WindUp: Second / 2, Recover: Second * 6 / 5, Cooldown: 11 * Second / 5, Tell: &Cue{Sound: "enemy_spell"},
		Do: atQuarry{Each{deathGraves(0), deathGraves(-45 * Degree), deathGraves(45 * Degree)}},
	}, { // souls
		Reach: 280 * Px, If: Beyond(90 * Px), WindUp: Second * 4 / 5, Recover: Second / 2, Cooldown: 2 * Second,
		Do: Shoot{Missile: deathSoul, Extra: 4, Spread: 36 * Degree, Cue: &Cue{Sound: "enemy_spell"}},
	}, sparingly("glass turned", 16*Second, Attack{
		Reach: 320 * Px, If: deathKindled, WindUp: Second * 4 / 5, Recover: Second * 3 / 2, Cooldown: 3 * Second,
		Tell: &Cue{Look: "death_glass", Sound: "evil"},
		Do: unannounced(aside{0, 120 * Px,
			Deploy(Summon{Kind: DeathsHourglass, For: 2 * deathSandTime}, Lay(deathSand, deathSandTime))}),
	}), sparingly("midnight struck", 13*Second, Attack{
		Reach: 260 * Px, If: And{deathUnveiled, scarce{DeathsHourglass, 1}},
		WindUp: Second * 3 / 5, Recover: 9 * Second / 2, Cooldown: 11 * Second / 2,
		Tell: deathWail, Do: atQuarry{deathMidnight()},
	})},
}
