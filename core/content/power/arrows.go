package power

import (
	"fmt"

	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// blastDamage is an explosion's share of the arrow's hit.
const blastDamage = 50 * Percent

var blast = &Cue{Look: "explosion", Sound: "explosion"}

var arrows = []family{{
	Name: "Multi-Shot", Stat: stat.ExtraShots, MaxStack: 1, Glyph: "arrows", Element: card.Storm,
	Text: "Loose {n} more arrow{s} with every shot, each at full damage.",
	Tiers: []tier{
		{Name: "Double Shot", Rarity: stat.Rare, Amount: 1},
		{Name: "Triple Shot", Rarity: stat.Epic, Amount: 2},
		{Name: "Arrow Storm", Rarity: stat.Legendary, Amount: 4, After: "Double Shot"},
	},
}, {
	Name: "Pierce", Stat: stat.Pierce, MaxStack: 1, Glyph: "skewer", Element: card.Frost,
	Text: "Your arrows pass through {n} more foe{s}.",
	Tiers: []tier{
		{Name: "Piercing Arrows", Rarity: stat.Uncommon, Amount: 1},
		{Name: "Impaling Arrows", Rarity: stat.Rare, Amount: 2},
		{Name: "Unstoppable Arrows", Rarity: stat.Legendary, Amount: stat.Endless, Text: "Your arrows pass through every foe in their way."},
	},
}, {
	Name: "Ricochet", Stat: stat.Bounce, MaxStack: 1, Glyph: "ricochet", Element: card.Storm,
	Text: "After a hit, your arrows leap on to {n} more nearby foe{s}.",
	Tiers: []tier{
		{Name: "Ricochet", Rarity: stat.Rare, Amount: 1},
		{Name: "Chain Shot", Rarity: stat.Epic, Amount: 2},
		{Name: "Endless Bounty", Rarity: stat.Legendary, Amount: 4},
	},
}, {
	Name: "Homing", Stat: stat.Homing, HighestOnly: true, MaxStack: 1, Glyph: "homing", Element: card.Shadow,
	Tiers: []tier{
		{Name: "Seeking Arrows", Rarity: stat.Rare, Amount: 150, Text: "Your arrows bend a little towards the nearest foe."},
		{Name: "Homing Arrows", Rarity: stat.Epic, Amount: 600, Text: "Your arrows swerve hard after the nearest foe."},
	},
}, {
	Name: "Explosion", HighestOnly: true, MaxStack: 1, Glyph: "bomb", Element: card.Fire,
	Label: "Blast radius",
	Text:  fmt.Sprintf("Arrows burst where they hit: %v%% of their damage to all within {n} px.", blastDamage),
	Trigger: func(radius fixed.Num) Trigger {
		return Trigger{On: combat.OnImpact, Do: Strike{
			Shape: Circle(fixed.Pixels(radius)), From: AtAim, Cue: blast,
			Do: Hit{Damage: blastDamage, Type: combat.Fire},
		}}
	},
	Tiers: []tier{
		{Name: "Blast Arrows", Rarity: stat.Rare, Amount: 32},
		{Name: "Explosive Arrows", Rarity: stat.Epic, Amount: 48},
		{Name: "Devastation", Rarity: stat.Legendary, Amount: 64},
	},
}}
