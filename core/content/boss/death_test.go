package boss_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/boss"
	"cindercrown/core/effect"
	"cindercrown/core/fixed"
)

const deathSteps, deathSetsGlass, deathStrikesMidnight = 2, 5, 6

func turnedGlass(t *testing.T) (y *ct.Yard, death, glass *combat.Body) {
	t.Helper()
	y, death = provoked(boss.Death, deathSetsGlass, 200)
	y.Until(t, "the hourglass", func() bool { return len(bodiesOf(y, boss.DeathsHourglass)) == 1 })
	return y, death, bodiesOf(y, boss.DeathsHourglass)[0]
}

func TestABrokenHourglassLaysDeathOpenForThreeSecondsAndNeverTolls(t *testing.T) {
	y, death, glass := turnedGlass(t)
	y.Run(5 * fixed.Second)
	y.Cast(y.Me, glass, effect.Damage(100))
	y.Run(3*fixed.Second - 1)
	ct.Equal(t, "stunned", death.Flags&combat.Stunned != 0, true)
	ct.Equal(t, "a blow of 100", woundOf(y, death), 150)
	y.Run(2)
	ct.Equal(t, "and afterwards", woundOf(y, death), 100)
	y.Run(5 * fixed.Second)
	ct.Equal(t, "hits on the hero", heroHits(y), 0)
}

func TestAnHourglassThatRunsOutTollsAndTheKnellCanBeRolledThrough(t *testing.T) {
	for rolls, lost := range []int64{38, 0} {
		y, death, glass := turnedGlass(t)
		set, towards := y.Tick, glass.Pos.Dir()
		y.Until(t, "the last grain", func() bool { return !glass.Alive() })
		ct.Near(t, "ticks of sand", int(y.Tick-set), 360, 2)
		y.Until(t, "the knell", func() bool {
			knells := zonesOf(y, "death_knell")
			return len(knells) == 1 && y.AreaOf(&knells[0]).Reach > 80*fixed.Px
		})
		y.Hold(combat.Input{Roll: rolls == 1, Move: towards}, 1)
		y.Run(3 * fixed.Second)
		ct.Equal(t, "HP lost", ct.Lavish-y.Me.HP, lost)
		ct.Equal(t, "a blow of 100 on Death", woundOf(y, death), 100)
	}
}

func TestMidnightStrikesEachHourOnceAndSparesOneWhoStepsBehindTheHand(t *testing.T) {
	y, death := provoked(boss.Death, deathStrikesMidnight, 150)
	y.Until(t, "the second hour", func() bool { return len(cuesOf(y, "death_hour")) == 2 })
	y.Me.Pos = death.Pos.Add(cuesOf(y, "death_hour")[1].Area.Dir.Times(150 * fixed.Px))
	y.Run(5 * fixed.Second)
	hours := cuesOf(y, "death_hour")
	ct.Equal(t, "hours, and hits", []int{len(hours), heroHits(y)}, []int{12, 0})
	for i, hour := range hours[1:] {
		ct.Equal(t, "ticks between two hours", hour.Tick-hours[i].Tick, 18)
		ct.Equal(t, "the next hour is clockwise", hour.Area.Dir.Within(hours[i].Area.Dir.Turned(30*fixed.Degree), fixed.Px/100), true)
	}
}

func TestDeathStepsBehindTheHeroAndCutsBackwards(t *testing.T) {
	y, death := provoked(boss.Death, deathSteps, 300)
	y.Run(2 * fixed.Second)
	ct.Equal(t, "his place", death.Pos, ct.Px(-76, 0))
	ct.Equal(t, "hits", heroHits(y), 1)
}
