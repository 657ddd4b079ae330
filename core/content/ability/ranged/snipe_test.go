package ranged_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/content/enemy"
	"cindercrown/core/fixed"
	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

// snipeRoom is a room with a foe eight tiles to the hero's right, and a barrier right across it between them.
func snipeRoom(t *testing.T, id string, barrier combat.Ground) *combat.Fight {
	t.Helper()
	s := Scenario(t, id, `"enemies": [{"hp": 100000}]`)
	open, err := s.Fight()
	if err != nil {
		t.Fatal(err)
	}
	state := open.State
	state.Terrain = combat.NewTerrain(30, 9)
	for row := range 9 {
		state.Terrain.Tiles[row*30+6] = barrier
	}
	state.Bodies[0].Pos, state.Bodies[1].Pos = combat.TileCentre(2, 4), combat.TileCentre(10, 4)
	f, err := combat.Restore(open.Book(), state)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

// snipePlay casts to the right, and lets four seconds pass.
func snipePlay(f *combat.Fight) {
	var in combat.Input
	in.Orders[0] = combat.Order{Cast: true, Aimed: true, At: combat.TileCentre(5, 4)}
	for range 4 * fixed.Second {
		f.Step(in)
		in = combat.Input{}
	}
}

func TestSnipePicksTheToughestOutOfTheCrowdAfterALongAim(t *testing.T) {
	Sets(t, "ability/snipe", func(id string) bool {
		hits := Hits(Cast(t, id, `"enemies": [{"x": 60, "hp": 100}, {"x": 320, "hp": 9000}]`))
		return len(hits) == 1 && hits[0].Target == 1 && hits[0].Amount == 2000 && hits[0].Tick == 73
	})
}

func TestSnipeHeadShotCritsHarder(t *testing.T) {
	Sets(t, "ability/snipe/head-shot", func(id string) bool {
		return Hits(Cast(t, id, `"stats": {"crit": 100, "crit_damage": 200}, "enemies": [{"x": 200}]`)).Total() == 6000
	})
}

func TestSnipeAssassinationKillsFiveOfAnyHealthButNoBoss(t *testing.T) {
	Sets(t, "ability/snipe/assassination", func(id string) bool {
		crowd := Cast(t, id, `"enemies": [{"x": 200, "hp": 1000000, "count": 7}]`)
		boss := Cast(t, id, `"ticks": 80, "enemies": [{"kind": "boss/orc-warlord", "x": 300, "hp": 1000000}]`)
		return len(Of(crowd, trial.Kill)) == 5 && len(Of(boss, trial.Kill)) == 0
	})
}

func TestSnipePenetratingRoundIgnoresArmor(t *testing.T) {
	Sets(t, "ability/snipe/penetrating-round", func(id string) bool {
		return Hits(Cast(t, id, `"enemies": [{"x": 200, "armor": 90}]`)).Total() == 2500
	})
}

func TestSnipeAntiMaterialBreaksAWallAndHitsWhatIsBehind(t *testing.T) {
	Sets(t, "ability/snipe/anti-material", func(id string) bool {
		f := snipeRoom(t, id, combat.Wall)
		snipePlay(f)
		return f.Terrain.At(6, 4) == combat.Floor && f.Terrain.At(6, 1) == combat.Wall && f.Bodies[1].HP <= 100000-1500
	})
}

func TestSnipeAntiMaterialOpensAWayForTheHordeThatOutlastsASave(t *testing.T) {
	played := snipeRoom(t, "ability/snipe/anti-material", combat.Wall)
	snipePlay(played)
	f, err := combat.Restore(played.Book(), played.State)
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range []*combat.Fight{played, f} {
		if !f.Terrain.InSight(combat.TileCentre(2, 4), combat.TileCentre(10, 4)) {
			t.Error("the wall still stands")
		}
	}
	grunt := played.Spawn(played.BreedOf(enemy.Grunt, combat.Horde), combat.TileCentre(8, 0))
	for range 6 * fixed.Second {
		played.Step(combat.Input{})
	}
	if !grunt.Pos.Within(played.HeroBody().Pos, 2*fixed.Tile) {
		t.Errorf("the grunt is still at %v", grunt.Pos)
	}
}

func TestSnipeBallistaCarriesItsVictimAwayAndSlamsIt(t *testing.T) {
	Sets(t, "ability/snipe/ballista-strike", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 100}]`)
		return slices.Equal(Hits(r).Amounts(), []int64{100, 4000}) && r.Enemies[0].X > 370
	})
}

func TestSnipeMarksWhomItMissesAndTheNextCannotMiss(t *testing.T) {
	Sets(t, "ability/snipe/marked-for-death", func(id string) bool {
		r := Cast(t, id, `"ticks": 520, "casts": [{"x": 300}, {"tick": 430, "x": -300}], "enemies": [{"x": 150, "y": 40, "dodge": 100}]`)
		return slices.Equal(Hits(r).Amounts(), []int64{600})
	})
}

func TestSnipeDeathMarkPassesOnAShareOfOtherHits(t *testing.T) {
	Sets(t, "ability/snipe/death-mark", func(id string) bool {
		r := Cast(t, id, `"melee": "weapon/training-sword", "casts": [{"x": 300}], "enemies": [{"x": 150, "y": 40}, {"x": -40}]`)
		return slices.Equal(Hits(r).On(0).Amounts(), []int64{25, 25})
	})
}
