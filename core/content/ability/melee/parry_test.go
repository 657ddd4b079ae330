package melee_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestParryCountersABlowInItsWindowOnly(t *testing.T) {
	Sets(t, "ability/parry", func(id string) bool {
		r := Cast(t, id, `"ticks": 100, "enemies": [{"x": -20, "damage": 10}]`)
		return slices.Equal(Hits(r).On(0).Amounts(), []int64{200}) && slices.Equal(Hits(r).On(trial.Hero).Ticks(), []int{60})
	})
}

func TestParryRiposteDealsThreeTimesAsMuch(t *testing.T) {
	Sets(t, "ability/parry/riposte", func(id string) bool {
		return Hits(Cast(t, id, `"enemies": [{"x": 20, "damage": 10}]`)).On(0).Total() == 600
	})
}

func TestLethalPrecisionKillsOnlyByHand(t *testing.T) {
	Sets(t, "ability/parry/lethal-precision", func(id string) bool {
		const foes = `"ticks": 50, "enemies": [{"kind": "enemy/grunt", "x": 30, "hp": 9000}, {"x": 120, "hp": 9000}]`
		hand, auto := Cast(t, id, `"casts": [{"tick": 22}], `+foes), Cast(t, id, `"autocast": true, `+foes)
		return hand.Enemies[0].HP == 0 && hand.Enemies[1].HP == 0 && auto.Enemies[0].HP == 8400 && auto.Enemies[1].HP == 8700
	})
}

func TestParryDisarmStopsAttacksForThreeSeconds(t *testing.T) {
	Sets(t, "ability/parry/disarm", func(id string) bool {
		ticks := Hits(Cast(t, id, `"enemies": [{"x": 20, "damage": 10}]`)).On(trial.Hero).Ticks()
		return len(ticks) == 1 && ticks[0] >= 180 && ticks[0] <= 192
	})
}

func TestWeaponStealUsesTheAttackOfWhoeverWasParried(t *testing.T) {
	Sets(t, "ability/parry/weapon-steal", func(id string) bool {
		// A club falls short of the far dummy, and a runner's leap does not.
		club := Cast(t, id, `"ticks": 80, "autocast": true, "enemies": [{"kind": "enemy/grunt", "x": 30, "hp": 9000}, {"x": 120}]`)
		leap := Cast(t, id, `"ticks": 90, "autocast": true, "enemies": [{"kind": "enemy/runner", "x": 70, "hp": 9000}, {"x": -120}]`)
		return slices.Equal(Hits(club).On(0).Amounts(), []int64{260, 200}) && Hits(club).On(1).Total() == 0 &&
			Hits(leap).On(1).Total() == 200 && leap.Hero.X > -10 && leap.Hero.X < 10
	})
}

func TestCounterSpellSnuffsAShotAndLashesItsSender(t *testing.T) {
	Sets(t, "ability/parry/counter-spell", func(id string) bool {
		r := Cast(t, id, `"ticks": 130, "autocast": true, "enemies": [{"kind": "enemy/archer", "x": 170, "hp": 9000}]`)
		return r.Hero.HP == 100 && slices.Equal(Hits(r).On(0).Amounts(), []int64{200})
	})
}

func TestSpellMirrorReturnsShotsAndBombsAtTwiceTheirPower(t *testing.T) {
	Sets(t, "ability/parry/spell-mirror", func(id string) bool {
		for _, kind := range []string{"archer", "bomber"} {
			r := Cast(t, id, `"ticks": 150, "autocast": true, "enemies": [{"kind": "enemy/`+kind+`", "x": 170, "hp": 9000, "damage": 30}]`)
			if r.Hero.HP != 100 || !slices.Equal(Hits(r).On(0).Amounts(), []int64{60, 250}) {
				return false
			}
		}
		return true
	})
}

func TestParryCountersInTheGraceAfterAWound(t *testing.T) {
	r := Cast(t, "ability/parry", `"ticks": 50, "casts": [{"tick": 28}], "stats": {"max_hp": 1000},
		"enemies": [{"kind": "enemy/runner", "x": -70, "hp": 9000}, {"kind": "enemy/grunt", "x": 30, "hp": 9000}]`)
	if got := Hits(r).On(0).Amounts(); len(Hits(r).On(trial.Hero)) != 1 || !slices.Equal(got, []int64{200}) {
		t.Errorf("after the grunt's blow, the counter dealt the runner %v, want 200", got)
	}
}

func TestWeaponStealThrowsBombsOfTheHerosOwn(t *testing.T) {
	var looks []string
	Watch(t, "ability/parry/weapon-steal", `"autocast": true, "enemies": [{"kind": "enemy/bomber", "x": 150, "hp": 9000}]`, func(f *combat.Fight) {
		for _, field := range f.Fields {
			if f.Team(field.Cast) == combat.Heroes {
				looks = append(looks, f.Book().Zones()[field.Zone].Look)
			}
		}
	})
	if looks = slices.Compact(looks); !slices.Equal(looks, []string{"parry_bomb"}) {
		t.Errorf("the hero laid %v", looks)
	}
}

func TestAStolenBiteDoesNotHealTheHeroAsItDoesAMaw(t *testing.T) {
	r := Cast(t, "ability/parry/weapon-steal", `"autocast": true, "ticks": 120, "stats": {"hp": 50}, "enemies": [{"kind": "enemy/maw", "x": 30, "hp": 9000}]`)
	if bites := len(Hits(r).Sized(200)); bites != 2 || r.Hero.HP != 50 {
		t.Errorf("after %d stolen bites the hero has %d HP", bites, r.Hero.HP)
	}
}
