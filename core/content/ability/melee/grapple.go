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
	grappleReach      = 8 * Tile
	grappleTime       = Second / 5
	grappleSuplexTime = Second / 3
	grappleDriveTime  = Second * 2 / 3
)

var (
	grappleFlying  = &Status{Name: "grappling", Look: "grapple_flying", Flags: combat.Phasing | combat.Immune}
	grappleThrown  = &Status{Name: "suplexed", Look: "grapple_suplexed", Flags: combat.Stunned | combat.Phasing | combat.Aloft}
	grappleDriving = &Status{Name: "piledriver", Look: "grapple_driving", Flags: combat.Immune | combat.Phasing | combat.Aloft | combat.Disarmed}
	grappleDriven  = &Status{
		Name: "piledriven", Look: "grapple_driven", Flags: combat.Stunned | combat.Phasing | combat.Aloft | combat.Aloof,
		Every: 1, Pulse: Carry{Ahead: 16 * Px},
	}
	grappleWebbed = &Status{Name: "webbed", Look: "grapple_webbed", Mods: []stat.Mod{stat.Times(stat.Speed, 40)}}

	grappleShot = &Cue{Look: "grapple_line", Sound: "bow"}
	grappleKick = Show{Cue: &Cue{Look: "grapple_kick", Sound: "slam"}}
	// grappleLanding clears room for a hero who has flown into a crowd, and leaves the stamina to roll out again.
	grappleLanding = Each{
		Strike{Shape: Circle(5 * Tile / 2), Others: true, Cue: &Cue{Look: "charge_jolt"}, Do: Each{Lay(Stun, Second), Push{Distance: Tile}}},
		Invigorate{},
	}
	grappleSnare = Lay(grappleWebbed, Second)
	grappleLine  = Strike{
		Shape: Line(grappleReach, 3*Tile/2), Cue: &Cue{Look: "grapple_chain"}, Do: Damage(260).And(Lay(Stun, Second)),
	}
)

// grappleTo hooks a foe, does something at once, and does something else when the hero has been reeled in.
func grappleTo(hooked Effect, arrived ...Effect) Effect {
	return Pick{Reach: grappleReach, Cue: grappleShot, Do: Each{
		hooked, grappleReel{Dash{Wake: Wake(0, grappleTime, nil, grappleOnFoe{Each{grappleLanding, Each(arrived)}})}}, GainExactly(grappleFlying, grappleTime),
	}}
}

// grappleReel dashes to the target's edge.
type grappleReel struct{ Dash Dash }

func (r grappleReel) Apply(f *combat.Fight, c combat.Cast) {
	if foe, hero := f.Body(c.Target), f.Body(c.Caster); foe != nil && hero != nil {
		c.At = hero.Pos.Add(c.Dir.Times(max(foe.Pos.Sub(hero.Pos).Len()-f.RadiusOf(foe)-f.RadiusOf(hero), 0)))
		r.Dash.Apply(f, c)
	}
}

// grappleOnFoe does something where the target is now, if it is still there.
type grappleOnFoe struct{ Do Effect }

func (o grappleOnFoe) Apply(f *combat.Fight, c combat.Cast) {
	if foe := f.Body(c.Target); foe != nil {
		c = c.On(foe)
	}
	o.Do.Apply(f, c)
}

// grappleThen does something to the foe in the hero's grip, after a time.
func grappleThen(wait fixed.Ticks, do ...Effect) Effect {
	return Place{Zone: &Zone{Lasts: wait, Follows: true, End: grappleOnFoe{Each(do)}}}
}

// grappleHeave swings the target over the caster's head, to land behind.
type grappleHeave struct{ Lift Effect }

func (h grappleHeave) Apply(f *combat.Fight, c combat.Cast) {
	if foe := f.Living(c.Target); foe != nil && f.Movable(c, foe) {
		way := f.Origin(c).Sub(c.Dir.Times(3 * Tile / 2)).Sub(foe.Pos)
		h.Lift.Apply(f, c)
		f.Propel(foe, way.Scaled(1, fixed.Length(grappleSuplexTime)), grappleSuplexTime)
	}
}

// grappleAnchor dashes to the first wall or pillar in reach, and with none to where the cast is aimed.
type grappleAnchor struct {
	Dash   Dash
	Cue    *Cue
	OnWall Effect
}

func (grappleAnchor) aim(f *combat.Fight, c combat.Cast) (_ combat.Cast, wall bool) {
	from := f.Origin(c)
	end, open := f.Terrain.Trace(from, from.Add(c.Dir.Times(c.Reach)))
	if !open {
		c.At = end
	}
	return c, !open
}

func (a grappleAnchor) Apply(f *combat.Fight, c combat.Cast) {
	c, wall := a.aim(f, c)
	from := f.Origin(c)
	f.Show(c, a.Cue, combat.Area{Shape: Line(c.At.Sub(from).Len(), Px), At: from, Dir: c.Dir})
	a.Dash.Apply(f, c)
	if wall {
		a.OnWall.Apply(f, c)
	}
}

func (a grappleAnchor) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	c, _ = a.aim(f, c)
	return a.Dash.Foretell(f, c, areas)
}

