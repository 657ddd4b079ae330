package passive_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

// regained returns the health that a hero with 1000 regains in four seconds.
func regained(t *testing.T, id, from, rest string) int64 {
	t.Helper()
	return Of(Cast(t, id, `"stats": {"max_hp": 1000, "hp": `+from+`}`+rest), trial.Heal).On(trial.Hero).Total()
}

func TestRegenHealsOneASecond(t *testing.T) {
	Sets(t, "passive/regen", func(id string) bool { return regained(t, id, "100", "") == 4 })
}

func TestCombatRegenHealsFasterWithAFoeNear(t *testing.T) {
	Sets(t, "passive/regen/combat-regen", func(id string) bool {
		return regained(t, id, "100", `, "enemies": [{"x": 100}]`) == 15 && regained(t, id, "100", `, "enemies": [{"x": 300}]`) == 4
	})
}

func TestRapidRecoveryHealsTwentyASecondAndSurgesBackAfterAHit(t *testing.T) {
	Sets(t, "passive/regen/rapid-recovery", func(id string) bool {
		r := Cast(t, id, `"ticks": 90, "stats": {"hp": 30}, "enemies": [{"x": 40, "damage": 10}], "moves": [{"x": -0.1}]`)
		return regained(t, id, "100", "") == 80 && slices.Equal(Hits(r).On(0).Amounts(), []int64{150}) && r.Hero.HP == 30-10+4+10
	})
}

func TestEmergencyRegenHealsFasterBelowHalf(t *testing.T) {
	Sets(t, "passive/regen/emergency-regen", func(id string) bool {
		return regained(t, id, "100", "") == 27 && regained(t, id, "600", "") == 4
	})
}

func TestPhoenixRisesOnceOnBurningWings(t *testing.T) {
	Sets(t, "passive/regen/phoenix", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"kind": "enemy/grunt", "x": 20, "hp": 100000, "damage": 500}, {"x": -50}], "ticks": 600`)
		scorched := Hits(r).On(1).Amounts()
		return slices.Contains(Of(r, trial.Heal).Amounts(), 50) &&
			len(scorched) > 2 && slices.Equal(scorched[:3], []int64{300, 250, 80}) && r.Hero.HP == 0
	})
}

func TestPhoenixScorchesWhenTheHeroIsHit(t *testing.T) {
	Sets(t, "passive/regen/phoenix", func(id string) bool {
		return slices.Equal(Hits(Cast(t, id, `"ticks": 30, "enemies": [{"x": 30, "damage": 1}, {"x": -90}, {"x": 110}]`)).From(id).Amounts(), []int64{250, 250})
	})
}

func TestRegenAuraHealsAlliesAsFastAsTheHero(t *testing.T) {
	Sets(t, "passive/regen/regen-aura", func(id string) bool {
		var hp int64
		Watch(t, id, `"give": ["passive/summons"]`, func(f *combat.Fight) {
			if f.Tick == 1 {
				f.Bodies[1].HP = 10
			}
			hp = f.Bodies[1].HP
		})
		return hp == 10+3*3 && regained(t, id, "100", "") == 12
	})
}

func TestDivineBlessingOverhealsIntoAShieldThatSmites(t *testing.T) {
	Sets(t, "passive/regen/divine-blessing", func(id string) bool {
		struck := Cast(t, id, `"ticks": 30, "enemies": [{"x": 30, "damage": 2}]`)
		return Cast(t, id, "").Hero.Shield == 20 && Cast(t, id, `"ticks": 1200`).Hero.Shield == 50 &&
			Cast(t, id, `"stats": {"hp": 10}`).Hero.Shield == 0 && slices.Equal(Hits(struck).On(0).Amounts(), []int64{300})
	})
}
