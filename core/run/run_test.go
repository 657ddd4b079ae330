package run

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content"
	"cindercrown/core/content/class"
	"cindercrown/core/content/world"
	"cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// champion starts a run that outlives its first floor by standing still.
func champion(seed uint64) *Run {
	r := New(seed, class.Wanderer)
	for _, id := range slices.Repeat([]string{"power/godlike-vitality", "power/godlike-power", "power/invincible", "power/triple-shot", "power/godlike-agility"}, 5) {
		r.take(content.Card(id))
	}
	return r
}

// advance takes the first card of an open offer, or else plays a tick.
func advance(r *Run, in combat.Input) {
	if r.Offer == nil {
		r.Step(in)
	} else {
		_ = r.Choose(r.Choices()[0])
	}
}

func playUntil(t *testing.T, r *Run, done func() bool) {
	t.Helper()
	for ; !done(); advance(r, combat.Input{}) {
		if r.Stage == Over || r.Tick > 100_000 {
			t.Fatalf("the run ended in round %d, at tick %d", r.Round, r.Tick)
		}
	}
}

func TestWavesAreNumberedThroughTheRunAndABossKeepsTheLast(t *testing.T) {
	for round, want := range map[int][]any{0: {1, 1, false}, 2: {1, 3, false}, 3: {1, 3, true}, 4: {2, 4, false}, 12: {4, 10, false}, 39: {10, 30, true}} {
		s := State{Round: round}
		ct.Equal(t, "floor, wave and boss", []any{s.Floor(), s.Wave(), s.BossRound()}, want)
	}
}

func TestAFloorIsThreeTimedWavesAndABossWhoLeavesACrownAndAnOrb(t *testing.T) {
	r := champion(1)
	for round := range 4 {
		playUntil(t, r, func() bool {
			if r.Offer != nil && r.Offer.Deck == Powers {
				t.Fatal("an orb opened during a wave")
			}
			return r.Stage == Clearing
		})
		if round < 3 {
			ct.Equal(t, "the wave's length", r.Fight.Tick, WaveTime)
		}
		banked, dealt := r.Orbs, r.DamageBySource()
		playUntil(t, r, func() bool { return r.Stage == Opening })
		ct.Equal(t, "bodies, pickups and crowns", []int{r.Fight.Crowd(), len(r.Fight.Pickups), r.Crowns}, []int{0, 0, round / 3})
		ct.Equal(t, "damage", r.DamageBySource(), dealt)
		if round == 3 && r.Orbs <= banked {
			t.Error("the boss left no orb")
		}
		playUntil(t, r, func() bool { return r.Round > round })
		ct.Equal(t, "offers owed", r.Orbs+r.Picks, 0)
	}
	ct.Equal(t, "floor and wave", []int{r.Floor(), r.Fight.Wave}, []int{2, 4})
}

func TestACrownHealsAndStrengthensOnceAFloor(t *testing.T) {
	r := New(1, class.Wanderer)
	r.Fight.HeroBody().HP = 1
	r.collect(combat.Crown, 1)
	r.collect(combat.Crown, 1)
	ct.Equal(t, "crowns", r.Crowns, 1)
	ct.Near(t, "healed", r.HP-1, 30, 10)
	ct.Near(t, "Agility", r.Fight.HeroStat(stat.Agility).Whole()-50, 15, 7)
	ct.Near(t, "Strength", r.Fight.HeroStat(stat.Strength).Whole()-1, 30, 15)
}

func TestACrownLeftOnTheFloorIsStillWon(t *testing.T) {
	for name, end := range map[string]func(*Run){
		"killed": func(r *Run) {
			c := r.Fight.CastBy(r.Fight.HeroBody())
			r.Fight.Execute(&c, r.Fight.HeroBody())
			r.Step(combat.Input{})
		},
		"giving up": (*Run).Abandon,
	} {
		for crowns, fell := range []bool{false, true} {
			r := New(1, class.Wanderer)
			r.Round, r.Director.BossFell = WavesPerFloor, fell
			end(r)
			ct.Equal(t, name+": stage and crowns", []any{r.Stage, r.Crowns}, []any{Over, crowns})
		}
	}
}

