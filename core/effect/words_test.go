package effect_test

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// row has the hero cast a word at the second of three foes, at 40, 80 and 120 px, and waits a second.
func row(word Effect) (*ct.Yard, []*combat.Body) {
	y := ct.New(ct.Setup{Declared: []any{word, Shared}})
	foes := []*combat.Body{y.Foe(40, 0), y.Foe(80, 0), y.Foe(120, 0)}
	y.Me.HP = 500
	y.Run(1)
	y.Cast(y.Me, foes[1], word)
	y.Run(60)
	return y, foes
}

// counted does something with an Amount of 40: the hit that a status on the hero has stored.
func counted(do Effect) Effect {
	tally := &Status{Triggers: []Trigger{{On: combat.OnHit, Do: Store{}}}}
	return Each{Gain(tally, 5), Damage(40), Release{Status: tally, Do: Each{Clear{Status: tally}, do}}}
}

func TestEachWordDealsWhatItSays(t *testing.T) {
	hit := Damage(10)
	spot := Strike{Shape: Circle(Px), From: AtAim, Do: hit}
	stack, fuse := &Status{MaxStacks: 3}, &Status{End: hit}
	plague := &Status{Every: 20, Pulse: Spread{Reach: 40 * Px, Count: 1}, End: hit}
	drip := &Status{Every: 10, Pulse: hit}
	for name, c := range map[string]struct {
		word Effect
		lost []int
	}{
		"Pick the target":     {Pick{Reach: 200 * Px, Do: hit}, []int{0, 10, 0}},
		"Pick within reach":   {Pick{Reach: 50 * Px, Count: 3, Do: hit}, []int{10, 0, 0}},
		"Pick others":         {Pick{Reach: 200 * Px, Count: 3, Others: true, Do: hit}, []int{10, 0, 10}},
		"Pick nobody":         {Pick{Reach: Px, Do: Damage(99), Miss: hit}, []int{0, 10, 0}},
		"Strike others":       {Strike{Shape: Circle(40 * Px), From: AtAim, Others: true, Do: hit}, []int{10, 0, 10}},
		"Chain":               {Chain{Jumps: 5, Reach: 80 * Px, Do: hit}, []int{10, 0, 10}},
		"Times":               {Times{Count: 3, Do: hit}, []int{0, 30, 0}},
		"Repeat":              {Repeat(4, 10, hit), []int{0, 40, 0}},
		"After":               {Each{After(30, hit), After(90, hit)}, []int{0, 10, 0}},
		"Ring":                {Ring{Count: 2, Radius: 40 * Px, From: AtAim, Do: spot}, []int{10, 0, 10}},
		"Scatter":             {Scatter{Count: 5, Radius: 6 * Px, From: AtAim, Do: spot}, []int{0, 50, 0}},
		"Ahead":               {Ahead{Distance: 40 * Px, Turn: 180 * Degree, From: AtAim, Do: spot}, []int{10, 0, 0}},
		"Scaled":              {Scaled{Power: 250 * Percent, Do: hit}, []int{0, 25, 0}},
		"Store and Release":   {counted(OfAmount{Do: Damage(50)}), []int{0, 60, 0}},
		"PerStack":            {Each{Times{Count: 5, Do: Gain(stack, 9)}, PerStack{Status: stack, Bonus: 50 * Percent, Do: hit}}, []int{0, 25, 0}},
		"End":                 {Each{Lay(fuse, 600), End{Status: fuse}}, []int{0, 10, 0}},
		"Clear":               {Each{Lay(fuse, 10), Clear{Status: fuse}}, []int{0, 0, 0}},
		"Cleanse":             {Each{Lay(fuse, 10), Cleanse{}}, []int{0, 0, 0}},
		"Extend to its limit": {Each{Lay(drip, 10), Times{Count: 9, Do: Extend{Status: drip, By: 10, Limit: 30}}}, []int{0, 30, 0}},
		"Spread":              {Lay(plague, 50), []int{10, 10, 10}},
		"Fester":              {Times{Count: 2, Do: Fester(Bleed, 20, 30)}, []int{0, 20, 0}},
	} {
		_, foes := row(c.word)
		ct.Equal(t, name, ct.Lost(foes...), c.lost)
	}
}

func TestEachWordMovesWhomItSays(t *testing.T) {
	carried := &Status{Every: 1, Pulse: Carry{Ahead: 20 * Px}}
	for name, c := range map[string]struct {
		word         Effect
		hero, target float64
	}{
		"Dash to the aim": {Dash{Wake: Wake(Px, 10, nil, nil)}, 80, 80},
		"Halt":            {NewDash(100*Px, 10, 2*Px, Halt{}), 30, 80},
		"Blink":           {Blink{Past: 20 * Px}, 100, 80},
		"Push":            {Push{Distance: 20 * Px}, 0, 100},
		"Pull":            {Pull{}, 0, 24},
		"Pull some way":   {Pull{Distance: 20 * Px}, 0, 60},
		"Vortex":          {Ahead{Distance: 200 * Px, Do: Vortex{Radius: 150 * Px, Distance: 30 * Px}}, 0, 110},
		"Carry":           {Each{Lay(carried, 30), NewDash(200*Px, 20, Px, nil)}, 200, 220},
	} {
		y, foes := row(c.word)
		ct.Near(t, name+", the hero", y.Me.Pos.X.Float(), c.hero, 0.5)
		ct.Near(t, name+", the target", foes[1].Pos.X.Float(), c.target, 0.5)
	}
}

