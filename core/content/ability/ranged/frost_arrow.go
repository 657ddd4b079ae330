package ranged

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

const frostPath = 9 * Tile

// frostShot is an arrow that does something where it strikes.
func frostShot(look string, then Effect) Effect {
	return Shoot{Cue: &Cue{Sound: "bow"}, Missile: &Missile{
		Look: look, Speed: 11 * Px, Radius: 7 * Px, Type: combat.Frost, Damage: 450 * Percent, Then: then,
	}}
}

func frostBurst(look string, do ...Effect) Effect {
	return Strike{Shape: Circle(2 * Tile), From: AtAim, Cue: &Cue{Look: look, Sound: "block"}, Do: Each(do)}
}

// frostWall raises a wall from where the cast is aimed, which bursts as it falls.
func frostWall(shape Shape) Effect {
	wall := Wall("frost_wall", shape, 4*Second)
	shape.Width = 4 * Tile
	wall.End = Strike{Shape: shape, From: AtAim, Cue: &Cue{Look: "frost_wall_falls", Sound: "slam"}, Do: Damage(400).As(combat.Frost)}
	return Place{Zone: wall, From: AtAim}
}

var (
	frostChill = Lay(Chill, 3*Second)
	// frostSnap freezes before it strikes, so that its own crits find the foe frozen.
	frostSnap = Each{Lay(Freeze, Second), frostChill, Hit{Damage: 150 * Percent, Type: combat.Frost, Crit: 50 * Percent}}

	frostTrail = Each{
		Shoot{Cue: &Cue{Sound: "bow"}, Missile: &Missile{
			Look: "frost_comet", Speed: 12 * Px, Radius: 10 * Px, Type: combat.Frost, Damage: 600 * Percent, Pierce: stat.Endless, Then: frostChill,
		}},
		Place{Zone: &Zone{
			Look: "frost_trail", Shape: Line(frostPath, 2*Tile), Lasts: 4 * Second, Most: 4,
			Every: Second / 2, Pulse: Each{Lay(Chill, Second), Hit{Damage: 30 * Percent, Type: combat.Frost, DOT: true}},
		}},
	}

	frostZero = &Zone{
		Look: "frost_zero", Shape: Circle(18 * Tile), Lasts: Second * 2 / 3, Grows: true, Merges: true,
		Pulse: Each{Lay(Freeze, 3*Second), Damage(200).As(combat.Frost)},
	}

	frostShatter = Aftermath{Do: After(Second/15, Each{
		Strike{Shape: Circle(3 * Tile / 2), From: AtAim, Cue: &Cue{Look: "frost_explosion", Sound: "explosion"}, Do: Damage(200).As(combat.Frost)},
		Ring{Count: 5, Radius: 14 * Px, From: AtAim, Do: Shoot{From: AtAim, Range: 3 * Tile, Missile: &Missile{
			Look: "frost_shard", Speed: 7 * Px, Radius: 5 * Px, Type: combat.Frost, Damage: 80 * Percent, Plain: true, Then: frostChill,
		}}},
	})}
	frostBrittle = &Status{Name: "brittle", Look: "frost_brittle", End: frostShatter, Triggers: []Trigger{{On: combat.OnDeath, Do: frostShatter}}}
)

func init() { Trees.Add(frostArrow) }

var frostArrow = ability.Tree{Rarity: stat.Rare, Base: ability.Node{
	Name: "Frost Arrow", Icon: card.Icon{Glyph: "frost_arrow", Element: card.Frost},
	Text:     "An arrow strikes for {damage} and bursts: foes within {radius} take {damage2} and are slowed for {chill}.",
	Cooldown: 4 * Second, Reach: frostPath,
	Cast: frostShot("frost_arrow", frostBurst("frost_burst", frostChill, Damage(120).As(combat.Frost))),
	Branches: []ability.Node{{
		Name: "Freezing Shot", Icon: card.Icon{Badge: "lock"},
		Text: "The burst deals {damage2} and freezes foes solid for {freeze}.",
		Cast: frostShot("frost_icicle", frostBurst("frost_freeze", Lay(Freeze, 2*Second), Damage(200).As(combat.Frost))),
		Branches: []ability.Node{{
			Name: "Absolute Zero", Icon: card.Icon{Glyph: "frost_zero"},
			Text:     "Winter sweeps out from the arrow. Every foe within {radius2} takes {damage3} and is frozen for {freeze}.",
			Cooldown: 9 * Second,
			Cast: frostShot("frost_star", Each{
				frostBurst("frost_zero", Damage(900).As(combat.Frost)), Place{Zone: frostZero, From: AtAim},
			}),
		}},
	}, {
		Name: "Ice Trail", Icon: card.Icon{Badge: "pierce"},
		Text: "Pierce all in a line for {damage}. Its icy path slows foes and deals {damage2} twice a second for {lasts}.",
		Cast: frostTrail,
		Branches: []ability.Node{{
			Name: "Glacier Path", Icon: card.Icon{Glyph: "frost_glacier"},
			Text:     "The path rises as a T of ice that stops foes and their shots, not you. After {lasts2} it bursts for {damage3}.",
			Cooldown: 5 * Second,
			// A wall that only ran towards the foes would stop none of them, so a bar lies across its foot.
			Cast: Each{frostTrail, Ahead{Distance: 2 * Tile, Do: Each{
				frostWall(Line(frostPath-2*Tile, Tile)),
				Ahead{Distance: 4 * Tile, Turn: 90 * Degree, From: AtAim, Do: Ahead{Turn: 180 * Degree, From: AtAim, Do: frostWall(Line(8*Tile, Tile))}},
				Show{Cue: &Cue{Look: "frost_wall_rises", Sound: "slam"}},
			}}},
		}},
	}, {
		Name: "Shatter", Icon: card.Icon{Badge: "crit"},
		Text: "The burst freezes for {freeze}, with +{crit} crit chance. Crits on frozen or slowed foes deal {damage3} more.",
		Cast: frostShot("frost_splinter", frostBurst("frost_crack", frostSnap)),
		Triggers: []Trigger{{On: combat.OnCrit, If: Or{TargetHas{Status: Freeze}, TargetHas{Status: Chill}}, Do: OfAmount{Do: Each{
			Show{Cue: &Cue{Look: "frost_splinters"}}, Hit{Damage: 75 * Percent, Type: combat.Frost, DOT: true, Raw: true},
		}}}},
		Branches: []ability.Node{{
			Name: "Ice Explosion", Icon: card.Icon{Glyph: "frost_explosion"},
			Text: "Each foe that it freezes explodes as it thaws or dies, for {damage2} around and {count} shards of {damage3}.",
			Cast: frostShot("frost_splinter", Each{
				frostBurst("frost_crack", phrase.Unrenewed(Lay(frostBrittle, Second)), frostSnap), If{When: And{Killed{}, Not{Condition: TargetHas{Status: frostBrittle}}}, Do: frostShatter},
			}),
		}},
	}},
}}
