package run

import (
	"cindercrown/core/combat"
	"cindercrown/core/content/enemy"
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

// role is a kind's part in the waves.
type role struct {
	kind     *combat.Kind
	fromWave int
	weight   fixed.Num
	// share is its pack's size as a percentage of a grunts' pack, and most its part of the crowd.
	share, most int
}

// cast starts with the kind that makes up the numbers.
var cast = [...]role{
	{enemy.Grunt, 1, 10, 100, 100},
	{enemy.Runner, 1, 5, 70, 25},
	{enemy.Archer, 2, 3, 35, 10},
	{enemy.Bomber, 3, 3, 20, 5},
	{enemy.ShieldBearer, 4, 2, 35, 10},
	{enemy.Shaman, 5, 2, 12, 3},
}

// A featured kind is drawn this many times as often, and may be this many times as much of the crowd.
const featureWeight, featureMost = 4, 2

// featured returns the kind that this wave shows off, or nil: a newcomer, or else each in its turn.
func (r *Run) featured() *role {
	if r.BossRound() {
		return nil
	}
	for i := range cast {
		if r.Wave() > 1 && cast[i].fromWave == r.Wave() {
			return &cast[i]
		}
	}
	if !r.plot().features {
		return nil
	}
	const turns = uint64(len(cast) - 1)
	return &cast[1+(r.Seed%turns+uint64(r.Floor()))%turns]
}
