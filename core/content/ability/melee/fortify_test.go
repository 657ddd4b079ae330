package melee_test

import (
	"slices"
	"testing"

	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestFortifyRootsAndArmorsAndThenBreaksOut(t *testing.T) {
	Sets(t, "ability/fortify", func(id string) bool {
		r := Cast(t, id, `"ticks": 170, "moves": [{"tick": 1, "x": -1}], "enemies": [{"x": 30, "damage": 20}]`)
		return r.Hero.X == 0 && slices.Equal(Hits(r).On(trial.Hero).Amounts(), []int64{10, 10, 10}) &&
			Hits(Cast(t, id, `"enemies": [{"x": 80}]`)).Total() == 250
	})
}

func TestIronSkinShrugsOffBurning(t *testing.T) {
	Sets(t, "ability/fortify/iron-skin", func(id string) bool {
		r := Cast(t, id, `"ticks": 170, "enemies": [{"kind": "enemy/bomber", "x": 150}]`)
		return len(Hits(r).On(trial.Hero)) == 1 && len(Statuses(r, "burn")) == 0
	})
}

func TestLivingStatueIsImmuneAndQuakes(t *testing.T) {
	Sets(t, "ability/fortify/living-statue", func(id string) bool {
		r := Cast(t, id, `"ticks": 130, "enemies": [{"x": 30, "damage": 20}]`)
		return r.Hero.HP == 100 && slices.Equal(Hits(r).On(0).Amounts(), []int64{200, 200})
	})
}

func TestThornsStanceReturnsTheWound(t *testing.T) {
	Sets(t, "ability/fortify/thorns-stance", func(id string) bool {
		r := Cast(t, id, `"ticks": 40, "enemies": [{"x": 30, "damage": 20}]`)
		return slices.Equal(Hits(r).On(0).Amounts(), []int64{10, 100, 40})
	})
}

func TestPainReflectionReturnsDoubleToOthersToo(t *testing.T) {
	Sets(t, "ability/fortify/pain-reflection", func(id string) bool {
		r := Cast(t, id, `"ticks": 20, "enemies": [{"x": 30, "damage": 20}, {"x": 110}]`)
		return slices.Equal(Hits(r).On(0).Amounts(), []int64{20, 350}) && slices.Equal(Hits(r).On(1).Amounts(), []int64{20, 350})
	})
}

func TestPainReflectionLashesSixAsItBreaksOut(t *testing.T) {
	Sets(t, "ability/fortify/pain-reflection", func(id string) bool {
		lashes := Hits(Cast(t, id, `"enemies": [{"x": 90, "count": 9}]`)).Where(func(e trial.Event) bool { return e.Amount == 350 })
		return len(lashes) == 6
	})
}

func TestRegeneratingFortHealsWhileItLasts(t *testing.T) {
	Sets(t, "ability/fortify/regenerating-fort", func(id string) bool {
		return Cast(t, id, `"stats": {"hp": 50}`).Hero.HP == 62
	})
}

func TestPhoenixGuardRevivesAndLoosesAPhoenix(t *testing.T) {
	Sets(t, "ability/fortify/phoenix-guard", func(id string) bool {
		slain := Cast(t, id, `"ticks": 20, "enemies": [{"x": 30, "damage": 900}]`)
		far := Hits(Cast(t, id, `"enemies": [{"x": 200}]`)).Amounts()
		return slain.Hero.HP == 50 && len(far) > 0 && far[0] == 350
	})
}
