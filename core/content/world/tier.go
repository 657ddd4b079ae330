package world

import (
	"math/bits"

	"cindercrown/core/stat"
)

// LastTier is the highest world tier.
const LastTier = 8

// The tiers from which things are found.
const (
	AlternateTier = 2
	ShadowTier    = 3
	EtherealTier  = 4 // and Primal Death
	PlanesTier    = 5
	InfernalTier  = 6
	AngelicTier   = 7
	AbyssTier     = 8
)

// Tier is a world tier: what opens it, and what it opens.
type Tier struct {
	Goal, Reward string
	// It is reached with so many of its deeds done. A deed that ends in / stands for all that start so.
	Deeds []string
	Count int
}

// WinDeed and a class's id is the deed of defeating Death with it. A boss's id is the deed of defeating
// it, and a throne's that of sitting on it.
const WinDeed = "win/"

// Ladder lists the tiers by number.
var Ladder = [LastTier + 1]Tier{
	1: {"Start the game", "Five biomes, and Death", nil, 0},
	2: {"Defeat Death", "Alternate biomes and new events", []string{"boss/death"}, 1},
	3: {"Defeat Death with 5 different classes", "The gate to the Shadow Planes", []string{WinDeed}, 5},
	4: {"Defeat the guardian of the Shadow Planes", "Ethereal shops and classes; Primal Death wakes", []string{"boss/umbral-twin"}, 1},
	5: {"Defeat Primal Death", "The gates to the Burning Hells and the High Heavens", []string{"boss/primal-death"}, 1},
	6: {"Defeat the guardian of the Burning Hells", "Infernal shops and classes", []string{"boss/gate-hound"}, 1},
	7: {"Defeat the guardian of the High Heavens", "Angelic shops and classes", []string{"boss/wheel-of-eyes"}, 1},
	8: {"Sit on both thrones", "The Abyss", []string{AshThrone.ID, DawnThrone.ID}, 2},
}

// Tiers is a set of world tiers. They are separate unlocks, since 6 and 7 come in either order.
type Tiers uint16

// UpTo returns every tier up to one.
func UpTo(tier int) Tiers { return 1<<(tier+1) - 2 }

// Has reports whether a tier is in the set.
func (t Tiers) Has(tier int) bool { return t>>tier&1 != 0 }

// Highest returns the highest tier in the set.
func (t Tiers) Highest() int { return bits.Len16(uint16(t)) - 1 }

// Each tier has these percentages of the health and the damage of the horde in the tier below.
const tierHealth, tierDamage = 125, 120

// TierMight returns the health and the damage of the horde on a tier, in whole percent of the first's.
func TierMight(tier int) (health, damage int) {
	health, damage = 100, 100
	for range tier - 1 {
		health, damage = health*tierHealth/100, damage*tierDamage/100
	}
	return health, damage
}

// TierHardship returns how much harder a tier is than the first.
func TierHardship(tier int) Hardship {
	health, damage := TierMight(tier)
	return Hardship{Horde: []stat.Mod{stat.Times(stat.MaxHP, float64(health)), stat.Times(stat.Damage, float64(damage))}}
}

// CrownWorth returns the mastery that a crown gives.
func CrownWorth(tier, cinders int) int64 { return int64(20 + 4*(tier-1) + 3*cinders) }
