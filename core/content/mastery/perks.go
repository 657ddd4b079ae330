package mastery

import (
	"slices"

	"cindercrown/core/content/card"
	"cindercrown/core/stat"
)

var none card.Gift

// The perks whose rules are the run's own.
var (
	HeadStart    = perk("Head Start", "Start with +1 EXP, and so at rank 2.", "boot", card.Gift{EXP: 1})
	Shortcut     = perk("Shortcut", "Start with +5 EXP, at rank 3. But the ranks cost 2, 3, 4, 5 and 6 EXP.", "wing", card.Gift{EXP: 5})
	EtherealShop = perk("Thin Veil", "Ethereal shops appear, from World Tier 4.", "cloak", none)
	ThirdDoor    = perk("Third Door", "There are always three doors to choose from.", "teleport", none)
	Locksmith    = perk("Locksmith", "Gear is as rare as it would be two floors deeper.", "breach", none)
	Regular      = perk("Regular", "A shop restocks for half the price.", "gem", none)
	RoyalBounty  = perk("Royal Bounty", "Every boss drops a chest.", "helm", none)
	Innkeeper    = perk("Old Friend", "Entering a tavern heals a quarter of your HP.", "potion", none)
)

// Nodes lists the whole map, each node after the one that it follows.
var Nodes = slices.Concat(
	branch(North, card.Blood, linear(5, perk("Hardy", "+{max_hp} maximum HP.", "heart", none, stat.Times(stat.MaxHP, 105))), []*Node{
		linear(3, perk("Toughness", "+{armor} armor.", "helm", none, stat.Plus(stat.Armor, 3))),
		linear(2, perk("Herbalist", "Healing restores {healing} more.", "leaf", none, stat.Plus(stat.Healing, 20))),
		choice(
			perk("Guardian Soul", "Start with 4 soul hearts.", "wing", card.Gift{SoulHearts: 4}),
			perk("Deep Lungs", "+{stamina} stamina.", "roll", none, stat.Plus(stat.Stamina, 1)),
		),
	}, []*Node{
		linear(2, perk("Prospector", "Find {gold_gain} more gold.", "coins", none, stat.Plus(stat.GoldGain, 15))),
		linear(2, perk("Haggler", "Prices are {prices} lower.", "magnet", none, stat.Plus(stat.Prices, -8))),
		unlock(Innkeeper),
	}),
	branch(East, card.Holy, linear(4, perk("Fortune", "+{luck} Luck, for more drops and rarer offers.", "clover", none, stat.Plus(stat.Luck, 6))), []*Node{
		linear(3, perk("Loaded Dice", "Start with one more Ethereal Die.", "ricochet", card.Gift{Dice: 1})),
		linear(2, perk("Exile", "Start with one more banish.", "skull", card.Gift{Banishes: 1})),
		choice(perk("Black Bones", "Start with 2 Obsidian Dice.", "shard", card.Gift{Obsidian: 2}), Regular),
	}, []*Node{
		linear(2, Locksmith), unlock(ThirdDoor), unlock(EtherealShop),
	}),
	branch(South, card.Steel, linear(5, perk("Whetted", "+{damage_bonus} damage.", "sword", none, stat.Plus(stat.Damage, 8))), []*Node{
		linear(3, perk("Keen", "+{crit_bonus} critical chance.", "target", none, stat.Plus(stat.Crit, 2))),
		linear(2, perk("Armor Breaker", "+{piercing} piercing.", "skewer", none, stat.Plus(stat.Piercing, 5))),
		unlock(perk("Runesmith", "Every weapon holds {sockets} more enchantment.", "axe", none, stat.Plus(stat.Sockets, 1))),
	}, []*Node{
		linear(2, perk("Porter", "+{equip_load} equip load.", "helm", none, stat.Plus(stat.EquipLoad, 4))),
		choice(
			perk("Brawn", "Start with +{str} STR.", "fist", none, stat.Plus(stat.STR, 4)),
			perk("Finesse", "Start with +{dex} DEX.", "bow", none, stat.Plus(stat.DEX, 4)),
			perk("Wit", "Start with +{int} INT.", "eye", none, stat.Plus(stat.INT, 4)),
		),
		unlock(perk("Heirloom", "A chest waits after the first wave.", "swords", card.Gift{Chests: 1})),
	}),
	branch(West, card.Storm, linear(4, perk("Scholar", "Gems are worth {xp_gain} more experience.", "gem", none, stat.Plus(stat.XPGain, 6))), []*Node{
		choice(HeadStart, Shortcut, perk("Nest Egg", "Start with 50 gold.", "coins", card.Gift{Gold: 50})),
		unlock(perk("First Spark", "A power orb waits after the first wave.", "burst", card.Gift{Orbs: 1})),
		unlock(RoyalBounty),
	}, []*Node{
		linear(4, perk("Drilled", "Attack {attack_speed} faster.", "bolt", none, stat.Plus(stat.AttackSpeed, 5))),
		linear(3, perk("Focus", "Cooldowns are {cooldown_reduction} shorter.", "hourglass", none, stat.Plus(stat.Cooldown, 4))),
		linear(1, perk("Sure Aim", "+{accuracy} accuracy.", "homing", none, stat.Plus(stat.Accuracy, 10))),
	}),
)

// Cards returns every perk.
func Cards() (all []*card.Card) {
	for _, n := range Nodes {
		all = append(all, n.Perks...)
	}
	return all
}
