package global

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

const (
	timeSight  = 14 * Tile // all that a screen shows
	timeYouth  = 3 * Second
	timeStride = 44 * Px // from the hero to either clone
)

var (
	timeSlowed = &Status{Name: "slowed", Look: "time_slowed", Mods: []stat.Mod{stat.Times(stat.Speed, 50), stat.Times(stat.AttackSpeed, 50)}}
	timeMired  = &Status{Name: "mired", Look: "time_slowed", Mods: []stat.Mod{stat.Times(stat.Speed, 25), stat.Times(stat.AttackSpeed, 50)}}
	timeRipple = timeRippling("time_ripple")

	timeField = Each{Place{Zone: &Zone{Lasts: 5 * Second, Every: 2, Beat: timeDrag{5 * Tile}}}, Place{Zone: &Zone{
		Look: "time_field", Shape: Circle(5 * Tile), Lasts: 5 * Second, Every: Second / 2,
		Pulse: Each{Clear{Status: timeSlowed}, Lay(timeMired, Second*2/3), Hit{Damage: 20 * Percent, DOT: true}},
	}}}

	timeStopped = &Status{Name: "stopped", Look: "time_stopped", Flags: combat.Stunned}
	timeTurned  = &Missile{Look: "time_turned", Speed: 8 * Px, Radius: 8 * Px, Damage: 200 * Percent, Pierce: 2, Plain: true}

	timeHasted = &Status{Name: "hasted", Look: "time_hasted", Mods: []stat.Mod{stat.Times(stat.AttackSpeed, 160), stat.Times(stat.Speed, 130)}}
	timeCloned = &Status{Name: "cloned", Look: "time_cloned", Every: 1, Pulse: timeSwivel{}, Triggers: []Trigger{
		{On: combat.OnSwing, Do: timeRepeated(combat.Melee)}, {On: combat.OnShoot, Do: timeRepeated(combat.Ranged)},
	}}

	// The hero leaves these behind like footprints, each with their health at the time as its Amount.
	timeEcho    = &Zone{Look: "time_echo", Lasts: 3 * Second}
	timeRewound = timeRewind{Echo: timeEcho, Hop: Blink{Cue: &Cue{Look: "time_rewind", Sound: "magnet"}}, Ends: timeRippling("time_backwash")}

	// Stomps are counted, or whatever pulls a horde to the hero would slay it all, at any depth.
	timeStomps = &Status{Name: "stomps"}
	timeWhelp  = &Status{Name: "whelp", Look: "time_whelp", Flags: combat.Feared, Mods: []stat.Mod{stat.Times(stat.Speed, 50), stat.Plus(stat.Taken, 50)}}
)

func timeRippling(look string) Effect {
	return Strike{Shape: Circle(4 * Tile), Cue: &Cue{Look: look, Sound: "orb"}, Do: Damage(200).And(Lay(timeSlowed, 3*Second))}
}

func init() { Trees.Add(timeManipulation) }

var timeManipulation = ability.Tree{Rarity: stat.Rare, Base: ability.Node{
	Name: "Time Manipulation", Icon: card.Icon{Glyph: "time_watch", Element: card.Holy},
	Text:     "A ripple in time hits foes within {radius} for {damage}. For {slowed} they move and attack {speed} slower.",
	Cooldown: 7 * Second, Aim: combat.AtSelf, When: Foes{Count: 3, Within: 4 * Tile},
	Cast: timeRipple,
	Branches: []ability.Node{{
		Name: "Slow Field", Icon: card.Icon{Badge: "slow"},
		Text: "The ripple leaves a field for {lasts}. In it foes and their shots go {speed2} slower, and foes age for {damage2}.",
		Cast: Each{timeRipple, timeField},
		Branches: []ability.Node{{
			Name: "Time Stop", Icon: card.Icon{Glyph: "time_stop", Element: card.Frost},
			Text:     "Foes and shots stand still for {stopped}, bosses briefly. Then foes take {damage}, and their shots fly back.",
			Cooldown: 12 * Second, When: Or{Foes{Count: 5, Within: 6 * Tile}, ShotAt(Second / 3)},
			Cast: Each{
				Strike{Shape: Circle(timeSight), Cue: &Cue{Look: "time_stop", Sound: "crown"}, Do: Lay(timeStopped, 3*Second)},
				Self{Do: timeHold{}},
				Place{Zone: &Zone{Look: "time_stop", Shape: Circle(timeSight), Lasts: 3 * Second, Beat: timeHold{}, End: Each{
					Strike{Shape: Circle(timeSight), From: AtAim, Cue: &Cue{Look: "time_resume", Sound: "explosion"}, Do: Damage(650).And(Lay(timeSlowed, Second))},
					Deflect{Shape: Circle(timeSight), From: AtAim, Return: timeTurned},
					timeField,
				}}},
			},
		}},
	}, {
		Name: "Haste Self", Icon: card.Icon{Badge: "speed"},
		Text: "Keep the time that the ripple steals: for {hasted} you attack {attack_speed2} faster and move {speed2} faster.",
		Cast: Each{timeRipple, Gain(timeHasted, 4*Second)},
		Branches: []ability.Node{{
			Name: "Temporal Clone", Icon: card.Icon{Glyph: "time_clone", Element: card.Storm},
			Text: "While hasted, your past and future selves run with you, and copy each swing and shot at {copy} strength.",
			Cast: Each{timeRipple, Gain(timeHasted, 4*Second), Gain(timeCloned, 4*Second)},
		}},
	}, {
		Name: "Rewind", Icon: card.Icon{Badge: "return"},
		Text:     "Go back to where you stood {lasts} ago, and regain the health lost since. Both places ripple for {damage}.",
		Cooldown: 8 * Second, When: Or{timeRegrets{}, Foes{Count: 6, Within: 4 * Tile}},
		Cast: timeRewound, Moves: true,
		Triggers: []Trigger{{On: combat.OnTick, If: Every(Second / 4), Do: timeRecord{timeEcho}}},
		Branches: []ability.Node{{
			Name: "Age Regression", Icon: card.Icon{Glyph: "time_regress", Element: card.Venom},
			Text: "For {whelp} foes are fleeing whelps who take {damage_taken} more. Step on up to {most} to slay them. Bosses resist.",
			Cast: Each{
				timeRewind{Echo: timeEcho, Hop: timeRewound.Hop, Ends: Each{
					Strike{Shape: Circle(6 * Tile), Cue: &Cue{Look: "time_regress", Sound: "heal"}, Do: Lay(timeWhelp, timeYouth)}, timeRewound.Ends,
				}},
				Rationed(timeStomps, timeYouth),
				Place{Zone: &Zone{
					Shape: Circle(Tile), Lasts: timeYouth, Follows: true, Every: Second / 10,
					Pulse: If{When: TargetHas{Status: timeWhelp}, Do: Ration{
						Tally: timeStomps, Most: 8, Do: Slay{Cue: &Cue{Look: "time_squash", Sound: "kill"}},
					}},
				}},
			}, Moves: true,
		}},
	}},
}}
