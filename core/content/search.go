package content

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"cindercrown/core/content/card"
)

// Match is a node that a search found, and the older name that it was found by, if any.
type Match struct {
	Card  *card.Card
	Older string
}

// Search finds the nodes whose name, or older name, holds the query's letters: whole names first, then
// those that start with it. Case, spaces and punctuation do not matter.
func Search(query string) []Match {
	query = letters(query)
	if query == "" {
		return nil
	}
	var matches []Match
	for _, c := range Abilities {
		if c.Tier == 0 {
			continue
		}
		if strings.Contains(letters(c.Name), query) {
			matches = append(matches, Match{Card: c})
		}
		for _, older := range olderNames[c.ID] {
			if strings.Contains(letters(older), query) && !strings.Contains(letters(c.Name), query) {
				matches = append(matches, Match{c, older})
			}
		}
	}
	rank := func(m Match) int {
		distance, _ := Distance(cmp.Or(m.Older, m.Card.Name), query)
		return distance
	}
	slices.SortStableFunc(matches, func(a, b Match) int { return rank(a) - rank(b) })
	return matches
}

// Distance tells whether a name holds a query's letters, and how far it is from being just those.
func Distance(name, query string) (distance int, holds bool) {
	name, query = letters(name), letters(query)
	at := strings.Index(name, query)
	return at*100 + len(name), at >= 0 && query != ""
}

func letters(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, text)
}
