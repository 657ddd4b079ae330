package main

import (
	"cmp"
	"slices"
	"testing"

	"cindercrown/core/lab/bench"
)

func TestBenchNodesRanksNodesThatWereCast(t *testing.T) {
	r := ask[nodeReport](t, "", "bench", "nodes", "--only", "ability/bash", "--enemies", "100", "--ticks", "200")
	ranked := slices.IsSortedFunc(r.Nodes, func(a, b bench.NodeCost) int { return cmp.Compare(b.Ratio, a.Ratio) })
	if len(r.Nodes) != 7 || !ranked || r.PlainUS <= 0 {
		t.Fatalf("%+v", r)
	}
	for _, n := range r.Nodes {
		if n.Casts == 0 || n.Ratio != n.MeanUS/r.PlainUS || slices.Contains(r.Over, n.ID) != (n.Ratio > 2) {
			t.Errorf("%+v", n)
		}
	}
	refused(t, lab("", "bench", "nodes", "--only", "warlock"), "warlock")
}
