package combat_test

import (
	"fmt"
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

const auto, byHand = false, true

// wielding returns a yard whose hero has abilities, from the first slot on.
func wielding(s ct.Setup, manual bool, abilities ...combat.Ability) *ct.Yard {
	var items []*Item
	for i, a := range abilities {
		a.Power = combat.OfMelee
		items = append(items, &Item{ID: fmt.Sprint("ability", i), Active: &a})
	}
	s.Declared = append(s.Declared, items, Shared)
	y := ct.New(s)
	for slot, item := range items {
		y.Loadout.Actives[slot] = combat.Slotted{Item: item, Manual: manual}
	}
	y.Loadout.Items = items
	y.Equip(y.Loadout)
	return y
}

var tap = combat.Input{Orders: [combat.ActiveSlots]combat.Order{{Cast: true}}}

func drag(x, y int) (in combat.Input) {
	in.Orders[0] = combat.Order{Cast: true, Aimed: true, At: ct.Px(x, y)}
	return in
}

func jab(aim combat.Aim) combat.Ability {
	return combat.Ability{Cooldown: 60, Reach: 100 * Px, Aim: aim, Cast: Damage(10)}
}

// brute winds up for half a second and strikes for 100.
var brute = ct.NewKind("brute", Attack{Reach: 30 * Px, WindUp: 30, Cooldown: 60, Do: Strike{Shape: Circle(40 * Px), Do: Damage(100)}})

func TestEachSlotHasItsOwnCooldownWhichTheStatShortens(t *testing.T) {
	slow := jab(combat.AtNearest)
	slow.Cooldown = 100
	y := wielding(ct.Setup{Stats: stat.Values{stat.Cooldown: 50}}, auto, jab(combat.AtNearest), slow)
	y.Foe(50, 0)
	y.Run(101)
	ct.Equal(t, "casts", y.Ticks(combat.Casted), []int{0, 0, 30, 50, 60, 90, 100})
	ct.Equal(t, "an empty slot can be cast", y.CanCast(2), false)
}

func TestChargesAreSpentAtOnceAndReturnOneByOne(t *testing.T) {
	a := jab(combat.AtNearest)
	a.Charges = 3
	y := wielding(ct.Setup{}, byHand, a)
	y.Hold(tap, 121)
	ct.Equal(t, "casts", y.Ticks(combat.Casted), []int{0, 1, 2, 60, 120})
	y.Run(600)
	ct.Equal(t, "charges after a rest", y.Hero.Actives[0].Charges, 3)
}

func TestOnlyAHandSpendsTheLastStamina(t *testing.T) {
	for manual, left := range map[bool]int32{auto: 1, byHand: 0} {
		a := jab(combat.AtNearest)
		a.Cooldown, a.Stamina = 1, 1
		y := wielding(ct.Setup{}, manual, a)
		y.Foe(50, 0)
		y.Hold(combat.Input{Orders: [4]combat.Order{{Cast: manual}}}, 20)
		ct.Equal(t, "stamina and casts", []int32{y.Hero.Stamina, int32(len(y.Seen(combat.Casted)))}, []int32{left, 3 - left})

		channel := &Status{Every: 10, Pulse: Drain{}}
		y = wielding(ct.Setup{}, manual, combat.Ability{Cooldown: 600, Aim: combat.AtSelf, Cast: Gain(channel, 600), Holds: channel})
		y.Hold(combat.Input{Orders: [4]combat.Order{{Cast: manual}}}, 1)
		y.Run(60)
		ct.Equal(t, "stamina, and the channel, once drained", []any{y.Hero.Stamina, y.Holding(0)}, []any{left, false})
	}
}

func TestTheStunnedAndSilencedCastNothing(t *testing.T) {
	for _, s := range []*Status{Stun, {Flags: combat.Silenced}} {
		y := wielding(ct.Setup{Declared: []any{s}}, auto, jab(combat.AtNearest))
		y.Cast(y.Foe(50, 0), y.Me, Lay(s, 20))
		y.Hold(tap, 30)
		ct.Equal(t, "casts", y.Ticks(combat.Casted), []int{21})
	}
}

func TestAToggleEndsOnASecondCastAndOnlyThenCoolsDown(t *testing.T) {
	stance := &Status{End: Mend{Share: Percent}}
	y := wielding(ct.Setup{}, byHand, combat.Ability{Cooldown: 60, Aim: combat.AtSelf, Cast: Gain(stance, RestOfWave), Holds: stance})
	y.Me.HP = 1
	y.Hold(tap, 1)
	y.Run(199)
	y.Hold(tap, 61)
	ct.Equal(t, "its end", y.Ticks(combat.Healed), []int{200})
	ct.Equal(t, "casts", y.Ticks(combat.Casted), []int{0, 260})

	y.Loadout.Actives[0] = combat.Slotted{}
	y.Equip(y.Loadout)
	ct.Equal(t, "it outlasts its slot", y.Has(y.Me, stance), false)
}

func TestEachAimPicksItsFoe(t *testing.T) {
	for aim, want := range map[combat.Aim]int{combat.AtNearest: 0, combat.AtWeakest: 1, combat.AtToughest: 2, combat.AtCrowd: 3} {
		y := wielding(ct.Setup{}, auto, jab(aim))
		foes := []*combat.Body{
			y.Foe(30, 0), y.Foe(0, 80), y.Add(ct.Post, combat.Horde, ct.Px(0, -80), stat.Values{stat.MaxHP: 5000}),
			y.Foe(-100, 0), y.Foe(-120, 0), y.Foe(-120, 20),
		}
		foes[1].HP, foes[4].HP = 500, 100 // the weakest of all is out of reach
		y.Run(1)
		ct.Equal(t, fmt.Sprint("aim ", aim), y.Seen(combat.Hit)[0].Target, foes[want].Self)
	}
}

func TestADragAimsNoFurtherThanTheReachAndAsForeseen(t *testing.T) {
	a := jab(combat.AtNearest)
	a.Cast = Strike{Shape: Circle(10 * Px), From: AtAim, Do: Damage(10)}
	y := wielding(ct.Setup{}, byHand, a)
	near, edge, far := y.Foe(30, 0), y.Foe(0, 100), y.Foe(0, 300)
	ct.Equal(t, "foreseen", y.Foresee(0, ct.Px(0, 300), nil)[0].At, edge.Pos)
	y.Hold(drag(0, 300), 1)
	ct.Equal(t, "lost", ct.Lost(near, edge, far), []int{0, 10, 0})
}

func TestARecastIsFreeFreshlyAimedAndBounded(t *testing.T) {
	a := jab(combat.AtNearest)
	a.Cooldown, a.Cast = 6000, Each{Damage(10), If{When: Repeats{Times: 3}, Do: Recast{After: 5}}}
	y := wielding(ct.Setup{}, auto, a)
	first, second := y.Foe(30, 0), y.Foe(60, 0)
	first.HP = 10
	y.Run(60)
	ct.Equal(t, "casts", y.Ticks(combat.Casted), []int{0, 5, 10})
	ct.Equal(t, "the second foe lost", ct.Lost(second), []int{20})

	a.Cast = Recast{}
	y = wielding(ct.Setup{}, auto, a)
	y.Foe(30, 0)
	y.Run(200)
	ct.Equal(t, "casts of an endless chain", len(y.Seen(combat.Casted)), 61)
}

func TestHurryShortensTheCooldown(t *testing.T) {
	y := wielding(ct.Setup{}, auto, combat.Ability{Cooldown: 60, Aim: combat.AtSelf, Cast: Hurry{By: 20}})
	y.Run(81)
	ct.Equal(t, "casts", y.Ticks(combat.Casted), []int{0, 40, 80})
}

func TestAutoCastWaitsUntilItWouldDoItsJob(t *testing.T) {
	heal := combat.Ability{Cooldown: 600, Aim: combat.AtSelf, When: CasterBelow(50 * Percent), Cast: Self{Do: Mend{Share: Percent}}}
	y := wielding(ct.Setup{}, auto, jab(combat.AtNearest), heal)
	y.Foe(120, 0)
	y.Run(10)
	y.Me.HP = 499
	y.Run(10)
	y.Foe(100, 0)
	y.Run(10)
	ct.Equal(t, "casts", y.Ticks(combat.Casted), []int{10, 20})
}

func TestAutoCastParriesAsTheBlowLandsButOnlyAHandIsPerfect(t *testing.T) {
	parry := &Status{Guard: &Guard{Blows: true}, Triggers: []Trigger{{
		On: combat.OnGuard, Do: If{When: Perfect{Within: 12}, Do: Damage(50), Else: Damage(10)},
	}}}
	for tapAt, want := range map[fixed.Ticks]int{-1: 10, 10: 10, 25: 50} {
		y := wielding(ct.Setup{Declared: []any{brute}}, tapAt >= 0, combat.Ability{Cooldown: 600, Aim: combat.AtThreat, Cast: Gain(parry, 25)})
		foe := y.Add(brute, combat.Horde, ct.Px(30, 0), stat.Values{})
		if y.Run(tapAt); tapAt >= 0 {
			y.Hold(tap, 1)
		}
		y.Run(45 - y.Tick)
		ct.Equal(t, fmt.Sprint("lost, with a tap at ", tapAt), ct.Lost(y.Me, foe), []int{0, want})
	}
}

func TestAutoCastRootsOnlyAHeroWhoStandsAndLetsGoWhenTheyWalk(t *testing.T) {
	planted, walk := &Status{Flags: combat.Rooted}, combat.Input{Move: fixed.Right}
	a := combat.Ability{Cooldown: 60, Aim: combat.AtSelf, Cast: Gain(planted, 600), Holds: planted, Roots: true}
	y := wielding(ct.Setup{}, auto, a)
	y.Hold(walk, 10)
	y.Run(10)
	y.Hold(walk, 10)
	ct.Equal(t, "casts, and the way walked", []any{y.Ticks(combat.Casted), y.Me.Pos}, []any{[]int{10}, ct.Px(50, 0)})

	y = wielding(ct.Setup{}, byHand, a)
	y.Hold(tap, 1)
	y.Hold(walk, 10)
	ct.Equal(t, "the way walked out of a root by hand", y.Me.Pos, fixed.Vec{})

	y = wielding(ct.Setup{}, auto, combat.Ability{Cooldown: 60, Aim: combat.AtSelf, Cast: Each{Gain(planted, 2), Recast{After: 10}}, Roots: true})
	y.Run(5)
	y.Hold(walk, 30)
	ct.Equal(t, "casts of a root that repeats", y.Ticks(combat.Casted), []int{0})
}

func TestAutoCastMovesTheHeroOnlyWithTheStickAndOutOfDanger(t *testing.T) {
	fire := &Zone{Shape: Circle(30 * Px), Lasts: 600, Pulse: Damage(1)}
	blast := After(60, Strike{Shape: Circle(30 * Px), From: AtAim, Do: Damage(1)})
	for name, c := range map[string]struct {
		stick  fixed.Vec
		danger Effect
		casts  int
	}{
		"standing": {casts: 1}, "with the stick": {stick: fixed.Right, casts: 1}, "against it": {stick: fixed.Right.Neg()},
		"into fire": {danger: Place{Zone: fire}}, "under a telegraph": {danger: blast},
	} {
		leap := combat.Ability{Cooldown: 600, Reach: 100 * Px, Aim: combat.AtNearest, Cast: Blink{}, Moves: true}
		y := wielding(ct.Setup{Declared: []any{fire, blast}}, byHand, leap)
		if foe := y.Foe(80, 0); c.danger != nil {
			y.Cast(foe, foe, c.danger)
		}
		y.Run(1)
		y.Hero.Actives[0].Manual = false
		y.Hold(combat.Input{Move: c.stick}, 5)
		ct.Equal(t, name, len(y.Seen(combat.Casted)), c.casts)
	}
}

func TestEmpowerScalesDamageHealingBonusesAndPlainControl(t *testing.T) {
	buff := &Status{Mods: []stat.Mod{stat.Plus(stat.Luck, 10)}}
	a := jab(combat.AtNearest)
	a.Cast = Each{Damage(100), Lay(Stun, 100), Gain(buff, 100), Self{Do: Mend{Share: 10 * Percent}}}
	y := wielding(ct.Setup{}, auto, a)
	item, foe := y.Loadout.Items[0], y.Foe(30, 0)
	item.Mods, y.Loadout.Boosts = []stat.Mod{stat.Plus(stat.Armor, 10)}, []*Item{item, item}
	y.Equip(y.Loadout)
	y.Me.HP = 100
	y.Run(1)
	ct.Equal(t, "damage, healing, luck and armor",
		[]int64{1000 - foe.HP, y.Me.HP - 100, y.HeroStat(stat.Luck).Whole(), y.HeroStat(stat.Armor).Whole()}, []int64{140, 140, 14, 14})
	ct.Equal(t, "armor on the sheet", y.Loadout.Stats()[stat.Armor].Whole(), 14)
	ct.Equal(t, "the stun and the buff last", []fixed.Ticks{y.MarkOf(foe, Stun).Until, y.MarkOf(y.Me, buff).Until}, []fixed.Ticks{140, 100})
}

func TestAGuardStopsItsSortOfHitFromItsSide(t *testing.T) {
	arrow := Shoot{Missile: &Missile{Speed: 10 * Px, Damage: 100 * Percent}}
	for name, c := range map[string]struct {
		guard Guard
		x     int
		hit   Effect
		lost  int
	}{
		"a blow in front":     {Guard{Half: 60 * Degree, Blows: true}, 50, Damage(100), 0},
		"a blow from behind":  {Guard{Half: 60 * Degree, Blows: true}, -50, Damage(100), 100},
		"a shot, for blows":   {Guard{Blows: true}, 50, arrow, 100},
		"a shot in front":     {Guard{Half: 60 * Degree, Shots: true}, 50, arrow, 0},
		"a shot from behind":  {Guard{Half: 60 * Degree, Shots: true}, -50, arrow, 100},
		"a blow that is sure": {Guard{Blows: true}, 50, Hit{Damage: 100 * Percent, Sure: true}, 100},
		"damage over time":    {Guard{Blows: true}, 50, overTime(100), 100},
	} {
		s := &Status{Guard: &c.guard}
		y := ct.New(ct.Setup{Declared: []any{s, arrow}})
		y.Cast(y.Me, y.Foe(200, 0), Gain(s, 60))
		y.Cast(y.Foe(c.x, 0), y.Me, c.hit)
		y.Run(20)
		ct.Equal(t, name, ct.Lost(y.Me), []int{c.lost})
	}
}

func TestAllRevivesTogetherWorkOnceAFight(t *testing.T) {
	y := ct.New(ct.Setup{Triggers: []Trigger{{On: combat.OnLethal, Do: Revive{Share: 30 * Percent}}, {On: combat.OnLethal, Do: Revive{Share: 90 * Percent}}}})
	foe := y.Foe(30, 0)
	y.Cast(foe, y.Me, Damage(5000))
	y.Run(59)
	y.Cast(foe, y.Me, Damage(5000))
	ct.Equal(t, "HP within the grace", y.Me.HP, 300)
	y.Run(1)
	y.Cast(foe, y.Me, Damage(5000))
	ct.Equal(t, "alive", y.Me.Alive(), false)
}
