// Package profile is what outlives a run. It is a set of facts that only grows; everything else
// about a player is derived from them.
package profile

import (
	"cmp"
	"slices"

	"cindercrown/core/run"
)

// Profile is a player's permanent record.
type Profile struct {
	Runs []Record `cbor:"runs"` // oldest first
}

// Record is a finished run.
type Record struct {
	ID       uint64 `cbor:"id"` // tells runs apart, even those of one seed
	Seed     uint64 `cbor:"seed"`
	Class    string `cbor:"class"`
	Floor    int    `cbor:"floor"`
	Wave     int    `cbor:"wave"`
	Level    int    `cbor:"level"`
	Crowns   int    `cbor:"crowns"`
	Kills    int64  `cbor:"kills"`
	Ticks    int64  `cbor:"ticks"`
	KilledBy string `cbor:"killed_by"` // empty if it was given up
}

// Finish records a run that is over. Recording the same run again changes nothing.
func (p *Profile) Finish(id uint64, s *run.State) {
	if !slices.ContainsFunc(p.Runs, func(r Record) bool { return r.ID == id }) {
		p.Runs = append(p.Runs, Record{
			ID: id, Seed: s.Seed, Class: s.Class, Floor: s.Floor(), Wave: s.Wave(), Level: s.Level,
			Crowns: s.Crowns, Kills: s.Kills, Ticks: s.Tick, KilledBy: s.KilledBy,
		})
	}
}

// RunsPlayed counts the finished runs.
func (p *Profile) RunsPlayed() int { return len(p.Runs) }

// Best returns the run that got furthest, if there is any.
func (p *Profile) Best() (Record, bool) {
	if len(p.Runs) == 0 {
		return Record{}, false
	}
	return slices.MaxFunc(p.Runs, func(a, b Record) int {
		return cmp.Or(cmp.Compare(a.Wave, b.Wave), cmp.Compare(a.Crowns, b.Crowns))
	}), true
}
