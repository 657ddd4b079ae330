package main

import (
	"cmp"
	"fmt"
	"slices"

	"cindercrown/core/lab/bench"
	"cindercrown/core/lab/trial"
	"cindercrown/core/stat"
)

const maxBuilds = 100_000

type buildsCmd struct {
	Builds  int    `default:"100" help:"How many builds are drawn."`
	Seed    uint64 `default:"1" help:"The first build's seed; each later build takes the next."`
	Enemies int    `default:"2000" help:"How many enemies are kept alive."`
	Ticks   int    `default:"600" help:"How many ticks are timed with each build, after the warm-up."`
}

type timedBuild struct {
	Seed    uint64  `json:"seed"`
	Agility float64 `json:"agility"`
	bench.Timing
	Holds []string `json:"holds"`
}

type buildReport struct {
	BudgetUS float64      `json:"budget_us"`
	Builds   []timedBuild `json:"builds"` // the highest p99 first
	Over     int          `json:"over"`
}

func (cmd *buildsCmd) Run(c *console) error {
	if err := cmp.Or(
		within("--builds", cmd.Builds, 1, maxBuilds), within("--enemies", cmd.Enemies, 1, trial.MaxCrowd),
		within("--ticks", cmd.Ticks, 1, trial.MaxTicks),
	); err != nil {
		return err
	}
	report, bar := buildReport{BudgetUS: bench.Budget()}, c.progress("builds", int64(cmd.Builds))
	for n := range uint64(cmd.Builds) {
		b := bench.DrawBuild(cmd.Seed + n)
		timing := bench.Thread.Measure(bench.NewStand(b, cmd.Enemies), bench.BuildWarmUp, cmd.Ticks, func() {})
		report.Builds = append(report.Builds, timedBuild{cmd.Seed + n, b.Stats()[stat.Agility].Float(), timing, bench.Contents(&b)})
		if bar.step(); timing.P99US > report.BudgetUS {
			report.Over++
		}
	}
	bar.clear()
	slices.SortStableFunc(report.Builds, func(a, b timedBuild) int { return cmp.Compare(b.P99US, a.P99US) })
	return c.print(report, report.describe)
}

func (r buildReport) describe(t *table) {
	t.row("SEED", "CLASS", "AGILITY", timingHeading, "P99/BUDGET")
	for _, b := range r.Builds[:min(bench.Costliest, len(r.Builds))] {
		t.row(b.Seed, b.Holds[0], fmt.Sprintf("%.0f", b.Agility), timingCells(b.Timing), fmt.Sprintf("%.2fx", b.P99US/r.BudgetUS))
	}
	t.row(fmt.Sprintf("%d of %d are over the budget of %.0f µs. The middle build's p99 is %.0f µs.",
		r.Over, len(r.Builds), r.BudgetUS, r.Builds[len(r.Builds)/2].P99US))
}
