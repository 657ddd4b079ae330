package ranged_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
	"cindercrown/core/stat"
)

func TestEvasiveShotRollsAndFiresBackwards(t *testing.T) {
	Sets(t, "ability/evasive-shot", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": -40}, {"x": 140}]`)
		return r.Hero.X > 94 && r.Hero.X <= 96 && slices.Equal(Hits(r).Targets(), []trial.Target{0}) && Hits(r).Total() == 550
	})
}

func TestEvasiveShadowStepArrivesAtOnceAndLeavesAShadowToShoot(t *testing.T) {
	Sets(t, "ability/evasive-shot/shadow-step", func(id string) bool {
		return Cast(t, id, `"ticks": 1`).Hero.X == 120 && Hits(Cast(t, id, `"enemies": [{"x": -60}]`)).Total() == 550+2*150
	})
}

func TestEvasiveBlinkStrikeLandsBehindTheToughest(t *testing.T) {
	Sets(t, "ability/evasive-shot/blink-strike", func(id string) bool {
		r := Cast(t, id, `"ticks": 1, "enemies": [{"x": 40, "hp": 50}, {"y": 100}]`)
		return r.Hero.Y > 110 && r.Hero.Y < 150 && Hits(r).On(1).Amounts()[0] == 900
	})
}

func TestEvasiveBlinkStrikeStillEscapesForAHeroInFlight(t *testing.T) {
	r := Cast(t, "ability/evasive-shot/blink-strike", `"ticks": 3, "autocast": true, "moves": [{"x": 1}], "enemies": [{"x": -40}]`)
	if r.Hero.X < 120 || r.Counts[trial.Shot] != 1+1+5 { // the shadow's, the arrow back, and the burst
		t.Errorf("the hero is at %v, after %d shots", r.Hero.X, r.Counts[trial.Shot])
	}
}

func TestEvasiveCounterShotIsFourfoldOnlyAfterADodge(t *testing.T) {
	Sets(t, "ability/evasive-shot/counter-shot", func(id string) bool {
		dodged := Cast(t, id, `"ticks": 70, "casts": [{"tick": 10}], "enemies": [{"kind": "enemy/grunt", "x": -24, "hp": 9000, "armor": 0, "dodge": 0}]`)
		calm := Cast(t, id, `"enemies": [{"x": -40}]`)
		return Hits(dodged).On(0).Total() == 2200 && Hits(calm).Total() == 550
	})
}

func TestEvasiveBulletTimeSlowsFoesAndTheirShots(t *testing.T) {
	Sets(t, "ability/evasive-shot/bullet-time", func(id string) bool {
		var crawled, crept bool
		Watch(t, id, `"casts": [{"x": -100}], "enemies": [{"kind": "enemy/archer", "x": -100, "y": 100, "hp": 90000}]`, func(f *combat.Fight) {
			crept = crept || f.Stat(&f.Bodies[1], stat.Speed) == f.Breeds[f.Bodies[1].Breed].Base[stat.Speed]/4
			for _, s := range f.Shots {
				step := s.Pos.Sub(s.Was).Len()
				crawled = crawled || f.Team(s.Cast) == combat.Horde && step > s.Speed/5 && step < s.Speed/3
			}
		})
		return crawled && crept
	})
}

func TestEvasiveSmokeRollBlindsThoseLeftBehind(t *testing.T) {
	Sets(t, "ability/evasive-shot/smoke-roll", func(id string) bool {
		blinded := Statuses(Cast(t, id, `"enemies": [{"x": -40}, {"x": 140}]`), "blind")
		return len(blinded.On(0)) == 6 && len(blinded.On(1)) == 0
	})
}

func TestEvasiveNinjaVanishHidesForThreeSecondsAndNotAgainSoon(t *testing.T) {
	Sets(t, "ability/evasive-shot/ninja-vanish", func(id string) bool {
		const scene = `"ticks": 600, "casts": [{}, {"tick": 300}]`
		hidden := TicksWhile(t, id, scene, func(f *combat.Fight) bool {
			return f.HeroBody().Flags&combat.Hidden != 0
		})
		return hidden == 180 && len(Of(Cast(t, id, scene), trial.Shot)) == 2+12
	})
}
