package run

import (
	"cindercrown/core/content/enemy"
	"cindercrown/core/content/world"
	"cindercrown/core/fixed"
)

// plot is the shape of a wave.
type plot struct {
	// tide is what packs keep the crowd at in each five seconds, as a percentage of the wave's crowd.
	// Zero is a lull: no pack comes.
	tide     [7]int
	entries  []entry
	features bool // one kind comes in force
}

// entry is a formation's entrance: its second, and its size as a percentage of the wave's crowd.
type entry struct {
	second fixed.Ticks
	how    formation
	share  int
}

// opening is the first wave of every run, which only swells.
var opening = plot{tide: [...]int{50, 65, 80, 90, 100, 100, 100}}

// plots are dealt like cards. There is a prime number of them, so that any stride visits each once.
var plots = [...]plot{
	{ // a surround, a lull, and a second surround
		tide:    [...]int{50, 70, 80, 0, 40, 100, 100},
		entries: []entry{{2, ring, 70}, {23, ring, 70}},
	}, { // one kind's wave
		tide: [...]int{70, 80, 90, 0, 80, 100, 100}, features: true,
		entries: []entry{{20, column, 40}},
	}, { // walls from one side after another
		tide:    [...]int{40, 50, 60, 60, 0, 70, 100},
		entries: []entry{{1, wall, 60}, {10, wall, 60}, {25, wall, 80}},
	}, { // the jaws close three times
		tide:    [...]int{50, 70, 0, 60, 80, 80, 100},
		entries: []entry{{2, pincer, 50}, {15, pincer, 70}, {26, pincer, 70}},
	}, { // a procession
		tide:    [...]int{40, 50, 70, 70, 0, 80, 100},
		entries: []entry{{1, column, 45}, {7, column, 45}, {13, column, 45}, {25, column, 45}, {26, column, 45}},
	}, { // a pitched battle
		tide:    [...]int{40, 60, 80, 0, 50, 90, 100},
		entries: []entry{{2, phalanx, 60}, {20, phalanx, 60}, {24, phalanx, 50}},
	}, { // a hunt, with traps laid in the hero's way
		tide:    [...]int{60, 60, 70, 70, 0, 80, 100},
		entries: []entry{{5, ambush, 40}, {11, ambush, 40}, {17, ambush, 40}, {25, ambush, 60}},
	}, { // under fire, and then overrun
		tide:    [...]int{60, 70, 80, 0, 60, 100, 100},
		entries: []entry{{4, crossfire, 20}, {20, crossfire, 20}, {22, wall, 60}},
	}, { // stampedes
		tide:    [...]int{60, 70, 70, 80, 0, 90, 100},
		entries: []entry{{3, stampede, 35}, {10, stampede, 35}, {16, stampede, 35}, {25, stampede, 35}, {27, stampede, 35}},
	}, { // a false calm
		tide:    [...]int{80, 90, 0, 0, 100, 100, 100},
		entries: []entry{{17, ambush, 40}, {19, ring, 80}},
	}, { // everything, one after another
		tide:    [...]int{50, 60, 70, 0, 70, 90, 100},
		entries: []entry{{1, column, 40}, {7, pincer, 50}, {12, wall, 50}, {20, phalanx, 50}, {27, ring, 60}},
	},
}

// plot returns this wave's. None comes twice before all have come, in an order that the seed decides.
func (s *State) plot() *plot {
	dealt := s.Wave() - 2
	if dealt < 0 {
		return &opening
	}
	rand := fixed.Stream(s.Seed, "plots", int64(dealt/len(plots)))
	first, stride := fixed.Below(&rand, len(plots)), 1+fixed.Below(&rand, len(plots)-1)
	return &plots[(first+stride*dealt)%len(plots)]
}

// waveInPlace counts from 1 in each place.
func (s *State) waveInPlace() int {
	const wavesInPlace = world.FloorsInPlace * WavesPerFloor
	if s.Floor() > world.DeathFloor { // the Abyss does not start over
		return s.Wave() - world.DeathFloor*WavesPerFloor
	}
	return (s.Wave()-1)%wavesInPlace + 1
}

func (s *State) hasDebuted(role *enemy.Role) bool { return s.waveInPlace() >= role.Debut }

// A featured kind is drawn this many times as often, and may be this many times as much of the crowd.
const featureWeight, featureMost = 4, 2

// featured returns the kind that this wave shows off, or nil: a newcomer, or else one that the seed picks.
func (r *Run) featured() *enemy.Role {
	if r.BossRound() {
		return nil
	}
	cast, debuted := r.Place().Cast, 0
	for i := range cast {
		if cast[i].Debut > 1 && cast[i].Debut == r.waveInPlace() {
			return &cast[i]
		}
		if r.hasDebuted(&cast[i]) {
			debuted++
		}
	}
	if !r.plot().features {
		return nil
	}
	rand := fixed.Stream(r.Seed, "featured", int64(r.Wave()))
	return &cast[1+fixed.Below(&rand, debuted-1)]
}
