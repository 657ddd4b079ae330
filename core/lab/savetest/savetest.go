// Package savetest makes real saves, and saves that are well formed but hold what no game would write.
package savetest

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"cindercrown/core/codec"
	"cindercrown/core/content"
	"cindercrown/core/content/mastery"
	"cindercrown/core/content/world"
	"cindercrown/core/profile"
	"cindercrown/core/run/runtest"
	"cindercrown/core/save"
	"cindercrown/core/save/vault"
)

// Profile returns that of a player with so many runs, every boss beaten and every point spent.
func Profile(runs int) (p profile.Profile) {
	records := make([]profile.Record, runs)
	for i := range records {
		records[i] = profile.Record{
			ID: uint64(i), Time: 1_800_000_000 + int64(i), Seed: uint64(i), Class: "class/wanderer", Floor: 4, Wave: 11, Level: 20,
			Crowns: 3, Kills: 4000, Ticks: 40_000, KilledBy: "enemy/archer", Tier: 1, Rank: 3,
		}
	}
	p.Add(records...)
	var more profile.Profile
	for _, kind := range content.Enemies {
		more.Marks = append(more.Marks, profile.Mark{Key: kind.ID, Value: 1})
	}
	for _, r := range records[:min(runs, 1000)] {
		more.Earnings = append(more.Earnings, profile.Earning{Run: r.ID, Mastery: 9000})
	}
	p = profile.Merge(p, more)
	for _, perk := range mastery.Cards() {
		_ = p.Buy(perk.ID, 0) // some shut others out
	}
	return p
}

// Payloads returns a save between runs, and then one of each of [runtest.Moments].
func Payloads() (all [][]byte) {
	c := save.Contents{
		Profile: Profile(2), Account: "ada", RunID: 9, Unlocked: []string{"tier/2"},
		Wishes: profile.Wishes{Class: "class/thief", Tier: 2, Cinders: []string{world.Cinders[0].ID}, Off: []string{"perk/scholar"}},
	}
	for _, c.Run = range slices.Insert(runtest.Moments(), 0, nil) {
		_, payload, _ := vault.Unseal(c.Export())
		all = append(all, payload)
	}
	return all
}

// Spoilt is a save with one value replaced.
type Spoilt struct {
	Path  string // such as "/run/state/offer/cards/0"
	Value string
	// Payload returns the save.
	Payload func() []byte
}

var (
	numbers = []any{0, -1, 3, 200, 4999, 99_999, math.MaxInt32, math.MinInt32, int64(math.MaxInt64), int64(math.MinInt64)}
	texts   = []any{
		"", "none", "tier/99", "point/-1", strings.Repeat("W", 80), "class/thief", "boss/death", "weapon/dagger", "enchantment/daunting",
		"boon/damage", "door/shop", "event/at-your-mercy", "perk/scholar", "cinder/greed", world.Retire.ID,
		"over", "clearing", "opening", "shop", "cards", "daily",
	}
)

// Spoil lists the ways to put an odd value in each field of a save, and of the fight in it. It finds
// them in the CBOR, so a new field needs no code. Of a long list it takes the ends and the second.
func Spoil(payload []byte) (all []Spoilt) {
	var visit func(path string, value any, with func(any) []byte)
	visit = func(path string, value any, with func(any) []byte) {
		var odd []any
		switch v := value.(type) {
		case map[any]any:
			odd = []any{nil}
			for _, key := range keys(v) {
				visit(path+"/"+key, v[key], func(inner any) []byte {
					changed := maps.Clone(v)
					changed[key] = inner
					return with(changed)
				})
			}
		case []any:
			if odd = []any{[]any{}, []any{"none"}}; len(v) > 0 {
				odd = append(odd, v[1:], slices.Repeat(v[:1], 4), slices.Repeat(v[:1], 200), slices.Repeat(v[:1], 4999))
			}
			for i := range v {
				if isStruct(v) || i < 2 || i == len(v)-1 {
					visit(fmt.Sprint(path, "/", i), v[i], func(inner any) []byte { return with(slices.Concat(v[:i], []any{inner}, v[i+1:])) })
				}
			}
		case []byte:
			if inner := any(nil); codec.Decode(v, &inner) == nil {
				visit(path, inner, func(inner any) []byte { return with(codec.Encode(inner)) })
			}
			odd = []any{[]byte{}}
		case string:
			odd = texts
		case bool:
			odd = []any{!v}
		case uint64, int64:
			odd = numbers
		}
		for _, o := range odd {
			all = append(all, Spoilt{path, brief(o), func() []byte { return with(o) }})
		}
	}
	var whole any
	if err := codec.Decode(payload, &whole); err != nil {
		panic(err)
	}
	visit("", whole, codec.Encode)
	return all
}

func keys(m map[any]any) (sorted []string) {
	for key := range m {
		sorted = append(sorted, key.(string))
	}
	slices.Sort(sorted)
	return sorted
}

// isStruct tells a struct that is saved as an array from a list: only it mixes lists with other values.
func isStruct(items []any) bool {
	list := func(item any) bool { _, ok := item.([]any); return ok }
	return slices.ContainsFunc(items, list) && slices.ContainsFunc(items, func(item any) bool { return !list(item) })
}

func brief(value any) string {
	if list, ok := value.([]any); ok {
		return fmt.Sprintf("%d items", len(list))
	}
	return fmt.Sprintf("%.20s", fmt.Sprint(value))
}
