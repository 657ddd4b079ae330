package combat_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

var dart = &Missile{Speed: 10 * Px, Radius: Px, Damage: 100 * Percent}

// volleyYard is a busy fight, whose hero has some triggers.
func volleyYard(triggers []Trigger, declared ...any) *ct.Yard {
	y := ct.New(ct.Setup{Triggers: triggers, Declared: append(declared, dart)})
	y.BusyUntil = 1000
	return y
}

// volley looses alike darts of 100 damage to the right, and lets them land.
func volley(y *ct.Yard, darts int, at *combat.Body) {
	y.Cast(y.Me, at, Times{Count: darts, Do: Shoot{Missile: dart}})
	y.Run(Second / 2)
}

func blowCounts(y *ct.Yard) (each []int) {
	for _, e := range y.Seen(combat.Hit) {
		each = append(each, e.Count())
	}
	return each
}

func sturdy(y *ct.Yard) *combat.Body {
	return y.Add(ct.Post, combat.Horde, ct.Px(50, 0), stat.Values{stat.MaxHP: 1_000_000, stat.Plating: 10})
}

func TestAlikeShotsLandAsOneBlowOnlyInABusyFight(t *testing.T) {
	for busy, want := range map[fixed.Ticks][]int{0: {1, 1, 1}, 1000: {3}} {
		y := volleyYard(nil)
		y.BusyUntil = busy
		foe := sturdy(y)
		volley(y, 3, foe)
		ct.Equal(t, "blows", blowCounts(y), want)
		ct.Equal(t, "damage, with plating off each", 1_000_000-foe.HP, 270)
	}
}

func TestAFightIsBusyForTwoSecondsAfterAThousandBlows(t *testing.T) {
	y := ct.New(ct.Setup{Declared: []any{dart}})
	foe := sturdy(y)
	volley(y, 1023, foe)
	ct.Equal(t, "busy after 1,023", y.Busy(), false)
	volley(y, 1024, foe)
	ct.Equal(t, "busy after 1,024", y.Busy(), true)
	y.Log = nil
	volley(y, 600, foe)
	ct.Equal(t, "bundles", blowCounts(y), []int{256, 88, 256})
	y.Run(2 * Second)
	ct.Equal(t, "busy later", y.Busy(), false)
}

func TestABundleSpendsOnlyWhatAKillTakes(t *testing.T) {
	y := volleyYard([]Trigger{{On: combat.OnKill, Do: Self{Do: Hit{Damage: Percent, DOT: true}}}})
	first, second := y.Add(ct.Post, combat.Horde, ct.Px(40, 0), stat.Values{stat.MaxHP: 250}), y.Foe(44, 0)
	volley(y, 9, first)
	ct.Equal(t, "alive, and lost by the second and by the hero for each kill", []any{first.Alive(), ct.Lost(second, y.Me)}, []any{false, []int{600, 1}})
}

func TestABodyThatAnswersBlowsTakesABundleOneByOne(t *testing.T) {
	shy := ct.NewKind("shy")
	shy.Triggers = Hardy
	y := volleyYard(nil, shy)
	front, behind := y.Add(shy, combat.Horde, ct.Px(40, 0), stat.Values{}), y.Foe(90, 0)
	volley(y, 8, front)
	ct.Equal(t, "lost", ct.Lost(front, behind), []int{100, 700})
	ct.Equal(t, "blows, the rest having joined again", blowCounts(y), []int{1, 7})
}

func TestABundleSetsTriggersOffAsOftenAsItsShotsWould(t *testing.T) {
	tick, count, rest := Hit{Damage: Percent, DOT: true}, &Status{Name: "count", MaxStacks: 100}, &Status{Name: "rest"}
	for name, c := range map[string]struct {
		when Condition
		do   Effect
		want int
	}{
		"each":              {nil, tick, 40},
		"in an area":        {nil, Strike{Shape: Circle(Tile), From: AtAim, Do: tick}, 40},
		"behind a cooldown": {nil, Throttle{Rest: rest, Cooldown: Second, Do: tick}, 1},
		"until it is done":  {Not{Condition: CasterHas{Status: rest}}, Each{Gain(rest, Second), tick}, 1},
		"every fourth":      {nil, Each{Gain(count, Second), If{When: EveryNth{Status: count, N: 4}, Do: tick}}, 10},
		"never":             {IsBoss{}, tick, 0},
	} {
		y := volleyYard([]Trigger{{On: combat.OnHit, If: c.when, Do: c.do}})
		foe := sturdy(y)
		volley(y, 40, foe)
		ct.Equal(t, name, int(1_000_000-foe.HP)-40*90, c.want)
	}
}

