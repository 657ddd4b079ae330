package global_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

const timeArcher = `"enemies": [{"kind": "enemy/archer", "x": 170, "hp": 1e6, "armor": 0, "dodge": 0}]`

// timeShotSteps returns how far the first enemy shot moves in each tick, in px.
func timeShotSteps(t *testing.T, id, casts string) (steps []float32) {
	t.Helper()
	Watch(t, id, casts+timeArcher, func(f *combat.Fight) {
		if len(f.Shots) > 0 && f.Team(f.Shots[0].Cast) == combat.Horde {
			steps = append(steps, f.Shots[0].Pos.Sub(f.Shots[0].Was).Len().Float())
		}
	})
	return steps
}

func TestTimeManipulationHalvesTheSpeedOfFoesNearby(t *testing.T) {
	Sets(t, "ability/time-manipulation", func(id string) bool {
		r := Cast(t, id, `"ticks": 60, "enemies": [{"kind": "enemy/grunt", "x": 100, "hp": 9000, "armor": 0, "dodge": 0}]`)
		return Hits(r).On(0).Total() == 200 && math.Abs(r.Enemies[0].X-64) < 1
	})
}

func TestTimeSlowFieldSlowsShots(t *testing.T) {
	Sets(t, "ability/time-manipulation/slow-field", func(id string) bool {
		return slices.ContainsFunc(timeShotSteps(t, id, ""), func(step float32) bool { return step > 0.9 && step < 1.1 })
	})
}

func TestTimeStopHoldsShotsInTheAirAndThenSendsThemBack(t *testing.T) {
	Sets(t, "ability/time-manipulation/time-stop", func(id string) bool {
		fired := Of(Cast(t, id, `"casts": [], `+timeArcher), trial.Shot)[0].Tick
		casts := fmt.Sprintf(`"ticks": 400, "casts": [{"tick": %d}], `, fired+10)
		still := 0
		for _, step := range timeShotSteps(t, id, casts)[10:] {
			if step != 0 {
				break
			}
			still++
		}
		return still >= 180 && slices.Equal(Hits(Cast(t, id, casts+timeArcher)).On(0).Amounts(), []int64{650, 200})
	})
}

func TestTimeStopPausesABombsFuse(t *testing.T) {
	blast := func(casts string) int {
		r := Cast(t, "ability/time-manipulation/time-stop", casts+`, "ticks": 600, "stats": {"max_hp": 1000},
			"enemies": [{"kind": "enemy/bomber", "x": 150, "hp": 1e6}]`)
		return Hits(r).On(trial.Hero).Ticks()[0]
	}
	due := blast(`"casts": []`)
	if late := blast(fmt.Sprintf(`"casts": [{"tick": %d}]`, due-10)) - due; late < 180 || late > 182 {
		t.Errorf("the bomb went off %d ticks late", late)
	}
}

func TestTimeHasteSelfSpeedsTheHerosAttacks(t *testing.T) {
	Sets(t, "ability/time-manipulation/haste-self", func(id string) bool {
		const sword = `"melee": "weapon/training-sword", "enemies": [{"x": 30}]`
		plain, hasted := Cast(t, id, `"casts": [], `+sword), Cast(t, id, sword)
		return len(Hits(plain)) == 4 && len(Hits(hasted).From("weapon/training-sword")) == 7
	})
}

func TestTimeTemporalClonesCopyEachSwing(t *testing.T) {
	Sets(t, "ability/time-manipulation/temporal-clone", func(id string) bool {
		r := Cast(t, id, `"melee": "weapon/training-sword", "enemies": [{"y": 30}]`)
		swings := Hits(r).From("weapon/training-sword")
		return Hits(r).From(id).Total() == 200+swings.Total()*2*60/100
	})
}

const timeWounds = `"stats": {"max_hp": 1000}, "moves": [{"tick": 130, "x": 1}], "enemies": [{"x": -30, "damage": 100}]`

func TestTimeRewindReturnsPlaceAndHealth(t *testing.T) {
	Sets(t, "ability/time-manipulation/rewind", func(id string) bool {
		// Blows land at ticks 0, 60 and 120, and the hero goes back to just after the first.
		r := Cast(t, id, `"ticks": 201, "casts": [{"tick": 200}], `+timeWounds)
		return r.Hero.X < 5 && Of(r, trial.Heal).Total() == 200
	})
}

func TestTimeRewindByAutoCastHealsWithoutFightingTheStick(t *testing.T) {
	r := Cast(t, "ability/time-manipulation/rewind", `"autocast": true, "ticks": 120, "stats": {"max_hp": 1000},
		"moves": [{"x": 1}], "enemies": [{"x": -30, "damage": 200}]`)
	if Of(r, trial.Heal).Total() != 200 || r.Hero.X != 300 {
		t.Errorf("healed %d, and walked to %v", Of(r, trial.Heal).Total(), r.Hero.X)
	}
}

func TestTimeAgeRegressionLeavesWhelpsToBeSteppedOn(t *testing.T) {
	Sets(t, "ability/time-manipulation/age-regression", func(id string) bool {
		r := Cast(t, id, `"moves": [{"x": 1}], "enemies": [{"x": 130}, {"y": 130}, {"x": 250}]`)
		return slices.Equal(Of(r, trial.Kill).Targets(), []trial.Target{0})
	})
}

func TestTimeAgeRegressionSlaysOnlyEightWhelps(t *testing.T) {
	crowd := strings.Repeat(`{"x": 20}, `, 19) + `{"x": 20}`
	r := Cast(t, "ability/time-manipulation/age-regression", `"moves": [{"x": 0.3}], "enemies": [`+crowd+`]`)
	if got := len(Of(r, trial.Kill)); got != 8 {
		t.Errorf("%d were slain", got)
	}
}

func TestTimeRewindIsAutoCastEvenUnderATelegraph(t *testing.T) {
	warned := false
	Watch(t, "ability/time-manipulation/rewind", `"autocast": true, "ticks": 600, "stats": {"max_hp": 1e5},
		"enemies": [{"kind": "enemy/grunt", "count": 60, "hp": 1e6}]`, func(f *combat.Fight) {
		cast := slices.ContainsFunc(f.Events, func(e combat.Event) bool { return e.Type == combat.Casted })
		warned = warned || cast && f.Tick == 481 && f.Dangerous(f.HeroBody().Pos)
	})
	if !warned {
		t.Error("the second cast waited for the crowd to stop swinging")
	}
}