func TestLootIsWorthWhatItSaysAndALevelStopsTime(t *testing.T) {
	r := New(1, class.Wanderer)
	r.Fight.HeroBody().HP = 1
	r.collect(combat.Heart, 1)
	r.collect(combat.Coin, 7)
	r.collect(combat.Gem, (XPToLeave(1)+XPToLeave(2)).Whole()+1)
	r.Step(combat.Input{})
	r.Step(combat.Input{})
	ct.Equal(t, "HP, gold, level, picks, XP and tick", []int64{r.HP, r.Gold, int64(r.Level), int64(r.Picks), r.XP.Whole(), r.Tick}, []int64{21, 7, 3, 2, 1, 1})
}

func TestLuck100DoublesTheRateOfDrops(t *testing.T) {
	r := New(1, class.Wanderer)
	r.Build.Base[stat.Luck] = 100 * fixed.One
	r.Fight.Equip(r.Build.Loadout())
	before := r.Director.Owed[combat.Orb]
	r.Step(combat.Input{})
	ct.Equal(t, "ticks passed", before-r.Director.Owed[combat.Orb], 2*fixed.One)
}

func TestARerollMovesNoOtherStream(t *testing.T) {
	plain, rerolled := levelled(1), levelled(1)
	choose(t, rerolled, Choice{Verb: Reroll})
	for _, r := range []*Run{plain, rerolled} {
		choose(t, r, Choice{Verb: Skip})
		for range 3 * fixed.Second {
			r.Step(combat.Input{})
		}
	}
	ct.Equal(t, "fight", rerolled.Snapshot().Fight, plain.Snapshot().Fight)
	ct.Equal(t, "director", rerolled.Director, plain.Director)
}

func TestTheTimelineKeepsEachRoundsDamageAndLowestHealth(t *testing.T) {
	r := champion(1)
	r.Fight.HeroBody().HP = 7
	r.Step(combat.Input{})
	r.Fight.HeroBody().HP = r.Fight.MaxHP(r.Fight.HeroBody())
	playUntil(t, r, func() bool { return r.Stage == Opening })
	var dealt int64
	for _, tally := range r.Damage {
		dealt += tally.Amount
	}
	s := r.Timeline[0]
	ct.Equal(t, "samples, ticks, damage and HP", []int64{int64(len(r.Timeline)), s.Ticks, s.Damage, s.HP}, []int64{1, r.Tick, dealt, 7})
}

func TestAHeroWhoFallsInTheSameTickAsDeathHasWon(t *testing.T) {
	r := between(plain(1), world.DeathFloor*roundsPerFloor-1)
	r.Stage, r.Crowns, r.Felled = Fighting, world.DeathFloor-1, make([]string, world.DeathFloor-1)
	f := r.Fight
	death := f.Spawn(f.BreedOf(r.Boss(), combat.Horde), f.HeroBody().Pos.Add(ct.Px(100, 0)))
	r.Director.Boss, death.HP, f.HeroBody().HP = death.Self, 1, 1
	for _, pair := range [][2]*combat.Body{{f.HeroBody(), death}, {death, f.HeroBody()}} {
		c := f.CastBy(pair[0])
		c.Power = fixed.Int(1000)
		f.Afflict(c, pair[1], effect.Burn, fixed.Second).PulseAt = f.Tick
	}
	r.Step(combat.Input{})
	ct.Equal(t, "stage, win, crowns and HP", []any{r.Stage, r.Won(), r.Crowns, r.HP}, []any{Over, true, world.DeathFloor, int64(0)})
}

func TestAChampionCannotBeConvertedAndSoCannotTakeItsRewardAway(t *testing.T) {
	r := New(1, class.Wanderer)
	for rank, turns := range map[combat.Rank]bool{combat.Elite: true, combat.Champion: false} {
		f := r.Fight
		great := f.Body(r.raiseElite(rank))
		f.Afflict(f.CastBy(f.HeroBody()), great, effect.Convert, fixed.Second)
		ct.Equal(t, "converted", f.TeamOf(great) == combat.Heroes, turns)
	}
}
