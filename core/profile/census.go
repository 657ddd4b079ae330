package profile

import (
	"cmp"
	"math"
)

// CensusSize is how many runs are counted exactly. A counter for each device would be smaller, but
// would lose runs once a backup is cloned and count a cloned run twice.
const CensusSize = 1 << 16

// census keeps the highest marks of all runs played.
var census = facts[uint64, uint64]{
	key:   func(mark uint64) uint64 { return mark },
	rank:  cmp.Compare[uint64],
	limit: CensusSize,
}

// mark spreads run ids evenly, and gives no two the same mark. It is SplitMix64's finaliser.
func mark(id uint64) uint64 {
	id = (id ^ id>>30) * 0xbf58476d1ce4e5b9
	id = (id ^ id>>27) * 0x94d049bb133111eb
	return id ^ id>>31
}

// RunsPlayed counts the finished runs. Past [CensusSize] it tells from how closely the highest marks
// lie, with a standard error of 0.4% at most, and still never goes down.
func (p *Profile) RunsPlayed() int {
	if len(p.Played) < CensusSize {
		return len(p.Played)
	}
	spacing := max((math.MaxUint64-p.Played[0])/CensusSize, 1)
	return int(min(math.MaxUint64/spacing, math.MaxInt32))
}
