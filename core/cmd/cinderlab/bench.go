package main

import (
	"cmp"
	"fmt"

	"cindercrown/core/lab/bench"
	"cindercrown/core/lab/trial"
)

type hordeCmd struct {
	Enemies int `default:"10000" help:"How many grunts are kept alive."`
	Arrows  int `default:"2000" help:"How many arrows are kept in the air."`
	Ticks   int `default:"600" help:"How many ticks are timed, after the warm-up."`
}

func (cmd *hordeCmd) Run(c *console) error {
	if err := cmp.Or(
		within("--enemies", cmd.Enemies, 0, trial.MaxCrowd), within("--arrows", cmd.Arrows, 0, trial.MaxShots),
		within("--ticks", cmd.Ticks, 1, trial.MaxTicks),
	); err != nil {
		return err
	}
	bar := c.progress("ticks", int64(bench.WarmUp+cmd.Ticks))
	timing := bench.Wall.Measure(bench.NewHorde(cmd.Enemies, cmd.Arrows), bench.WarmUp, cmd.Ticks, bar.step)
	bar.clear()
	return c.print(timing, func(t *table) {
		t.row("ENEMIES", "ARROWS", timingHeading)
		t.row(cmd.Enemies, cmd.Arrows, timingCells(timing))
	})
}

type worstCmd struct {
	Ticks int `default:"300" help:"How many ticks of each case are timed, after its warm-up."`
}

type timedCase struct {
	Name string `json:"name"`
	bench.Timing
}

func (cmd *worstCmd) Run(c *console) error {
	if err := within("--ticks", cmd.Ticks, 1, trial.MaxTicks); err != nil {
		return err
	}
	var cases []timedCase
	for _, worst := range bench.Worst {
		workload, err := worst.New()
		if err != nil {
			return err
		}
		bar := c.progress(worst.Name, int64(worst.WarmUp+cmd.Ticks))
		cases = append(cases, timedCase{worst.Name, bench.Thread.Measure(workload, worst.WarmUp, cmd.Ticks, bar.step)})
		bar.clear()
	}
	return c.print(cases, func(t *table) {
		t.row("CASE", timingHeading, "WHAT IT IS")
		for i, timed := range cases {
			t.row(timed.Name, timingCells(timed.Timing), bench.Worst[i].About)
		}
	})
}

const timingHeading = "MEDIAN µs\tP99 µs\tALLOCS/TICK\tHITS/TICK"

func timingCells(t bench.Timing) string {
	return fmt.Sprintf("%.0f\t%.0f\t%.2g\t%.0f", t.MedianUS, t.P99US, t.AllocsPerTick, t.HitsPerTick)
}
