package global_test

import (
	"slices"
	"testing"

	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestFrostNovaFreezesOnEverySide(t *testing.T) {
	Sets(t, "ability/frost-nova", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 60}, {"x": -60}, {"y": 130}]`)
		return len(Statuses(r, "freeze")) == 2 && slices.Equal(Hits(r).Amounts(), []int64{150, 150})
	})
}

func TestIceSpikesReachBeyondTheNovaInRows(t *testing.T) {
	Sets(t, "ability/frost-nova/ice-spikes", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 60}, {"y": 150}, {"x": -140, "y": 58}]`)
		return Hits(r).On(1).Total() == 160 && len(Hits(r).On(2)) == 0
	})
}

func TestNovaAbsoluteZeroShattersTheWeakened(t *testing.T) {
	Sets(t, "ability/frost-nova/absolute-zero", func(id string) bool {
		r := Cast(t, id, `"casts": [{"x": 60}], "enemies": [{"x": 120, "y": 50, "hp": 490}, {"x": -120, "y": 50, "hp": 600}]`)
		return slices.Equal(Hits(r).On(0).Amounts(), []int64{150, 280, 60}) && r.Enemies[1].HP == 170
	})
}

func TestFrozenGroundBitesForFiveSeconds(t *testing.T) {
	Sets(t, "ability/frost-nova/frozen-ground", func(id string) bool {
		r := Cast(t, id, `"ticks": 400, "enemies": [{"x": 60}]`)
		return Hits(r).Total() == 150+10*20 && len(Statuses(r, "chill")) == 10
	})
}

func TestPermafrostZoneKeepsFreezingAndShootsAfar(t *testing.T) {
	Sets(t, "ability/frost-nova/permafrost-zone", func(id string) bool {
		r := Cast(t, id, `"ticks": 1200, "enemies": [{"x": 60}]`)
		return slices.Max(Statuses(r, "freeze").Ticks()) == 1000 &&
			Hits(Cast(t, id, `"enemies": [{"x": 200}]`)).Total() == 6*50
	})
}

func TestChillAuraWorksWithoutACast(t *testing.T) {
	Sets(t, "ability/frost-nova/chill-aura", func(id string) bool {
		r := Cast(t, id, `"casts": [], "ticks": 60, "enemies": [{"x": 60}, {"x": 120}]`)
		return slices.Equal(Statuses(r, "chill").Targets(), []trial.Target{0, 0}) && Hits(r).Total() == 30
	})
}

func TestIceAgeTramplesFarFoesOnEverySide(t *testing.T) {
	Sets(t, "ability/frost-nova/ice-age", func(id string) bool {
		r := Cast(t, id, `"casts": [{"x": 60}], "enemies": [{"x": 220}, {"x": -220}]`)
		return slices.Equal(Hits(r).Amounts(), []int64{200, 200}) && len(Statuses(r, "freeze")) == 2 && r.Enemies[0].X > 260
	})
}
