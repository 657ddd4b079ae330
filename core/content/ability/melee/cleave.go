package melee

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

var (
	cleaveArc  = Arc(4*Tile, 150*Degree)
	cleaveLane = Line(7*Tile, 2*Tile)

	cleaveExecution = Strike{
		Shape: Arc(6*Tile, 70*Degree), Cue: &Cue{Look: "cleave_executioner", Sound: "slam"},
		Do: If{
			When: TargetBelow(50 * Percent),
			Do:   Each{Show{Cue: &Cue{Look: "cleave_wounded"}}, Damage(600)},
			Else: Damage(300),
		},
	}
	cleaveBleed = Fester(Bleed, 50, 3*Second)

	cleaveWhirlwind = cleaveWhirling()

	// Whoever catches it gets only the time that is left, so an outbreak ends with its first wound.
	cleaveHemorrhage = &Status{
		Name: "hemorrhage", Look: "cleave_hemorrhage", Every: Second / 2,
		Pulse: Each{
			If{When: Not{Condition: TargetHas{Status: Bleed}}, Do: cleaveBleed},
			Spread{Reach: 2 * Tile, Count: 1, Cue: &Cue{Look: "cleave_spurt"}},
		},
		Triggers: []Trigger{{On: combat.OnDeath, Do: Strike{
			Shape: Circle(2 * Tile), From: AtAim, Cue: &Cue{Look: "cleave_burst"}, Do: cleaveBleed,
		}}},
	}
)

// cleaveWhirling names its own status, because the first turn is made by the cast and not by a pulse.
func cleaveWhirling() *Status {
	s := &Status{
		Name: "whirlwind", Look: "cleave_whirlwind", Every: Second / 3,
		Flags: combat.Phasing, Mods: []stat.Mod{stat.Times(stat.Speed, 120)},
	}
	s.Pulse = Strike{Shape: Circle(4 * Tile), Cue: &Cue{Sound: "sword"}, Do: Damage(90).And(
		If{When: Killed{}, Do: Extend{Status: s, By: Second / 5, Limit: 5 * Second}},
		Push{Distance: Tile / 3},
	)}
	return s
}

func init() { Trees.Add(cleave) }

var cleave = ability.Tree{Rarity: stat.Common, Base: ability.Node{
	Name: "Cleave", Icon: card.Icon{Glyph: "cleave", Element: card.Steel},
	Text:     "Cut every foe in a wide arc of {arc} for {damage}.",
	Cooldown: 3 * Second, Reach: 3 * Tile, Aim: combat.AtCrowd,
	Cast: Strike{Shape: cleaveArc, Cue: &Cue{Look: "cleave_swing", Sound: "sword"}, Do: Damage(200)},
	Branches: []ability.Node{{
		Name: "Sweeping Cleave", Icon: card.Icon{Badge: "area"},
		Text: "Swing in a full circle. Foes within {radius} take {damage} and are swept back.",
		Aim:  combat.AtNearest,
		Cast: Strike{
			Shape: Circle(4 * Tile), Cue: &Cue{Look: "cleave_sweeping", Sound: "sword"},
			Do: Damage(190).And(Push{Distance: Tile / 2}),
		},
		Branches: []ability.Node{{
			Name: "Whirlwind", Icon: card.Icon{Glyph: "whirlwind", Element: card.Storm},
			Text:     "Whirl through foes for {whirlwind}, {speed} faster, for {damage} a turn. Each kill adds {extend}, up to {limit}.",
			Cooldown: 4 * Second, Holds: cleaveWhirlwind,
			Cast: Each{Gain(cleaveWhirlwind, 3*Second), cleaveWhirlwind.Pulse},
		}},
	}, {
		Name: "Executioner's Cleave", Icon: card.Icon{Badge: "skull"},
		Text:  "Chop a narrow arc for {damage2}. Foes below {below} health take double: {damage}.",
		Reach: 4 * Tile,
		Cast:  cleaveExecution,
		Branches: []ability.Node{{
			Name: "Guillotine", Icon: card.Icon{Glyph: "guillotine", Element: card.Shadow},
			Text: "Chop, then a giant blade falls for {damage3}. All foes below {below2} health die, for {radius2} around.",
			Cast: Each{cleaveExecution, Place{Zone: &Zone{Look: "cleave_guillotine", Lasts: Second / 3, Shape: cleaveLane, End: Each{
				Strike{Shape: cleaveLane, From: AtAim, Cue: &Cue{Look: "cleave_guillotine", Sound: "explosion"}, Do: Damage(200)},
				Strike{Shape: Circle(8 * Tile), From: AtAim, Do: If{
					When: TargetBelow(20 * Percent), Do: Execute{Cue: &Cue{Look: "cleave_behead", Sound: "execute"}},
				}},
			}}}},
		}},
	}, {
		Name: "Bleeding Cleave", Icon: card.Icon{Badge: "drop", Element: card.Blood},
		Text: "Cut a wide arc for {damage}. Every foe in it bleeds for {bleed_rate} a second for {bleed}.",
		Cast: Strike{Shape: cleaveArc, Cue: &Cue{Look: "cleave_bleeding", Sound: "sword"}, Do: Damage(200).And(cleaveBleed)},
		Branches: []ability.Node{{
			Name: "Hemorrhage", Icon: card.Icon{Glyph: "hemorrhage", Element: card.Blood},
			Text: "Cut for {damage}. For {hemorrhage} the bleeding leaps from foe to foe, and any who die burst in a spray of it.",
			Cast: Strike{
				Shape: cleaveArc, Cue: &Cue{Look: "cleave_hemorrhage", Sound: "execute"},
				// The wound comes first, so that a foe whom the cut kills bursts too.
				Do: Each{Lay(cleaveHemorrhage, 3*Second), Damage(200).And(cleaveBleed)},
			},
		}},
	}},
}}
