package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"cindercrown/core/content"
	"cindercrown/core/fixed"
	"cindercrown/core/lab/catalog"
	"cindercrown/core/lab/trial"
	"cindercrown/core/run"
	"cindercrown/core/stat"
)

const maxOffers = 1_000_000

type offersCmd struct {
	File  file   `arg:"" help:"The scenario, in JSON; - is standard input."`
	Of    string `default:"powers" help:"What is offered: powers, cards or traits."`
	Count int    `default:"1" help:"How many independent offers to draw."`
}

func (cmd *offersCmd) Run(c *console) error {
	deck, err := catalog.Match("deck", cmd.Of, []string{string(run.Powers), string(run.Cards), string(run.Traits)})
	if err != nil {
		return fmt.Errorf("--of: %w", err)
	}
	if err := within("--count", cmd.Count, 0, maxOffers); err != nil {
		return err
	}
	s, err := read(c, cmd.File, trial.Parse)
	if err != nil {
		return cmd.File.blame(err)
	}
	build, err := s.Build()
	if err != nil {
		return cmd.File.blame(err)
	}

	offers, rand := make([][]string, cmd.Count), fixed.Stream(s.Seed, "offers")
	bar := c.progress("offers", int64(cmd.Count))
	for i := range offers {
		offers[i] = build.Offer(run.Deck(deck), &rand, nil).Cards
		bar.step()
	}
	bar.clear()
	return c.print(offers, func(t *table) {
		if len(offers) > mostRows {
			describeOdds(t, offers)
			return
		}
		t.row("OFFER", "FIRST", "SECOND", "THIRD")
		for i, offer := range offers {
			t.row(i+1, strings.Join(offer, "\t"))
		}
	})
}

// describeOdds sums up more offers than anyone would read.
func describeOdds(t *table, offers [][]string) {
	var cards int
	var byRarity [stat.Rarities]int
	byID := map[string]int{}
	for _, id := range slices.Concat(offers...) {
		cards++
		byID[id]++
		byRarity[content.Card(id).Rarity]++
	}
	percent := func(n, of int) string { return fmt.Sprintf("%.2f%%", 100*float64(n)/float64(of)) }
	t.row("RARITY", "CARDS", "OF ALL CARDS")
	for rarity, n := range byRarity {
		t.row(strings.ToLower(stat.Rarity(rarity).String()), n, percent(n, cards))
	}
	t.row()
	t.row("ID", "OFFERS", "OF ALL OFFERS")
	for _, id := range slices.SortedFunc(maps.Keys(byID), func(a, b string) int { return cmp.Or(byID[b]-byID[a], cmp.Compare(a, b)) }) {
		t.row(id, byID[id], percent(byID[id], len(offers)))
	}
}
