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
	throwReach   = 7 * Tile
	throwLegTime = Second * 3 / 20
)

var (
	// throwUnarmed lasts until the weapon is back in the hand.
	throwUnarmed = &Status{Name: "unarmed", Flags: combat.NoMelee}
	// throwPrimed is spent by the first hit of a throw.
	throwPrimed = &Status{Name: "primed"}
	// throwHooked outlasts the weapon's way back, so that no foe is hooked twice.
	throwHooked    = &Status{Name: "hooked", Look: "throw_hooked"}
	throwCondemned = &Status{Name: "condemned", Look: "throw_condemned", End: Each{
		Show{Cue: &Cue{Look: "throw_behead", Sound: "execute"}}, Hit{Damage: 800 * Percent, Sure: true},
	}}

	throwBlast = Strike{
		Shape: Circle(5 * Tile / 2), From: AtAim, Cue: &Cue{Look: "explosion", Sound: "explosion"}, Do: Damage(200).As(combat.Fire),
	}
	throwPop = Strike{
		Shape: Circle(3 * Tile / 2), From: AtAim, Cue: &Cue{Look: "explosion", Sound: "explosion"}, Do: Damage(120).As(combat.Fire),
	}
	throwRebound = &Cue{Look: "throw_pinball"}
)

// throwOut sends the weapon through everything in its way, and back.
func throwOut(m Missile) Effect {
	m.Speed, m.Radius, m.Pierce, m.Returns = 8*Px, 14*Px, stat.Endless, true
	m.End = Clear{Status: throwUnarmed}
	return Each{Shoot{Missile: &m, Cue: &Cue{Sound: "sword"}}, GainExactly(throwUnarmed, 2*Second)}
}

// throwArmed is a throw that does something at its first hit.
func throwArmed(look string, first ...Effect) Effect {
	return Each{Gain(throwPrimed, 2*Second), throwOut(Missile{
		Look: look, Damage: 140 * Percent, Then: If{When: CasterHas{Status: throwPrimed}, Do: Each{Clear{Status: throwPrimed}, Each(first)}},
	})}
}

// throwHook is a throw that drags in whatever it cuts.
func throwHook(look string, then ...Effect) Effect {
	return throwOut(Missile{Look: look, Damage: 230 * Percent, Then: If{
		When: Not{Condition: TargetHas{Status: throwHooked}},
		Do:   Each{Lay(throwHooked, 3*Second/2), Lay(Stun, 3*Second/2), Pull{}, Each(then)},
	}})
}

// throwBomblets hop outwards from where the cast has landed.
func throwBomblets(count int, end ...Effect) Effect {
	return Ring{Count: count, From: AtAim, Do: Place{From: AtAim, Zone: &Zone{
		Look: "throw_bomblet", Lasts: Second * 2 / 5, Speed: 2 * Px, End: Each(end),
	}}}
}

// throwPinball is one leg of a flight, to any foe but the last or else off the hero. A missile would
// only rattle between the two nearest in a crowd, and fly off from a lone boss.
type throwPinball struct {
	Lasts fixed.Ticks `figure:"lasts,Lasts"`
	Do    Effect
	Leg   *Zone // the wait for the leg to be flown
}

func newThrowPinball(lasts fixed.Ticks, do Effect) Effect {
	p := &throwPinball{Lasts: lasts, Do: do}
	p.Leg = &Zone{Lasts: throwLegTime, End: p}
	return Each{p, GainExactly(throwUnarmed, lasts)}
}

