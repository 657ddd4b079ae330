package melee

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const (
	uppercutReach  = 64 * Px
	uppercutFlying = combat.Stunned | combat.Phasing | combat.Aloft
	// uppercutRise and uppercutFall are the two halves of a trip to orbit.
	uppercutRise, uppercutFall = Second * 2 / 3, Second / 2
)

func uppercutOne(look string, do Effect) Pick {
	return Pick{Reach: uppercutReach, Cue: &Cue{Look: look, Sound: "slam"}, Do: do}
}

var (
	uppercutLaunched = &Status{Name: "launch", Look: "uppercut_launch", Flags: uppercutFlying, End: Each{
		Show{Cue: &Cue{Look: "uppercut_thud", Sound: "hit"}}, Damage(160),
	}}

	// A juggle's blows are a status apart from its flight, which a boss cuts short.
	uppercutJuggle = Each{
		Lay(&Status{Name: "bounce", Look: "uppercut_bounce", Flags: uppercutFlying}, 2*Second),
		Lay(&Status{Name: "juggle", Every: Second / 2, Mods: []stat.Mod{stat.Plus(stat.Taken, 50)}, Pulse: Each{
			Show{Cue: &Cue{Look: "uppercut_jab", Sound: "hit"}}, Damage(80),
		}}, 2*Second),
	}

	// A held foe is out of reach, so that the hero's weapons stay on those who are still a danger.
	uppercutHeld = &Status{Name: "held", Look: "uppercut_held", Flags: uppercutFlying | combat.Aloof, Every: 1, Pulse: uppercutWheel{
		Radius: 56 * Px, Every: Second * 2 / 3,
		Bounce: Each{
			Strike{Shape: Circle(Tile), From: AtAim, Others: true, Cue: &Cue{Look: "uppercut_wheel"}, Do: Damage(70)},
			Damage(70),
			If{When: Killed{}, Do: Pick{
				Reach: 3 * Tile, From: AtAim, Cue: &Cue{Look: "juggle_combo"},
				Do: If{When: Not{Condition: IsBoss{}}, Do: Lay(nil, RestOfWave)},
			}},
		},
	}}

	uppercutInOrbit = &Status{Name: "orbit", Look: "uppercut_orbit", Flags: uppercutFlying | combat.Aloof}
)

// uppercutWheel is the pulse of a held foe: it goes round the caster, and bounces now and then.
type uppercutWheel struct {
	Radius fixed.Length
	Every  fixed.Ticks
	Bounce Effect
}

func (w uppercutWheel) Apply(f *combat.Fight, c combat.Cast) {
	b := f.Body(c.Target)
	age := f.Tick - f.MarkOf(b, f.StatusOf(c)).Since
	// The golden angle keeps any few foes well apart.
	c.Dir = (fixed.Angle((int64(f.Tick)*3+int64(b.Self.Slot)*137)%360) * Degree).Dir()
	Carry{Ahead: w.Radius}.Apply(f, c)
	if age%w.Every == 0 {
		w.Bounce.Apply(f, c)
	}
}

// uppercutRoom holds while fewer than so many bodies bear a status.
type uppercutRoom struct {
	Status *Status `figure:"-"`
	Most   int     `figure:"most,At most"`
}

func (r uppercutRoom) Holds(f *combat.Fight, _ combat.Cast) bool {
	n := 0
	for i := range f.Bodies {
		if b := &f.Bodies[i]; b.Flags&r.Status.Flags == r.Status.Flags && b.Alive() && f.Has(b, r.Status) {
			n++
		}
	}
	return n < r.Most
}

// uppercutReentry aims the cast at the thick of the foes, and brings its target there.
type uppercutReentry struct {
	Reach fixed.Length
	Do    Effect
}

func (r uppercutReentry) Apply(f *combat.Fight, c combat.Cast) {
	if crowd := f.Select(combat.Search{From: f.Origin(c), Reach: r.Reach, Team: f.Team(c).Foes()}, combat.AtCrowd); crowd != nil {
		c.At = crowd.Pos
	}
	if b := f.Living(c.Target); b != nil && f.Has(b, uppercutInOrbit) {
		f.Teleport(b, c.At)
	}
	r.Do.Apply(f, c)
}

func init() { Trees.Add(uppercut) }

