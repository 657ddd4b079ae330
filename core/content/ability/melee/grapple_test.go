package melee_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/fixed"
	"cindercrown/core/lab/trial"
	. "cindercrown/core/lab/trialtest"
)

func TestGrapplePullsTheHeroToTheFoe(t *testing.T) {
	Sets(t, "ability/grapple", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 180}]`)
		return r.Hero.X > 150 && r.Hero.X < 165 && slices.Equal(Hits(r).Amounts(), []int64{600})
	})
}

func TestGrappleClearsRoomWhereItLandsAndRefundsItsStamina(t *testing.T) {
	r := Cast(t, "ability/grapple", `"ticks": 30, "enemies": [{"x": 150}, {"x": 150, "y": 50}, {"x": 150, "y": -90}]`)
	if stunned := Statuses(r, "stun").Targets(); !slices.Equal(stunned, []trial.Target{0, 1}) || r.Enemies[1].Y < 70 || r.Hero.Stamina != 3 {
		t.Errorf("it stunned %v, left %d stamina, and the bystander at %+v", stunned, r.Hero.Stamina, r.Enemies[1])
	}
}

func TestHookshotKicksOffThoseAround(t *testing.T) {
	r := Cast(t, "ability/grapple/hookshot", `"casts": [{"x": 190}], "enemies": [{"x": -70}, {"x": 130}, {"y": 90}]`)
	if !slices.Equal(Hits(r).Amounts(), []int64{550, 700}) || !slices.Equal(Statuses(r, "stun").Targets(), []trial.Target{0, 1}) {
		t.Errorf("%+v", r.Events)
	}
}

func TestChainGrappleHitsALine(t *testing.T) {
	Sets(t, "ability/grapple/chain-grapple", func(id string) bool {
		return len(Statuses(Cast(t, id, `"enemies": [{"x": 60}, {"x": 120}, {"x": 180}, {"y": -250}]`), "stun")) == 3
	})
}

func TestReapersHarvestDragsInAndReapsAllAround(t *testing.T) {
	Sets(t, "ability/grapple/reapers-harvest", func(id string) bool {
		r := Cast(t, id, `"casts": [{"x": 60}], "enemies": [{"x": 60}, {"x": 40, "y": 150}, {"x": -110}]`)
		return r.Enemies[1].Y < 30 && r.Enemies[2].X > 0 && Hits(r).On(1).Total() == 450 && Hits(r).On(2).Total() == 450
	})
}

func TestSuplexGrappleSlamsTheFoeBehindTheHero(t *testing.T) {
	Sets(t, "ability/grapple/suplex-grapple", func(id string) bool {
		r := Cast(t, id, `"enemies": [{"x": 120}]`)
		return r.Enemies[0].X < r.Hero.X-30 && Hits(r).Total() == 1800
	})
}

func TestPiledriverSendsOutAShockwave(t *testing.T) {
	Sets(t, "ability/grapple/piledriver", func(id string) bool {
		r := Cast(t, id, `"casts": [{"x": 120}], "enemies": [{"x": 120}, {"x": 120, "y": 120}]`)
		return slices.Contains(Hits(r).On(0).Amounts(), 2000) && Hits(r).On(1).Total() == 250
	})
}

func TestHookshotFliesToAWallWithNoFoe(t *testing.T) {
	Sets(t, "ability/grapple/hookshot", func(id string) bool {
		s := Scenario(t, id, "")
		build, err := s.Build()
		if err != nil {
			t.Fatal(err)
		}
		start := combat.TileCentre(3, 5)
		f := combat.New(content.Book(), combat.NewTerrain(10, 10), 1, 1, build.Loadout(), start)
		f.Step(combat.Input{Orders: [combat.ActiveSlots]combat.Order{{Cast: true, Aimed: true, At: start.Add(fixed.V(fixed.Tile, 0))}}})
		for range 20 {
			f.Step(combat.Input{})
		}
		return f.HeroBody().Pos.X > 9*fixed.Tile && f.Hero.Actives[0].Wait == 2*fixed.Second-20
	})
}

func TestSpidersWebSlowsAlongItsTrailAndBites(t *testing.T) {
	Sets(t, "ability/grapple/spiders-web", func(id string) bool {
		r := Cast(t, id, `"ticks": 400, "casts": [{"x": 190}], "enemies": [{"x": 130, "y": 36}, {"x": -60}]`)
		return slices.Contains(Statuses(r, "webbed").Targets(), trial.Target(0)) && Hits(r).On(1).Total() == 550+10*110
	})
}
