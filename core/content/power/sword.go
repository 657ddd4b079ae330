package power

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

var sword = []family{{
	Name: "Cleave", Stat: stat.Cleave, MaxStack: 1, Glyph: "axe", Element: card.Blood,
	Text:  "Your sword sweeps a full circle and cuts every foe in reach.",
	Tiers: []tier{{Name: "Cleave", Rarity: stat.Rare, Amount: 1}},
}, {
	Name: "Blade Dance", Stat: stat.SwordSpeed, MaxStack: 2, Glyph: "sword", Element: card.Frost,
	Text: "Swing your sword {n}% faster.",
	Tiers: []tier{
		{Name: "Quick Slash", Rarity: stat.Uncommon, Amount: 15},
		{Name: "Blade Dance", Rarity: stat.Rare, Amount: 30},
		{Name: "Whirlwind", Rarity: stat.Epic, Amount: 50},
	},
}, {
	Name: "Riposte", HighestOnly: true, MaxStack: 1, Glyph: "swords", Element: card.Holy,
	Label: "Counter chance", Unit: "%",
	Text: "{n}% of your dodges answer the attacker with a full sword blow.",
	Trigger: func(chance fixed.Num) Trigger {
		return Trigger{On: combat.OnDodge, If: Chance(chance), Power: combat.OfMelee, Do: Each{
			Show{Cue: &Cue{Look: "riposte", Sound: "sword"}}, Damage(100),
		}}
	},
	Tiers: []tier{
		{Name: "Riposte", Rarity: stat.Rare, Amount: 50, Needs: bonus(stat.Dodge, 10)},
		{Name: "Retribution", Rarity: stat.Epic, Amount: 100, After: "Riposte"},
	},
}}

var onHit = []family{{
	Name: "Execute", HighestOnly: true, MaxStack: 1, Glyph: "skull", Element: card.Blood,
	Label: "Kills below", Unit: "% HP",
	Text: "Any hit that leaves a foe below {n}% HP kills it, even a boss.",
	Trigger: func(threshold fixed.Num) Trigger {
		return Trigger{On: combat.OnFinish, If: TargetBelow(threshold), Do: Execute{Cue: &Cue{Look: "execute", Sound: "execute"}}}
	},
	Tiers: []tier{
		{Name: "Finishing Blow", Rarity: stat.Rare, Amount: 10, Needs: bonus(stat.Strength, 20)},
		{Name: "Execute", Rarity: stat.Epic, Amount: 20, After: "Finishing Blow"},
		{Name: "Decapitate", Rarity: stat.Legendary, Amount: 33, After: "Execute"},
	},
}, {
	Name: "Vorpal", HighestOnly: true, MaxStack: 1, Glyph: "scythe", Element: card.Shadow,
	Label: "Kill chance", Unit: "%",
	Text: "{n}% of your hits kill outright. A boss is badly wounded instead.",
	Trigger: func(chance fixed.Num) Trigger {
		return Trigger{On: combat.OnFinish, If: Chance(chance), Do: Slay{Cue: &Cue{Look: "vorpal", Sound: "execute"}}}
	},
	Tiers: []tier{
		{Name: "Vorpal Edge", Rarity: stat.Epic, Amount: 1, Needs: bonus(stat.Crit, 15)},
		{Name: "Vorpal Blade", Rarity: stat.Legendary, Amount: 3, After: "Vorpal Edge"},
	},
}, {
	Name: "Lifesteal", Stat: stat.Lifesteal, MaxStack: 2, Glyph: "fang", Element: card.Blood,
	Text: "Drink back {n}% of the HP that you take from foes.",
	Tiers: []tier{
		{Name: "Vampiric Touch", Rarity: stat.Uncommon, Amount: 3},
		{Name: "Life Drain", Rarity: stat.Rare, Amount: 6},
		{Name: "Siphon", Rarity: stat.Epic, Amount: 10},
		{Name: "Leech Lord", Rarity: stat.Legendary, Amount: 15},
	},
}}
