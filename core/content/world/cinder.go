package world

import (
	"slices"

	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/content/figure"
	"cindercrown/core/stat"
)

// Hardship is what makes a run harder, apart from the hero's own stats.
type Hardship struct {
	Horde, Bosses []stat.Mod
	// So many percent more of each.
	Crowd, Elites, Hazards int
	Affixes                int // more on each elite
	Fewer                  int // cards in each offer of cards, powers, traits and food
}

// Plus returns both hardships together.
func (h Hardship) Plus(o Hardship) Hardship {
	return Hardship{
		slices.Concat(h.Horde, o.Horde), slices.Concat(h.Bosses, o.Bosses),
		h.Crowd + o.Crowd, h.Elites + o.Elites, h.Hazards + o.Hazards, h.Affixes + o.Affixes, h.Fewer + o.Fewer,
	}
}

// Cinder is a hardship that the player lights before a run. Its card's modifiers are the hero's.
type Cinder struct {
	*card.Card
	Hardship Hardship
}

// Cinders lists them, with the mildest first.
var Cinders = []*Cinder{
	onHorde("Thick Hides", "Foes have {max_hp} more health.", "heart", stat.Times(stat.MaxHP, 135)),
	onHorde("Sharp Teeth", "Foes deal {damage_bonus} more damage.", "fang", stat.Times(stat.Damage, 130)),
	onHero("Greed", "Prices are {prices} higher.", "coins", stat.Plus(stat.Prices, 50)),
	cinder("Warbands", "Twice as many elites come.", "shout", Hardship{Elites: 100}),
	onHero("Thin Blood", "Healing, but for lifesteal, restores {healing} less.", "potion", stat.Times(stat.Healing, 60)),
	cinder("Tyrants", "Bosses have 60% more health, and deal 40% more damage.", "helm", Hardship{Bosses: []stat.Mod{stat.Times(stat.MaxHP, 160), stat.Times(stat.Damage, 140)}}),
	onHorde("Forced March", "Foes move {speed} faster.", "boot", stat.Times(stat.Speed, 120)),
	cinder("Treacherous Ground", "Hazards come twice as often.", "trap", Hardship{Hazards: 100}),
	onHorde("Iron Skins", "Foes have {armor} more armor.", "shield", stat.Plus(stat.Armor, 10)),
	cinder("Teeming", "Crowds are 25% larger.", "swords", Hardship{Crowd: 25}),
	onHero("Short Breath", "You have {stamina} less stamina.", "roll", stat.Plus(stat.Stamina, -1)),
	onHorde("Keen Eyes", "Foes have {accuracy} more accuracy and {piercing} more piercing.", "eye", stat.Plus(stat.Accuracy, 15), stat.Plus(stat.Piercing, 15)),
	cinder("Twice Cursed", "Every elite carries one more affix.", "curse_doll", Hardship{Affixes: 1}),
	onHero("Brittle Bones", "You have {max_hp} less maximum HP.", "skull", stat.Times(stat.MaxHP, 80)),
	onHorde("Quick Tempers", "Foes wind up and attack {attack_speed} faster.", "enrage", stat.Times(stat.AttackSpeed, 115)),
	cinder("Narrow Path", "Levels, orbs, ranks and meals offer two cards, not three.", "hourglass", Hardship{Fewer: 1}),
}

func cinder(name, text, glyph string, h Hardship, mods ...stat.Mod) *Cinder {
	return &Cinder{figure.Card("cinder", card.Card{
		Item: combat.Item{Mods: mods}, Name: name, Text: text, MaxStack: 1, Icon: card.Icon{Glyph: glyph, Element: card.Fire, Badge: "flame"},
	}), h}
}

func onHero(name, text, glyph string, mods ...stat.Mod) *Cinder {
	return cinder(name, text, glyph, Hardship{}, mods...)
}

func onHorde(name, text, glyph string, mods ...stat.Mod) *Cinder {
	text, _ = figure.Describe(name, text, &combat.Item{Mods: mods})
	return cinder(name, text, glyph, Hardship{Horde: mods})
}
