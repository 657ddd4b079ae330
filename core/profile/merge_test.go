package profile

import (
	"bytes"
	"flag"
	"math"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"cindercrown/core/codec"
)

func init() { _ = flag.Set("rapid.seed", "1") }

// Few ids and values, so that records often clash and tie.
var records = rapid.Custom(func(t *rapid.T) Record {
	small := rapid.IntRange(0, 3)
	return Record{
		ID: rapid.Uint64Range(0, 8).Draw(t, "id"), Time: int64(small.Draw(t, "time")),
		Wave: small.Draw(t, "wave"), Crowns: small.Draw(t, "crowns"), Kills: int64(small.Draw(t, "kills")),
	}
})

var profiles = rapid.OneOf(
	rapid.Custom(func(t *rapid.T) (p Profile) {
		p.Add(rapid.SliceOf(records).Draw(t, "runs")...)
		p.Add(series(0, rapid.SampledFrom([]int{0, 0, 150, HistorySize + 5}).Draw(t, "more"))...)
		return p
	}),
	// Anything that could be decoded, in any field that there is.
	rapid.Map(rapid.Make[Profile](), func(p Profile) Profile { return Merge(p, Profile{}) }),
)

func series(first, count int) []Record {
	runs := make([]Record, count)
	for i := range runs {
		runs[i] = Record{ID: uint64(first + i), Time: int64(first + i), Wave: 1}
	}
	return runs
}

func laws[T any](t *testing.T, values *rapid.Generator[T], merge func(a, b T) T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b, c := values.Draw(t, "a"), values.Draw(t, "b"), values.Draw(t, "c")
		for law, sides := range map[string][2]T{
			"commutative": {merge(a, b), merge(b, a)},
			"associative": {merge(merge(a, b), c), merge(a, merge(b, c))},
			"idempotent":  {merge(a, a), a},
		} {
			if !bytes.Equal(codec.Encode(sides[0]), codec.Encode(sides[1])) {
				t.Fatalf("not %s: %+v and %+v", law, sides[0], sides[1])
			}
		}
	})
}

func TestMergeIsCommutativeAssociativeAndIdempotent(t *testing.T) { laws(t, profiles, Merge) }

func TestTheLawsHoldWhereClashesMeetTheLimit(t *testing.T) {
	for _, rule := range []facts[Record, uint64]{history, furthest} {
		rule.limit = 3
		laws(t, rapid.Map(rapid.SliceOf(records), func(runs []Record) []Record { return rule.union(runs, nil) }), rule.union)
	}
}

func TestMergeLeavesNoKindOfFactOut(t *testing.T) {
	for i := range reflect.TypeFor[Profile]().NumField() {
		var p Profile
		field := reflect.ValueOf(&p).Elem().Field(i)
		field.Set(reflect.MakeSlice(field.Type(), 1, 1))
		if merged := Merge(Profile{}, p); !reflect.DeepEqual(merged, p) {
			t.Errorf("%+v merges to %+v", p, merged)
		}
	}
}

func TestAClonedBackupLosesNothingAndCountsNothingTwice(t *testing.T) {
	var a Profile
	a.Add(Record{ID: 9999, Wave: 30})
	a.Add(series(1, 300)...)
	b := a
	a.Add(series(301, 150)...)
	b.Add(series(450, 151)...) // run 450 was under way in the backup, and ends on both
	merged := Merge(a, b)
	best, _ := merged.Best()
	if merged.RunsPlayed() != 601 || best.Wave != 30 || !reflect.DeepEqual(merged.Runs, series(401, HistorySize)) {
		t.Errorf("%d runs, the best %+v, the history from %+v", merged.RunsPlayed(), best, merged.Runs[0])
	}
}

func TestTheCountIsExactUpToTheCensusAndThenClose(t *testing.T) {
	var p Profile
	total := 0
	for _, more := range []int{CensusSize - 1, 1, 1, 2 * CensusSize} {
		before := p.RunsPlayed()
		p.Add(series(total, more)...)
		total += more
		got := p.RunsPlayed()
		if got < before || total <= CensusSize && got != total || math.Abs(float64(got-total)) > 0.01*float64(total) {
			t.Errorf("%d runs count as %d, after %d", total, got, before)
		}
	}
}
