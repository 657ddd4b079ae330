package main

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"cindercrown/core/content"
	"cindercrown/core/fixed"
	"cindercrown/core/lab/play"
)

const plotWidth, plottedSources = 40, 15

// describeRuns lists runs, and plots what several have in common.
func describeRuns(t *table, runs []play.Summary) {
	t.row("SEED", "CLASS", "TIER", "WON", "FLOOR", "WAVE", "LEVEL", "TIME", "KILLS", "TAKEN", "KILLED BY", "HASH")
	for _, r := range runs {
		seconds := r.Ticks / int64(fixed.Second)
		t.row(r.Seed, r.Class, r.Tier, r.Won, r.Floor, r.Wave, r.Level, fmt.Sprintf("%d:%02d", seconds/60, seconds%60),
			r.Kills, len(r.Taken), cmp.Or(r.KilledBy, "-"), r.Hash)
	}
	if len(runs) > 1 {
		plotWins(t, runs)
		plotDeaths(t, runs)
		plotDamage(t, runs)
	}
}

func bar(share float64) string {
	return strings.Repeat("█", int(math.Round(share*plotWidth))) + fmt.Sprintf(" %.0f%%", 100*share)
}

func plotWins(t *table, runs []play.Summary) {
	played, won := map[string]float64{}, map[string]float64{}
	for _, r := range runs {
		for _, who := range []string{"all", r.Class} {
			if played[who]++; r.Won {
				won[who]++
			}
		}
	}
	t.row()
	t.row("WIN RATE", "RUNS", "")
	for _, who := range slices.Sorted(maps.Keys(played)) {
		rate := won[who] / played[who]
		t.row(who, played[who], fmt.Sprintf("%s ± %.0f", bar(rate), 100*math.Sqrt(rate*(1-rate)/played[who])))
	}
}

func plotDeaths(t *table, runs []play.Summary) {
	deaths, deepest := map[int]int{}, 0
	for _, r := range runs {
		if r.KilledBy != "" {
			deaths[r.Floor]++
			deepest = max(deepest, r.Floor)
		}
	}
	t.row()
	t.row("DEATHS ON FLOOR", "RUNS", "")
	for floor := 1; floor <= deepest; floor++ {
		t.row(floor, deaths[floor], bar(float64(deaths[floor])/float64(len(runs))))
	}
}

// plotDamage shows each source's mean share of the damage, in the runs that had it. Amounts would show
// only which runs went deepest.
func plotDamage(t *table, runs []play.Summary) {
	shares, had := map[string]float64{}, map[string]float64{}
	for _, r := range runs {
		var total float64
		for _, d := range r.Damage {
			total += float64(d.Amount)
		}
		for _, d := range r.Damage {
			source := d.Source
			if c := content.Card(source); c != nil && c.Tier > 0 {
				source = c.Ladder
			}
			shares[source] += float64(d.Amount) / total
			had[source]++
		}
	}
	sources := slices.SortedFunc(maps.Keys(shares), func(a, b string) int { return cmp.Or(cmp.Compare(shares[b], shares[a]), cmp.Compare(a, b)) })
	t.row()
	t.row("DAMAGE BY TREE OR WEAPON", "RUNS", "")
	for _, source := range sources[:min(len(sources), plottedSources)] {
		t.row(source, had[source], bar(shares[source]/had[source]))
	}
}
