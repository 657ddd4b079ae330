package profile

import (
	"cmp"
	"slices"

	"cindercrown/core/content/feat"
)

// Progress returns how much of a feat's Need the best run has reached.
func (p *Profile) Progress(f *feat.Feat) int64 { return min(p.Mark(f.Mark), f.Need) }

// Done reports whether a feat has been achieved.
func (p *Profile) Done(f *feat.Feat) bool { return p.Progress(f) == f.Need }

// Nearest returns the feats that are left, from the furthest along. One that is all or nothing counts
// as half done if it is the easiest left, so that the next boss is among the first.
func (p *Profile) Nearest() []*feat.Feat {
	left := slices.DeleteFunc(slices.Clone(feat.All), p.Done)
	var next *feat.Feat
	if i := slices.IndexFunc(left, func(f *feat.Feat) bool { return f.Need == 1 }); i >= 0 {
		next = left[i]
	}
	perMille := func(f *feat.Feat) int64 {
		if f == next {
			return 500
		}
		return 1000 * p.Progress(f) / f.Need
	}
	slices.SortStableFunc(left, func(a, b *feat.Feat) int { return cmp.Compare(perMille(b), perMille(a)) })
	return left
}

// Withheld returns the ids of the gear whose feats are still to be done.
func (p *Profile) Withheld() (gear []string) {
	for _, f := range feat.All {
		if f.Gear != "" && !p.Done(f) {
			gear = append(gear, f.Gear)
		}
	}
	return gear
}
