package power

import (
	"cindercrown/core/content/card"
	"cindercrown/core/stat"
)

var attributes = []family{{
	Name: "Strength", Stat: stat.Strength, MaxStack: 5, Glyph: "fist", Element: card.Blood,
	Text:  "Gain {n} Strength. Every blow lands a little harder.",
	Tiers: lastNeeds(bonus(stat.Strength, 50), graded("Strength", [...]float64{5, 10, 20, 35, 50})),
}, {
	Name: "Agility", Stat: stat.Agility, MaxStack: 5, Glyph: "wing", Element: card.Storm,
	Text:  "Gain {n} Agility. Each point speeds your attacks more than the last.",
	Tiers: lastNeeds(bonus(stat.Agility, 50), graded("Agility", [...]float64{5, 10, 20, 35, 50})),
}, {
	Name: "Critical", Stat: stat.Crit, MaxStack: 4, Glyph: "target", Element: card.Fire,
	Text:  "Add {n}% to your chance of a critical hit.",
	Tiers: lastNeeds(bonus(stat.Crit, 25), graded("Critical", [...]float64{3, 5, 10, 15, 25})),
}, {
	Name: "Luck", Stat: stat.Luck, MaxStack: 5, Glyph: "clover", Element: card.Venom,
	Text:  "Gain {n}% Luck, for more drops and rarer offers.",
	Tiers: graded("Luck", [...]float64{2, 4, 7, 12, 20}),
}, {
	Name: "Vitality", Stat: stat.MaxHP, MaxStack: 5, Glyph: "heart", Element: card.Blood,
	Text:  "Raise your maximum HP by {n}, and heal as much.",
	Tiers: graded("Vitality", [...]float64{10, 20, 35, 50, 100}),
}, {
	Name: "Speed", Stat: stat.Speed, MaxStack: 4, Glyph: "boot", Element: card.Frost,
	Text:  "Add {n} to the speed at which you run.",
	Tiers: graded("Speed", [...]float64{10, 20, 35, 50, 75}),
}, {
	Name: "Range", Stat: stat.Range, MaxStack: 3, Glyph: "bow", Element: card.Venom,
	Text:  "Your bow reaches {n} tile{s} further.",
	Tiers: graded("Range", [...]float64{1, 2, 3, 5, 8}),
}}

var offence = []family{{
	Name: "Critical Damage", Stat: stat.CritDamage, MaxStack: 3, Glyph: "burst", Element: card.Fire,
	Text: "Add {n}% to the multiplier of your critical hits.",
	Tiers: lastNeeds(bonus(stat.Crit, 20), five(
		[...]string{"Brutal Strikes", "Savage Blows", "Devastating Force", "Annihilator", "Executioner"},
		[...]float64{10, 25, 50, 100, 200})),
}, {
	Name: "Piercing", Stat: stat.Piercing, MaxStack: 4, Glyph: "breach", Element: card.Steel,
	Text: "Your hits slip past {n} points of armor. Foes wear more each wave.",
	Tiers: five(
		[...]string{"Sharp Edge", "Piercing Strikes", "Armor Breaker", "Titan Slayer", "True Damage"},
		[...]float64{3, 6, 12, 20, 35}),
}, {
	Name: "Accuracy", Stat: stat.Accuracy, MaxStack: 4, Glyph: "eye", Element: card.Holy,
	Text: "Cancel {n} points of enemy dodge. Foes dodge more each wave.",
	Tiers: five(
		[...]string{"Steady Aim", "Precise Strikes", "Eagle Eye", "Unerring Blows", "Perfect Aim"},
		[...]float64{3, 6, 12, 20, 35}),
}, {
	Name: "Damage", Stat: stat.Damage, MaxStack: 2, Glyph: "flame", Element: card.Fire,
	Text: "Everything you do deals {n}% more damage.",
	Tiers: []tier{
		{Name: "Power Surge", Rarity: stat.Rare, Amount: 15},
		{Name: "Overwhelming Force", Rarity: stat.Epic, Amount: 30},
		{Name: "Godlike Power", Rarity: stat.Legendary, Amount: 50},
	},
}}

var defence = []family{{
	Name: "Armor", Stat: stat.Armor, MaxStack: 4, Glyph: "shield", Element: card.Steel,
	Text: "Your armor stops another {n}% of every hit.",
	Tiers: five(
		[...]string{"Tough Skin", "Iron Will", "Stone Body", "Adamantine", "Invincible"},
		[...]float64{3, 6, 12, 20, 35}),
}, {
	Name: "Dodge", Stat: stat.Dodge, MaxStack: 4, Glyph: "cloak", Element: card.Shadow,
	Text: "Another {n}% of attacks miss you altogether.",
	Tiers: five(
		[...]string{"Quick Reflexes", "Nimble", "Evasive", "Ghost Step", "Untouchable"},
		[...]float64{3, 6, 10, 15, 25}),
}, {
	Name: "Regeneration", Stat: stat.Regen, MaxStack: 3, Glyph: "leaf", Element: card.Venom,
	Text: "Your wounds close by {n} HP a second.",
	Tiers: five(
		[...]string{"Minor Regeneration", "Regeneration", "Fast Healing", "Rapid Recovery", "Immortal Flesh"},
		[...]float64{0.2, 0.33, 0.5, 1, 2}),
}}
