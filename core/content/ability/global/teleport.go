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
	teleportReach = 5 * Tile
	teleportMouth = 18 * Px
)

var (
	teleportBlast = Strike{
		Shape: Circle(7 * Tile / 2), Cue: &Cue{Look: "teleport_blast", Sound: "orb"}, Do: Damage(380).As(combat.Void).And(Lay(Chill, 2*Second)),
	}
	teleportHop = Blink{Cue: &Cue{Look: "teleport", Sound: "roll"}}

	teleportAmbush = Each{
		Blink{Past: Tile, Cue: teleportHop.Cue}, teleportBlast, GainExactly(teleportPhased, Second/2),
		Pick{Reach: 2 * Tile, Cue: &Cue{Look: "teleport_stab", Sound: "crit"}, Do: Damage(900).And(Lay(Stun, Second))},
	}

	teleportPhased = &Status{Name: "phased", Look: "teleport_phased", Flags: combat.Immune | combat.Phasing}
	teleportPhase  = Each{
		teleportBlast, teleportHop, GainExactly(teleportPhased, 5*Second/4),
		Place{Zone: Wake(3*Tile/2, 5*Second/4, Damage(300).As(combat.Void), teleportBlast)},
	}

	teleportFall     = Damage(350).As(combat.Void).And(Lay(Stun, Second), Show{Cue: &Cue{Look: "teleport_fall", Sound: "slam"}})
	teleportBanished = &Status{Name: "banished", Look: "teleport_banished", Flags: combat.Stunned | combat.Aloof, End: teleportFall}
	// A boss will not fit through, and would only be put out of the hero's reach.
	teleportJammed = &Status{Name: "jammed", End: teleportFall}
	teleportDoor   = &Zone{
		Look: "teleport_door", Shape: Circle(2 * Tile), Lasts: 2 * Second, Every: Second / 4,
		Beat:  Vortex{Radius: 5 * Tile, Distance: Tile},
		Pulse: If{When: Not{Condition: IsBoss{}}, Do: Lay(teleportBanished, 2*Second), Else: Lay(teleportJammed, Second/2)},
	}

	// Without a pause between trips, a hero could dance on a gate's rim for a blast in every few ticks.
	teleportDizzy = &Status{Name: "dizzy"}
	teleportGates = &Zone{Look: "teleport_gates", Lasts: 5 * Second, Most: 1, Beat: teleportPassage{
		Rest: teleportDizzy, Trip: Each{teleportHop, teleportBlast},
		Expel: Damage(140).As(combat.Void).And(Show{Cue: &Cue{Look: "teleport_expel"}}),
	}}
	teleportPortal = Each{teleportBlast, teleportOpen{Hop: teleportHop, Gates: teleportGates}}

	teleportEverywhere = &Status{
		Name: "everywhere", Look: "teleport_everywhere", Mods: []stat.Mod{stat.Plus(stat.Dodge, 40)}, Every: Second / 2,
		Pulse: Ring{Count: 5, Radius: 7 * Tile / 2, Do: Strike{
			Shape: Circle(2 * Tile), From: AtAim, Cue: &Cue{Look: "teleport_likeness", Sound: "sword"}, Do: Damage(70),
		}},
	}
)

// teleportOpen hops, and lays both gates as one zone: it stands where the hero left, and its cast
// reaches to where they landed.
type teleportOpen struct {
	Hop   Blink
	Gates *Zone
}

func (o teleportOpen) Apply(f *combat.Fight, c combat.Cast) {
	from := f.Origin(c)
	o.Hop.Apply(f, c)
	way := f.Origin(c).Sub(from)
	c.At, c.Dir, c.Reach = from, way.Dir(), way.Len()
	f.Place(c, o.Gates)
}

func (o teleportOpen) Foretell(f *combat.Fight, c combat.Cast, areas []combat.Area) []combat.Area {
	return o.Hop.Foretell(f, c, areas)
}

// teleportPassage works a pair of gates. The hero walks through either way, and foes only back to the first.
type teleportPassage struct {
	Rest        *Status
	Trip, Expel Effect
}