func TestEachShotOfABundleHasItsOwnChanceAtATrigger(t *testing.T) {
	y := volleyYard([]Trigger{{On: combat.OnHit, If: Chance(25 * Percent), Do: Hit{Damage: Percent, DOT: true}}})
	foe := sturdy(y)
	volley(y, 256, foe)
	ct.Odds(t, "triggers", int(1_000_000-foe.HP)-256*90, 256, 25)
}

func TestAStatusFromABundleHasItsStacksAndPulsesOnce(t *testing.T) {
	y := volleyYard([]Trigger{{On: combat.OnHit, Do: Fester(Poison, 2, Second)}})
	foe := sturdy(y)
	volley(y, 7, foe)
	y.Run(2 * Second)
	ct.Equal(t, "poison", int(1_000_000-foe.HP)-7*90, 2*7)
}

func TestABusyBowGathersItsAttacksAndLosesNone(t *testing.T) {
	bow := &Item{ID: "bow", Weapon: &combat.Weapon{Damage: 100, Interval: Second, Attack: Shoot{Missile: dart}}}
	y := ct.New(ct.Setup{Bow: bow, Stats: stat.Values{stat.Agility: 500}})
	y.BusyUntil = 1000
	sturdy(y)
	y.Run(Second)
	ticks := y.Ticks(combat.Attacked)
	ct.Equal(t, "attacks, and the ticks of the first and the last", []int{len(ticks), ticks[0], ticks[len(ticks)-1]}, []int{200, 3, 59})
}

func TestWhatComesOffABundleMeetsNobodyTwice(t *testing.T) {
	lance := &Missile{Speed: 300 * Px, Radius: Px, Damage: 100 * Percent, Pierce: stat.Endless}
	y := volleyYard(nil, lance)
	var row []*combat.Body
	for i := range 12 { // more than a shot remembers
		row = append(row, y.Foe(30+18*i, 0))
	}
	row[10].HP = 100
	y.Cast(y.Me, row[0], Times{Count: 3, Do: Shoot{Missile: lance}})
	y.Run(Second)
	ct.Equal(t, "lost", ct.Lost(row...), []int{300, 300, 300, 300, 300, 300, 300, 300, 300, 300, 1000, 300})
}

func TestOnlyTheLastShotOfABundleHasKilled(t *testing.T) {
	reaper := *dart
	reaper.Then = If{When: Killed{}, Do: Self{Do: Hit{Damage: Percent, DOT: true}}}
	y := volleyYard(nil, &reaper)
	first, second := y.Foe(40, 0), y.Foe(90, 0)
	y.Cast(y.Me, first, Times{Count: 12, Do: Shoot{Missile: &reaper}})
	y.Run(Second)
	ct.Equal(t, "lost by each, and by the hero for each kill", ct.Lost(first, second, y.Me), []int{1000, 200, 1})
}

func TestAStatusThatABundleUsesUpAnswersOnce(t *testing.T) {
	bomb := &Status{Name: "bomb", Triggers: []Trigger{{On: combat.OnHurt, Do: Each{Clear{}, Hit{Damage: 7 * Percent, DOT: true}}}}}
	y := volleyYard(nil, bomb)
	foe := y.Foe(50, 0)
	y.Cast(y.Me, foe, Lay(bomb, Second))
	volley(y, 5, foe)
	ct.Equal(t, "lost", ct.Lost(foe), []int{507})
}

func TestABlowOnABodyWithNoHealthLeftCountsOnce(t *testing.T) {
	for _, damage := range []int64{0, 1} {
		y := ct.New(ct.Setup{Triggers: []Trigger{{On: combat.OnLethal, Do: Self{Do: Damage(damage)}}}})
		y.Cast(y.Foe(50, 0), y.Me, Hit{Damage: 1000 * Percent, DOT: true})
		ct.Equal(t, "blows", blowCounts(y), []int{1, 1})
	}
}

func TestNoSavedStatusOrZoneStandsForABundle(t *testing.T) {
	lasting := Each{Lay(Poison, Second), After(Second, Damage(1))}
	for name, forge := range map[string]func(*combat.State){
		"status": func(s *combat.State) { s.Marks[1].Cast.More = 1 }, "zone": func(s *combat.State) { s.Fields[0].Cast.More = 1 },
	} {
		y := volleyYard(nil, lasting)
		y.Cast(y.Me, y.Foe(50, 0), lasting)
		y.Run(1)
		forged := ct.Reloaded(t, y.Fight).State
		forge(&forged)
		_, err := combat.Restore(y.Book(), forged)
		ct.Equal(t, name, err, combat.ErrImpossible)
	}
}

func TestABossTakesABundleAHundredthOfItsHealthAtATime(t *testing.T) {
	y := volleyYard(nil)
	boss := y.Add(ct.Boss, combat.Horde, ct.Px(50, 0), stat.Values{stat.MaxHP: 95_000})
	volley(y, 25, boss)
	ct.Equal(t, "blows", blowCounts(y), []int{10, 10, 5})
}
