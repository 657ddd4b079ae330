// Package boon declares the twelve flat passives of the level-up screen, and the rewards that stand
// in when nothing else is left to offer.
package boon

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// All lists every boon.
var All = []*card.Card{
	boon("max-hp", "Stout Heart", stat.Common, "heart", card.Holy, stat.Plus(stat.MaxHP, 15), "Raise your maximum HP by {n}, and heal as much."),
	boon("movement-speed", "Fleet Foot", stat.Common, "boot", card.Venom, stat.Times(stat.Speed, 106), "Run {n}% faster."),
	boon("pickup-range", "Lodestone", stat.Common, "magnet", card.Blood, stat.Plus(stat.PickupRange, 28), "Draw in gems and loot from {n} px further away."),
	boon("projectile-speed", "Fine Fletching", stat.Common, "wing", card.Frost, stat.Plus(stat.ShotSpeed, 20), "Your arrows fly {n}% faster."),
	boon("damage", "Whetstone", stat.Common, "sword", card.Fire, stat.Plus(stat.Damage, 15), "Everything you do deals {n}% more damage."),
	boon("attack-speed", "Quick Hands", stat.Rare, "bolt", card.Storm, stat.Plus(stat.AttackSpeed, 15), "Shoot and swing {n}% faster."),
	boon("armor", "Thick Hide", stat.Rare, "helm", card.Steel, stat.Plus(stat.Armor, 5), "Your armor stops another {n}% of every hit."),
	boon("xp-gain", "Quick Study", stat.Rare, "gem", card.Venom, stat.Plus(stat.XPGain, 12), "Gems are worth {n}% more experience."),
	boon("luck", "Lucky Charm", stat.Rare, "clover", card.Holy, stat.Plus(stat.Luck, 8), "Gain {n}% Luck, for more drops and rarer offers."),
	boon("projectile-pierce", "Bodkin Points", stat.Epic, "skewer", card.Steel, stat.Plus(stat.Pierce, 1), "Your arrows pass through {n} more foe{s}."),
	boon("cooldown-reduction", "Second Wind", stat.Epic, "hourglass", card.Shadow, stat.Plus(stat.Cooldown, 10), "Cooldowns, and the wait for stamina, are {n}% shorter."),
	boon("projectile-count", "Full Quiver", stat.Legendary, "arrows", card.Holy, stat.Plus(stat.ExtraShots, 1), "Loose {n} more arrow{s} with every shot."),
}

func boon(slug, name string, rarity stat.Rarity, glyph string, element card.Element, mod stat.Mod, text string) *card.Card {
	amount := mod.Amount
	if mod.Scales {
		amount -= 100 * fixed.One
	}
	return &card.Card{
		Item: combat.Item{ID: "boon/" + slug, Mods: []stat.Mod{mod}},
		Name: name, Text: card.Fill(text, amount), Rarity: rarity, MaxStack: 5,
		Icon: card.Icon{Glyph: glyph, Element: element, Badge: "plus"},
	}
}
