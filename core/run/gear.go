package run

import (
	"slices"

	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/content/food"
	"cindercrown/core/stat"
)

// Piece is one weapon or wearable, with its enchantments. The zero Piece is an empty place.
type Piece struct {
	*card.Card
	Enchantments []*card.Card
}

// Weapon returns the weapon in a slot, or nil.
func (b *Build) Weapon(slot combat.Slot) *combat.Weapon {
	if p := b.Worn[slot]; p.Card != nil {
		return p.Weapon
	}
	return nil
}

func (b *Build) dress(l *combat.Loadout) {
	for place, p := range b.Worn {
		switch {
		case p.Card == nil:
		case p.Weapon == nil:
			l.Items = append(l.Items, &p.Item)
		default:
			l.Weapons[place] = &p.Item
			for _, e := range p.Enchantments {
				l.Enchantments[place] = append(l.Enchantments[place], &e.Item)
			}
		}
	}
}

// Kit returns all that the hero's gear counts as.
func (b *Build) Kit() (kit card.Kit) {
	for _, p := range b.Worn {
		if p.Card != nil {
			kit |= p.Kit
		}
	}
	switch {
	case b.Worn[card.OffHand].Card == nil:
		kit |= card.FreeHand
	case b.Weapon(combat.OffHand) != nil && b.Weapon(combat.Melee) != nil:
		kit |= card.TwoWeapons
	}
	return kit
}

// Asleep reports that a trait does nothing, for want of its gear.
func (b *Build) Asleep(c *card.Card) bool { return b.Kit()&c.Needs.Kit != c.Needs.Kit }

// Fits returns the places where a piece of gear can be worn, or the weapons that an enchantment can be
// laid on.
func (b *Build) Fits(c *card.Card) (places []card.Place) {
	switch c.Kind() {
	case "gear", "weapon":
		if places = append(places, c.Place); c.Place == card.Hand {
			places = append(places, card.OffHand)
		}
	case "enchantment":
		for slot := range combat.Slots {
			if b.Worn[slot].takes(c) {
				places = append(places, card.Place(slot))
			}
		}
	}
	return places
}

func (p Piece) takes(enchantment *card.Card) bool {
	return p.Card != nil && p.Weapon != nil && (enchantment.Kit == 0 || enchantment.Kit&p.Kit != 0) && !slices.Contains(p.Enchantments, enchantment)
}

// Sockets returns how many enchantments a weapon holds in this hero's hands.
func (b *Build) Sockets(weapon *card.Card) int {
	return weapon.Sockets + int(b.Stats()[stat.Sockets].Whole())
}

// Wearing returns the build with a piece in a place where it [Build.Fits]. An enchantment joins those of
// the weapon there, and if that is full pushes out the oldest.
func (b *Build) Wearing(p Piece, place card.Place) *Build {
	with := *b
	if p.Kind() == "enchantment" {
		weapon := b.Worn[place]
		kept := weapon.Enchantments[max(len(weapon.Enchantments)+1-b.Sockets(weapon.Card), 0):]
		p = Piece{weapon.Card, append(slices.Clip(kept), p.Card)}
	}
	with.Worn[place] = p
	return &with
}

// OfKind returns the cards of one kind that the hero has taken, such as "trait".
func (b *Build) OfKind(kind string) []*card.Card {
	return slices.DeleteFunc(slices.Clone(b.Cards), func(c *card.Card) bool { return c.Kind() != kind })
}

// Tipsiness returns how many drinks the hero has had, and how many they can hold.
func (b *Build) Tipsiness() (drinks, limit int) {
	return len(b.OfKind("booze")) - b.Stacks(food.Cheese), int(b.Stats()[stat.Tolerance].Whole())
}

// TooTipsyFor reports that a card is a drink, and one too many.
func (b *Build) TooTipsyFor(c *card.Card) bool {
	if !slices.Contains(food.Booze, c) {
		return false
	}
	drinks, limit := b.Tipsiness()
	return drinks >= limit
}
