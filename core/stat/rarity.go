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
)

// WithLuck scales the weight k steps above Common by 1 + k·L/100.
func (o Odds) WithLuck(luck fixed.Num) Odds {
	for k := range o {
		o[k] = WithLuck(o[k], fixed.Num(k)*luck)
	}
	return o
}
