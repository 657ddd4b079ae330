package global

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const (
	timeSight  = 14 * Tile // all that a screen shows
	timeStride = 44 * Px   // from the hero to either clone
)

var (
	timeSlowed = &Status{Name: "slowed", Look: "time_slowed", Mods: []stat.Mod{stat.Times(stat.Speed, 50), stat.Times(stat.AttackSpeed, 50)}}
	timeMired  = &Status{Name: "mired", Look: "time_slowed", Mods: []stat.Mod{stat.Times(stat.Speed, 25), stat.Times(stat.AttackSpeed, 50)}}
	timeRipple = timeRippling("time_ripple")

	timeStopped = &Status{Name: "stopped", Look: "time_stopped", Flags: combat.Stunned}
	timeTurned  = &Missile{Look: "time_turned", Speed: 8 * Px, Radius: 8 * Px, Damage: 200 * Percent, Pierce: 2, Plain: true}

	timeHasted = &Status{Name: "hasted", Look: "time_hasted", Mods: []stat.Mod{stat.Times(stat.AttackSpeed, 160), stat.Times(stat.Speed, 130)}}
	timeCloned = &Status{Name: "cloned", Look: "time_cloned", Every: 1, Pulse: timeSwivel{}, Triggers: []Trigger{
		{On: combat.OnSwing, Do: timeRepeated(combat.Melee)}, {On: combat.OnShoot, Do: timeRepeated(combat.Ranged)},
	}}

	// The hero leaves these behind like footprints, each with their health at the time as its Amount.
	timeEcho    = &Zone{Look: "time_echo", Lasts: 3 * Second}
	timeRewound = timeRewind{Echo: timeEcho, Hop: Blink{Cue: &Cue{Look: "time_rewind", Sound: "magnet"}}, Ends: timeRippling("time_backwash")}

	timeWhelp = &Status{Name: "whelp", Look: "time_whelp", Flags: combat.Feared, Mods: []stat.Mod{stat.Times(stat.Speed, 50)}}
)

func timeRippling(look string) Effect {
	return Strike{Shape: Circle(4 * Tile), Cue: &Cue{Look: look, Sound: "orb"}, Do: Damage(200).And(Lay(timeSlowed, 3*Second))}
}

// timeDrag slows the foes' shots in an area to a quarter of their own speed.
type timeDrag struct{ Radius fixed.Length }

func (d timeDrag) Apply(f *combat.Fight, c combat.Cast) {
	f.EachShot(combat.Area{Shape: Circle(d.Radius), At: c.At}, combat.Horde, func(s *combat.Shot) {
		s.Speed = min(s.Speed, max(f.Book().Missiles()[s.Missile].Speed/4, 1))
	})
}

// timeHold keeps the foes' shots in the air, and their fuses from burning, for one more tick.
type timeHold struct{}

func (timeHold) Apply(f *combat.Fight, c combat.Cast) {
	area := combat.Area{Shape: Circle(timeSight), At: c.At}
	f.EachShot(area, combat.Horde, func(s *combat.Shot) { s.HeldUntil = f.Tick + 2 })
	for i := range f.Fields {
		fuse := &f.Fields[i]
		z := f.Book().Zones()[fuse.Zone]
		if f.Team(fuse.Cast) == combat.Horde && z.End != nil && !z.Follows && fuse.Until > f.Tick && area.Touches(fuse.Cast.At, 0) {
			fuse.Since, fuse.Until = fuse.Since+1, fuse.Until+1
		}
	}
}

// timeSwivel turns the clones' status the way that the hero is going: one runs ahead, and one behind.
type timeSwivel struct{}

func (timeSwivel) Apply(f *combat.Fight, c combat.Cast) {
	hero := f.HeroBody()
	m := f.MarkOf(hero, f.StatusOf(c))
	m.Cast.Dir = m.Cast.Dir.Towards(hero.Facing, 6*Degree).Dir()
}

// timeAtClones does something where each clone stands.
type timeAtClones struct{ Do Effect }

func (a timeAtClones) Apply(f *combat.Fight, c combat.Cast) {
	hero := f.HeroBody()
	step := f.MarkOf(hero, f.StatusOf(c)).Cast.Dir.Times(timeStride)
	for _, at := range [...]fixed.Vec{hero.Pos.Add(step), hero.Pos.Sub(step)} {
		c.At = f.Terrain.Slide(hero.Pos, at, f.RadiusOf(hero))
		a.Do.Apply(f, c)
	}
}

func timeRepeated(slot combat.Slot) Effect {
	return timeAtClones{Do: Imitate{Slot: slot, Share: 60 * Percent}}
}

// timeRecord leaves an echo of the hero.
type timeRecord struct{ Echo *Zone }

func (r timeRecord) Apply(f *combat.Fight, c combat.Cast) {
	c.Amount = fixed.Int(f.HeroBody().HP)
	f.Place(c, r.Echo)
}

