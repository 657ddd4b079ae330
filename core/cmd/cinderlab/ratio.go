package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"

	"cindercrown/core/lab/bench"
	"cindercrown/core/lab/trial"
	"cindercrown/core/lab/yardstick"
)

const (
	enemiesPerArrow = 5
	// The least of several rounds is the one that the rest of the machine disturbed least.
	ratioRounds = 3
	// Box2D is too slow to time for as long as the others.
	box2DTicks = 100
)

type ratioCmd struct {
	Enemies []int `default:"300,1000,10000" help:"The crowds to time, each with an arrow for every five enemies."`
	Ticks   int   `default:"600" help:"How many ticks are timed in each round, after the warm-up."`
}

type ratio struct {
	Enemies int          `json:"enemies"`
	Arrows  int          `json:"arrows"`
	Game    bench.Timing `json:"game"`
	Bare    bench.Timing `json:"bare"`
	Box2DUS *float64     `json:"box2d_median_us"` // nil without Box2D
}

func (cmd *ratioCmd) Run(c *console) error {
	err := within("--ticks", cmd.Ticks, 1, trial.MaxTicks)
	for _, enemies := range cmd.Enemies {
		err = cmp.Or(err, within("--enemies", enemies, 1, trial.MaxCrowd))
	}
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "cinderlab")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	box2D, err := bench.BuildBox2D(dir)
	if err != nil {
		if os.Getenv("CI") == "true" {
			return err
		}
		c.warn("%v", err)
	}

	ratios := []ratio{}
	for _, enemies := range cmd.Enemies {
		r, err := cmd.measure(c, enemies, box2D)
		if err != nil {
			return err
		}
		ratios = append(ratios, r)
	}
	return c.print(ratios, func(t *table) { describeRatios(t, ratios) })
}

func (cmd *ratioCmd) measure(c *console, enemies int, box2D bench.Box2D) (ratio, error) {
	r := ratio{Enemies: enemies, Arrows: enemies / enemiesPerArrow}
	bar := c.progress(fmt.Sprint(enemies, " enemies"), int64(2*ratioRounds*(bench.WarmUp+cmd.Ticks)))
	defer bar.clear()
	var game, bare []bench.Timing
	for range ratioRounds {
		bare = append(bare, bench.Wall.Measure(yardstick.New(r.Enemies, r.Arrows), bench.WarmUp, cmd.Ticks, bar.step))
		game = append(game, bench.Wall.Measure(bench.NewHorde(r.Enemies, r.Arrows), bench.WarmUp, cmd.Ticks, bar.step))
	}
	byMedian := func(a, b bench.Timing) int { return cmp.Compare(a.MedianUS, b.MedianUS) }
	r.Game, r.Bare = slices.MinFunc(game, byMedian), slices.MinFunc(bare, byMedian)
	if box2D == "" {
		return r, nil
	}
	median, err := box2D.MedianUS(r.Enemies, r.Arrows, min(cmd.Ticks, box2DTicks))
	r.Box2DUS = &median
	return r, err
}

func describeRatios(t *table, ratios []ratio) {
	t.row("ENEMIES", "ARROWS", timingHeading, "BARE HITS/TICK", "BARE µs", "GAME/BARE", "BOX2D µs", "BOX2D/GAME")
	for _, r := range ratios {
		box2D := "-\t-"
		if r.Box2DUS != nil {
			box2D = fmt.Sprintf("%.0f\t%.1fx", *r.Box2DUS, *r.Box2DUS/r.Game.MedianUS)
		}
		t.row(r.Enemies, r.Arrows, timingCells(r.Game),
			fmt.Sprintf("%.0f\t%.0f\t%.2fx", r.Bare.HitsPerTick, r.Bare.MedianUS, r.Game.MedianUS/r.Bare.MedianUS), box2D)
	}
}
