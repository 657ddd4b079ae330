package run

import (
	"cindercrown/core/content/enemy"
	"cindercrown/core/content/world"
	"cindercrown/core/fixed"
)

// plot is the shape of a wave.
type plot struct {
	tide     []int64       // the crowd in each equal part of the wave, as a percentage of [Crowd]
	rings    []fixed.Ticks // when a ring of grunts rises around the hero
	features bool          // one kind comes in force
}

var plots = [WavesPerFloor]plot{
	{tide: []int64{50, 65, 80, 90, 100, 100, 100}},                // a swelling horde
	{tide: []int64{70, 80, 80, 90, 90, 100, 100}, features: true}, // one kind's wave
	{ // a surround, a lull, and a second surround
		tide:  []int64{50, 70, 80, 20, 40, 100, 100},
		rings: []fixed.Ticks{2 * fixed.Second, 23 * fixed.Second},
	},
}

func (r *Run) plot() *plot { return &plots[(r.Wave()-1)%WavesPerFloor] }

// waveInPlace counts from 1 through the waves of this place.
func (s *State) waveInPlace() int { return (s.Wave()-1)%(world.FloorsInPlace*WavesPerFloor) + 1 }

// A featured kind is drawn this many times as often, and may be this many times as much of the crowd.
const featureWeight, featureMost = 4, 2

// featured returns the kind that this wave shows off, or nil: a newcomer, or else each in its turn.
func (r *Run) featured() *enemy.Role {
	cast := r.Place().Cast
	if r.BossRound() {
		return nil
	}
	for i := range cast {
		if r.waveInPlace() > 1 && cast[i].Debut == r.waveInPlace() {
			return &cast[i]
		}
	}
	if !r.plot().features {
		return nil
	}
	turns := uint64(len(cast) - 1)
	return &cast[1+(r.Seed%turns+uint64(r.Floor()))%turns]
}
