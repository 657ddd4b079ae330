package content_test

import (
	"flag"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"cindercrown/core/codec"
	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content"
	"cindercrown/core/content/boss"
	"cindercrown/core/content/card"
	"cindercrown/core/content/enemy"
	"cindercrown/core/content/power"
	"cindercrown/core/content/world"
	"cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/run"
	"cindercrown/core/stat"
)

const (
	// eventLimit is far above a tick of these small fights, so only a runaway chain meets it.
	eventLimit = 100_000
	// absurd is far above any honest hit or count, and far below where the arithmetic saturates.
	absurd, swarm = 1 << 40, 20_000
)

// The draws are the same in every run, unless -rapid.seed asks for others.
func init() { _ = flag.Set("rapid.seed", "1") }

// drawBuild gives any hero the first card, and fills the slots at random.
func drawBuild(rand *fixed.Rand, first *card.Card) run.Build {
	b := drawHero(rand, first)
	b.Base[stat.MaxHP] = fixed.Int(fixed.Between[int64](rand, 100, 3000))
	b.Base[stat.Cooldown] = fixed.Int(fixed.Between[int64](rand, 0, 80))
	for node, tries := first, 0; tries < 20 && len(b.Actives()) < combat.ActiveSlots; tries++ {
		if node.Tier > 0 && b.Highest(node.Ladder) == nil {
			b.Cards = append(b.Cards, node.Path()...)
			if empower := content.EmpowerOf(node); empower != nil {
				b.Cards = append(b.Cards, slices.Repeat([]*card.Card{empower}, fixed.Below(rand, empower.MaxStack+1))...)
			}
		}
		node = nodes[fixed.Below(rand, len(nodes))]
	}
	for range fixed.Below(rand, 12) {
		b.Cards = append(b.Cards, power.All[fixed.Below(rand, len(power.All))])
	}
	for slot := range b.Manual {
		b.Manual[slot] = rand.Chance(25 * fixed.One)
	}
	return b
}

// drawFight starts anywhere on an arena's floor, so that walls are often near, on any tier, with any
// Cinders, a boss and an affix.
func drawFight(rand *fixed.Rand, first *card.Card) *brawl {
	terrain, build := run.NewArena(rand.Uint64(), fixed.Between(rand, 1, 12), world.Places[fixed.Below(rand, len(world.Places))].Obstacles), drawBuild(rand, first)
	harder := world.TierHardship(fixed.Between(rand, 1, world.LastTier))
	for range fixed.Below(rand, 5) {
		cinder := anyOf(rand, world.Cinders)
		build.Cards, harder = append(build.Cards, cinder.Card), harder.Plus(cinder.Hardship)
	}
	at := rand.In(terrain.Bounds())
	for terrain.Under(at) != combat.Floor {
		at = rand.In(terrain.Bounds())
	}
	f := combat.New(content.Book(), terrain, fixed.Between(rand, 1, 30), fixed.Rand(rand.Uint64()), build.Loadout(), at)
	f.Hardship = combat.Hardship{Horde: harder.Horde, Bosses: harder.Bosses}
	f.Teleport(f.HeroBody(), at)
	b := &brawl{Fight: f, rand: fixed.Rand(rand.Uint64()), kinds: boss.All, crowd: 1}
	b.refill()
	b.kinds, b.crowd = orcs, fixed.Between(rand, 1, 60)
	b.refill()
	elite := &f.Bodies[len(f.Bodies)-1]
	f.Afflict(f.CastBy(elite), elite, anyOf(rand, enemy.Affixes).Status, effect.RestOfWave)
	return b
}

func (b *brawl) drawInput() combat.Input {
	rand := &b.rand
	in := combat.Input{Move: b.Hero.Move, Roll: rand.Chance(fixed.One)}
	if rand.Chance(4 * fixed.One) {
		in.Move = rand.Dir().Times(fixed.Length(fixed.Below(rand, 3)) * fixed.Px / 2)
	}
	for slot := range in.Orders {
		at := rand.In(fixed.Around(b.HeroBody().Pos, fixed.Length(fixed.Below(rand, 4))*5*fixed.Tile))
		in.Orders[slot] = combat.Order{Cast: rand.Chance(2 * fixed.One), Aimed: rand.Chance(50 * fixed.One), At: at}
	}
	return in
}

