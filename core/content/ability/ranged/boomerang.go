package ranged

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

const boomerangReach = 7 * Tile

var (
	boomerangTally = &Status{Name: "blade dance"}
	boomerangWhirr = &Cue{Sound: "sword"}
	// Only what the hero throws by hand dazes: a storm of them would hold a horde for good.
	boomerangDaze = Lay(Stun, Second/2)

	boomerangSeeker = Shoot{Cue: boomerangWhirr, Missile: boomerangOf(Missile{
		Look: "boomerang_seeking", Damage: 180 * Percent, Homing: 720, Lasts: 6 * Second / 5, Then: boomerangDaze,
	})}
	boomerangFan = Shoot{Cue: boomerangWhirr, Extra: 2, Spread: 28 * Degree, Missile: boomerangOf(Missile{
		Look: "boomerang_multi", Damage: 140 * Percent, Then: boomerangDaze,
	})}
	boomerangDrone = &Zone{
		Look: "boomerang_drone", Shape: Circle(16 * Px), Lasts: 6 * Second, Follows: true, Spin: 4 * Degree, Orbit: 5 * Tile / 2, Most: 1,
		Once: true, Forgets: Second / 2, Pulse: Damage(150),
		Beat: If{When: Every(Second / 2), Do: boomerangSortie{Sighted{Reach: boomerangReach, From: AtAim, Do: Shoot{
			From: AtAim, Range: 5 * Tile, Missile: boomerangOf(Missile{Look: "boomerang_dart", Damage: 70 * Percent, Homing: 180}),
		}}}},
	}
	boomerangBlade = &Zone{
		Look: "boomerang_blade", Shape: Circle(10 * Px), Lasts: 2 * Second, Speed: 3 * Px, Seeks: 5 * Degree, Most: 24,
		Once: true, Forgets: Second, Pulse: Damage(60),
	}
)

// boomerangOf makes a missile cut through everything, out and back.
func boomerangOf(m Missile) *Missile {
	m.Speed, m.Radius, m.Pierce, m.Returns = 6*Px, 11*Px, stat.Endless, true
	return &m
}

// boomerangGlaive throws a glaive, which leaps about the crowd before it comes back.
func boomerangGlaive(look string, then ...Effect) Effect {
	m := boomerangOf(Missile{
		Look: look, Damage: 190 * Percent, Bounce: 6, Leap: combat.Leap{By: combat.AtRandom, Cue: &Cue{Look: look}},
		Then: append(Each{boomerangDaze, Fester(Bleed, 40, 3*Second)}, then...),
	})
	m.Speed = 9 * Px
	return Shoot{Missile: m, Cue: boomerangWhirr}
}

// boomerangSortie does something from the drone, if it has a foe to throw at and no wall between it and the hero.
type boomerangSortie struct{ Do Effect }

func (s boomerangSortie) Apply(f *combat.Fight, c combat.Cast) {
	look := combat.Search{From: c.At, Reach: boomerangReach, Team: f.Team(c).Foes()}
	if f.Terrain.InSight(f.Origin(c), c.At) && f.Nearest(look) != nil {
		s.Do.Apply(f, c)
	}
}

func init() { Trees.Add(boomerangTree) }

var boomerangTree = ability.Tree{Rarity: stat.Epic, Base: ability.Node{
	Name: "Boomerang", Icon: card.Icon{Glyph: "boomerang", Element: card.Holy},
	Text:     "Throw a boomerang that hits every foe for {damage} and stuns for {stun}, going out and coming back.",
	Cooldown: 4 * Second, Reach: boomerangReach, Aim: combat.AtCrowd,
	Cast: Shoot{Cue: boomerangWhirr, Missile: boomerangOf(Missile{Look: "boomerang", Damage: 110 * Percent, Then: boomerangDaze})},
	Branches: []ability.Node{{
		Name: "Seeking Boomerang", Icon: card.Icon{Badge: "homing"},
		Text: "The boomerang curves from foe to foe for {lasts} before it returns, hitting each for {damage}.",
		Cast: boomerangSeeker,
		Branches: []ability.Node{{
			Name: "Drone Boomerang", Icon: card.Icon{Glyph: "boomerang_drone", Element: card.Frost},
			Text:     "A drone also orbits you for {lasts2}, cutting for {damage3} and throwing its own boomerangs of {damage2}.",
			Cooldown: 6 * Second,
			Cast:     Each{boomerangSeeker, Place{Zone: boomerangDrone}},
		}},
	}, {
		Name: "Multi-Boomerang", Icon: card.Icon{Badge: "multi"},
		Text: "Throw a fan of {shots} boomerangs. Each hits for {damage}, going out and coming back.",
		Cast: boomerangFan,
		Branches: []ability.Node{{
			Name: "Boomerang Storm", Icon: card.Icon{Glyph: "boomerang_storm", Element: card.Storm},
			Text:     "After the fan, boomerangs of {damage2} stream from you in a spiral for {lasts}, as you move.",
			Cooldown: 7 * Second,
			Cast: Each{boomerangFan, Place{Zone: &Zone{
				Look: "boomerang_storm", Lasts: 4 * Second, Follows: true, Spin: 7 * Degree, Every: Second / 8, Most: 1,
				Beat: Shoot{Range: 6 * Tile, Missile: boomerangOf(Missile{Look: "boomerang_storm", Damage: 80 * Percent})},
			}}},
		}},
	}, {
		Name: "Glaive", Icon: card.Icon{Badge: "bounce"},
		Text: "A glaive bounces {bounces} times across the crowd and returns. It cuts for {damage}, and foes bleed for {bleed}.",
		Cast: boomerangGlaive("boomerang_glaive"),
		Branches: []ability.Node{{
			Name: "Blade Dancer", Icon: card.Icon{Glyph: "boomerang_dancer", Element: card.Shadow},
			Text:     "The glaive's first {most} hits each spawn {count} blades, which dance among foes for {lasts}, cutting for {damage2}.",
			Cooldown: 5 * Second,
			Cast: Each{Rationed(boomerangTally, 4*Second), boomerangGlaive("boomerang_dancer", Ration{
				Tally: boomerangTally, Most: 7, Do: Ring{Count: 2, From: AtAim, Do: Place{From: AtAim, Zone: boomerangBlade}},
			})},
		}},
	}},
}}
