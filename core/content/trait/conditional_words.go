package trait

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	. "cindercrown/core/effect"
)

// forKit declares traits that sleep without some gear.
func forKit(kit card.Kit, traits ...trait) {
	for _, t := range traits {
		t.Needs.Kit, t.Icon.Element = kit, card.Steel
		declare(card.Conditional, t)
	}
}

var byEitherWeapon = Or{By(combat.Ranged), By(combat.Melee)}