// grappleHookshot flies to an anchor, and does something in each tick of the way.
func grappleHookshot(look string, beat Effect) Effect {
	wake := Wake(Tile, grappleTime, Damage(700).And(Lay(Stun, Second)), nil)
	wake.Beat = beat
	return Each{
		Strike{Shape: Circle(3 * Tile), Cue: &Cue{Look: "charge_jolt", Sound: "slam"}, Do: Damage(550).And(Lay(Stun, 3*Second/2))},
		grappleAnchor{Dash: Dash{Wake: wake}, Cue: &Cue{Look: look, Sound: "bow"}, OnWall: Hurry{By: Second}},
		GainExactly(grappleFlying, grappleTime),
	}
}

func init() { Trees.Add(grappleTree) }

var grappleTree = ability.Tree{Rarity: stat.Epic, Base: ability.Node{
	Name: "Grapple", Icon: card.Icon{Glyph: "grapple_hook", Element: card.Steel},
	Text:     "Fly to a foe, immune, and kick it for {damage}. Landing stuns and shoves those near, and refunds the stamina.",
	Cooldown: 3 * Second, Stamina: 1, Reach: grappleReach, Moves: true,
	Cast: grappleTo(Lay(Stun, 3*Second/2), grappleKick, Damage(600)),
	Branches: []ability.Node{{
		Name: "Chain Grapple", Icon: card.Icon{Badge: "pierce"},
		Text: "The chain rips through every foe in a line of {length} for {damage}, stunning for {stun}, as you fly in.",
		Aim:  combat.AtCrowd, Moves: true,
		Cast: grappleTo(grappleLine, grappleKick, Damage(400)),
		Branches: []ability.Node{{
			Name: "Reaper's Harvest", Icon: card.Icon{Glyph: "grapple_harvest", Element: card.Shadow},
			Text:     "Fly in on the chain, drag every foe within {radius2} to you, and reap them for {damage2}.",
			Cooldown: 6 * Second, Moves: true,
			Cast: grappleTo(grappleLine,
				Strike{Shape: Circle(7 * Tile), Cue: &Cue{Look: "grapple_harvest", Sound: "magnet"}, Do: Each{Lay(Stun, 3*Second/2), Pull{}}},
				grappleThen(Second/4, Strike{
					Shape: Circle(7 * Tile / 2), Cue: &Cue{Look: "grapple_reap", Sound: "execute"}, Do: Damage(450),
				}),
			),
		}},
	}, {
		Name: "Suplex Grapple", Icon: card.Icon{Badge: "down"},
		Text: "Fly to the toughest foe, and slam it down behind you for {damage}. A kill refunds {refund} of the cooldown.",
		Aim:  combat.AtToughest, Moves: true,
		Cast: grappleTo(Lay(Stun, 2*Second), grappleHeave{Exactly{Do: Lay(grappleThrown, grappleSuplexTime)}},
			grappleThen(grappleSuplexTime, Show{Cue: &Cue{Look: "grapple_slam", Sound: "slam"}}, Damage(1800), RefundOnKill(50)),
		),
		Branches: []ability.Node{{
			Name: "Piledriver", Icon: card.Icon{Glyph: "grapple_piledriver", Element: card.Fire},
			Text:     "Leap with the foe and drive it down for {damage}. A shockwave of {damage2} spreads for {radius2}.",
			Cooldown: 5 * Second, Moves: true,
			Cast: grappleTo(Lay(Stun, 2*Second),
				If{When: Not{Condition: IsBoss{}}, Do: Lay(grappleDriven, grappleDriveTime)}, GainExactly(grappleDriving, grappleDriveTime),
				grappleThen(grappleDriveTime,
					Show{Cue: &Cue{Look: "grapple_piledriver", Sound: "explosion"}}, Damage(2000),
					Place{From: AtAim, Zone: &Zone{
						Look: "grapple_wave", Shape: Circle(6 * Tile), Lasts: Second * 2 / 5, Grows: true,
						Pulse: Damage(250).And(Push{Distance: 3 * Tile / 2}),
					}},
				),
			),
		}},
	}, {
		Name: "Hookshot", Icon: card.Icon{Badge: "speed"},
		Text: "Kick off foes around for {damage} and fly {aim}, immune, hitting all you pass for {damage2}. A wall refunds {hurry}.",
		Aim:  combat.AlongStick, When: Foes{Count: 4, Within: 3 * Tile}, Moves: true,
		Cast: grappleHookshot("grapple_hookshot", nil),
		Branches: []ability.Node{{
			Name: "Spider's Web", Icon: card.Icon{Glyph: "grapple_web", Element: card.Venom},
			Text:     "Your flight trails web that slows by {speed} for {lasts}. A spider waits in it, biting for {damage}.",
			Cooldown: 5 * Second, Moves: true,
			Cast: Each{
				Place{Zone: &Zone{
					Look: "grapple_lair", Shape: Circle(3 * Tile), Lasts: 5 * Second, Every: Second / 2, Most: 2, Pulse: grappleSnare,
					Beat: Pick{
						Reach: 3 * Tile, Count: 3, From: AtAim, By: combat.AtRandom, Cue: &Cue{Look: "grapple_bite"},
						Do: Damage(110).As(combat.Poison),
					},
				}},
				grappleHookshot("grapple_silk", If{When: Every(3), Do: Place{Zone: &Zone{
					Look: "grapple_web", Shape: Circle(3 * Tile / 2), Lasts: 5 * Second, Every: Second / 2, Most: 10, Pulse: grappleSnare,
				}}}),
			},
		}},
	}},
}}
