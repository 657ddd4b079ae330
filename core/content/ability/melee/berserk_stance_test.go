package melee_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	. "cindercrown/core/lab/trialtest"
)

func TestBerserkStanceRaisesDamageAndBarsAbilitiesUntilToggledOff(t *testing.T) {
	Sets(t, "ability/berserk-stance", func(id string) bool {
		r := Cast(t, id, withSword+`"give": ["ability/bash"], "ticks": 130, "enemies": [{"x": 20}],
			"casts": [{}, {"tick": 10, "slot": 1}, {"tick": 90}, {"tick": 100, "slot": 1}]`)
		return slices.Equal(swings(r).Amounts(), []int64{250, 250, 100}) && slices.Equal(Hits(r).From("ability/bash").Ticks(), []int{100})
	})
}

func TestBerserkPrimalRageCleavesAndHeals(t *testing.T) {
	Sets(t, "ability/berserk-stance/primal-rage", func(id string) bool {
		r := Cast(t, id, withSword+`"stats": {"max_hp": 1000, "hp": 100}, "ticks": 5, "enemies": [{"x": 30}, {"x": -35}]`)
		return len(swings(r)) == 2 && r.Hero.HP == 120
	})
}

func TestBerserkBeastFormMaulsInPlaceOfShootingAndRunsThroughFoes(t *testing.T) {
	Sets(t, "ability/berserk-stance/beast-form", func(id string) bool {
		r := Cast(t, id, `"ranged": "weapon/training-bow", "ticks": 25, "moves": [{"x": 1}], "enemies": [{"x": 30}]`)
		return slices.Equal(Hits(r).Amounts(), []int64{200}) && len(Statuses(r, "bleed")) == 1 && r.Hero.X > 60
	})
}

func TestBerserkRampageModeLastsLongerForEachKill(t *testing.T) {
	Sets(t, "ability/berserk-stance/rampage-mode", func(id string) bool {
		held := ticksHeld(t, id, withSword+`"ticks": 600, "enemies": [{"x": 30, "hp": 1}, {"x": -30, "hp": 1}]`)
		return held == 420+2*30
	})
}

func TestBerserkEndlessSlaughterGrowsWithEachKillUntilItEnds(t *testing.T) {
	Sets(t, "ability/berserk-stance/endless-slaughter", func(id string) bool {
		r := Cast(t, id, withSword+`"ticks": 250, "casts": [{}, {"tick": 220}], "enemies": [{"x": 50}, {"x": -90, "hp": 1},
			{"x": 24, "hp": 1}, {"x": -24, "hp": 1}, {"y": 24, "hp": 1}, {"y": -24, "hp": 1}, {"x": -25, "y": 25, "hp": 1}]`)
		return slices.Equal(swings(r).Amounts(), []int64{250, 255, 260, 265, 270, 280, 100})
	})
}

func TestBerserkUnstablePowerGivesHitsRandomEffects(t *testing.T) {
	Sets(t, "ability/berserk-stance/unstable-power", func(id string) bool {
		r := Cast(t, id, withSword+`"stats": {"attack_speed": 1000}, "ticks": 400, "enemies": [{"x": 30}, {"x": 80}]`)
		missing := func(status string) bool { return len(Statuses(r, status).On(0)) == 0 }
		return !slices.ContainsFunc([]string{"burn", "poison", "chill", "stun"}, missing) && len(Hits(r).On(1)) > 0
	})
}

func TestBerserkChaosIncarnateCastsAnotherSpellWithEachAttack(t *testing.T) {
	Sets(t, "ability/berserk-stance/chaos-incarnate", func(id string) bool {
		var spells []combat.DamageType
		Watch(t, id, withSword+`"stats": {"attack_speed": 500, "reach": 200}, "ticks": 400, "enemies": [{"x": 30}, {"x": 50}]`, func(f *combat.Fight) {
			if i := slices.IndexFunc(f.Events, func(e combat.Event) bool { return e.Type == combat.Hit && e.Amount == 150 && !e.DOT }); i >= 0 {
				spells = append(spells, f.Events[i].Damage)
			}
		})
		return len(spells) == 34 && len(slices.Compact(slices.Clone(spells))) == 34 && len(slices.Compact(slices.Sorted(slices.Values(spells)))) == 6
	})
}