func TestEachWordRestoresWhatItSays(t *testing.T) {
	for name, c := range map[string]struct {
		word       Effect
		hp, shield int64
	}{
		"Leech":              {counted(Leech{Share: 50 * Percent}), 520, 0},
		"Leech to its limit": {counted(Leech{Share: 5000 * Percent}), 750, 0},
		"Restore":            {counted(Self{Do: Restore{Share: 1500 * Percent}}), 1000, 0},
		"Overheal":           {counted(Self{Do: Restore{Share: 1500 * Percent, Overheal: true}}), 1000, 100},
		"Shield to its half": {Times{Count: 3, Do: Self{Do: Shield{Share: 20 * Percent}}}, 500, 500},
		"Revive the living":  {Revive{Share: 90 * Percent}, 500, 0},
	} {
		y, _ := row(c.word)
		ct.Equal(t, name, []int64{y.Me.HP, y.Me.Shield}, []int64{c.hp, c.shield})
	}
}

func TestEachConditionOnTheFightHoldsWhenItSays(t *testing.T) {
	stack := &Status{MaxStacks: 9}
	for name, c := range map[string]struct{ holds, fails Condition }{
		"Or":        {Or{Chance(0), Chance(100 * Percent)}, Or{Chance(0)}},
		"TargetHas": {TargetHas{Status: Root}, TargetHas{Status: Stun}},
		"TargetIs":  {TargetIs(combat.Rooted | combat.Stunned), TargetIs(combat.Stunned)},
		"Foes":      {Foes{Count: 2, Within: 80 * Px}, Foes{Count: 3, Within: 80 * Px}},
		"Stacks":    {Stacks{Status: stack, AtLeast: 4}, Stacks{Status: stack, AtLeast: 5}},
		"EveryNth":  {EveryNth{Status: stack, N: 2}, EveryNth{Status: stack, N: 3}},
		"Every":     {Every(1), Every(2)},
		"Repeats":   {Repeats{Times: 2}, Repeats{Times: 1}},
	} {
		_, foes := row(Each{Lay(Root, 9), Times{Count: 4, Do: Gain(stack, 9)}, If{When: c.holds, Do: Damage(1)}, If{When: c.fails, Do: Damage(10)}})
		ct.Equal(t, name, ct.Lost(foes[1]), []int{1})
	}
}

func TestABossIsACrowdAndTheDeadAreKilled(t *testing.T) {
	y := ct.New(ct.Setup{})
	foe, boss := y.Foe(300, 0), y.Add(ct.Boss, combat.Horde, ct.Px(40, 0), stat.Values{})
	y.Run(1)
	y.Cast(y.Me, foe, Slay{})
	for b, want := range map[*combat.Body][]bool{foe: {false, true, true}, boss: {true, false, true}} {
		c := y.CastBy(y.Me).On(b)
		ct.Equal(t, "boss, killed and crowded",
			[]bool{IsBoss{}.Holds(y.Fight, c), Killed{}.Holds(y.Fight, c), Foes{Count: 5, Within: 50 * Px}.Holds(y.Fight, c)}, want)
	}
}

func TestOneOfPicksEvenly(t *testing.T) {
	_, foes := row(Times{Count: 900, Do: OneOf{Damage(1), Each{}, Each{}}})
	ct.Odds(t, "the first", ct.Lost(foes[1])[0], 900, 100.0/3)
}

func TestAShotIsSeenComingAndDeflectedAtItsSender(t *testing.T) {
	y := ct.New(ct.Setup{Declared: []any{dart}})
	archer := y.Foe(90, 0)
	y.Cast(archer, y.Me, Shoot{Missile: dart})
	y.Run(6)
	var seen []bool
	for _, within := range []fixed.Ticks{5, 15} {
		seen = append(seen, ShotAt(within).Holds(y.Fight, combat.Cast{}), Threatened(within).Holds(y.Fight, combat.Cast{}))
	}
	ct.Equal(t, "seen within 5 and 15 ticks", seen, []bool{false, false, true, true})
	y.Cast(y.Me, y.Me, Deflect{Shape: Circle(70 * Px), Return: dart})
	y.Run(30)
	ct.Equal(t, "lost", ct.Lost(y.Me, archer), []int{0, 30})
}

func TestSummonsKeepToTheirNumber(t *testing.T) {
	y, _ := row(Times{Count: 5, Do: Summon{Kind: ct.Post, Most: 3}})
	ct.Equal(t, "allies", y.Allies(ct.Post), 3)
}

func TestAnewEndsTheOldStatusWhereLayRenewsIt(t *testing.T) {
	doom := Lay(&Status{End: Damage(10)}, RestOfWave)
	_, foes := row(Each{doom, doom, Anew{Lay: doom}, Anew{Lay: doom}})
	ct.Equal(t, "lost", foes[0].HP-foes[1].HP, 20)
}
