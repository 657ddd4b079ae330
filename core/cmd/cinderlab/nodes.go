package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/lab/bench"
	"cindercrown/core/lab/catalog"
	"cindercrown/core/lab/trial"
)

// maxNodeTicks bounds the times that are kept for each tick of each node.
const maxNodeTicks = 10_000

type nodesCmd struct {
	Enemies int    `default:"2000" help:"How many enemies are kept alive."`
	Ticks   int    `default:"600" help:"How many ticks are timed with each node."`
	Only    string `help:"Time only the nodes with this in their id."`
}

type nodeReport struct {
	PlainUS float64          `json:"plain_us"`
	Nodes   []bench.NodeCost `json:"nodes"`
	Over    []string         `json:"over"`
}

func (cmd *nodesCmd) Run(c *console) error {
	if err := cmp.Or(within("--enemies", cmd.Enemies, 1, trial.MaxCrowd), within("--ticks", cmd.Ticks, 1, maxNodeTicks)); err != nil {
		return err
	}
	nodes := slices.DeleteFunc(slices.Clone(content.Abilities), func(n *card.Card) bool {
		return n.Tier == 0 || !strings.Contains(n.ID, catalog.Clean(cmd.Only))
	})
	if len(nodes) == 0 {
		return fmt.Errorf("--only: no node has %.80q in its id", cmd.Only)
	}
	bar := c.progress("nodes", int64(len(nodes)))
	plain, costs, err := bench.Nodes(nodes, cmd.Enemies, cmd.Ticks, bar.step)
	if bar.clear(); err != nil {
		return err
	}
	report := nodeReport{PlainUS: plain, Nodes: costs, Over: []string{}}
	for _, cost := range costs {
		if cost.Ratio > bench.NodeLimit {
			report.Over = append(report.Over, cost.ID)
		}
	}
	return c.print(report, report.describe)
}

func (r nodeReport) describe(t *table) {
	t.row("NODE", "MEAN µs", "CASTS", "RATIO")
	for i, cost := range r.Nodes[:min(max(bench.Costliest, len(r.Over)), len(r.Nodes))] {
		ratio := fmt.Sprintf("%.2fx", cost.Ratio)
		if i < len(r.Over) {
			ratio += fmt.Sprintf("  OVER %dx", bench.NodeLimit)
		}
		t.row(cost.ID, fmt.Sprintf("%.0f", cost.MeanUS), cost.Casts, ratio)
	}
	t.row("none", fmt.Sprintf("%.0f", r.PlainUS), 0, "1.00x")
}
