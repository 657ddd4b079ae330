package melee_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestChargeStopsAtTheFirstFoeAhead(t *testing.T) {
	Sets(t, "ability/charge", func(id string) bool {
		r := Cast(t, id, `"casts": [{"x": 100}], "enemies": [{"x": 70}, {"x": 120}, {"x": -22}]`)
		return slices.Equal(Hits(r).Targets(), []trial.Target{0}) && r.Hero.X > 35 && r.Hero.X < 55
	})
}

func TestChargeStunsThoseAroundAndCostsNothingIfItLands(t *testing.T) {
	landed := Cast(t, "ability/charge", `"ticks": 20, "casts": [{"x": 100}], "enemies": [{"x": 70}, {"x": 50, "y": 70}, {"x": 50, "y": -90}]`)
	if stunned := Statuses(landed, "stun").Targets(); !slices.Equal(stunned, []trial.Target{1}) || landed.Hero.Stamina != 3 {
		t.Errorf("it stunned %v and left %d stamina", stunned, landed.Hero.Stamina)
	}
	if left := Cast(t, "ability/charge", `"ticks": 20`).Hero.Stamina; left != 2 {
		t.Errorf("a miss left %d stamina", left)
	}
}

func TestTramplingChargeHitsAllInItsPath(t *testing.T) {
	Sets(t, "ability/charge/trampling-charge", func(id string) bool {
		return slices.Equal(Hits(Cast(t, id, `"enemies": [{"x": 50}, {"x": 110}]`)).Amounts(), []int64{650, 650})
	})
}

func TestStampedeGoesThreeTimesAsFarAndLeavesFire(t *testing.T) {
	Sets(t, "ability/charge/stampede", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 100}]`)
		return r.Hero.X == 360 && slices.Max(Statuses(r, "burn").Ticks()) > 200
	})
}

func TestShieldChargeIsImmuneAndKnocksBackAtItsEnd(t *testing.T) {
	Sets(t, "ability/charge/shield-charge", func(id string) bool {
		const scene = `"casts": [{"x": 100}], "enemies": [{"x": 120, "y": 45}]`
		immune := ticksWith(t, id, theHero, combat.Immune, scene)
		return immune == 15 && Cast(t, id, scene).Enemies[0].Y > 110
	})
}

func TestUnstoppableForceStunsAllInItsPath(t *testing.T) {
	Sets(t, "ability/charge/unstoppable-force", func(id string) bool {
		return len(Statuses(Cast(t, id, `"enemies": [{"x": 50}, {"x": 150, "y": 30}]`), "stun")) == 2
	})
}

func TestUnstoppableForceSmashesShots(t *testing.T) {
	Sets(t, "ability/charge/unstoppable-force", func(id string) bool {
		s := Scenario(t, id, `"casts": [], "enemies": [{"kind": "enemy/archer", "x": 170}]`)
		f, err := s.Fight()
		if err != nil {
			t.Fatal(err)
		}
		for len(f.Shots) == 0 && f.Tick < 600 {
			f.Step(combat.Input{})
		}
		shots := len(f.Shots)
		f.Step(combat.Input{Orders: [combat.ActiveSlots]combat.Order{{Cast: true}}})
		for range 10 {
			f.Step(combat.Input{})
		}
		return shots == 1 && len(f.Shots) == 0
	})
}

func TestRecklessChargeDoublesDamageAndExposesTheHero(t *testing.T) {
	Sets(t, "ability/charge/reckless-charge", func(id string) bool {
		r := Cast(t, id, `"casts": [{"x": 100}], "enemies": [{"x": 25}, {"y": 60}]`)
		missed := Cast(t, id, `"stats": {"max_hp": 1000}, "casts": [{"tick": 10, "x": 100}], "enemies": [{"x": 120, "y": 40, "damage": 20}]`)
		return slices.Equal(Hits(r).Amounts(), []int64{1400, 400}) && slices.Equal(Hits(missed).On(trial.Hero).Amounts(), []int64{30, 20, 20})
	})
}

func TestBerserkerRushChainsUntilAFoeSurvives(t *testing.T) {
	Sets(t, "ability/charge/berserker-rush", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 60, "hp": 10}, {"x": 60, "y": 90, "hp": 10}, {"x": 60, "y": 180}, {"x": 60, "y": 260}]`)
		return slices.Equal(Hits(r).Targets(), []trial.Target{0, 1, 2})
	})
}

func TestBladeRushCutsThroughThreeTimes(t *testing.T) {
	Sets(t, "ability/charge/blade-rush", func(id string) bool {
		const scene = `"enemies": [{"x": 50}]`
		return slices.Equal(Hits(Cast(t, id, scene)).Amounts(), []int64{450, 450, 450}) && ticksWith(t, id, theHero, combat.Immune, scene) == 52
	})
}

func TestOmnislashCutsTwelveTimesUnharmedAndComesBack(t *testing.T) {
	Sets(t, "ability/charge/omnislash", func(id string) bool {
		r := Cast(t, id, `"ticks": 89, "enemies": [{"x": 60, "damage": 10}, {"x": -60, "damage": 10}]`)
		return Hits(r).Total() == 12*240 && len(Hits(r).On(0)) > 0 && len(Hits(r).On(1)) > 0 && r.Hero.X == 0 && r.Hero.Y == 0
	})
}

func TestOmnislashIsAutoCastInTheThickOfDanger(t *testing.T) {
	r := Cast(t, "ability/charge/omnislash", `"autocast": true, "ticks": 800, "stats": {"max_hp": 9000},
		"enemies": [{"kind": "enemy/grunt", "x": 30, "hp": 1e6, "count": 12}]`)
	if casts := Statuses(r, "omnislash").Ticks(); !slices.Equal(casts, []int{0, 360, 720}) {
		t.Errorf("it was cast at %v, want whenever it was ready", casts)
	}
}
