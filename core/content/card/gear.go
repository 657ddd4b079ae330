package card

import (
	"math/bits"
	"strings"

	"cindercrown/core/combat"
)

// Place is where a piece of gear is worn. The first three are the slots of weapons.
type Place uint8

const (
	Bow     = Place(combat.Ranged)
	Hand    = Place(combat.Melee)
	OffHand = Place(combat.OffHand) // a shield, or a second melee weapon
	Body    = OffHand + 1
	Charm   = Body + 1
	Places  = Charm + 1
)

// Key is the place's name in files.
func (p Place) Key() string { return [Places]string{"ranged", "melee", "offhand", "body", "charm"}[p] }

func (p Place) String() string {
	return [Places]string{"Ranged weapon", "Melee weapon", "Off-hand", "Body armor", "Charm"}[p]
}

// Kit is what gear counts as, for the traits and enchantments that ask for it.
type Kit uint16

const (
	RangedWeapon Kit = 1 << iota
	MeleeWeapon
	ManaWeapon
	HeavyWeapon
	LightWeapon
	Shield
	Plate
	Robe
	// These two follow from the off hand.
	TwoWeapons
	FreeHand
)

var kitNames = [...]string{
	"a ranged weapon", "a melee weapon", "a mana weapon", "a heavy weapon", "a light weapon",
	"a shield", "plate armor", "a robe", "two melee weapons", "a free off hand",
}

func (k Kit) String() string {
	var names []string
	for ; k != 0; k &= k - 1 {
		names = append(names, kitNames[bits.TrailingZeros16(uint16(k))])
	}
	return strings.Join(names, " and ")
}

// Creed is whose wares a thing is among.
type Creed string

const (
	Angelic  Creed = "angelic"
	Infernal Creed = "infernal"
	Order    Creed = "order"
	Chaos    Creed = "chaos"
	Ethereal Creed = "ethereal"
)
