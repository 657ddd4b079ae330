package profile

import (
	"errors"
	"reflect"
	"slices"

	"cindercrown/core/content/world"
	"cindercrown/core/run"
)

// Check refuses a profile that no play could have made. An id that this version does not know is no
// fault: a later one may have written it.
func (p *Profile) Check() error {
	if !history.admits(p.Runs, Record.sound) || !furthest.admits(p.Furthest, Record.sound) || len(p.Played) > census.limit ||
		!marks.admits(p.Marks, func(m Mark) bool { return m.Value >= 0 && len(m.Key) <= 2*run.MaxID }) ||
		!earnings.admits(p.Earnings, func(e Earning) bool { return e.Mastery >= 0 }) ||
		!purchases.admits(p.Purchases, func(b Purchase) bool { return b.Point >= 0 && len(b.Perk) <= run.MaxID }) {
		return errors.New("the profile holds impossible values")
	}
	return nil
}

func (f facts[T, K]) admits(list []T, sound func(T) bool) bool {
	return len(list) <= f.limit && !slices.ContainsFunc(list, func(fact T) bool { return !sound(fact) })
}

func (r Record) sound() bool {
	return min(r.Floor, r.Wave, r.Level, r.Crowns, r.Tier, r.Cinders, r.Rank) >= 0 && min(r.Kills, r.Ticks) >= 0 &&
		r.Tier <= world.LastTier && max(len(r.Class), len(r.KilledBy), len(r.Ending), len(r.Mode)) <= run.MaxID
}

// Equal reports whether two profiles hold the same lists. It takes no time for those that they share.
func (p *Profile) Equal(other Profile) bool { return reflect.DeepEqual(p, &other) }
