package hazard

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// sprung sets a hazard off some pixels to the left of the hero.
func sprung(h *Hazard, away fixed.Length) *ct.Yard {
	y := ct.New(ct.Setup{Declared: []any{All, effect.Shared}})
	y.Run(1)
	breed := y.NewBreed(h.Kind, combat.Horde)
	breed.Blow = 100 * fixed.One
	h.Do.Apply(y.Fight, Cast(y.Fight, y.AddBreed(breed), fixed.V(-away, 0)))
	return y
}

func TestWhatEachHazardDoesToAHeroWhoStandsStill(t *testing.T) {
	type outcome struct {
		Hits   []int64
		Pushed int // pixels
		Status string
	}
	pulses := func(first int64, n int, each int64) []int64 {
		return append([]int64{first}, slices.Repeat([]int64{each}, n)...)
	}
	want := map[*Hazard]outcome{
		SpikeTraps:     {Hits: []int64{100}},
		LooseBarrels:   {Hits: []int64{100}},
		SporeVents:     {Hits: pulses(40, 6, 25)},
		FallingWebs:    {Hits: []int64{50}, Status: "webbed"},
		Icicles:        {Hits: []int64{100}, Status: "chill"},
		RunawayCarts:   {Hits: []int64{130}, Pushed: 48},
		Rockfall:       {Hits: []int64{150}},
		LavaVents:      {Hits: pulses(100, 6, 25)},
		LightningRods:  {Hits: []int64{110}},
		GraspingGraves: {Hits: []int64{70}, Status: "root"},
		Tides:          {Hits: []int64{80}, Pushed: 72},
		Rifts:          {Hits: []int64{130}},
		Hellfire:       {Hits: []int64{100}},
		Judgement:      {Hits: pulses(40, 2, 40)},
		Tentacles:      {Hits: []int64{120}, Pushed: 48},
	}
	for _, h := range All {
		y := sprung(h, h.Near)
		var got outcome
		for range 10 * fixed.Second {
			y.Run(1)
			for _, s := range []*combat.Status{webbed, effect.Chill, effect.Root} {
				if y.Has(y.Me, s) {
					got.Status = s.Name
				}
			}
		}
		for _, hit := range y.Seen(combat.Hit) {
			got.Hits = append(got.Hits, hit.Amount)
			ct.Equal(t, "the source", y.Book().ID(hit.Source), h.Kind.ID)
		}
		got.Pushed = int((y.Me.Pos.X + fixed.Px/2) / fixed.Px)
		ct.Equal(t, h.Kind.Name, got, want[h])
	}
}

func TestEveryHazardWarnsFirstAndCanBeWalkedAwayFrom(t *testing.T) {
	const reaction = fixed.Second / 2
	for _, h := range All {
		for away := h.Near; away <= h.Far; away += fixed.Tile {
			y := sprung(h, away)
			if y.Run(1); len(y.Threats(nil)) == 0 {
				t.Fatalf("%s has no telegraph", h.Kind.Name)
			}
			if y.Run(warning - 2); y.Me.HP != 1000 {
				t.Fatalf("%s harms during its warning", h.Kind.Name)
			}
			escapes := 0
			for n := range fixed.Angle(8) {
				y = sprung(h, away)
				y.Run(reaction)
				if y.Hold(combat.Input{Move: (fixed.FullTurn * n / 8).Dir()}, 6*fixed.Second); y.Me.HP == 1000 {
					escapes++
				}
			}
			if escapes < 4 {
				t.Errorf("%s from %d px: only %d of 8 ways lead out unharmed", h.Kind.Name, away/fixed.Px, escapes)
			}
		}
	}
}

func TestAWebSlowsOnlyWhileTheHeroIsInIt(t *testing.T) {
	y := sprung(FallingWebs, 0)
	y.Run(3 * fixed.Second)
	ct.Equal(t, "speed in it", y.HeroStat(stat.Speed), fixed.Int(90))
	y.Hold(combat.Input{Move: fixed.Right}, 3*fixed.Second/2)
	ct.Equal(t, "speed beyond it", y.HeroStat(stat.Speed), fixed.Int(150))
}

func TestARiftSpitsSixShardsWhenItShuts(t *testing.T) {
	y := sprung(Rifts, Rifts.Far)
	y.Run(warning*3/2 + 2)
	ct.Equal(t, "shards", len(y.Shots), 6)
}

func TestJudgementFollowsAtHalfTheHerosPace(t *testing.T) {
	y := sprung(Judgement, Judgement.Far)
	y.Me.Pos = ct.Px(-96, 200)
	y.Run(warning + fixed.Second)
	before := y.Fields[0].Cast.At
	y.Run(fixed.Second)
	if moved := y.Fields[0].Cast.At.Sub(before); !moved.Within(ct.Px(-20, 72), 10*fixed.Px) || (moved.Len()+fixed.Px/2)/fixed.Px != 75 {
		t.Errorf("in a second it moved by %d,%d px", moved.X/fixed.Px, moved.Y/fixed.Px)
	}
}
