package profile

import (
	"cmp"
	"slices"

	"cindercrown/core/content/world"
	"cindercrown/core/run"
)

// Mark is the most of something that any one run has reached. Tiers, classes and feats follow from marks.
type Mark struct {
	Key   string `cbor:"key"`
	Value int64  `cbor:"value"`
}

var marks = facts[Mark, string]{
	key:   func(m Mark) string { return m.Key },
	rank:  func(a, b Mark) int { return cmp.Or(cmp.Compare(a.Value, b.Value), cmp.Compare(a.Key, b.Key)) },
	limit: 1024,
}

// Mark returns the best value of a key, or zero.
func (p *Profile) Mark(key string) int64 {
	if i := slices.IndexFunc(p.Marks, func(m Mark) bool { return m.Key == key }); i >= 0 {
		return p.Marks[i].Value
	}
	return 0
}

// BestCinders returns the most Cinders with which a class has defeated Death, if it has.
func (p *Profile) BestCinders(class string) (cinders int, won bool) {
	mark := p.Mark(world.WinDeed + class)
	return int(max(mark-1, 0)), mark > 0
}

// Note records what a run has earned so far. It may be told of the same run any number of times, at
// any point, and nothing counts twice. A run from a typed seed earns nothing.
func (p *Profile) Note(id uint64, r *run.Run) {
	if r.Mode == run.Typed {
		return
	}
	if better := slices.DeleteFunc(measure(r), func(m Mark) bool { return m.Value <= p.Mark(m.Key) }); len(better) > 0 {
		p.Marks = marks.union(p.Marks, better)
	}
	p.Earn(Earning{Run: id, Mastery: MasteryOf(&r.State)})
}
