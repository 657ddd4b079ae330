package melee_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
	"cindercrown/core/stat"
)

func TestShoutPushesFoesAndStrengthensTheHero(t *testing.T) {
	Sets(t, "ability/shout", func(id string) bool {
		r := Cast(t, id, withSword+`"ticks": 400, "enemies": [{"x": 20}]`)
		return slices.Equal(swings(r).Amounts(), []int64{125, 125, 125, 125, 125, 125, 100}) && r.Enemies[0].X > 40
	})
}

func TestShoutBattleCryQuickensAttacks(t *testing.T) {
	Sets(t, "ability/shout/battle-cry", func(id string) bool {
		return len(swings(Cast(t, id, withSword+`"ticks": 290, "enemies": [{"x": 20}]`))) == 7
	})
}

func TestShoutAvatarOfWarStompsAndTakesHalf(t *testing.T) {
	Sets(t, "ability/shout/avatar-of-war", func(id string) bool {
		r := Cast(t, id, `"ticks": 100, "enemies": [{"x": 20, "damage": 10}, {"x": -95}]`)
		return slices.Equal(Hits(r).On(1).Amounts(), []int64{120, 120}) && Hits(r).On(trial.Hero).Amounts()[0] == 5
	})
}

func TestShoutIntimidatingRoarMakesFoesFlee(t *testing.T) {
	Sets(t, "ability/shout/intimidating-roar", func(id string) bool {
		return Cast(t, id, `"ticks": 110, "enemies": [{"kind": "enemy/grunt", "x": 60, "hp": 9999}]`).Enemies[0].X > 170
	})
}

func TestShoutDemoralizingPresenceDoublesDamageToTheFeared(t *testing.T) {
	Sets(t, "ability/shout/demoralizing-presence", func(id string) bool {
		r := Cast(t, id, withSword+`"enemies": [{"x": 30}]`)
		return slices.Equal(swings(r).Amounts()[1:], []int64{250, 250, 250})
	})
}

func TestShoutWarHornStrengthensAllies(t *testing.T) {
	Sets(t, "ability/shout/war-horn", func(id string) bool {
		s := Scenario(t, id, `"enemies": [{"x": 100}]`)
		f, err := s.Fight()
		if err != nil {
			t.Fatal(err)
		}
		ally := f.Spawn(f.AddBreed(f.NewBreed(f.KindOf(&f.Bodies[1]), combat.Heroes)), f.Bodies[1].Pos.Add(f.Bodies[1].Pos.Sub(f.HeroBody().Pos))).Self
		f.Step(s.Script().Input(0))
		return f.Stat(f.Living(ally), stat.Damage).Whole() == 140
	})
}

func TestShoutCallToArmsRaisesRalliedSpiritsForATime(t *testing.T) {
	Sets(t, "ability/shout/call-to-arms", func(id string) bool {
		const scene = `"ticks": 600, "enemies": [{"x": -150}], "casts": [{"x": 100}]`
		most, last := 0, 0
		Watch(t, id, scene, func(f *combat.Fight) { last = f.Allies(nil); most = max(most, last) })
		return most == 5 && last == 0 && Hits(Cast(t, id, scene)).On(0).Amounts()[0] == 112
	})
}
