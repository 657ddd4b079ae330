package global_test

import (
	"slices"
	"testing"

	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestHealRestoresAShareAndThrowsFoesBack(t *testing.T) {
	Sets(t, "ability/heal", func(id string) bool {
		r := Cast(t, id, `"stats": {"max_hp": 1000, "hp": 100}, "enemies": [{"x": 40}]`)
		return r.Hero.HP == 250 && r.Enemies[0].X > 60
	})
}

func TestHealRegenAuraGoesOnHealing(t *testing.T) {
	Sets(t, "ability/heal/regen-aura", func(id string) bool {
		return Cast(t, id, `"ticks": 500, "stats": {"max_hp": 1000, "hp": 100}`).Hero.HP == 370
	})
}

func TestHealFullRestoreBloomsIntoFullHealth(t *testing.T) {
	Sets(t, "ability/heal/full-restore", func(id string) bool {
		r := Cast(t, id, `"ticks": 185, "stats": {"max_hp": 1000, "hp": 10}, "enemies": [{"x": 130}]`)
		return r.Hero.HP == 1000 && Hits(r).On(0).Total() == 500
	})
}

func TestHealEmergencyAnswersOneGraveWoundUncast(t *testing.T) {
	Sets(t, "ability/heal/emergency-heal", func(id string) bool {
		r := Cast(t, id, `"ticks": 300, "casts": [], "stats": {"max_hp": 1000, "hp": 350}, "enemies": [{"x": 20, "damage": 100}]`)
		return slices.Equal(Of(r, trial.Heal).Amounts(), []int64{300}) && r.Hero.HP < 300
	})
}

func TestHealResurrectionRevivesOnce(t *testing.T) {
	Sets(t, "ability/heal/resurrection", func(id string) bool {
		r := Cast(t, id, `"ticks": 400, "casts": [], "stats": {"max_hp": 100}, "enemies": [{"kind": "enemy/archer", "x": 100, "hp": 100000, "damage": 5000}]`)
		return slices.Equal(Of(r, trial.Heal).Amounts(), []int64{100})
	})
}

func TestHealResurrectionCallsAnAngel(t *testing.T) {
	Sets(t, "ability/heal/resurrection", func(id string) bool {
		return Hits(Cast(t, id, `"ticks": 400, "enemies": [{"x": 150}]`)).Total() == 12*110
	})
}

func TestHealLifestealBurstHealsForEachFoeUpToSix(t *testing.T) {
	Sets(t, "ability/heal/lifesteal-burst", func(id string) bool {
		const hurt = `"stats": {"max_hp": 1000, "hp": 100}, `
		return Cast(t, id, hurt+`"enemies": [{"x": 50, "count": 2}]`).Hero.HP == 290 && Cast(t, id, hurt+`"enemies": [{"x": 50, "count": 10}]`).Hero.HP == 370
	})
}

func TestHealVampiricAuraDrinksAndRaisesBats(t *testing.T) {
	Sets(t, "ability/heal/vampiric-aura", func(id string) bool {
		r := Cast(t, id, `"ticks": 400, "stats": {"max_hp": 1000, "hp": 100}, "enemies": [{"x": 40, "hp": 10}, {"x": 115}]`)
		return Hits(r).On(1).Total() == 12*50+120 && r.Hero.HP == 270+12*10
	})
}
