//go:build campaign

package main

import (
	"slices"
	"testing"

	"cindercrown/core/content/world"
	"cindercrown/core/lab/play"
)

func TestACampaignGoesFromANewProfileToTheLastTierAndIntoTheAbyss(t *testing.T) {
	runs := ask[[]play.Summary](t, "", "play", "--campaign")
	reached := []int{1}
	for i, r := range runs {
		if !slices.Contains(reached, r.Tier) {
			t.Fatalf("run %d is on tier %d, with only %v reached", i+1, r.Tier, reached)
		}
		if len(r.Tiers) > len(reached) {
			t.Logf("run %d reaches tiers %v", i+1, r.Tiers)
		}
		reached = r.Tiers
	}
	last := runs[len(runs)-1]
	if len(reached) != world.LastTier || last.Place != world.Abyss.ID || last.KilledBy == "" {
		t.Fatalf("after %d runs: tiers %v, ending in %s", len(runs), reached, last.Place)
	}
	t.Logf("run %d dies in the Abyss, on floor %d", len(runs), last.Floor)
}