// timeOldest returns the place and health of the earliest echo that is left, or with none the present ones.
func timeOldest(f *combat.Fight) (at fixed.Vec, hp int64) {
	for i := range f.Fields {
		if echo := &f.Fields[i]; f.Book().Zones()[echo.Zone] == timeEcho && echo.Until >= f.Tick {
			return echo.Cast.At, echo.Cast.Amount.Whole()
		}
	}
	return f.HeroBody().Pos, f.HeroBody().HP
}

// timeRegrets holds while a rewind would give back a tenth of the hero's full health.
type timeRegrets struct{}

func (timeRegrets) Holds(f *combat.Fight, _ combat.Cast) bool {
	_, hp := timeOldest(f)
	return hp-f.HeroBody().HP >= max(f.MaxHP(f.HeroBody())/10, 1)
}

// timeRewind takes the hero back to the oldest echo, and does something at both ends. Health that was
// gained since is kept. Auto-cast leaves the hero's feet alone if going back would fight the stick or
// end in danger.
type timeRewind struct {
	Echo *Zone
	Hop  Blink
	Ends Effect
}

func (r timeRewind) Apply(f *combat.Fight, c combat.Cast) {
	hero := f.HeroBody()
	at, hp := timeOldest(f)
	f.Heal(c.Source, hero, hp-hero.HP)
	f.Lift(c, r.Echo)
	r.Ends.Apply(f, c)

	way := at.Sub(hero.Pos)
	if c.At = at; c.ByHand || way.Dot(f.Hero.Move) >= 0 && !f.Dangerous(at) {
		r.Hop.Apply(f, c)
	}
	if c.Caster = (combat.Handle{}); way.Len() > 2*Tile { // with no caster, it happens at the echo
		r.Ends.Apply(f, c)
	}
}

func (r timeRewind) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	areas = combat.Foretell(r.Ends, f, c, areas)
	c.At, _ = timeOldest(f)
	return r.Hop.Foretell(f, c, areas)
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
		Cast: Each{timeRipple, Place{Zone: &Zone{Lasts: 5 * Second, Every: 2, Beat: timeDrag{5 * Tile}}}, Place{Zone: &Zone{
			Look: "time_field", Shape: Circle(5 * Tile), Lasts: 5 * Second, Every: Second / 2,
			Pulse: Each{Clear{Status: timeSlowed}, Lay(timeMired, Second*2/3), Hit{Damage: 20 * Percent, DOT: true}},
		}}},
		Branches: []ability.Node{{
			Name: "Time Stop", Icon: card.Icon{Glyph: "time_stop", Element: card.Frost},
			Text:     "Every foe and shot in sight stands still for {stopped}. Then foes take {damage}, and their shots fly back.",
			Cooldown: 12 * Second, When: Or{Foes{Count: 5, Within: 6 * Tile}, ShotAt(Second / 3)},
			Cast: Each{
				Strike{Shape: Circle(timeSight), Cue: &Cue{Look: "time_stop", Sound: "crown"}, Do: Lay(timeStopped, 3*Second)},
				Self{Do: timeHold{}},
				Place{Zone: &Zone{Look: "time_stop", Shape: Circle(timeSight), Lasts: 3 * Second, Beat: timeHold{}, End: Each{
					Strike{Shape: Circle(timeSight), From: AtAim, Cue: &Cue{Look: "time_resume", Sound: "explosion"}, Do: Damage(400).And(Lay(timeSlowed, Second))},
					Deflect{Shape: Circle(timeSight), From: AtAim, Return: timeTurned},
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
		Text:     "Return to your place and health of {lasts} ago; both ends ripple. Auto-cast never moves you against the stick.",
		Cooldown: 8 * Second, When: Or{timeRegrets{}, Foes{Count: 6, Within: 4 * Tile}},
		Cast: timeRewound, Moves: true,
		Triggers: []Trigger{{On: combat.OnTick, If: Every(Second / 4), Do: timeRecord{timeEcho}}},
		Branches: []ability.Node{{
			Name: "Age Regression", Icon: card.Icon{Glyph: "time_regress", Element: card.Venom},
			Text: "Rewind, and turn foes within {radius} into fleeing whelps for {whelp}. Step on one to slay it.",
			Cast: Each{
				timeRewind{Echo: timeEcho, Hop: timeRewound.Hop, Ends: Each{
					Strike{Shape: Circle(6 * Tile), Cue: &Cue{Look: "time_regress", Sound: "heal"}, Do: Lay(timeWhelp, 4*Second)}, timeRewound.Ends,
				}},
				Place{Zone: &Zone{
					Shape: Circle(Tile), Lasts: 4 * Second, Follows: true, Every: Second / 10,
					Pulse: If{When: TargetHas{Status: timeWhelp}, Do: Slay{Cue: &Cue{Look: "time_squash", Sound: "kill"}}},
				}},
			}, Moves: true,
		}},
	}},
}}
