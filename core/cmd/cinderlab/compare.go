package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cindercrown/core/content/card"
	"cindercrown/core/lab/catalog"
	"cindercrown/core/lab/compare"
)

// An error needs two seeds.
const fewestSeeds, maxSeeds = 2, 1000

type compareCmd struct {
	Kind    string   `required:"" help:"What is compared: ability, passive, trait, weapon, gear or enchantment."`
	Only    []string `placeholder:"TEXT" help:"Compare only those with one of these in their id."`
	Seeds   int      `default:"4" help:"How many seeds each plays."`
	Recheck int      `placeholder:"N" help:"How many seeds in all for those that look like outliers."`
}

func (cmd *compareCmd) Run(c *console) error {
	cards, err := cmd.cards()
	if err := cmp.Or(err, within("--seeds", cmd.Seeds, fewestSeeds, maxSeeds), within("--recheck", cmp.Or(cmd.Recheck, cmd.Seeds), cmd.Seeds, maxSeeds)); err != nil {
		return err
	}
	bar := c.progress("seeds", int64(len(cards)*cmd.Seeds))
	report, err := compare.Study{Cards: cards, Seeds: cmd.Seeds, Recheck: cmd.Recheck, OnProgress: bar.reach}.Run()
	if bar.clear(); err != nil {
		return err
	}
	return c.print(report, func(t *table) { describeComparison(t, report) })
}

func (cmd *compareCmd) cards() ([]*card.Card, error) {
	kind, err := catalog.Match("--kind", cmd.Kind, compare.Kinds)
	if err != nil {
		return nil, err
	}
	all := compare.Cards(kind)
	named := func(c *card.Card, text string) bool { return strings.Contains(c.ID, catalog.Clean(text)) }
	for _, text := range cmd.Only {
		if !slices.ContainsFunc(all, func(c *card.Card) bool { return named(c, text) }) {
			return nil, fmt.Errorf("--only: no %s that can be compared has %.80q in its id", kind, text)
		}
	}
	return slices.DeleteFunc(all, func(c *card.Card) bool {
		return len(cmd.Only) > 0 && !slices.ContainsFunc(cmd.Only, func(text string) bool { return named(c, text) })
	}), nil
}

func describeComparison(t *table, r compare.Report) {
	percent := func(v float64) string { return fmt.Sprintf("%+.0f%%", v) }
	unsure := func(e *compare.Estimate) string {
		if e == nil {
			return ""
		}
		return fmt.Sprintf("%+.0f ± %.0f", e.Mean, e.Error)
	}
	t.row("ID", "PEERS", "SEEDS", "CROWD", "BOSS", "TAKEN", "WORTH", "OVER PARENT", "OUTLIER")
	for _, i := range r.Items {
		t.row(i.ID, i.Peers, i.Seeds, percent(i.Crowd.Mean), percent(i.Boss.Mean), percent(i.Taken.Mean), unsure(&i.Worth), unsure(i.OverParent), i.Outlier)
	}
	t.row()
	t.row("PEERS", "COUNT", "MEDIAN", "LEAST", "MOST", "ERROR OF ONE")
	for _, g := range r.Groups {
		t.row(g.Peers, g.Count, fmt.Sprintf("%+.0f", g.Median), fmt.Sprintf("%+.0f", g.Least), fmt.Sprintf("%+.0f", g.Most), fmt.Sprintf("± %.0f", g.Error))
	}
}
