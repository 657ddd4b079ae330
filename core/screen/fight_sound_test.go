package screen

import (
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/render"
	"cindercrown/core/sound"
)

func TestAHitSoundsByItsElement(t *testing.T) {
	for element, want := range []string{"hit", "hit_fire", "hit_frost", "hit_lightning", "hit_poison", "hit_holy", "hit_void"} {
		hit := combat.Event{Type: combat.Hit, Damage: combat.DamageType(element), Target: combat.Handle{Slot: 1}}
		if got := soundOf(nil, &hit); got != want || !sound.Has(got) {
			t.Errorf("element %d sounds as %q, want %q", element, got, want)
		}
	}
}

func TestADeathSoundsByItsFamily(t *testing.T) {
	for want, kind := range map[string]*combat.Kind{
		"die_orc": {}, "die_bone": {Dies: "die_bone"}, "boss_down": {Dies: "die_bone", Boss: true},
	} {
		if got := deathSound(kind); got != want || !sound.Has(got) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryLootHasAPictureAndASound(t *testing.T) {
	for loot := range combat.Loots {
		if render.LootSprite(loot) == nil || !sound.Has(lootSounds[loot]) {
			t.Errorf("loot %d has no picture, or sounds as %q", loot, lootSounds[loot])
		}
	}
}
