package run

import (
	"testing"

	"cindercrown/core/combat"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content"
	"cindercrown/core/content/class"
	"cindercrown/core/content/hazard"
	"cindercrown/core/fixed"
)

// emptyRound starts a round in which nothing but the hazards will happen.
func emptyRound(seed uint64, round int, cinders ...string) *Run {
	setup := Plain(seed, class.Wanderer.ID)
	setup.Cinders = cinders
	r := Start(setup)
	r.Round, r.Fight = round, nil
	r.startRound()
	r.Fight.HeroBody().Soul = 1e12
	return r
}

// outbreaks returns the ticks, up to one, at which a telegraph of a hazard begins.
func outbreaks(r *Run, h *hazard.Hazard, until fixed.Ticks) (ticks []fixed.Ticks) {
	for r.Fight.Tick < until {
		r.layHazards()
		r.Fight.Step(combat.Input{})
		for _, t := range r.Fight.Threats(nil) {
			began := r.Fight.Tick - (t.Total - t.Left)
			if content.Book().ID(t.Source) == h.Kind.ID && (ticks == nil || began > ticks[len(ticks)-1]) {
				ticks = append(ticks, began)
			}
		}
	}
	return ticks
}

func fixturesOf(r *Run, h *hazard.Hazard) (spots []fixed.Vec) {
	for _, field := range r.Fight.Fields {
		if content.Book().Zones()[field.Zone] == h.Fixture {
			spots = append(spots, field.Cast.At)
		}
	}
	return spots
}

func TestHazardsKeepTheirTime(t *testing.T) {
	const frostvault, itsBoss = 4 * roundsPerFloor, 4*roundsPerFloor + WavesPerFloor
	fall := func(r *Run) []fixed.Ticks { return outbreaks(r, hazard.Icicles, 15*fixed.Second) }
	ct.Equal(t, "in a wave", fall(emptyRound(1, frostvault)), []fixed.Ticks{240, 540, 840})
	ct.Equal(t, "beside a boss", fall(emptyRound(1, itsBoss)), []fixed.Ticks{240, 840})
	ct.Equal(t, "on treacherous ground", fall(emptyRound(1, frostvault, "cinder/treacherous-ground")), []fixed.Ticks{240, 390, 540, 690, 840})
	deep := emptyRound(1, frostvault)
	deep.harder.Hazards = 1e6
	ct.Equal(t, "the least gap", deep.hazardGap(hazard.Icicles), fixed.Second)
}

func TestFixturesStayPutForAFloorAndClearOfTheMiddle(t *testing.T) {
	for seed := range uint64(30) {
		first, second := emptyRound(seed, 0), emptyRound(seed, 1)
		clear(second.Fight.Terrain.Tiles) // all razed
		outbreaks(first, hazard.SpikeTraps, 2)
		outbreaks(second, hazard.SpikeTraps, 2)
		spots := fixturesOf(first, hazard.SpikeTraps)
		ct.Equal(t, "the next round's", fixturesOf(second, hazard.SpikeTraps), spots)
		ct.Equal(t, "traps", len(spots), 8)
		for _, at := range spots {
			if at.Within(first.Fight.HeroBody().Pos, fixtureGap) || first.Fight.Terrain.Under(at) != combat.Floor {
				t.Errorf("seed %d has a trap at %v", seed, at)
			}
		}
	}
}

func TestOnlyFixturesNearTheHeroGoOff(t *testing.T) {
	r := emptyRound(1, 0)
	outbreaks(r, hazard.SpikeTraps, 2)
	spots := fixturesOf(r, hazard.SpikeTraps)
	r.Fight.HeroBody().Pos = spots[0]
	outbreaks(r, hazard.SpikeTraps, hazardRespite+1)
	var near, warned []fixed.Vec
	for _, at := range spots {
		if at.Within(spots[0], hazard.SpikeTraps.Far) {
			near = append(near, at)
		}
	}
	for _, threat := range r.Fight.Threats(nil) {
		warned = append(warned, threat.At)
	}
	ct.Equal(t, "traps that stir", warned, near)
}

func TestAHazardIsMildAtFirstAndGrowsWithTheWave(t *testing.T) {
	blow := func(round int) int64 {
		return emptyRound(1, round).hazardAt(hazard.SpikeTraps, fixed.Vec{}).Power.Whole()
	}
	ct.Equal(t, "on waves 1 to 3", []int64{blow(0), blow(1), blow(2)}, []int64{8, 9, 12})
}

func TestAHazardIsNamedAsTheCauseOfDeath(t *testing.T) {
	r := emptyRound(1, 0)
	r.Director.PackAt = WaveTime
	outbreaks(r, hazard.SpikeTraps, 2)
	hero := r.Fight.HeroBody()
	hero.Pos, hero.HP, hero.Soul = fixturesOf(r, hazard.SpikeTraps)[0], 1, 0
	for r.Stage != Over && r.Fight.Tick < 6*fixed.Second {
		r.Step(combat.Input{})
	}
	ct.Equal(t, "the killer", r.KilledBy, "hazard/spike-trap")
	ct.Equal(t, "its name", content.Killer(r.KilledBy).Name, "Spike Trap")
}

func TestASavedFightMeetsTheSameHazards(t *testing.T) {
	for _, round := range []int{0, 4 * roundsPerFloor} {
		r := emptyRound(2, round)
		h := r.Place().Hazards[0]
		outbreaks(r, h, hazardRespite-1)
		r.Step(combat.Input{})
		r.Step(combat.Input{}) // the very tick of the first
		resumed, _, err := Resume(reloaded(t, r))
		if err != nil {
			t.Fatal(err)
		}
		outbreaks(r, h, 10*fixed.Second)
		outbreaks(resumed, h, 10*fixed.Second)
		ct.Equal(t, "the hash", resumed.Hash(), r.Hash())
	}
}

func TestSettingOffHazardsAllocatesNothing(t *testing.T) {
	r := emptyRound(1, 8*roundsPerFloor) // the Ossuary has both sorts
	r.harder.Hazards = 1e6
	outbreaks(r, hazard.SpikeTraps, 10*fixed.Second)
	allocations := testing.AllocsPerRun(3, func() {
		for range 5 * fixed.Second {
			r.layHazards()
			r.Fight.Step(combat.Input{})
		}
	})
	ct.Equal(t, "allocations", allocations, 0)
}
