package effect_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	. "cindercrown/core/effect"
)

func TestImitateAttacksFromWhereItIsAimedAndOnlyWithAWeapon(t *testing.T) {
	sword := &Item{ID: "sword", Weapon: &combat.Weapon{Slot: combat.Melee, Damage: 80, Interval: Second, Reach: Tile, Attack: Swing{Do: Damage(100)}}}
	word := Each{Imitate{Slot: combat.Melee, Share: 50 * Percent}, Imitate{Slot: combat.Ranged, Share: 50 * Percent}}
	y := ct.New(ct.Setup{Sword: sword})
	near, far := y.Foe(60, 0), y.Foe(200, 0)
	y.Run(1)
	y.Cast(y.Me, far, word)
	ct.Equal(t, "damage", ct.Lost(near, far), []int{0, 40})
}
