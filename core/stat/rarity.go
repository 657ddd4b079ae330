package stat

import "cindercrown/core/fixed"

// Rarity is the number of steps above Common.
type Rarity uint8

const (
	Common Rarity = iota
	Uncommon
	Rare
	Epic
	Legendary
	Rarities
)

func (r Rarity) String() string {
	return [Rarities]string{"Common", "Uncommon", "Rare", "Epic", "Legendary"}[r]
}

// Odds are the weights with which rarities are rolled.
type Odds [Rarities]fixed.Num

var (
	// PowerOdds roll the rarity of a power.
	PowerOdds = Odds{50 * one, 30 * one, 15 * one, 4 * one, 1 * one}
	// CardOdds roll the rarity of a level-up card, which is never Uncommon.
	CardOdds = Odds{Common: 40 * one, Rare: 35 * one, Epic: 17 * one, Legendary: 8 * one}
	// TraitOdds roll the rarity of a trait, and ObsidianOdds do after an Obsidian Die.
	TraitOdds    = Odds{Common: 50 * one, Rare: 32 * one, Epic: 14 * one, Legendary: 4 * one}
	ObsidianOdds = Odds{Rare: 40 * one, Epic: 40 * one, Legendary: 20 * one}
	// GearOdds roll the rarity of gear and enchantments on the first floor. Depth counts as Luck.
	GearOdds = Odds{42 * one, 32 * one, 18 * one, 6 * one, 2 * one}
)

// WithLuck scales the weight k steps above Common by 1 + k·L/100.
func (o Odds) WithLuck(luck fixed.Num) Odds {
	for k := range o {
		o[k] = WithLuck(o[k], fixed.Num(k)*luck)
	}
	return o
}
