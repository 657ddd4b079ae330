package main

import (
	"errors"
	"fmt"
	"strings"

	"cindercrown/core/fixed"
	"cindercrown/core/lab/trial"
	"cindercrown/core/stat"
)

type trialCmd struct {
	File     file `arg:"" help:"The scenario, in JSON; - is standard input."`
	NoEvents bool `help:"Count the events without listing them."`
}

func (cmd *trialCmd) Run(c *console) error {
	s, err := read(c, cmd.File, trial.Parse)
	if err != nil {
		return cmd.File.blame(err)
	}
	bar := c.progress("ticks", int64(s.Ticks))
	r, err := trial.RunWith(s, trial.Options{NoEvents: cmd.NoEvents, OnTick: bar.step})
	bar.clear()
	if errors.Is(err, trial.ErrTooManyEvents) {
		err = fmt.Errorf("%w; --no-events counts them without the list", err)
	}
	if err != nil {
		return cmd.File.blame(err)
	}
	return c.print(r, func(t *table) {
		describeEnd(t, r)
		describeEnemies(t, r.Enemies)
		describeDamage(t, r.Events)
		describeEvents(t, r.Events)
	})
}

// A table for people shows only the start of a long list.
const mostRows = 20

func describeEnd(t *table, r *trial.Result) {
	var stats, counts []string
	for s := range stat.Count {
		if v := fixed.Of(r.Stats[s.Key()]); v != stat.Hero[s] {
			stats = append(stats, fmt.Sprint(s.Key(), " ", v))
		}
	}
	if stats == nil {
		stats = []string{"as the base hero's"}
	}
	for _, kind := range trial.Types {
		counts = append(counts, fmt.Sprint(kind, " ", r.Counts[kind]))
	}
	t.row("Hero", fmt.Sprintf("%d HP and %d stamina, at %.1f, %.1f", r.Hero.HP, r.Hero.Stamina, r.Hero.X, r.Hero.Y))
	t.row("Stats", strings.Join(stats, ", "))
	t.row("Counts", strings.Join(counts, ", "))
	t.row("Hash", r.Hash)
}

func describeEnemies(t *table, enemies []trial.EnemyState) {
	section(t, enemies, []any{"ENEMY", "KIND", "HP", "X", "Y", "ARMOR", "DODGE"}, func(i int, e trial.EnemyState) {
		t.row(i, e.Kind, e.HP, fmt.Sprintf("%.1f", e.X), fmt.Sprintf("%.1f", e.Y), e.Armor, e.Dodge)
	})
}

func describeDamage(t *table, events []trial.Event) {
	type tally struct {
		source              string
		hits, crits, damage int64
	}
	var tallies []*tally
	bySource := map[string]*tally{}
	for _, e := range events {
		if e.Type != trial.Hit {
			continue
		}
		sum := bySource[e.Source]
		if sum == nil {
			sum = &tally{source: e.Source}
			bySource[e.Source], tallies = sum, append(tallies, sum)
		}
		sum.hits, sum.damage = sum.hits+1, fixed.Add(sum.damage, e.Amount)
		if e.Crit {
			sum.crits++
		}
	}
	section(t, tallies, []any{"SOURCE", "HITS", "CRITS", "DAMAGE"}, func(_ int, sum *tally) {
		t.row(sum.source, sum.hits, sum.crits, sum.damage)
	})
}

func describeEvents(t *table, events []trial.Event) {
	section(t, events, []any{"TICK", "EVENT", "SOURCE", "TARGET", "DETAIL"}, func(_ int, e trial.Event) {
		var target any = e.Target
		switch e.Target {
		case trial.Hero:
			target = "hero"
		case trial.Nobody:
			target = "-"
		}
		detail := e.Status
		switch {
		case e.Crit:
			detail = fmt.Sprint(e.Amount, " crit")
		case e.DOT:
			detail = fmt.Sprint(e.Amount, " over time")
		case e.Type == trial.Hit || e.Type == trial.Heal:
			detail = fmt.Sprint(e.Amount)
		}
		t.row(e.Tick, e.Type, e.Source, target, detail)
	})
}

// section writes a table of the first of some items, unless there are none.
func section[T any](t *table, items []T, heading []any, row func(int, T)) {
	if len(items) == 0 {
		return
	}
	t.row()
	t.row(heading...)
	for i, item := range items[:min(len(items), mostRows)] {
		row(i, item)
	}
	if more := len(items) - mostRows; more > 0 {
		t.row(fmt.Sprintf("and %d more, which --json lists", more))
	}
}
