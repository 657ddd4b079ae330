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

// soldier walks a pixel a tick, and strikes the nearest of its foes for 10.
var soldier = func() *Kind {
	k := ct.NewKind("soldier", Attack{Reach: 20 * Px, WindUp: 12, Cooldown: 30, Do: Strike{Shape: Arc(30*Px, 90*Degree), Do: Damage(10)}})
	k.Stats = k.Stats.With(stat.Values{stat.Speed: 60})
	return k
}()

// skirmish is a soldier of either side, with one of its own above it, the foe that it would fight to
// its right, and below it another foe, who lays a status on it.
type skirmish struct {
	*ct.Yard
	subject, friend, foe, layer *combat.Body
}

func newSkirmish(side combat.Team, gap int, s *Status) skirmish {
	y := skirmish{Yard: ct.New(ct.Setup{At: ct.Px(gap, 0), Declared: []any{soldier, Shared}})}
	y.subject = y.Add(soldier, side, fixed.Vec{}, stat.Values{})
	y.friend = y.Add(ct.Post, side, ct.Px(0, -90), stat.Values{})
	y.layer = y.Add(ct.Post, side.Foes(), ct.Px(0, 150), stat.Values{})
	if y.foe = y.Me; side == combat.Heroes {
		y.Me.Pos, y.foe = ct.Px(-200, 0), y.Foe(gap, 0)
	}
	if s != nil {
		y.Cast(y.layer, y.subject, Lay(s, 600))
	}
	y.Run(240)
	return y
}

func (y skirmish) attacks() int { return len(y.Seen(combat.Attacked)) }

func TestEnemiesAndAlliesObeyEverySharedStatus(t *testing.T) {
	const near, far = 24, 80
	for _, side := range []combat.Team{combat.Horde, combat.Heroes} {
		free := newSkirmish(side, near, nil)
		walks := func(s *Status) bool { return !newSkirmish(side, far, s).subject.Pos.IsZero() }
		frozen := func(y skirmish, s *Status) bool { return y.attacks() == 0 && !walks(s) }
		festers := func(y skirmish, _ *Status) bool { return y.subject.HP == 1000-7*50 }
		rules := map[*Status]func(skirmish, *Status) bool{
			Stun: frozen, Airborne: frozen, Freeze: frozen, Bleed: festers, Burn: festers, Poison: festers,
			Root:  func(y skirmish, s *Status) bool { return y.foe.HP < 1000 && !walks(s) },
			Fear:  func(y skirmish, _ *Status) bool { return y.attacks() == 0 && y.subject.Pos.X < -100*Px },
			Taunt: func(y skirmish, _ *Status) bool { return y.foe.HP == 1000 && y.layer.HP < 1000 },
			Confuse: func(y skirmish, _ *Status) bool {
				return y.foe.HP == 1000 && y.friend.HP < 1000 && y.subject.HP == 1000
			},
			Convert: func(y skirmish, _ *Status) bool {
				return y.foe.HP == 1000 && min(y.friend.HP, y.Me.HP) < 1000 && y.TeamOf(y.subject) == side.Foes()
			},
			Disarm: func(y skirmish, s *Status) bool { return y.attacks() == 0 && walks(s) },
			Chill: func(y skirmish, _ *Status) bool {
				return y.attacks() < free.attacks() && y.subject.Stride < free.subject.Stride
			},
			Blind: func(y skirmish, _ *Status) bool { return len(y.Seen(combat.Missed)) > y.attacks()/3 },
			Suppress: func(y skirmish, _ *Status) bool {
				y.Cast(y.subject, y.layer, Damage(100))
				return y.layer.HP == 930
			},
			Mark: func(y skirmish, _ *Status) bool {
				y.Cast(y.layer, y.subject, Damage(100))
				return y.subject.HP == 870
			},
		}
		for _, s := range Shared {
			what := fmt.Sprintf("%s on side %d", s.Name, side)
			ct.Equal(t, what, rules[s](newSkirmish(side, near, s), s), true)
			ct.Equal(t, "without "+what, rules[s](newSkirmish(side, near, nil), nil), false)
		}
	}
}

func TestTheRootedDoNotDash(t *testing.T) {
	dash := NewDash(60*Px, 10, 10*Px, nil)
	y := ct.New(ct.Setup{Declared: []any{dash, Shared}})
	foe := y.Foe(100, 0)
	y.Cast(y.Me, foe, Lay(Root, 60))
	y.Cast(foe, y.Me, dash)
	y.Run(20)
	ct.Equal(t, "its place", foe.Pos, ct.Px(100, 0))
}

func TestAConvertTurnsBackAndFleesARoutAndNoBossIsOne(t *testing.T) {
	y := ct.New(ct.Setup{Declared: []any{Shared}})
	brief, long, boss := y.Foe(30, 0), y.Foe(60, 0), y.Add(ct.Boss, combat.Horde, ct.Px(90, 0), stat.Values{})
	y.Cast(y.Me, brief, Lay(Convert, 5))
	y.Cast(y.Me, long, Lay(Convert, 40))
	y.Cast(y.Me, boss, Lay(Convert, 400))
	y.Run(10)
	ct.Equal(t, "sides", []combat.Team{y.TeamOf(brief), y.TeamOf(long), y.TeamOf(boss)}, []combat.Team{combat.Horde, combat.Heroes, combat.Horde})
	y.Rout()
	y.Run(combat.FleeTime + 1)
	ct.Equal(t, "left after a rout", y.Crowd(), 0)
}

func TestNothingFindsTheAloof(t *testing.T) {
	aloof := &Status{Flags: combat.Aloof}
	y := ct.New(ct.Setup{Declared: []any{aloof}})
	gone, foe := y.Foe(30, 0), y.Foe(-30, 0)
	y.Cast(y.Me, y.Me, Lay(aloof, 60))
	y.Cast(y.Me, gone, Lay(aloof, 60))
	y.Run(1)
	for _, b := range []*combat.Body{y.Me, foe} {
		y.Cast(b, b, Strike{Shape: Circle(100 * Px), Do: Damage(10)})
	}
	ct.Equal(t, "lost", ct.Lost(y.Me, gone, foe), []int{0, 0, 10})
}

func TestAStatusTriggersForWhoeverLaidItAndEndsOnlyByTime(t *testing.T) {
	thorns := &Status{Triggers: []Trigger{{On: combat.OnHurt, Do: Damage(7)}}, End: Damage(20)}
	y := ct.New(ct.Setup{Declared: []any{thorns}})
	attacker, cursed, cleared := y.Foe(30, 0), y.Foe(60, 0), y.Foe(90, 0)
	y.Cast(y.Me, y.Me, Lay(thorns, 600))
	y.Cast(attacker, y.Me, Damage(1))
	y.Cast(y.Me, cursed, Each{Lay(thorns, 10), Damage(100)})
	y.Cast(y.Me, cleared, Each{Lay(thorns, 10), Clear{Status: thorns}})
	y.Run(20)
	ct.Equal(t, "lost", ct.Lost(attacker, cursed, cleared), []int{7, 127, 0})
}

func TestAConfusedFoeWhoIsConvertedFightsForItsNewSide(t *testing.T) {
	y := newSkirmish(combat.Horde, 24, nil)
	y.Cast(y.layer, y.subject, Each{Lay(Confuse, 600), Lay(Convert, 600)})
	hp := y.Me.HP
	y.Run(300)
	ct.Equal(t, "the hero and the layer are whole, and its old friend is hurt", []bool{y.Me.HP == hp, y.layer.HP == 1000, y.friend.HP < 1000}, []bool{true, true, true})
}
