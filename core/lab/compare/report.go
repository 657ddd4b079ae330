package compare

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cindercrown/core/content/card"
	"cindercrown/core/stat"
)

// Report is what a study found.
type Report struct {
	Items  []Item  `json:"items"` // in the order of the study's cards
	Groups []Group `json:"groups"`
}

// Item is one card's result.
type Item struct {
	ID    string `json:"id"`
	Peers string `json:"peers"`
	Seeds int    `json:"seeds"`
	Change
	OverParent *Estimate `json:"over_parent,omitempty"` // the worth that a branch adds
	Outlier    Verdict   `json:"outlier"`

	suspect bool // it would be an outlier if its means were exact
}

// Group sums up the worth of the cards of one tier or rarity.
type Group struct {
	Peers  string  `json:"peers"`
	Count  int     `json:"count"`
	Median float64 `json:"median"`
	Least  float64 `json:"least"`
	Most   float64 `json:"most"`
	Error  float64 `json:"error"` // the median of its cards' errors

	order int
}

// Verdict says in what way a card is an outlier, and is empty if it is none.
type Verdict string

const (
	Useless     Verdict = "useless"
	BelowParent Verdict = "below-parent"
	Dominant    Verdict = "dominant"
)

const (
	// sureErrors is by how many standard errors an outlier passes its bound.
	sureErrors = 2
	// A card that is worth less than nothing is useless. A common weapon is meant to match the basic one, so
	// it is useless only below sidegrade.
	nothing, sidegrade = 3, -15
	// A dominant card is worth dominance times the median of its peers, of which there must be fewestPeers.
	// A median counts as leastMedian or more, since three times nothing is no bound.
	dominance, fewestPeers, leastMedian = 3, 5, 15
)

func (l *ledger) report(cards []*card.Card) (r Report) {
	for _, c := range cards {
		without, with := l.scores[referenceFor(c)], l.scores[heroWith(c)]
		peers, order := peersOf(c)
		item := Item{ID: c.ID, Peers: peers, Seeds: len(with), Change: change(without, with, without)}
		if c.Parent != nil {
			item.OverParent = new(change(l.scores[heroWith(c.Parent)], with, without).Worth)
		}
		if r.Items = append(r.Items, item); r.group(peers) == nil {
			r.Groups = append(r.Groups, Group{Peers: peers, order: order})
		}
	}
	slices.SortFunc(r.Groups, func(a, b Group) int { return cmp.Compare(a.order, b.order) })
	for i := range r.Groups {
		r.Groups[i].sumUp(r.Items)
	}
	for i, c := range cards {
		item := &r.Items[i]
		peers := r.group(item.Peers)
		item.Outlier, item.suspect = item.judge(c, peers, sureErrors), item.judge(c, peers, 0) != ""
	}
	return r
}

func peersOf(c *card.Card) (name string, order int) {
	if c.Tier > 0 {
		return fmt.Sprint("tier ", c.Tier), c.Tier
	}
	return strings.ToLower(c.Rarity.String()), int(c.Rarity)
}

func (r *Report) group(peers string) *Group {
	if i := slices.IndexFunc(r.Groups, func(g Group) bool { return g.Peers == peers }); i >= 0 {
		return &r.Groups[i]
	}
	return nil
}

func (g *Group) sumUp(items []Item) {
	var worths, errs []float64
	for _, item := range items {
		if item.Peers == g.Peers {
			worths, errs = append(worths, item.Worth.Mean), append(errs, item.Worth.Error)
		}
	}
	g.Count, g.Median, g.Least, g.Most, g.Error = len(worths), median(worths), slices.Min(worths), slices.Max(worths), median(errs)
}

// judge gives the card the benefit of so many standard errors.
func (item *Item) judge(c *card.Card, peers *Group, doubt float64) Verdict {
	least := float64(nothing)
	if c.Weapon != nil && c.Rarity == stat.Common {
		least = sidegrade
	}
	switch worth, gain := item.Worth, item.OverParent; {
	case worth.Mean+doubt*worth.Error < least:
		return Useless
	case gain != nil && gain.Mean+doubt*gain.Error < 0:
		return BelowParent
	case peers.Count >= fewestPeers && worth.Mean-doubt*worth.Error > dominance*max(peers.Median, leastMedian):
		return Dominant
	}
	return ""
}
