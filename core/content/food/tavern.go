package food

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/content/figure"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// Booze is what taverns pour. Each drink is a point of tipsiness, and lasts the run. A second glass
// doubles both the gain and the drawback, so no rule here has a cooldown that two glasses would share.
var Booze = []*card.Card{
	drink("Orc Grog", "Deal {damage_bonus} more damage, but take {damage_taken} more.",
		[]stat.Mod{plus(stat.Damage, 30), plus(stat.Taken, 15)}),
	drink("Dwarven Stout", "Gain {max_hp} more health and +{armor} armor, but move {speed} slower.",
		[]stat.Mod{stat.Times(stat.MaxHP, 125), plus(stat.Armor, 8), stat.Times(stat.Speed, 90)}),
	drink("Elven Wine", "Gain +{crit_bonus} critical chance and +{crit_damage} crit damage, but lose {max_hp} of your max HP.",
		[]stat.Mod{plus(stat.Crit, 15), plus(stat.CritDamage, 50), stat.Times(stat.MaxHP, 85)}),
	drink("Goblin Moonshine", "Attack {attack_speed} faster, but see double: {blindness} of your blows miss.",
		[]stat.Mod{plus(stat.AttackSpeed, 40), plus(stat.Blindness, 12)}),
	drink("Miser's Gin", "Find {gold_gain} more gold and gain +{luck} luck, but heal {healing} less.",
		[]stat.Mod{plus(stat.GoldGain, 40), plus(stat.Luck, 25), plus(stat.Healing, -30)}),

	drink("Dragon's Breath", "Every {every}, belch fire over near foes for {damage}. Each belch slows you by {speed} for {winded}.", nil,
		Trigger{On: combat.OnTick, If: each{3 * Second}, Do: Pick{Reach: 4 * Tile, Do: Each{
			Strike{Shape: Arc(5*Tile, 70*Degree), Cue: &Cue{Look: "booze_belch", Sound: "fireball"}, Do: Damage(130).As(combat.Fire)},
			Gain(&Status{Name: "winded", Look: "booze_winded", MaxStacks: 10, Mods: []stat.Mod{stat.Times(stat.Speed, 70)}}, Second),
		}}}),
	drink("Troll Sweat", "Regrow {heal} of your health every {every}, but deal {damage_bonus} less damage.",
		[]stat.Mod{stat.Times(stat.Damage, 88)},
		Trigger{On: combat.OnTick, If: each{3 * Second}, Do: Mend{Share: 3 * Percent}}),
	drink("Thunder Rum", "Each roll sends lightning through {jumps} foes for {damage}, but you have {stamina} less stamina.",
		[]stat.Mod{plus(stat.Stamina, -1)},
		Trigger{On: combat.OnRoll, Do: Chain{
			Jumps: 5, Reach: 5 * Tile, Cue: &Cue{Look: "class_overflow", Sound: "lightning"}, Do: Damage(120).As(combat.Lightning),
		}}),
	drink("Brawler's Ale", "When hurt, hit all foes within {radius} for {damage} and throw them back. Your range is {range} shorter.",
		[]stat.Mod{stat.Times(stat.Range, 75)},
		Trigger{On: combat.OnHurt, Do: Strike{
			Shape: Circle(3 * Tile), Cue: &Cue{Look: "booze_brawl", Sound: "fist"}, Do: Damage(150).And(Push{Distance: 2 * Tile}),
		}}),
	drink("Ghost Absinthe", "Every {every}, spirits hit {targets} foes for {damage} and confuse them for {confuse}. You gain {xp_gain} less XP.",
		[]stat.Mod{plus(stat.XPGain, -12)},
		Trigger{On: combat.OnTick, If: each{4 * Second}, Do: Pick{
			Reach: 7 * Tile, Count: 3, By: combat.AtRandom, OverWalls: true,
			Do: Damage(90).As(combat.Void).And(Lay(Confuse, 3*Second), Show{Cue: &Cue{Look: "class_haunt", Sound: "hit_void"}}),
		}}),
}

// Cheese makes room for one more drink.
var Cheese = figure.Card("booze", card.Card{
	Name: "Cheese", Text: "Lines the stomach: your tipsiness limit rises by {tolerance}.",
	Item: Item{Mods: []stat.Mod{plus(stat.Tolerance, 1)}}, Icon: served("Cheese", card.Steel),
})

func drink(name, text string, mods []stat.Mod, rules ...Trigger) *card.Card {
	return figure.Card("booze", card.Card{Name: name, Text: text, Item: Item{Mods: mods, Triggers: rules}, Icon: served(name, card.Shadow)})
}

// each is [Every] with an interval that a text can name.
type each struct {
	Interval fixed.Ticks `figure:"every,Every"`
}

func (e each) Holds(f *combat.Fight, c combat.Cast) bool { return Every(e.Interval).Holds(f, c) }
