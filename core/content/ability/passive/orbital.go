package passive

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// orbitalZone circles the hero, and meets each foe in its way once a lap.
func orbitalZone(look string, orbit, size fixed.Length, spin fixed.Angle, touch Effect) *Zone {
	return &Zone{
		Look: look, Shape: Circle(size), Lasts: RestOfWave, Follows: true, Orbit: orbit, Spin: spin,
		Once: true, Forgets: fixed.Ticks(fixed.FullTurn / max(spin, -spin)), Pulse: touch,
	}
}

func orbitalKeep(count int, zones ...*Zone) []Trigger {
	return []Trigger{Periodically(Second/6, Keep{Count: count, Zones: zones})}
}

func orbitalCut(damage int64) Effect { return Damage(damage).And(Fester(Bleed, 10, 2*Second)) }

func orbitalPrism() *Zone {
	z := orbitalZone("orbital_prism", 48*Px, 13*Px, 2*Degree, orbitalCut(50))
	z.Beat = If{When: And{Every(Second), Foes{Count: 1, Within: 8 * Tile}}, Do: Strike{
		Shape: Line(6*Tile, 20*Px), From: AtAim, Cue: &Cue{Look: "orbital_lance"}, Do: Damage(110).As(combat.Void),
	}}
	return z
}

func orbitalFire(look string, end Effect) *Zone {
	z := orbitalZone(look, 48*Px, 16*Px, 4*Degree, Damage(70).As(combat.Fire).And(Fester(Burn, 30, 2*Second)))
	z.End = end
	return z
}

func orbitalIce(look string, end Effect) *Zone {
	z := orbitalZone(look, 48*Px, 16*Px, 4*Degree, Damage(70).As(combat.Frost).And(Lay(Chill, 2*Second)))
	z.End = end
	return z
}

func orbitalShield() *Zone {
	z := orbitalZone("orbital_shield", 40*Px, 15*Px, 3*Degree, Damage(85).And(Push{Distance: Tile}))
	z.Every, z.Beat = 2, Deflect{Shape: z.Shape, From: AtAim, Do: Show{Cue: &Cue{Look: "orbital_block", Sound: "block"}}}
	return z
}

// orbitalMote looks about only now and then, because there are so many.
func orbitalMote(orbit fixed.Length, spin fixed.Angle) *Zone {
	z := orbitalZone("orbital_mote", orbit, 8*Px, spin, Damage(35))
	z.Every, z.Beat = 4, Each{
		Deflect{Shape: Circle(6 * Px), From: AtAim, Return: orbitalSting},
		If{When: Chance(2 * Percent), Do: Pick{Reach: 5 * Tile, From: AtAim, Cue: &Cue{Look: "orbital_dart"}, Do: Damage(25)}},
	}
	return z
}

var (
	orbitalSting = &Missile{Look: "orbital_sting", Speed: 8 * Px, Radius: 4 * Px, Damage: 100 * Percent, Plain: true}
	orbitalSpent = &Status{Name: "spent orbit"}
	orbitalNovas = []*Zone{
		orbitalFire("orbital_sun", Strike{
			Shape: Circle(3 * Tile), From: AtAim, Cue: &Cue{Look: "orbital_fire_nova", Sound: "explosion"},
			Do: Damage(180).As(combat.Fire).And(Fester(Burn, 30, 2*Second)),
		}),
		orbitalIce("orbital_moon", Strike{
			Shape: Circle(3 * Tile), From: AtAim, Cue: &Cue{Look: "orbital_ice_nova"},
			Do: Damage(180).As(combat.Frost).And(Lay(Freeze, Second)),
		}),
	}
)

// orbitalBurst has every orbital of its source come to its end now.
type orbitalBurst struct{}

func (orbitalBurst) Apply(f *combat.Fight, c combat.Cast) {
	for i := range f.Fields {
		if field := &f.Fields[i]; field.Cast.Source == c.Source {
			field.Until = min(field.Until, f.Tick)
		}
	}
}

func init() { Trees.Add(orbital) }

var orbital = ability.Tree{Rarity: stat.Rare, Base: ability.Node{
	Name: "Orbital", Icon: card.Icon{Glyph: "orbital_moon", Element: card.Shadow},
	Text:     "An orb circles you and strikes every foe in its way for {damage}.",
	Triggers: orbitalKeep(1, orbitalZone("orbital_orb", 44*Px, 16*Px, 4*Degree, Damage(120))),
	Branches: []ability.Node{{
		Name: "Blade Orbit", Icon: card.Icon{Badge: "spikes", Element: card.Steel},
		Text:     "The orb becomes {count} fast blades, which cut for {damage} and leave foes bleeding for {bleed}.",
		Replaces: true, Triggers: orbitalKeep(2, orbitalZone("orbital_blade", 40*Px, 18*Px, 6*Degree, orbitalCut(65))),
		Branches: []ability.Node{{
			Name: "Orbital Array", Icon: card.Icon{Glyph: "orbital_lances", Element: card.Shadow},
			Text:     "{count} bladed prisms cut for {damage2}. Every second, each fires a beam {length} outwards for {damage}.",
			Replaces: true, Triggers: orbitalKeep(8, orbitalPrism()),
		}},
	}, {
		Name: "Spell Orbit", Icon: card.Icon{Badge: "flame", Element: card.Fire},
		Text:     "{count} orbs strike for {damage}: fire burns for {burn_rate} a second, and ice slows for {chill}.",
		Replaces: true, Triggers: orbitalKeep(2, orbitalFire("orbital_fire", nil), orbitalIce("orbital_ice", nil)),
		Branches: []ability.Node{{
			Name: "Orbital Nova", Icon: card.Icon{Glyph: "orbital_nova"},
			Text:     "{count} orbs of fire and ice. Roll to blow them up for {damage2} each, freezing foes. They return in {cooldown}.",
			Replaces: true, Triggers: []Trigger{
				Periodically(Second/6, If{When: Not{Condition: CasterHas{Status: orbitalSpent}}, Do: Keep{Count: 4, Zones: orbitalNovas}}),
				{On: combat.OnRoll, Do: Throttle{Rest: orbitalSpent, Cooldown: 2 * Second, Do: orbitalBurst{}}},
			},
		}},
	}, {
		Name: "Shield Orbit", Icon: card.Icon{Badge: "shield", Element: card.Holy},
		Text:     "{count} shields circle you. They stop the shots that they meet, and shove foes away for {damage}.",
		Replaces: true, Triggers: orbitalKeep(3, orbitalShield()),
		Branches: []ability.Node{{
			Name: "Orbital Swarm", Icon: card.Icon{Glyph: "orbital_swarm", Element: card.Storm},
			Text:     "{count} tiny motes strike for {damage3}, dart at foes further off, and spit back the shots that they meet.",
			Replaces: true, Triggers: orbitalKeep(20,
				orbitalMote(32*Px, 5*Degree), orbitalMote(48*Px, -4*Degree), orbitalMote(64*Px, 3*Degree), orbitalMote(80*Px, -2*Degree)),
		}},
	}},
}}