func (b *brawl) play(t rapid.TB, until fixed.Ticks) {
	for b.Tick < until {
		b.refill()
		if !b.StepWithin(b.drawInput(), eventLimit) || len(b.Shots)+len(b.Fields)+len(b.Marks)+len(b.Bodies) > swarm {
			t.Fatalf("tick %d runs away", b.Tick)
		}
		for _, e := range b.Events {
			if e.Amount < 0 || e.Amount > absurd {
				t.Fatalf("tick %d: %s has an amount of %d", b.Tick, b.Book().ID(e.Source), e.Amount)
			}
		}
		for i := range b.Bodies {
			if o := &b.Bodies[i]; o.Alive() && (b.Terrain.Under(o.Pos) != combat.Floor || o.HP <= 0 || o.HP > b.MaxHP(o)) {
				t.Fatalf("tick %d: %s has %d HP on ground %d", b.Tick, b.KindOf(o).ID, o.HP, b.Terrain.Under(o.Pos))
			}
		}
		if _, err := combat.Restore(b.Book(), b.shallowState()); err != nil {
			t.Fatalf("tick %d: %v", b.Tick, err)
		}
	}
}

// shallowState is the state with its own breeds, which Restore writes to, and without the tiles,
// which never change and are slow to survey.
func (b *brawl) shallowState() combat.State {
	s := b.State
	s.Breeds, s.Terrain = slices.Clone(s.Breeds), combat.Terrain{}
	return s
}

func checkFight(t rapid.TB, seed uint64, first *card.Card) {
	rand := fixed.Stream(seed, first.ID)
	b := drawFight(&rand, first)
	for _, active := range b.Hero.Actives {
		t.Log(b.Book().ID(active.Source))
	}
	b.play(t, fixed.Between(&rand, 1, 3*fixed.Second))

	loaded := *b
	loaded.Fight = ct.Reloaded(t, b.Fight)
	b.play(t, b.Tick+2*fixed.Second)
	for loaded.Tick < b.Tick {
		loaded.refill()
		loaded.Step(loaded.drawInput())
	}
	if codec.Hash(&b.State) != codec.Hash(&loaded.State) {
		t.Fatal("the fight goes another way after a load")
	}
}

func TestRandomBuildsKeepTheRulesAndSurviveASave(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		checkFight(t, rapid.Uint64().Draw(t, "seed"), nodes[rapid.IntRange(0, len(nodes)-1).Draw(t, "node")])
	})
}

func TestEveryNodeTraitPieceAndDrinkIsInSuchABuild(t *testing.T) {
	for _, c := range slices.Concat(nodes, trappings) {
		t.Run(c.ID, func(t *testing.T) {
			t.Parallel()
			checkFight(t, 0, c)
		})
	}
}

func TestNoHeroFloodsATickAtTwoHundredTimesTheSpeed(t *testing.T) {
	for seed := range uint64(40) {
		rand := fixed.Stream(seed, "flood")
		build := drawHero(&rand, anyOf(&rand, trappings))
		build.Base = build.Base.With(stat.Values{stat.MaxHP: 1e6, stat.Agility: 500, stat.Crit: 100, stat.LuckyHit: 100, stat.Cooldown: 80})
		room := combat.NewTerrain(40, 40)
		f := combat.New(content.Book(), room, 36, fixed.Rand(seed), build.Loadout(), room.Bounds().Centre())
		b := &brawl{Fight: f, rand: rand, kinds: orcs, crowd: 60}
		for f.Tick < fixed.Second {
			if b.refill(); !f.StepWithin(b.drawInput(), eventLimit/10) {
				t.Fatalf("seed %d: tick %d runs away with %s", seed, f.Tick, names(build.Cards))
			}
		}
	}
}
