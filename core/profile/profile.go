// Package profile is what outlives a run. It is a set of facts that only grows; everything else
// about a player is derived from them.
package profile

import (
	"cmp"

	"cindercrown/core/run"
)

// HistorySize is how many of the newest runs are kept whole.
const HistorySize = 200

// Profile is a player's permanent record. A new kind of fact is a list here, a [facts] rule and a line
// in [Merge]. It is recorded by merging it in, so that every list stays in its rule's order.
type Profile struct {
	Runs     []Record `cbor:"runs"`     // the newest, oldest first
	Furthest []Record `cbor:"furthest"` // the best run, however old
	Played   []uint64 `cbor:"played"`   // see census

	Marks     []Mark     `cbor:"marks"`
	Earnings  []Earning  `cbor:"earnings"`
	Purchases []Purchase `cbor:"purchases"`
}

// Record is a finished run.
type Record struct {
	ID       uint64 `cbor:"id"`   // tells runs apart, even those of one seed
	Time     int64  `cbor:"time"` // in Unix seconds, but always after the runs known when it ended
	Seed     uint64 `cbor:"seed"`
	Class    string `cbor:"class"`
	Floor    int    `cbor:"floor"`
	Wave     int    `cbor:"wave"`
	Level    int    `cbor:"level"`
	Crowns   int    `cbor:"crowns"`
	Kills    int64  `cbor:"kills"`
	Ticks    int64  `cbor:"ticks"`
	KilledBy string `cbor:"killed_by"` // empty if it was given up, or ended at a gate

	Won     bool     `cbor:"won"`
	Ending  string   `cbor:"ending"` // the gate or throne
	Tier    int      `cbor:"tier"`
	Cinders int      `cbor:"cinders"`
	Rank    int      `cbor:"rank"`
	Mode    run.Mode `cbor:"mode"`
}

func (r Record) id() uint64 { return r.ID }

var (
	history = facts[Record, uint64]{
		key:   Record.id,
		rank:  func(a, b Record) int { return cmp.Compare(a.Time, b.Time) },
		limit: HistorySize,
	}
	furthest = facts[Record, uint64]{
		key: Record.id,
		// To equal the best run is not to beat it.
		rank: func(a, b Record) int {
			return cmp.Or(cmp.Compare(a.Wave, b.Wave), cmp.Compare(a.Crowns, b.Crowns), cmp.Compare(b.Time, a.Time))
		},
		limit: 1,
	}
)

// Merge returns the union of two profiles. It is commutative, associative and idempotent.
func Merge(a, b Profile) Profile {
	return Profile{
		Runs:     history.union(a.Runs, b.Runs),
		Furthest: furthest.union(a.Furthest, b.Furthest),
		Played:   census.union(a.Played, b.Played),

		Marks:     marks.union(a.Marks, b.Marks),
		Earnings:  earnings.union(a.Earnings, b.Earnings),
		Purchases: purchases.union(a.Purchases, b.Purchases),
	}
}

// Add records runs. One that is there already still counts once.
func (p *Profile) Add(runs ...Record) {
	news := Profile{Runs: runs}
	for _, r := range runs {
		if r.Mode != run.Typed {
			news.Furthest = append(news.Furthest, r)
		}
		news.Played = append(news.Played, mark(r.ID))
	}
	*p = Merge(*p, news)
}

// Finish records a run that is over, at a time in Unix seconds that may be wrong or zero.
func (p *Profile) Finish(id uint64, s *run.State, now int64) {
	if n := len(p.Runs); n > 0 {
		now = max(now, p.Runs[n-1].Time+1)
	}
	rank, _, _ := s.Rank()
	p.Add(Record{
		ID: id, Time: now, Seed: s.Seed, Class: s.Class, Floor: s.Floor(), Wave: s.Wave(), Level: s.Level,
		Crowns: s.Crowns, Kills: s.Kills, Ticks: s.Tick, KilledBy: s.KilledBy,
		Won: s.Won(), Ending: s.Ending, Tier: s.Tier, Cinders: len(s.Cinders), Rank: rank, Mode: s.Mode,
	})
}

// Best returns the run that got furthest, if there is any.
func (p *Profile) Best() (Record, bool) {
	if len(p.Furthest) == 0 {
		return Record{}, false
	}
	return p.Furthest[0], true
}
