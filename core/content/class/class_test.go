package class_test

import (
	"slices"
	"strings"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/content/card"
	"cindercrown/core/content/class"
	"cindercrown/core/content/gear"
	"cindercrown/core/run"
	"cindercrown/core/stat"
)

func TestEveryClassStartsArmedAndWithinItsLoad(t *testing.T) {
	var tiers []int
	for _, c := range class.All {
		b := run.NewBuild(c)
		s := b.Stats()
		if b.Weapon(combat.Ranged) == nil || b.Weapon(combat.Melee) == nil {
			t.Errorf("%s lacks a weapon", c.Name)
		}
		if s[stat.Weight] > s[stat.EquipLoad] {
			t.Errorf("%s carries %v, over its load of %v", c.Name, s[stat.Weight], s[stat.EquipLoad])
		}
		if b.Kit()&card.ManaWeapon != 0 && s[stat.Mana] == 0 {
			t.Errorf("%s has a mana weapon and no mana", c.Name)
		}
		if c.Look != "hero_"+strings.TrimPrefix(c.ID, "class/") || c.Mechanic == "" || len(c.Draws) < 2 {
			t.Errorf("%s looks like %q, draws %v and does %q", c.ID, c.Look, c.Draws, c.Mechanic)
		}
		tiers = append(tiers, c.Tier)
	}
	if want := []int{0, 0, 0, 0, 0, 0, 4, 4, 6, 6, 7, 7}; !slices.Equal(tiers, want) {
		t.Errorf("the tiers are %v, want %v", tiers, want)
	}
}

func TestTheWandererIsTheBaseHeroWithADieForEachFloor(t *testing.T) {
	w := class.Wanderer
	if w.Stats != stat.Hero || len(w.Mods)+len(w.Triggers) != 0 || w.Gear != [card.Places]*card.Card{gear.Shortbow, gear.ArmingSword} {
		t.Errorf("the Wanderer differs from the base hero: %+v", w)
	}
	if w.EachFloor != (card.Gift{Dice: 1}) {
		t.Errorf("each floor gives %+v", w.EachFloor)
	}
}
