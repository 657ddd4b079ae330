package melee

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

const (
	slamRadius     = 3 * Tile
	slamLeapTime   = Second * 2 / 5
	slamMeteorTime = Second * 9 / 10
)

// slamPound is the blow that the tree starts from.
func slamPound(then ...Effect) Effect {
	return Strike{Shape: Circle(slamRadius), Cue: &Cue{Look: "slam_pound", Sound: "slam"}, Do: Damage(240).And(then...)}
}

// slamWave is a front that rolls out from where the caster stands.
func slamWave(look string, do Effect) Effect {
	return Place{Zone: &Zone{Look: look, Shape: Circle(7 * Tile), Lasts: Second * 3 / 5, Grows: true, Pulse: do}}
}

var (
	slamJolt = Lay(Stun, Second*2/5)

	slamShaken  = &Status{Name: "shaken", MaxStacks: 3}
	slamImpaled = &Status{Name: "impaled", Look: "slam_impaled", Flags: combat.Stunned}
	slamRidge   = Each{
		slamWave("slam_ridge", Damage(110).And(Push{Distance: Tile / 4}, Lay(slamShaken, Second), If{
			When: Stacks{Status: slamShaken, AtLeast: 3},
			Do:   Each{Clear{Status: slamShaken}, Damage(200), Lay(slamImpaled, 3*Second/2)},
		})),
		Self{Do: Show{Cue: &Cue{Look: "slam_tectonic", Sound: "slam"}}},
	}

	slamStumble = Lay(&Status{Name: "stumbling", Mods: []stat.Mod{stat.Times(stat.Speed, 60)}}, Second*3/5)
	slamLava    = &Zone{
		Look: "slam_lava", Shape: Circle(4 * Tile), Lasts: 4 * Second, Every: Second / 2, Most: 3,
		Pulse: Each{Hit{Damage: 45 * Percent, Type: combat.Fire, DOT: true}, slamStumble},
	}
	slamEruption = Each{
		Strike{Shape: Circle(4 * Tile), From: AtAim, Cue: &Cue{Look: "slam_eruption", Sound: "explosion"}, Do: Damage(300).As(combat.Fire)},
		Place{Zone: slamLava, From: AtAim},
		Ring{Count: 6, Radius: 5 * Tile, From: AtAim, Do: Place{From: AtAim, Zone: &Zone{
			Look: "slam_bomb", Lasts: Second * 2 / 3,
			End: Strike{Shape: Circle(3 * Tile / 2), From: AtAim, Cue: &Cue{Look: "explosion"}, Do: Damage(120).As(combat.Fire)},
		}}},
	}

	slamLeaping = &Status{Name: "leaping", Look: "slam_leap", Flags: combat.Aloft | combat.Phasing | combat.NoMelee}
	slamMeteor  = &Status{Name: "meteor", Look: "slam_meteor", Flags: combat.Aloft | combat.Phasing | combat.NoMelee | combat.Immune}
)

func init() { Trees.Add(slam) }

var slam = ability.Tree{Rarity: stat.Common, Base: ability.Node{
	Name: "Slam", Icon: card.Icon{Glyph: "slam", Element: card.Steel},
	Text:     "Pound the ground. Foes within {radius} take {damage} and are stunned for {stun}.",
	Cooldown: 4 * Second, Reach: 2 * Tile, Aim: combat.AtSelf,
	Cast: slamPound(slamJolt),
	Branches: []ability.Node{{
		Name: "Seismic Slam", Icon: card.Icon{Badge: "area"},
		Text:  "Slam for {damage}. A ring rolls out for {radius2}, dealing {damage2} and shoving foes back.",
		Reach: 3 * Tile,
		Cast:  Each{slamPound(slamJolt), slamWave("slam_wave", Damage(100).And(Push{Distance: Tile / 2}))},
		Branches: []ability.Node{{
			Name: "Tectonic Shift", Icon: card.Icon{Glyph: "tectonic", Element: card.Steel},
			Text:     "Slam, and {count} rings of rock roll out for {damage2} each. A foe hit by all is impaled for {damage3}.",
			Cooldown: 6 * Second, Reach: 5 * Tile,
			Cast: Each{slamPound(slamJolt), Repeat(3, Second*2/5, slamRidge)},
		}},
	}, {
		Name: "Crater Slam", Icon: card.Icon{Badge: "time"},
		Text: "Slam for {damage} and leave a crater for {lasts}. It slows foes by {speed} and keeps dealing {damage2}.",
		Cast: Each{slamPound(slamJolt), Place{Zone: &Zone{
			Look: "slam_crater", Shape: Circle(slamRadius), Lasts: 4 * Second, Every: Second / 2, Most: 3,
			Pulse: Each{Hit{Damage: 30 * Percent, DOT: true}, slamStumble},
		}}},
		Branches: []ability.Node{{
			Name: "Volcanic Eruption", Icon: card.Icon{Glyph: "volcano", Element: card.Fire},
			Text:     "The crater swells for {lasts}, erupts for {damage3}, hurls {count} rocks and leaves lava for {lasts2}.",
			Cooldown: 6 * Second,
			Cast: Each{slamPound(slamJolt), Place{Zone: &Zone{
				Look: "slam_volcano", Shape: Circle(slamRadius), Lasts: Second, Every: Second / 2,
				Pulse: Each{Hit{Damage: 30 * Percent, DOT: true}, slamStumble}, End: slamEruption,
			}}},
		}},
	}, {
		Name: "Leaping Slam", Icon: card.Icon{Badge: "bounce"},
		Text:  "Leap up to {aim}. Foes within {radius} of the landing take {damage} and are stunned for {stun}.",
		Reach: 7 * Tile, Aim: combat.AtCrowd, Stamina: 1, Moves: true,
		Cast: Each{GainExactly(slamLeaping, slamLeapTime), Dash{Wake: Wake(0, slamLeapTime, nil, Strike{
			Shape: Circle(4 * Tile), Cue: &Cue{Look: "slam_landing", Sound: "slam"}, Do: Damage(320).And(Lay(Stun, Second*3/4)),
		})}},
		Branches: []ability.Node{{
			Name: "Meteor Drop", Icon: card.Icon{Glyph: "meteor_drop", Element: card.Fire},
			Text:     "Soar, immune, for {meteor} and fall as a meteor: {damage} to foes within {radius}, who burn for {burn}.",
			Cooldown: 7 * Second, Reach: 8 * Tile, Moves: true,
			Cast: Each{
				GainExactly(slamMeteor, slamMeteorTime),
				Dash{Wake: Wake(0, slamMeteorTime, nil, Strike{
					Shape: Circle(7 * Tile), Cue: &Cue{Look: "slam_meteor", Sound: "explosion"},
					Do: Damage(420).As(combat.Fire).And(Fester(Burn, 40, 3*Second), Lay(Stun, Second*3/4), Push{Distance: Tile}),
				})},
				Place{From: AtAim, Zone: &Zone{Look: "slam_target", Lasts: slamMeteorTime}},
			},
		}},
	}},
}}