func (p teleportPassage) Apply(f *combat.Fight, c combat.Cast) {
	way, hero := c.Dir.Times(c.Reach), f.HeroBody()
	if c.Reach < 3*Tile { // ends that overlap lead nowhere
		return
	}
	ends := [...]fixed.Vec{c.At, c.At.Add(way)}
	for i, end := range ends {
		entering := hero.Pos.Within(end, teleportMouth) && !hero.Was.Within(end, teleportMouth) && hero.Was.Within(hero.Pos, Tile)
		if entering && end.Sub(hero.Was).Dot(f.Hero.Move) > 0 && !f.Has(hero, p.Rest) {
			trip := c
			trip.At = ends[1-i]
			p.Trip.Apply(f, trip)
			trip.Boost = 0 // Empower must not lengthen the pause
			f.Afflict(trip, hero, p.Rest, Second)
		}
	}
	if f.Tick%(Second/4) != 0 {
		return
	}
	f.Each(combat.Area{Shape: Circle(Tile), At: ends[1]}, combat.Horde, func(b *combat.Body) {
		if f.Movable(c, b) {
			f.Teleport(b, b.Pos.Sub(way))
			p.Expel.Apply(f, c.On(b))
		}
	})
}

// teleportSkip brings the hero's other abilities nearer to ready.
type teleportSkip struct {
	By fixed.Ticks `figure:"skip,Skips"`
}

func (s teleportSkip) Apply(f *combat.Fight, c combat.Cast) {
	own := c.Source
	for i := range f.Hero.Actives {
		if c.Source = f.Hero.Actives[i].Source; c.Source != own {
			f.Hurry(c, s.By)
		}
	}
}

func init() { Trees.Add(teleport) }

var teleport = ability.Tree{Rarity: stat.Rare, Base: ability.Node{
	Name: "Teleport", Icon: card.Icon{Glyph: "teleport", Element: card.Shadow},
	Text:     "Jump {aim} in an instant, past foes and walls. The place that you left bursts for {damage}, and chills.",
	Cooldown: 5 * Second, Stamina: 1, Reach: teleportReach, Aim: combat.AlongStick,
	When: Or{Threatened(Second / 4), Foes{Count: 3, Within: 5 * Tile / 2}},
	Cast: Each{teleportBlast, teleportHop}, Moves: true,
	Branches: []ability.Node{{
		Name: "Blink Strike", Icon: card.Icon{Badge: "crit"},
		Text:  "Burst out behind the toughest foe for {damage}, immune for {phased}. Stab it for {damage2} and stun it for {stun}.",
		Reach: 6 * Tile, Aim: combat.AtToughest, When: Foes{Count: 1, Within: 6 * Tile},
		Cast: teleportAmbush, Moves: true,
		Branches: []ability.Node{{
			Name: "Time Skip", Icon: card.Icon{Glyph: "teleport_skip", Element: card.Storm},
			Text: "After the stab, cut {targets} more foes for {damage3}, and take {skip} off the cooldowns of your other abilities.",
			Cast: Each{
				teleportAmbush, teleportSkip{By: 2 * Second},
				Self{Do: Show{Shape: Circle(5 * Tile), Cue: &Cue{Look: "teleport_skip", Sound: "execute"}}},
				Pick{Reach: 5 * Tile, Count: 8, By: combat.AtRandom, Cue: &Cue{Look: "teleport_skipped"}, Do: Damage(280)},
			}, Moves: true,
		}},
	}, {
		Name: "Phase Shift", Icon: card.Icon{Badge: "shield"},
		Text: "Teleport, and be a ghost for {phased}: immune, and walking through foes for {damage2}. Then burst again.",
		Cast: teleportPhase, Moves: true,
		Branches: []ability.Node{{
			Name: "Dimension Door", Icon: card.Icon{Glyph: "teleport_door"},
			Text: "Phase away by a door that sucks foes in. They are gone for {banished}, then fall from the sky for {damage}.",
			Cast: Each{Place{Zone: teleportDoor}, teleportPhase}, Moves: true,
		}},
	}, {
		Name: "Portal", Icon: card.Icon{Badge: "return"},
		Text: "Teleport, leaving two gates to walk through for {lasts}. Foes at the far one are sent back for {damage3}.",
		Cast: teleportPortal, Moves: true,
		Branches: []ability.Node{{
			Name: "Omnipresence", Icon: card.Icon{Glyph: "teleport_omnipresence", Element: card.Holy},
			Text:     "Open a portal and be in {count} more places for {everywhere}, each slashing for {damage4}. Gain {dodge} dodge.",
			Cooldown: 7 * Second,
			Cast:     Each{teleportPortal, Gain(teleportEverywhere, 4*Second)}, Moves: true,
		}},
	}},
}}
