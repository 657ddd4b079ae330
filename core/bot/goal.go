package bot

import (
	"cindercrown/core/combat"
	"cindercrown/core/fixed"
	"cindercrown/core/stat"
)

// goal is a place to be within some distance of, and what each pixel short of that costs.
type goal struct {
	at     fixed.Vec
	within fixed.Length
	pull   int64
}

func (g goal) cost(at fixed.Vec) int64 {
	return g.pull * pixels(max(at.Sub(g.at).Len()-g.within, 0))
}

// hunt keeps the quarry within reach of the weapon that the build fights with, or of an ability that is ready.
func (v *view) hunt() goal {
	if v.quarry == nil {
		return goal{}
	}
	f, kind := v.fight, v.fight.KindOf(v.quarry)
	g := goal{at: v.quarry.Pos, within: kind.Radius, pull: 3}
	switch bow := f.Weapon(combat.Ranged); {
	case v.closesIn():
		g.within, g.pull = g.within+f.Weapon(combat.Melee).Reach*3/4, 8
	case v.wanted > 0 && v.wanted < 110*px:
		g.within, g.pull = g.within+v.wanted*3/4, 5
	case kind.Boss: // the bow shoots whoever is nearest, so mere range is not enough
		g.within, g.pull = g.within+110*px, 5
	case bow != nil:
		g.within += bow.ReachWith(f.Stats(v.hero)) * 2 / 3
	}
	return g
}

// forage picks the loot that is worth most for its distance, of what can be walked straight to.
func (v *view) forage() goal {
	f := v.fight
	var best goal
	var bestRate int64
	for i := range f.Pickups {
		p := &f.Pickups[i]
		if p.Pull > 0 || f.Tick-p.Born < v.reaction || !v.screen.Holds(p.Pos) {
			continue
		}
		pull := v.appetite(p.Loot)
		rate := pull * pull * 1000 / (pixels(p.Pos.Sub(v.hero.Pos).Len()) + 40)
		if rate > bestRate && v.walkable(p.Pos) {
			best, bestRate = goal{at: p.Pos, within: fixed.Pixels(f.HeroStat(stat.PickupRange)) / 2, pull: pull}, rate
		}
	}
	return best
}

func (v *view) appetite(loot combat.Loot) int64 {
	switch loot {
	case combat.Heart:
		full := v.fight.MaxHP(v.hero)
		return 16 * (full - v.hero.HP) / full
	case combat.Orb, combat.Magnet:
		return 5
	}
	return 3
}

func (v *view) walkable(to fixed.Vec) bool {
	way := to.Sub(v.hero.Pos)
	steps := way.Len()/(fixed.Tile/2) + 1
	step := fixed.V(way.X/steps, way.Y/steps)
	for at := v.hero.Pos; steps > 0; steps-- {
		if at = at.Add(step); v.fight.Terrain.Under(at) != combat.Floor {
			return false
		}
	}
	return true
}
