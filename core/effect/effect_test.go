package effect_test

import (
	"math"
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

var dart = &Missile{Speed: 5 * Px, Radius: 2 * Px, Damage: 30 * Percent}

func TestEachDeliveryReachesWhomItSays(t *testing.T) {
	hit := Damage(10)
	for name, c := range map[string]struct {
		word Effect
		lost []int // by the hero, an ally, the target at 50,0, a foe at 90,0 and a foe at -40,0
	}{
		"a bare payload": {hit, []int{0, 0, 10, 0, 0}},
		"Each":           {Each{hit, hit}, []int{0, 0, 20, 0, 0}},
		"Self":           {Self{Do: hit}, []int{10, 0, 0, 0, 0}},
		"a circle":       {Strike{Shape: Circle(50 * Px), Do: hit}, []int{0, 0, 10, 0, 10}},
		"at the aim":     {Strike{Shape: Circle(50 * Px), From: AtAim, Do: hit}, []int{0, 0, 10, 10, 0}},
		"an arc":         {Strike{Shape: Arc(50*Px, 90*Degree), Do: hit}, []int{0, 0, 10, 0, 0}},
		"a line":         {Strike{Shape: Line(100*Px, 10*Px), Do: hit}, []int{0, 0, 10, 10, 0}},
		"on friends":     {Strike{Shape: Circle(50 * Px), Friends: true, Do: hit}, []int{10, 10, 0, 0, 0}},
		"Swing":          {Swing{Do: hit}, []int{0, 0, 10, 0, 0}},
		"Shoot":          {Shoot{Missile: dart}, []int{0, 0, 30, 0, 0}},
		"Place":          {Place{Zone: &Zone{Shape: Circle(35 * Px), Lasts: 10, Every: 5, Pulse: hit}}, []int{0, 0, 0, 0, 20}},
		"After":          {After(20, hit), []int{0, 0, 10, 0, 0}},
		"Ring":           {Ring{Count: 2, Radius: 45 * Px, Do: Strike{Shape: Circle(Px), From: AtAim, Do: hit}}, []int{0, 0, 10, 0, 10}},
		"Dash":           {NewDash(120*Px, 12, 10*Px, hit), []int{0, 0, 10, 10, 0}},
	} {
		y := ct.New(ct.Setup{Declared: []any{c.word}})
		bodies := []*combat.Body{y.Me, y.Add(ct.Post, combat.Heroes, ct.Px(25, 0), stat.Values{}), y.Foe(50, 0), y.Foe(90, 0), y.Foe(-40, 0)}
		y.Run(1)
		y.Cast(y.Me, bodies[2], c.word)
		y.Run(Second)
		ct.Equal(t, name, ct.Lost(bodies...), c.lost)
	}
}

func degrees(v fixed.Vec) int {
	return int(math.Round(math.Atan2(float64(v.Y), float64(v.X)) * 180 / math.Pi))
}

func TestShootSendsOneAtTheAimAndTheRestToEitherSideAsForetold(t *testing.T) {
	for spread, want := range map[fixed.Angle][]int{0: {0, 15, -15, 30}, 20 * Degree: {0, 20, -20, 40}} {
		word := Shoot{Missile: dart, Extra: 2, Spread: spread}
		y := ct.New(ct.Setup{Stats: stat.Values{stat.ExtraShots: 1}, Declared: []any{word}})
		y.Cast(y.Me, y.Foe(50, 0), word)
		var fired, foretold []int
		for _, e := range y.Seen(combat.Fired) {
			fired = append(fired, degrees(e.Area.Dir))
		}
		for _, area := range word.Foretell(y.Fight, y.CastBy(y.Me), nil) {
			foretold = append(foretold, degrees(area.Dir))
		}
		ct.Equal(t, "fired and foretold", [][]int{fired, foretold}, [][]int{want, want})
	}
}

func TestADashCoversItsDistanceAsForetold(t *testing.T) {
	word := NewDash(120*Px, 12, 10*Px, Damage(1))
	y := ct.New(ct.Setup{Declared: []any{word}})
	ct.Equal(t, "lane", word.Foretell(y.Fight, y.CastBy(y.Me), nil), []combat.Area{{Shape: Line(130*Px, 20*Px), Dir: fixed.Right}})
	y.Cast(y.Me, y.Me, word)
	y.Run(Second)
	ct.Equal(t, "place", y.Me.Pos, ct.Px(120, 0))
}

func TestWhatHappensToFriendsIsNoThreat(t *testing.T) {
	y := ct.New(ct.Setup{})
	ct.Equal(t, "areas", Strike{Shape: Circle(Tile), Friends: true}.Foretell(y.Fight, y.CastBy(y.Me), nil), nil)
}

func TestSummonRaisesAFriendAsNearAsWallsAllow(t *testing.T) {
	word := Ring{Count: 1, Radius: 500 * Px, Do: Summon{Kind: ct.Post}}
	y := ct.New(ct.Setup{Terrain: combat.NewTerrain(10, 10), At: ct.Px(100, 100)})
	y.Cast(y.Me, y.Me, word)
	y.Run(1)
	b := y.Living(y.Seen(combat.Summoned)[0].Target)
	ct.Equal(t, "a rising ally", y.TeamOf(b) == combat.Heroes && b.Stance == combat.Rising, true)
	ct.Near(t, "x", b.Pos.X.Float(), 232, 0.1)
}

func TestADeadCasterSummonsNobodyIntoAWall(t *testing.T) {
	word := Ring{Count: 1, Radius: 500 * Px, Do: After(5, Summon{Kind: ct.Post})}
	y := ct.New(ct.Setup{Terrain: combat.NewTerrain(10, 10), At: ct.Px(100, 100), Declared: []any{word}})
	foe := y.Foe(50, 50)
	y.Cast(foe, foe, Each{word, Execute{}})
	y.Run(10)
	ct.Equal(t, "crowd", y.Crowd(), 0)
}

func TestThenFollowsOnlyAHitThatLands(t *testing.T) {
	for defence, want := range map[stat.Stat]int{stat.Armor: 1, stat.Dodge: 0, stat.Block: 0} {
		var stats stat.Values
		stats[defence] = 100
		y := ct.New(ct.Setup{})
		y.Cast(y.Me, y.Add(ct.Post, combat.Horde, ct.Px(50, 0), stats), Hit{Damage: Percent, Then: Show{Cue: &Cue{}}})
		ct.Equal(t, "shown against "+defence.String(), len(y.Seen(combat.Shown)), want)
	}
}

func TestABossIsMendedLessAndNeverPushed(t *testing.T) {
	for kind, want := range map[*combat.Kind]struct{ hp, x float64 }{ct.Post: {700, 90}, ct.Boss: {520, 50}} {
		y := ct.New(ct.Setup{})
		b := y.Add(kind, combat.Horde, ct.Px(50, 0), stat.Values{})
		b.HP = 500
		y.Cast(y.Me, b, Each{Mend{Share: 20 * Percent}, Push{Distance: 40 * Px}})
		y.Run(Second)
		ct.Near(t, kind.ID+"'s HP", b.HP, want.hp, 0)
		ct.Near(t, kind.ID+"'s x", b.Pos.X.Float(), want.x, 0.01)
	}
}

func TestPayloadsDoNothingToTheDead(t *testing.T) {
	curse, cue := &Status{}, &Cue{}
	y := ct.New(ct.Setup{Declared: []any{curse}})
	foe := y.Foe(50, 0)
	y.Cast(y.Me, foe, Execute{Cue: cue})
	ct.Equal(t, "cues of the kill", len(y.Seen(combat.Shown)), 1)
	y.Log = nil
	y.Cast(y.Me, foe, Each{Damage(1), Execute{Cue: cue}, Slay{Cue: cue}, Mend{Share: 50 * Percent}, Afflict{Status: curse, For: 9}, Push{Distance: Tile}})
	ct.Equal(t, "events and drift", []int{len(y.Log), int(foe.DriftUntil)}, []int{0, 0})
}

func TestEachConditionHoldsWhenItSays(t *testing.T) {
	borne, other := &Status{}, &Status{}
	y := ct.New(ct.Setup{Declared: []any{borne, other}})
	foe := y.Foe(50, 0)
	y.Cast(y.Me, y.Me, Afflict{Status: borne, For: Second})
	y.Me.HP, foe.HP = 500, 200
	yes, no := Chance(100*Percent), Chance(0)
	for want, conditions := range map[bool][]Condition{
		true:  {yes, TargetBelow(20*Percent + 1000), CasterBelow(51 * Percent), CasterHas{borne}, Beyond(49 * Px), Not{no}, And{yes, yes}},
		false: {no, TargetBelow(20 * Percent), CasterBelow(50 * Percent), CasterHas{other}, Beyond(50 * Px), Not{yes}, And{yes, no}},
	} {
		for _, condition := range conditions {
			if condition.Holds(y.Fight, y.CastBy(y.Me).On(foe)) != want {
				t.Errorf("%#v does not give %v", condition, want)
			}
		}
	}
}
