package melee

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	"cindercrown/core/content/phrase"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

const blockWallLength = 8 * Tile

// blockShield is the raised shield. Its shove comes last, or the blow that it was raised for would miss.
func blockShield(look string, shove int64, answer Effect) *Status {
	s := &Status{
		Name: "block", Look: look, Guard: &Guard{Half: 90 * Degree, Blows: true, Shots: true},
		End: Strike{
			Shape: Arc(3*Tile, 180*Degree), Cue: &Cue{Look: look + "_shove", Sound: "slam"},
			Do: Damage(shove).And(Push{Distance: 2 * Tile}),
		},
	}
	if answer != nil {
		s.Triggers = []Trigger{{On: combat.OnGuard, Do: answer}}
	}
	return s
}

// blockWith raises a shield, and previews the side that it covers.
func blockWith(s *Status) Effect { return Previewed{Do: phrase.GainAnew(s, Second), As: s.End} }

var (
	blockBash = Strike{
		Shape: Arc(4*Tile, 100*Degree), Cue: &Cue{Look: "block_bash", Sound: "slam"},
		Do: Damage(220).And(Lay(Stun, Second)),
	}
	// blockSpent keeps a volley from setting off a counter for each of its shots.
	blockSpent   = &Status{Name: "counter spent"}
	blockRiposte = Each{blockBash, If{When: Not{Condition: CasterHas{Status: blockSpent}}, Do: Each{
		GainExactly(blockSpent, Second),
		If{
			When: Perfect{Within: Second / 4},
			Do: Strike{
				Shape: Arc(10*Tile, 100*Degree), Cue: &Cue{Look: "block_lances", Sound: "execute"},
				Do: Damage(1500).As(combat.Holy),
			},
			Else: Strike{
				Shape: Line(9*Tile, 3*Tile), Cue: &Cue{Look: "block_lance", Sound: "crit"},
				Do: Damage(800).As(combat.Holy),
			},
		},
	}}}

	blockBats = Pick{Reach: 6 * Tile, Count: 5, Cue: &Cue{Look: "block_bats"}, Do: Damage(160).As(combat.Void)}

	blockGlint = &Missile{Look: "block_glint", Speed: 8 * Px, Radius: 8 * Px, Damage: 200 * Percent, Pierce: 3}
	blockFlash = Show{Cue: &Cue{Look: "block_flash", Sound: "block"}}
	blockLane  = Line(blockWallLength, Tile)
	// The wall catches shots far more often than it strikes, and so is two zones.
	blockWall = Each{
		Place{From: AtAim, Zone: &Zone{
			Look: "block_wall", Shape: blockLane, Lasts: 5 * Second, Every: Second / 2, Most: 2,
			Pulse: Each{Damage(60).As(combat.Frost), Push{Distance: 3 * Tile / 2}},
		}},
		Place{From: AtAim, Zone: &Zone{
			Lasts: 5 * Second, Every: 2, Most: 2,
			Beat: Deflect{Shape: blockLane, From: AtAim, Return: blockGlint, Do: blockFlash},
		}},
	}
)

func blockMirror() *Status {
	s := blockShield("block_reflecting", 200, Shoot{Missile: blockGlint, Range: 10 * Tile})
	s.Every, s.Pulse = 2, Deflect{Shape: Arc(3*Tile, 180*Degree), Return: blockGlint, Do: blockFlash}
	return s
}

// blockAcross lays a lane square across the aim: out, along to one end, and about.
func blockAcross(do Effect) Effect {
	return Ahead{Distance: 3 * Tile, Do: Ahead{
		From: AtAim, Turn: -90 * Degree, Distance: blockWallLength / 2,
		Do: Ahead{From: AtAim, Turn: 180 * Degree, Do: do},
	}}
}

func init() { Trees.Add(blockTree) }

var blockTree = ability.Tree{Rarity: stat.Common, Base: ability.Node{
	Name: "Block", Icon: card.Icon{Glyph: "tower_shield", Element: card.Steel},
	Text:     "Stop every blow and shot from the front for {block}, then shove the foes there for {damage}.",
	Cooldown: 4 * Second, Reach: 3 * Tile, Aim: combat.AtThreat,
	Cast: blockWith(blockShield("block", 200, nil)),
	Branches: []ability.Node{{
		Name: "Shield Bash Block", Icon: card.Icon{Badge: "return"},
		Text: "Answer each hit that you block with a bash: {damage} in a cone, and a stun for {stun}.",
		Cast: blockWith(blockShield("block_spiked", 200, blockBash)),
		Branches: []ability.Node{{
			Name: "Riposte Master", Icon: card.Icon{Glyph: "riposte_master", Element: card.Holy},
			Text:     "Your first block also drives a lance for {damage3}. Cast by hand within {perfect} of it: a fan for {damage2}.",
			Cooldown: 3 * Second,
			Cast:     blockWith(blockShield("block_master", 200, blockRiposte)),
		}},
	}, {
		Name: "Absorbing Block", Icon: card.Icon{Badge: "plus"},
		Text: "Block for {block} and heal {heal} of the damage that you stop. The shove deals {damage}.",
		Cast: blockWith(blockShield("block_absorbing", 260, Each{
			Show{Cue: &Cue{Look: "block_absorb", Sound: "heal"}}, Self{Do: Restore{Share: 50 * Percent}},
		})),
		Branches: []ability.Node{{
			Name: "Vampiric Guard", Icon: card.Icon{Glyph: "vampiric_guard", Element: card.Blood},
			Text: "Heal {heal} of what you block; the excess is a shield. Each block sends bats at {targets} foes for {damage}.",
			Cast: blockWith(blockShield("block_vampiric", 260, Each{
				blockBats, Self{Do: Each{Show{Cue: &Cue{Sound: "heal"}}, Restore{Share: 75 * Percent, Overheal: true}}},
			})),
		}},
	}, {
		Name: "Reflecting Block", Icon: card.Icon{Badge: "bounce"},
		Text: "Shots and blows that you block fly back at their sender as bolts that pierce for {damage}.",
		Cast: blockWith(blockMirror()),
		Branches: []ability.Node{{
			Name: "Mirror Wall", Icon: card.Icon{Glyph: "mirror_wall", Element: card.Frost},
			Text: "Also raise a wall of mirrors for {lasts}. It returns shots, and throws back foes for {damage} a touch.",
			Cast: Each{blockAcross(blockWall), blockWith(blockMirror())},
		}},
	}},
}}