func (p *throwPinball) Apply(f *combat.Fight, c combat.Cast) {
	hero := f.Origin(c)
	from, next := hero, f.Living(c.Target)
	if c.Depth > 0 {
		if from = c.At; next != nil {
			from = next.Pos
			p.Do.Apply(f, c.On(next))
		}
		var last combat.Memory
		last.Add(c.Target)
		next = f.Select(combat.Search{From: hero, Reach: c.Reach, Team: f.Team(c).Foes(), InSight: true, Except: &last}, combat.AtRandom)
	}
	over := fixed.Ticks(c.Depth)*throwLegTime >= p.Lasts
	switch {
	case next != nil && !over:
		c = c.On(next)
	case c.Depth > 0:
		c.Target, c.At = combat.Handle{}, hero
	}
	way := c.At.Sub(from)
	c.Dir, c.Depth = way.Dir(), c.Depth+1
	f.Show(c, throwRebound, combat.Area{Shape: Line(way.Len(), Px), At: from, Dir: c.Dir})
	if !over {
		f.Place(c, p.Leg)
	}
}

func (p *throwPinball) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	return append(areas, combat.Area{Shape: Line(c.Reach, Tile), At: f.Origin(c), Dir: c.Dir})
}

func init() { Trees.Add(throwTree) }

var throwTree = ability.Tree{Rarity: stat.Rare, Base: ability.Node{
	Name: "Throw Weapon", Icon: card.Icon{Glyph: "throw_weapon", Element: card.Steel},
	Text:     "Hurl your weapon {aim}. It cuts every foe for {damage}, out and back. You cannot swing until it returns.",
	Cooldown: 4 * Second, Reach: throwReach, Aim: combat.AtCrowd,
	Cast: throwOut(Missile{Look: "throw_weapon", Damage: 140 * Percent}),
	Branches: []ability.Node{{
		Name: "Ricochet Throw", Icon: card.Icon{Badge: "bounce"},
		Text: "Your weapon bounces on to {bounces} more foes before it returns, cutting each for {damage}.",
		Cast: throwOut(Missile{Look: "throw_ricochet", Damage: 200 * Percent, Bounce: 8}),
		Branches: []ability.Node{{
			Name: "Pinball", Icon: card.Icon{Glyph: "throw_pinball", Element: card.Storm},
			Text:     "For {lasts} your weapon never stops bouncing, off foes or off you. Each bounce cuts for {damage}.",
			Cooldown: 7 * Second,
			Cast: newThrowPinball(3*Second, Each{
				// The cut is a shot at no range, so that the powers of projectiles apply to each bounce.
				Shoot{From: AtAim, Range: Px, Missile: &Missile{Look: "throw_ricochet", Speed: 8 * Px, Radius: 4 * Px, Damage: 230 * Percent}},
				Strike{Shape: Circle(Tile), From: AtAim, Others: true, Cue: &Cue{Look: "throw_bumper", Sound: "block"}, Do: Damage(170)},
			}),
		}},
	}, {
		Name: "Explosive Throw", Icon: card.Icon{Badge: "area"},
		Text: "Your weapon cuts for {damage}, and its first hit explodes for {damage2} within {radius}.",
		Cast: throwArmed("throw_explosive", throwBlast),
		Branches: []ability.Node{{
			Name: "Cluster Bomb", Icon: card.Icon{Glyph: "throw_cluster", Element: card.Fire},
			Text:     "The {damage2} blast scatters {count} bomblets of {damage3}, and each of those splits into {count2} more.",
			Cooldown: 5 * Second,
			Cast: throwArmed("throw_explosive", throwBlast, throwBomblets(5,
				throwPop, Ahead{From: AtAim, Turn: 90 * Degree, Do: throwBomblets(2, throwPop)},
			)),
		}},
	}, {
		Name: "Grappling Throw", Icon: card.Icon{Badge: "hook"},
		Text: "Your weapon flies on a chain. Foes that it cuts for {damage} are dragged to you, stunned for {stun}.",
		Cast: throwHook("throw_grappling"),
		Branches: []ability.Node{{
			Name: "Executioner's Pull", Icon: card.Icon{Glyph: "throw_headsman", Element: card.Blood},
			Text: "Cut foes for {damage} and drag them to you. A headsman's axe then falls on each for {damage2}.",
			Cast: throwHook("throw_executioner", Lay(throwCondemned, Second*3/5)),
		}},
	}},
}}
