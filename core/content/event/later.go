package event

import (
	"cindercrown/core/content/card"
	"cindercrown/core/content/world"
	"cindercrown/core/stat"
)

// later lists the events that the second world tier adds.
var later = fromTier(world.AlternateTier,
	event("Death's Clerk", "It says that you are overdue, and must sign for an extension.",
		"scythe", card.Shadow,
		option{"Sign", "Max HP falls by {max_hp}.", gift{SoulHearts: 5, Lawful: 1}, mods(stat.Plus(stat.MaxHP, -10)), nil},
		option{"Eat the Form", "", gift{Levels: 1, Hunters: 1, Lawful: -1}, nil, nil},
		option{"Sign Another Name", "Lifesteal +{lifesteal}.", gift{Good: -1}, mods(stat.Plus(stat.Lifesteal, 2)), nil},
	),
	event("Hall of Mirrors", "Your reflection proposes a trade. One thing for one thing, and no grabbing.",
		"eye", card.Shadow,
		option{"Trade Fairly", "Agility +{agility}; max HP falls by {max_hp}.", gift{Lawful: 1}, mods(stat.Plus(stat.Agility, 25), stat.Plus(stat.MaxHP, -15)), nil},
		option{"Smash the Glass", "Critical damage +{crit_damage}; luck falls by {luck}.", gift{Lawful: -1}, mods(stat.Plus(stat.CritDamage, 35), stat.Plus(stat.Luck, -7)), nil},
	),
	event("Fallen Angel", "It is chained here by a court’s sentence, and has nine hundred years to go.",
		"wing", card.Holy,
		option{"Respect the Court", "Armor +{armor}.", gift{Lawful: 1}, mods(stat.Plus(stat.Armor, 5)), nil},
		option{"Break the Chain", "The wardens will come.", gift{Orbs: 1, Hunters: 2, Lawful: -1}, nil, nil},
		option{"Share Its Pain", "Healing +{healing}.", gift{HealPercent: -30, Good: 1}, mods(stat.Plus(stat.Healing, 30)), nil},
		option{"Pluck Its Wings", "Speed +{speed}.", gift{Good: -1}, mods(stat.Times(stat.Speed, 110)), nil},
	),
	event("Devil's Contract", "Forty pages of small print. It taps the place where you sign.",
		"flame", card.Blood,
		option{"Read Every Clause", "It owes you for an error.", gift{Gold: 40, Dice: 1, Lawful: 1}, nil, nil},
		option{"Swap the Last Page", "Even odds that it notices.", gift{Lawful: -1}, nil, []option{
			{"Outwitted", "It pays up, furious.", gift{Orbs: 2}, nil, nil},
			{"Noticed", "Take {damage_taken} more damage.", gift{}, mods(stat.Plus(stat.Taken, 8)), nil},
		}},
		option{"Sign in Blood", "Damage +{damage_bonus}; max HP falls by {max_hp}.", gift{Good: -1}, mods(stat.Plus(stat.Damage, 30), stat.Times(stat.MaxHP, 85)), nil},
	),
	event("Stopped Clock", "A plaque allows each visitor one turn of the key.",
		"time_watch", card.Storm,
		option{"One Turn", "Recovery +{cooldown_reduction}.", gift{Lawful: 1}, mods(stat.Plus(stat.Cooldown, 6)), nil},
		option{"Wind It Until It Screams", "Attack speed +{attack_speed}.", gift{HealPercent: -30, Lawful: -1}, mods(stat.Plus(stat.AttackSpeed, 15)), nil},
	),
	event("Ghost Feast", "The dead are at table. Guests wait for the toast, and take nothing home.",
		"potion", card.Shadow,
		option{"Wait for the Toast", "", gift{HealPercent: 20, SoulHearts: 2, Lawful: 1}, nil, nil},
		option{"Pocket the Silver", "", gift{Gold: 75, Hunters: 1, Lawful: -1}, nil, nil},
		option{"Tell Them Gently", "They rest, and leave a keepsake.", gift{Chests: 1, Good: 1}, nil, nil},
	),
	event("Trial by Rats", "You are charged with stepping on a cousin. The court squeaks for order.",
		"swords", card.Venom,
		option{"Plead Guilty", "They admire that, and teach you to duck: dodge +{dodge}.", gift{HealPercent: -10, Lawful: 1}, mods(stat.Plus(stat.Dodge, 5)), nil},
		option{"Bribe the Jury", "With cheese that you do not have.", gift{Obsidian: 1, Lawful: -1}, nil, nil},
		option{"Step on the Judge", "Lucky hit +{lucky_hit}.", gift{Gold: 25, Good: -1}, mods(stat.Plus(stat.LuckyHit, 5)), nil},
	),
	event("Star Shard", "It fell through ten floors to get here. A cordon says that it is the king’s.",
		"shard", card.Storm,
		option{"Guard the Cordon", "Its light clings: shield +{shield_bonus}.", gift{Hunters: 1, Lawful: 1}, mods(stat.Plus(stat.Shield, 20)), nil},
		option{"Swallow It", "STR, DEX or INT, at even odds.", gift{HealPercent: -20, Lawful: -1}, nil, []option{
			{"It Burns", "STR +{str}.", gift{}, mods(stat.Plus(stat.STR, 3)), nil},
			{"It Fizzes", "DEX +{dex}.", gift{}, mods(stat.Plus(stat.DEX, 3)), nil},
			{"It Whispers", "INT +{int}.", gift{}, mods(stat.Plus(stat.INT, 3)), nil},
		}},
	),
)

func fromTier(tier int, events ...*card.Card) []*card.Card {
	for _, e := range events {
		e.Needs.Tier = tier
	}
	return events
}
