package main

import (
	"testing"

	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/lab/bench"
)

func TestBenchBuildsRanksThemAndASeedNamesOne(t *testing.T) {
	small := []string{"bench", "builds", "--enemies", "5", "--ticks", "5"}
	r := ask[buildReport](t, "", append(small, "--seed", "5", "--builds", "2")...)
	ct.Equal(t, "builds, and their order", []any{len(r.Builds), r.Builds[0].P99US >= r.Builds[1].P99US}, []any{2, true})
	for _, timed := range r.Builds {
		ct.Equal(t, "what it holds", timed.Holds, bench.Contents(new(bench.DrawBuild(timed.Seed))))
	}
	refused(t, lab("", append(small, "--builds", "0")...), "--builds")
}

func TestBenchGrowthSpansAHundredfoldCrowd(t *testing.T) {
	points := ask[[]bench.Point](t, "", "bench", "growth")
	ct.Equal(t, "crowds", []int{points[0].Enemies, points[len(points)-1].Enemies}, []int{324, 31_684})
}
