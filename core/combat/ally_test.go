package combat_test

import (
	"slices"
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	. "cindercrown/core/effect"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

func TestAnAllyFightsWhatIsNearAndThenReturns(t *testing.T) {
	wolf := ct.NewKind("wolf", Attack{Reach: 20 * Px, Cooldown: 5, Do: Strike{Shape: Circle(30 * Px), Do: Damage(100)}})
	y := ct.New(ct.Setup{Declared: []any{wolf}})
	ally := y.Add(wolf, combat.Heroes, ct.Px(20, 0), values{stat.Speed: 200})
	y.Foe(200, 0)
	y.Run(5 * Second)
	ct.Equal(t, "dealt", y.Dealt[y.Book().Source("wolf")], 1000)
	ct.Equal(t, "back by an unhurt hero", ally.Pos.Within(y.Me.Pos, 3*Tile) && y.Me.HP == 1000, true)
}

func TestAnAllyFindsItsWayRoundAWall(t *testing.T) {
	y := ct.New(ct.Setup{Terrain: room(combat.Wall), At: combat.TileCentre(6, 10), Declared: []any{soldier}})
	ally := y.Add(soldier, combat.Heroes, combat.TileCentre(13, 10), stat.Values{})
	y.Run(600)
	ct.Equal(t, "beside the hero", ally.Pos.Within(y.Me.Pos, 2*Tile), true)
}

func TestASummonGrowsWithTheHeroDrawsAttacksAndIsCreditedToItsAbility(t *testing.T) {
	wolf := *soldier
	wolf.ID, wolf.Blow, wolf.Stats = "wolf", 500, wolf.Stats.With(stat.Values{stat.MaxHP: 50})
	call := combat.Ability{Cooldown: 6000, Aim: combat.AtSelf, Cast: Ahead{Distance: 60 * Px, Do: Summon{Kind: &wolf, For: 300}}}
	y := wielding(ct.Setup{Stats: stat.Values{stat.MaxHP: 4000, stat.Damage: 200}, Declared: []any{soldier}}, auto, call)
	foe := y.Add(soldier, combat.Horde, ct.Px(200, 0), stat.Values{stat.MaxHP: 100_000})
	y.Run(240)
	ally, source := y.Body(y.Seen(combat.Summoned)[0].Target), y.Hero.Actives[0].Source
	hits := y.Seen(combat.Hit)
	bite := hits[slices.IndexFunc(hits, func(e ct.Entry) bool { return e.Target == foe.Self })]
	ct.Equal(t, "its health and its hit", []int64{y.MaxHP(ally), bite.Amount}, []int64{2000, 100})
	ct.Equal(t, "credited", y.Dealt[source], 100_000-foe.HP)
	ct.Equal(t, "hurt: the ally, the hero", []bool{ally.HP < 2000, y.Me.HP < 4000}, []bool{true, false})
	y.Run(90)
	ct.Equal(t, "allies once its time is up", y.Allies(nil), 0)
}

func TestWhatTheHordeSummonsRisesClearOfTheHeroEvenInACorner(t *testing.T) {
	room := combat.NewTerrain(12, 12)
	for _, hero := range []fixed.Vec{room.Bounds().Centre(), combat.TileCentre(1, 1), combat.TileCentre(10, 5)} {
		for _, off := range []fixed.Vec{{}, ct.Px(3, 0), ct.Px(-3, -3), ct.Px(0, 30)} {
			y := ct.New(ct.Setup{Terrain: room, At: hero})
			caller := y.Spawn(y.BreedOf(ct.Post, combat.Horde), room.Bounds().Centre().Add(ct.Px(0, 80)))
			y.Summon(y.CastBy(caller), ct.Post, hero.Add(off), 0)
			y.Step(combat.Input{})
			risen := y.Bodies[2].Pos
			ct.Near(t, "px from the hero", float64(risen.Sub(y.Me.Pos).Len())/float64(fixed.Px), 45, 1)
			ct.Equal(t, "ground", y.Terrain.Under(risen), combat.Floor)
		}
	}
}
