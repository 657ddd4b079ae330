package bot

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/content/boss"
	"cindercrown/core/content/class"
	"cindercrown/core/content/enemy"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
	"cindercrown/core/stat"
)

const (
	seeds       = 8
	floorRounds = run.WavesPerFloor + 1
)

func TestFirstWaveStartsFastAndPays(t *testing.T) {
	for seed := range uint64(seeds) {
		var action, level fixed.Ticks
		var crowd, orbs int
		r := play(t, "smart", seed, 1, func(r *run.Run) {
			if r.Round == 0 && r.Fight.Hero.Arms[combat.Ranged].Aim.IsZero() {
				action++
			}
			if r.Level == 1 {
				level++
			}
			crowd, orbs = max(crowd, r.Fight.Crowd()), max(orbs, r.Orbs)
		})
		if action > 2*fixed.Second || level > 15*fixed.Second || r.Level < 3 || r.Level > 5 || crowd < 22 || orbs < 1 {
			t.Errorf("seed %d: first shot at %v s, first level at %v s, level %d, crowd %d, %d orbs",
				seed, action.Seconds(), level.Seconds(), r.Level, crowd, orbs)
		}
	}
}

func TestIdleDiesOnTheFirstFloor(t *testing.T) {
	for seed := range uint64(seeds) {
		if r := play(t, "idle", seed, floorRounds, nil); r.Stage != run.Over {
			t.Errorf("seed %d: idle beat the first boss", seed)
		}
	}
}

func TestBlindCirclesHurtAndEveryOrcHasAHandInIt(t *testing.T) {
	b, hurt := newBot(t, "smart"), map[string]int64{}
	var taken int64
	for seed := range uint64(seeds) {
		turn := fixed.Angle(6 + 2*seed) // in a tick: circles of 380 px down to 115 px
		for r := run.New(seed, class.Wanderer); r.Round < 2*floorRounds; {
			if r.Offer != nil {
				advance(t, b, r)
				continue
			}
			r.Fight.HeroBody().HP = r.Fight.MaxHP(r.Fight.HeroBody())
			r.Step(combat.Input{Move: (fixed.Angle(r.Tick) * turn).Dir()})
			for _, e := range r.Fight.Events {
				if e.Type == combat.Hit && e.Target == combat.TheHero {
					hurt[r.Fight.Book().ID(e.Source)] += e.Amount
					taken += e.Amount
				}
			}
			if r.Stage == run.Over {
				break
			}
		}
	}
	if taken < 200*seeds {
		t.Errorf("two floors of circles cost only %d HP a run", taken/seeds)
	}
	for _, kind := range []*combat.Kind{enemy.Grunt, enemy.Runner, enemy.Archer, enemy.ShieldBearer, enemy.Shaman, enemy.Bomber, boss.Warlord} {
		if hurt[kind.ID] == 0 {
			t.Errorf("%s never hurt the hero", kind.ID)
		}
	}
}

func TestSmartBeatsTheFirstBossInGoodTime(t *testing.T) {
	var lengths []fixed.Ticks
	for seed := range uint64(seeds) {
		var length fixed.Ticks
		r := play(t, "smart", seed, floorRounds, func(r *run.Run) {
			if r.BossRound() {
				length = r.Director.WonAt
			}
		})
		if r.Stage != run.Over {
			lengths = append(lengths, length)
		}
	}
	if slices.Sort(lengths); len(lengths) < seeds-1 {
		t.Fatalf("won %d of %d", len(lengths), seeds)
	}
	if median := lengths[len(lengths)/2]; median < 28*fixed.Second || median > 55*fixed.Second {
		t.Errorf("the median fight takes %v s", median.Seconds())
	}
}

func TestSmartOutlastsRandom(t *testing.T) {
	const runs, rounds = 3, 7 * floorRounds
	reached := map[string]int{}
	for _, build := range []string{"smart", "random"} {
		for seed := range uint64(runs) {
			reached[build] += play(t, build, seed, rounds, nil).Floor()
		}
	}
	if smart := reached["smart"]; smart < 4*runs || reached["random"] > smart-runs {
		t.Errorf("floors reached in %d runs: %v", runs, reached)
	}
}

func TestNoPackRisesOnTheHeroOrInAWall(t *testing.T) {
	play(t, "smart", 2, 2*floorRounds, func(r *run.Run) {
		f := r.Fight
		for i := range f.Bodies {
			b := &f.Bodies[i]
			if b.Stance != combat.Rising || b.Until != f.Tick+combat.RiseTime {
				continue
			}
			if b.Pos.Within(f.HeroBody().Pos, run.SafeRadius) || f.Terrain.Under(b.Pos) != combat.Floor {
				t.Fatalf("%s rose at %v with the hero at %v", f.KindOf(b).ID, b.Pos, f.HeroBody().Pos)
			}
		}
	})
}

func TestStalledBossFightEndsInDeath(t *testing.T) {
	r := run.New(1, class.Wanderer)
	clear(r.Build.Worn[:])
	r.Build.Base = r.Build.Base.With(stat.Values{stat.Armor: 100, stat.Dodge: 100, stat.Regen: 100})
	r.Round, r.Stage = run.WavesPerFloor-1, run.Opening
	for r.Step(combat.Input{}); r.Stage != run.Over; r.Step(combat.Input{}) {
		if r.Fight.Tick > 8*60*fixed.Second {
			t.Fatalf("the hero has %d HP in a crowd of %d", r.HP, r.Fight.Crowd())
		}
	}
}
