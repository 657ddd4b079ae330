package ranged

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/stat"
)

const (
	snipeReach     = 14 * Tile
	snipeFar       = 20 * Tile
	snipeMarkTime  = 10 * Second
	snipeBoltSpeed = 10 * Px
	snipeAllArmor  = 1000 * Percent
)

var (
	snipeLane = Line(snipeFar, 2*Tile)

	snipeSteady = &Status{Name: "steady", Look: "snipe_steady", Mods: []stat.Mod{stat.Plus(stat.Crit, 40), stat.Plus(stat.CritDamage, 100)}}
	snipeMarked = &Status{Name: "marked", Look: "snipe_marked"}
	snipeDoomed = &Status{Name: "doomed", Look: "snipe_doomed"}
	// snipeLedger adds up the hero's hits on the unmarked, and has the marked pay twice a second.
	snipeLedger = &Status{
		Name: "ledger", Every: Second / 2,
		Triggers: []Trigger{{On: combat.OnHit, If: Not{Condition: TargetHas{Status: snipeDoomed}}, Do: Store{}}},
		Pulse: Release{Do: OfAmount{Do: snipeEachMarked{
			Mark: snipeDoomed, Cue: &Cue{Look: "snipe_toll"}, Do: Hit{Damage: 25 * Percent, Type: combat.Void, DOT: true, Raw: true},
		}}},
	}
	// The carried are out of reach, so that the bolt does not meet them again.
	snipeCarried = &Status{Name: "carried", Look: "snipe_carried", Flags: combat.Stunned | combat.Phasing | combat.Aloof, End: snipeSlam}
	snipeSlam    = Each{Show{Cue: &Cue{Look: "snipe_slam", Sound: "slam"}}, Hit{Damage: 4000 * Percent, Sure: true, Ignore: snipeAllArmor, Then: Lay(Stun, 2*Second)}}
)

// snipeAim is the wind-up that every node starts with.
func snipeAim(look string, do ...Effect) Effect {
	return Charged(look, 6*Second/5, combat.AtToughest, Each(do))
}

// snipeMarking hits all whom the last shot marked, fires, and marks anew.
func snipeMarking(mark *Status) Effect {
	return Each{
		snipeEachMarked{Mark: mark, Cue: &Cue{Look: "snipe_collect"}, Do: Each{Hit{Damage: 600 * Percent, Sure: true}, Clear{Status: mark}}},
		snipeRound("snipe", Missile{Damage: 2000 * Percent, Pierce: 2}),
		snipeBrand{Most: 8, Do: Lay(mark, snipeMarkTime)},
	}
}

func init() { Trees.Add(snipeTree) }

var snipeTree = ability.Tree{Rarity: stat.Legendary, Base: ability.Node{
	Name: "Snipe", Icon: card.Icon{Glyph: "snipe", Element: card.Steel},
	Text:     "Aim for {wind_up} as you move, then hit the toughest foe within {aim}, and {pierce} behind it, for {damage}.",
	Cooldown: 7 * Second, Reach: snipeReach, Aim: combat.AtToughest,
	Cast: snipeAim("snipe_aim", snipeRound("snipe", Missile{Damage: 2000 * Percent, Pierce: 2})),
	Branches: []ability.Node{{
		Name: "Head Shot", Icon: card.Icon{Badge: "crit"},
		Text: "Snipe for {damage}, with +{crit_bonus} crit chance and +{crit_damage} crit damage on it and all your hits for {steady}.",
		Cast: snipeAim("snipe_aim", Gain(snipeSteady, Second), snipeRound("snipe_head", Missile{Damage: 2000 * Percent, Pierce: 2})),
		Branches: []ability.Node{{
			Name: "Assassination", Icon: card.Icon{Glyph: "snipe_assassin", Element: card.Blood},
			Text: "The shot kills the {targets} toughest foes outright, and those near flee for {fear}. A boss is only wounded.",
			Cast: snipeAim("snipe_assassin",
				Gain(snipeSteady, Second), snipeRound("snipe_head", Missile{Damage: 2400 * Percent, Pierce: 2}),
				Pick{Reach: snipeReach, Count: 5, By: combat.AtToughest, Cue: &Cue{Look: "snipe_assassin"}, Do: Each{
					Slay{}, Strike{Shape: Circle(2 * Tile), From: AtAim, Others: true, Do: Lay(Fear, 2*Second)},
				}},
			),
		}},
	}, {
		Name: "Penetrating Round", Icon: card.Icon{Badge: "pierce"},
		Text: "Snipe the toughest foe, and {pierce} behind it, for {damage} that ignores all armor.",
		Cast: snipeAim("snipe_aim", snipeRound("snipe_penetrating", Missile{Damage: 2500 * Percent, Pierce: 5, Ignore: snipeAllArmor})),
		Branches: []ability.Node{{
			Name: "Anti-Material", Icon: card.Icon{Glyph: "snipe_breaker", Element: card.Fire},
			Text: "The round also tears a line of {length} for {damage2}, ignoring armor and destroying walls and shots.",
			Cast: snipeAim("snipe_heavy",
				snipeRound("", Missile{Damage: 2500 * Percent, Pierce: 5, Ignore: snipeAllArmor}),
				Strike{Shape: snipeLane, Cue: &Cue{Look: "snipe_breach", Sound: "explosion"}, Do: Hit{
					Damage: 1500 * Percent, Sure: true, Ignore: snipeAllArmor, Then: Lay(Airborne, 2*Second/3),
				}},
				Deflect{Shape: snipeLane},
				snipeBreach{Lane: snipeLane, Do: Strike{Shape: Circle(2 * Tile), From: AtAim, Cue: &Cue{Look: "snipe_raze"}, Do: Damage(300)}},
			),
		}, {
			Name: "Ballista Strike", Icon: card.Icon{Glyph: "snipe_ballista", Element: card.Holy},
			Text: "A huge bolt carries all it hits to the wall, or {range}, and slams them for {damage2} past armor.",
			// The bolt itself only grazes, so that there is somebody left to carry.
			Cast: snipeAim("snipe_ballista", Shoot{Range: 16 * Tile, Cue: &Cue{Look: "snipe_ballista", Sound: "slam"}, Missile: &Missile{
				Look: "snipe_bolt", Speed: snipeBoltSpeed, Radius: 20 * Px, Damage: 100 * Percent, Ignore: snipeAllArmor,
				Pierce: stat.Endless, Then: snipeCarry{snipeCarried, snipeSlam},
			}}),
		}},
	}, {
		Name: "Marked for Death", Icon: card.Icon{Badge: "skull"},
		Text: "Snipe, and mark the target and {most} foes near the shot. Your next snipe also hits each for {damage}.",
		Cast: snipeAim("snipe_aim", snipeMarking(snipeMarked)),
		Branches: []ability.Node{{
			Name: "Death Mark", Icon: card.Icon{Glyph: "snipe_death_mark", Element: card.Shadow},
			Text: "Marks last {doomed}. Each marked foe also takes {damage3} of the damage that you deal to unmarked ones.",
			Cast: snipeAim("snipe_doom", snipeMarking(snipeDoomed), Gain(snipeLedger, snipeMarkTime)),
		}},
	}},
}}
