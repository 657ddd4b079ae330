package profile

import (
	"bytes"
	"slices"

	"cindercrown/core/codec"
)

// facts is the rule by which one kind of fact merges. Whatever key, rank and limit are, the merge is
// commutative, associative and idempotent: it keeps the top of one total order.
type facts[T any, K comparable] struct {
	key   func(T) K        // facts with one key are versions of one fact, and the highest stands
	rank  func(a, b T) int // need not tell all facts apart
	limit int              // how many of the highest are kept
}

// union returns the facts of both lists, lowest first.
func (f facts[T, K]) union(a, b []T) []T {
	all := slices.Concat(a, b)
	slices.SortFunc(all, func(x, y T) int { return f.compare(y, x) })
	seen := make(map[K]bool, len(all))
	var kept []T
	for _, fact := range all {
		if key := f.key(fact); !seen[key] && len(kept) < f.limit {
			seen[key], kept = true, append(kept, fact)
		}
	}
	slices.Reverse(kept)
	return kept
}

// compare breaks ties by the encoding, so that no field can be forgotten.
func (f facts[T, K]) compare(a, b T) int {
	if order := f.rank(a, b); order != 0 {
		return order
	}
	return bytes.Compare(codec.Encode(a), codec.Encode(b))
}
