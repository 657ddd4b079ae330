package render

import (
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/content"
)

func TestEveryWeaponHasAGripForItsSlot(t *testing.T) {
	for _, c := range content.Gear {
		if w := c.Weapon; w != nil {
			if g, ok := grips[w.Look]; !ok || (g.motion >= swept) != (w.Slot == combat.Melee) {
				t.Errorf("%s has the grip %+v", c.ID, g)
			}
		}
	}
}

func TestAVeryFastWeaponLeavesFewTrails(t *testing.T) {
	var h heroPose
	trails := 0
	for _, tick := range float32s(60) {
		for range 7 {
			if h.mayTrail(tick) {
				trails++
			}
		}
	}
	if trails != 22 {
		t.Errorf("%d trails in a second", trails)
	}
}
