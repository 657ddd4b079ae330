package ranged

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/ability"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const (
	rainRadius      = 3 * Tile
	rainStormRadius = 5 * Tile
	rainSmartRadius = 7 * Tile
	// rainScreen is what "screen-wide" means.
	rainScreen = 11 * Tile
)

// rainArrow falls anywhere, and so is broad enough to find somebody.
func rainArrow(damage int64) *Missile {
	return &Missile{Look: "rain_arrow", Speed: 12 * Px, Radius: 10 * Px, Damage: fixed.Int(damage)}
}

// rainGuided falls on one foe, and so is narrow enough to spare its neighbours.
func rainGuided(m Missile) *Missile {
	m.Look, m.Speed, m.Radius = "rain_arrow", 12*Px, Px
	return &m
}

// rainOver keeps something falling on a circle, laid where its foe is heading.
func rainOver(look string, radius fixed.Length, lasts, every fixed.Ticks, beat Effect) Effect {
	return Each{
		Show{Cue: &Cue{Sound: "bow"}},
		Leading{By: lasts / 2, Gap: radius / 2, Do: Place{From: AtAim, Zone: &Zone{Look: look, Shape: Circle(radius), Lasts: lasts, Every: every, Beat: beat}}},
	}
}

// rainMeteor is one great arrow, seen falling, and its blast.
func rainMeteor(blast int64) Effect {
	return Place{From: AtAim, Zone: &Zone{Look: "rain_meteor", Lasts: Second / 3, End: Each{
		Strike{Shape: Circle(2 * Tile), From: AtAim, Cue: &Cue{Look: "rain_meteor", Sound: "slam"}, Do: Damage(blast).As(combat.Fire)},
		Downpour{Missile: rainArrow(150), Count: 1},
	}}}
}

var rainDoom = rainMeteor(300)

// rainStorm costs stamina a little slower than it comes back, so that only a hero who rolls runs dry.
var rainStorm = &Status{
	Name: "storm", Look: "rain_storm", Every: Second / 10, Pulse: Downpour{Missile: rainArrow(160), Radius: rainStormRadius, Count: 3},
	Triggers: []Trigger{{
		On: combat.OnTick, If: Every(Second / 2), Do: Pick{
			Reach: rainStormRadius, By: combat.AtRandom, Cue: &Cue{Look: "rain_lightning", Sound: "crit"}, Do: Damage(500).As(combat.Lightning),
		},
	}, {
		On: combat.OnTick, If: Every(4 * Second), Do: If{When: Foes{Count: 1, Within: rainScreen}, Do: Drain{}, Else: End{}},
	}},
}

func init() { Trees.Add(rainTree) }

var rainTree = ability.Tree{Rarity: stat.Rare, Base: ability.Node{
	Name: "Rain of Arrows", Icon: card.Icon{Glyph: "rain_arrows", Element: card.Steel},
	Text:     "For {lasts}, arrows pelt the ground within {radius} of a spot, for {damage} each.",
	Cooldown: 6 * Second, Reach: 9 * Tile, Aim: combat.AtCrowd,
	Cast: rainOver("rain", rainRadius, 2*Second, Second/10, Downpour{Missile: rainArrow(80), Radius: rainRadius, Count: 2}),
	Branches: []ability.Node{{
		Name: "Meteor Arrows", Icon: card.Icon{Badge: "flame"},
		Text: "For {lasts}, a few great arrows fall. Each hits for {damage2} and blasts all within {radius2} for {damage}.",
		Cast: rainOver("rain_embers", rainRadius, 2*Second, 2*Second/5, Scatter{Count: 1, Radius: 2 * Tile, From: AtAim, Do: rainMeteor(300)}),
		Branches: []ability.Node{{
			Name: "Arrow Apocalypse", Icon: card.Icon{Glyph: "rain_apocalypse", Element: card.Fire},
			Text:     "Great arrows blast the field for {damage} each, then a colossal one hits all within {radius} for {damage3}.",
			Cooldown: 12 * Second, Reach: 7 * Tile, Aim: combat.AtSelf,
			Cast: Each{Show{Cue: &Cue{Sound: "roar"}}, Place{Zone: &Zone{
				Look: "rain_apocalypse", Shape: Circle(rainScreen), Lasts: 5 * Second / 2, Every: Second / 6,
				Beat: Each{
					Scatter{Count: 2, Radius: rainScreen - 2*Tile, From: AtAim, Do: rainDoom},
					Pick{Reach: rainScreen, By: combat.AtRandom, From: AtAim, Do: rainDoom},
				},
				End: Strike{Shape: Circle(rainScreen), From: AtAim, Cue: &Cue{Look: "rain_apocalypse", Sound: "boss_down"}, Do: Damage(600).As(combat.Fire)},
			}}},
		}},
	}, {
		Name: "Persistent Rain", Icon: card.Icon{Badge: "time"},
		Text: "For {lasts}, lighter arrows pelt the ground within {radius} of a spot, for {damage} each.",
		Cast: rainOver("rain_persistent", 4*Tile, 5*Second, Second/10, Downpour{Missile: rainArrow(60), Radius: 4 * Tile, Count: 3}),
		Branches: []ability.Node{{
			Name: "Endless Storm", Icon: card.Icon{Glyph: "rain_storm", Element: card.Storm},
			Text:     "A storm follows you for as long as you have stamina to feed it: arrows for {damage2}, lightning for {damage}.",
			Cooldown: 3 * Second, Stamina: 1, Reach: rainStormRadius, Aim: combat.AtSelf,
			Cast: Gain(rainStorm, RestOfWave), Holds: rainStorm,
		}},
	}, {
		Name: "Seeking Rain", Icon: card.Icon{Badge: "homing"},
		Text: "For {lasts}, arrows fall and curve onto foes within {radius} of a spot, for {damage} each.",
		Cast: rainOver("rain_seeking", 5*Tile, 2*Second, Second/15, Downpour{
			Radius: 5 * Tile, Count: 1, By: combat.AtRandom, Cue: &Cue{Look: "rain_seeking"}, Missile: rainGuided(Missile{Damage: 110 * Percent}),
		}),
		Branches: []ability.Node{{
			Name: "Smart Munitions", Icon: card.Icon{Glyph: "rain_smart", Element: card.Frost},
			Text: "For {lasts}, arrows of {damage} pick off the weakest foes within {radius}. Each kill calls {arrows} more.",
			Cast: rainOver("rain_smart", rainSmartRadius, 3*Second, Second/10, Downpour{
				Radius: rainSmartRadius, Count: 1, By: combat.AtWeakest, Cue: &Cue{Look: "rain_smart"},
				Missile: rainGuided(Missile{Damage: 150 * Percent, Then: If{When: Killed{}, Do: Downpour{
					Radius: 4 * Tile, Count: 2, By: combat.AtWeakest, Cue: &Cue{Look: "rain_smart"},
					Missile: rainGuided(Missile{Damage: 150 * Percent, Plain: true}),
				}}}),
			}),
		}},
	}},
}}
