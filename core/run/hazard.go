package run

import (
	"slices"

	"cindercrown/core/combat"
	"cindercrown/core/content/hazard"
	"cindercrown/core/content/world"
	"cindercrown/core/fixed"
)

const (
	// hazardRespite is how long each round is free of hazards.
	hazardRespite = 4 * fixed.Second
	// leastHazardGap bounds them, however deep the Abyss goes.
	leastHazardGap = fixed.Second
	// fixtureGap is the least distance between two fixtures, and from one to the middle of the arena.
	fixtureGap = 5 * fixed.Tile
)

// layHazards sets off the place's hazards as they fall due. All follows from the seed and the clock,
// so a save has nothing to remember. It comes just before the fight steps, since a zone is not part of
// the saved fight until a step has admitted it.
func (r *Run) layHazards() {
	hazards := r.Place().Hazards
	for i, h := range hazards {
		if r.Fight.Tick == 0 && h.Fixture != nil {
			r.setFixtures(h)
		}
		// A place's hazards take turns.
		every := r.hazardGap(h)
		since := r.Fight.Tick - hazardRespite - every*fixed.Ticks(i)/fixed.Ticks(len(hazards))
		switch {
		case since < 0 || since%every != 0:
		case h.Fixture != nil:
			r.springFixtures(h)
		default:
			r.loose(h)
		}
	}
}

// hazardGap returns the time from one outbreak of a hazard to the next.
func (r *Run) hazardGap(h *hazard.Hazard) fixed.Ticks {
	every := h.Every
	if r.BossRound() { // the boss is danger enough
		every *= 2
	}
	return max(every*100/fixed.Ticks(100+r.harder.Hazards), leastHazardGap)
}

// setFixtures lays a hazard's fixtures on open floor, in the same spots in each round of a floor.
func (r *Run) setFixtures(h *hazard.Hazard) {
	// The arena as it was built: razing an obstacle must not move them.
	t, rand := r.arena(), fixed.Stream(r.Seed, h.Kind.ID, int64(r.Floor()))
	taken := []fixed.Vec{t.Bounds().Centre()}
	world.Strewn{Per: h.Per}.Offer(t.Cols, t.Rows, &rand, func(spot world.Spot) bool {
		col, row := t.Cols/2+spot.Col, t.Rows/2+spot.Row
		at := combat.TileCentre(col, row)
		if !bare(&t, col-1, row-1, 3, 3) || slices.ContainsFunc(taken, func(o fixed.Vec) bool { return o.Within(at, fixtureGap) }) {
			return false
		}
		taken = append(taken, at)
		r.Fight.Place(r.hazardAt(h, at), h.Fixture)
		return true
	})
}

func (r *Run) springFixtures(h *hazard.Hazard) {
	f := r.Fight
	for i := range f.Fields {
		if at := f.Fields[i].Cast.At; f.Book().Zones()[f.Fields[i].Zone] == h.Fixture && at.Within(f.HeroBody().Pos, h.Far) {
			h.Do.Apply(f, r.hazardAt(h, at))
		}
	}
}

// loose sets off a hazard from a spot of floor in the hero's sight.
func (r *Run) loose(h *hazard.Hazard) {
	f, hero := r.Fight, r.Fight.HeroBody().Pos
	rand := fixed.Stream(r.Seed, h.Kind.ID, int64(r.Round), int64(f.Tick))
	for range placementTries {
		at := hero.Add(rand.Dir().Times(fixed.Between(&rand, h.Near, h.Far)))
		if f.Terrain.Under(at) == combat.Floor && f.Terrain.InSight(hero, at) {
			h.Do.Apply(f, r.hazardAt(h, at))
			return
		}
	}
}

func (r *Run) hazardAt(h *hazard.Hazard, at fixed.Vec) combat.Cast {
	return hazard.Cast(r.Fight, r.breedOf(h.Kind), at)
}