var uppercut = ability.Tree{Rarity: stat.Rare, Base: ability.Node{
	Name: "Uppercut", Icon: card.Icon{Glyph: "uppercut", Element: card.Steel},
	Text:     "Punch a foe aloft for {damage}. It lands {launch} later for {damage2}. A punch that kills halves the cooldown.",
	Cooldown: 4 * Second, Reach: uppercutReach,
	Cast: uppercutOne("uppercut", Damage(240).And(Anew{Lay: Lay(uppercutLaunched, Second*6/5)}, RefundOnKill(50))),
	Branches: []ability.Node{{
		Name: "Juggle Combo", Icon: card.Icon{Badge: "multi"},
		Text:     "Juggle {targets} foes for {juggle}, jabbing each for {damage} twice a second. They take {damage_taken} more damage.",
		Cooldown: 3 * Second,
		Cast:     Pick{Reach: 4 * Tile, Count: 3, Cue: &Cue{Look: "juggle_combo", Sound: "slam"}, Do: uppercutJuggle},
		Branches: []ability.Node{{
			Name: "Infinite Combo", Icon: card.Icon{Glyph: "uppercut_juggle", Element: card.Storm},
			Text: "Juggle up to {most} non-bosses round you until they die, then the next. Each bounce deals {damage} nearby.",
			Cast: Pick{Reach: 4 * Tile, Count: 3, Cue: &Cue{Look: "juggle_combo", Sound: "slam"}, Do: If{
				When: And{Not{Condition: IsBoss{}}, uppercutRoom{uppercutHeld, 5}},
				Do:   Lay(uppercutHeld, RestOfWave), Else: uppercutJuggle,
			}},
		}},
	}, {
		Name: "Meteor Fist", Icon: card.Icon{Badge: "down"},
		Text: "Launch a foe for {damage}. It crashes down ablaze, for {damage2} to all within {radius}.",
		Cast: uppercutOne("uppercut", Each{
			Damage(140).And(Exactly{Do: Lay(&Status{Name: "meteor", Look: "uppercut_meteor", Flags: uppercutFlying}, Second*4/5)}),
			Place{From: AtAim, Zone: &Zone{Look: "meteor_fist", Lasts: Second * 4 / 5, End: Strike{
				Shape: Circle(60 * Px), From: AtAim, Cue: &Cue{Look: "meteor_fist", Sound: "explosion"}, Do: Damage(360).As(combat.Fire),
			}}},
		}),
		Branches: []ability.Node{{
			Name: "Orbital Strike", Icon: card.Icon{Glyph: "uppercut_orbital", Element: card.Fire},
			Text:     "Punch a foe into space. It falls on the thickest crowd, for {damage2} to all within {radius}.",
			Cooldown: 7 * Second,
			Cast: uppercutOne("orbital_launch", Each{
				// It is back just before the blast, so as to be caught in it.
				Damage(140).And(If{When: Not{Condition: IsBoss{}}, Do: Exactly{Do: Lay(uppercutInOrbit, uppercutRise+uppercutFall-2)}, Else: Lay(Airborne, 2*Second)}),
				After(uppercutRise, uppercutReentry{Reach: 6 * Tile, Do: Place{From: AtAim, Zone: &Zone{
					Look: "orbital_strike", Lasts: uppercutFall, End: Strike{
						Shape: Circle(6 * Tile), From: AtAim, Cue: &Cue{Look: "orbital_strike", Sound: "boss_down"},
						Do: Damage(900).As(combat.Fire).And(Lay(Airborne, Second/2)),
					},
				}}}),
			}),
		}},
	}, {
		Name: "Geyser Strike", Icon: card.Icon{Badge: "drop"},
		Text: "A geyser bursts under a foe. All within {radius} take {damage} and are thrown up for {airborne}.",
		Cast: uppercutOne("uppercut", Strike{
			Shape: Circle(2 * Tile), From: AtAim, Cue: &Cue{Look: "geyser_strike", Sound: "roll"},
			Do: Damage(440).And(Lay(Airborne, Second*6/5)),
		}),
		Branches: []ability.Node{{
			Name: "Eruption", Icon: card.Icon{Glyph: "uppercut_eruption", Element: card.Fire},
			Text:     "Open a lava geyser for {lasts}. Each second it throws foes up for {damage} and hurls {count} rocks for {damage2}.",
			Cooldown: 7 * Second,
			Cast: uppercutOne("uppercut", Place{From: AtAim, Zone: &Zone{
				Look: "eruption", Shape: Circle(60 * Px), Lasts: 5 * Second, Every: Second,
				Beat: Each{
					Strike{
						Shape: Circle(60 * Px), From: AtAim, Cue: &Cue{Look: "eruption", Sound: "explosion"},
						Do: Damage(260).As(combat.Fire).And(Lay(Airborne, Second*3/4)),
					},
					Ring{Count: 3, Radius: 4 * Tile, From: AtAim, Do: Scatter{Count: 1, Radius: 2 * Tile, From: AtAim, Do: Place{From: AtAim, Zone: &Zone{
						Look: "eruption_rock", Lasts: Second / 2, End: Strike{
							Shape: Circle(36 * Px), From: AtAim, Cue: &Cue{Look: "eruption_rock"}, Do: Damage(150).As(combat.Fire),
						},
					}}}},
				},
			}}),
		}},
	}},
}}
