package boss_test

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/boss"
	"cindercrown/core/content/boss/bosstest"
	"cindercrown/core/effect"
	"cindercrown/core/fixed"
)

const (
	reaction = fixed.Second / 4
	// longestMove is how long an attack is watched for, if it leaves something behind.
	longestMove = 8 * fixed.Second
	never       = fixed.Ticks(-1)
)

func eachBoss(t *testing.T, test func(*testing.T, *combat.Kind)) {
	t.Helper()
	for _, kind := range boss.All {
		t.Run(path.Base(kind.ID), func(t *testing.T) { test(t, kind) })
	}
}

// ordeal is what an attack comes to for a hero who stands still.
type ordeal struct {
	warnedAt, hitAt fixed.Ticks // by the boss itself, and not by its minions
	lasts           fixed.Ticks
}

func endure(m bosstest.Move, distance fixed.Length) ordeal {
	f, b := m.Stage(combat.Terrain{}, distance)
	o, source := ordeal{warnedAt: never, hitAt: never}, f.CastBy(b).Source
	for busy := true; busy && f.Tick < longestMove; {
		f.Step(combat.Input{})
		if o.warnedAt == never && slices.ContainsFunc(f.Threats(nil), func(w combat.Threat) bool { return w.Source == source }) {
			o.warnedAt = f.Tick
		}
		if o.hitAt == never && slices.ContainsFunc(f.Events, func(e combat.Event) bool {
			return e.Type == combat.Hit && e.Target == combat.TheHero && e.Source == source
		}) {
			o.hitAt = f.Tick
		}
		busy = f.Bodies[1].Stance > combat.Walking || len(f.Shots)+len(f.Fields) > 0
	}
	o.lasts = f.Tick
	return o
}

// escape is one straight walk, with at most one roll the same way. Its times count from the hero's reaction.
type escape struct {
	way                fixed.Angle
	wait, walk, rollAt fixed.Ticks
}

// escapes lists what is tried, the simplest first.
var escapes = func() (all []escape) {
	add := func(step fixed.Angle, e escape) {
		for e.way = 0; e.way < fixed.FullTurn; e.way += step {
			all = append(all, e)
		}
	}
	for _, wait := range []fixed.Ticks{0, 30, 60, 90} {
		for _, walk := range []fixed.Ticks{180, 70, 45, 24, 12} {
			add(fixed.FullTurn/16, escape{wait: wait, walk: walk, rollAt: never})
		}
	}
	for rollAt := fixed.Ticks(0); rollAt < 3*fixed.Second; rollAt += 6 {
		add(fixed.FullTurn/8, escape{walk: 180, rollAt: rollAt})
		add(fixed.FullTurn/8, escape{wait: rollAt, walk: combat.RollTime, rollAt: rollAt})
		add(fixed.FullTurn/8, escape{wait: rollAt, walk: 180, rollAt: rollAt})
	}
	return all
}()

func (e escape) works(m bosstest.Move, distance fixed.Length, o ordeal) bool {
	f, _ := m.Stage(combat.Terrain{}, distance)
	for full := f.HeroBody().HP; f.Tick < o.lasts+fixed.Second; {
		since := f.Tick - o.warnedAt - reaction
		in := combat.Input{Roll: since >= 0 && since == e.rollAt}
		if since >= e.wait && since < e.wait+e.walk {
			in.Move = e.way.Dir()
		}
		if f.Step(in); f.HeroBody().HP < full {
			return false
		}
	}
	return true
}

func TestEveryAttackHitsAHeroWhoStandsStillAndCanBeAvoided(t *testing.T) {
	eachBoss(t, func(t *testing.T, kind *combat.Kind) {
		telegraphed := map[int]bool{}
		for _, m := range bosstest.Moves(kind) {
			for _, distance := range m.Distances {
				what := fmt.Sprintf("attack %d in phase %d, from %d px,", m.Attack, m.Phase, distance/fixed.Px)
				switch o := endure(m, distance); {
				case o.warnedAt == never && o.hitAt == never: // a summons, or a change of place
				case o.hitAt == never:
					t.Errorf("%s misses a hero who stands still", what)
				case o.warnedAt == never || o.hitAt < o.warnedAt+reaction:
					t.Errorf("%s hits without warning", what)
				case !slices.ContainsFunc(escapes, func(e escape) bool { return e.works(m, distance, o) }):
					t.Errorf("%s cannot be avoided", what)
				default:
					telegraphed[m.Attack] = true
				}
			}
		}
		if len(telegraphed) < 3 {
			t.Errorf("only %d attacks are telegraphed", len(telegraphed))
		}
	})
}

func TestEveryBossHasASpriteOfItsOwnAndALaterPhaseWithANewAttack(t *testing.T) {
	taken := map[string]bool{}
	eachBoss(t, func(t *testing.T, kind *combat.Kind) {
		sources, err := filepath.Glob("../../../assets/sprites/*/" + kind.Look + ".svg")
		if err != nil || len(sources) != 1 || taken[kind.Look] || !kind.Boss {
			t.Errorf("%s is not the sprite of this boss alone: %v, %v", kind.Look, sources, err)
		}
		taken[kind.Look] = true
		first := map[int]bool{}
		for _, m := range bosstest.Moves(kind) {
			if m.Phase == 0 {
				first[m.Attack] = true
			}
		}
		if len(first) == len(kind.Attacks) {
			t.Error("no attack waits for a later phase")
		}
	})
}

func TestEveryPhaseBeginsOnceJustBelowItsShareOfHealth(t *testing.T) {
	eachBoss(t, func(t *testing.T, kind *combat.Kind) {
		for _, p := range boss.Phases(kind) {
			y, b := ct.Meet(kind, 100)
			b.HP = (fixed.Int(b.HP).Percent(p.Below) + fixed.One - 1).Whole()
			graze := effect.Hit{Sure: true}
			y.Cast(y.Me, b, graze)
			ct.Equal(t, p.Status.Name+" at its share", y.Has(b, p.Status), false)
			y.Run(5 * fixed.Second) // an earlier phase may begin with a moment beyond harm
			b.HP, y.Log = (fixed.Int(y.MaxHP(b)).Percent(p.Below) - 1).Whole(), nil
			for range 5 * fixed.Second {
				y.Cast(y.Me, b, graze)
				y.Run(1)
			}
			begun := slices.DeleteFunc(y.Seen(combat.Marked), func(e ct.Entry) bool { return y.Book().Statuses()[e.Status] != p.Status })
			ct.Equal(t, "times that "+p.Status.Name+" began", len(begun), 1)
			ct.Equal(t, p.Status.Name+" can be seen", p.Status.Look != "", true)
		}
	})
}

func TestEveryBossWindsUpForAtLeastTwoFifthsOfASecond(t *testing.T) {
	for _, kind := range boss.All {
		for i, a := range kind.Attacks {
			if a.WindUp < fixed.Second*2/5 {
				t.Errorf("%s's attack %d winds up for %d ticks", kind.ID, i, a.WindUp)
			}
		}
	}
}
