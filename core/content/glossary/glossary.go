// Package glossary explains each stat, status and term once, and finds them in what cards say.
package glossary

import (
	"slices"
	"strings"
	"sync"

	"cindercrown/core/content/card"
	"cindercrown/core/stat"
)

// Entry explains one keyword.
type Entry struct {
	Name, Text string
	// forms are how texts write it. One in lower case matches any case, and any other only itself.
	forms []string
}

func says(text string, forms ...string) Entry { return Entry{Text: text, forms: forms} }

func term(name, text string, forms ...string) *Entry { return &Entry{name, text, forms} }

func init() {
	for s := range stat.Count {
		stats[s].Name = s.String()
	}
}

// Stat returns a stat's entry.
func Stat(s stat.Stat) *Entry { return &stats[s] }

// Mention is a keyword in a text, from one byte up to another.
type Mention struct {
	*Entry
	From, To int
}

type form struct {
	words string
	entry *Entry // nil for a phrase that only looks like a keyword
}

// lookalikes use a keyword in its everyday sense.
var lookalikes = []string{"rank of", "ranks of", "level of", "to load", "body armor", "Burning Hells", "Cinder Forge", "Shield-Bearer"}

// formsByLetter lists the forms that start with each letter, the longest first.
var formsByLetter = sync.OnceValue(func() (all [26][]form) {
	add := func(e *Entry, forms []string) {
		for _, words := range forms {
			letter := lower(words[0]) - 'a'
			all[letter] = append(all[letter], form{words, e})
		}
	}
	add(nil, lookalikes)
	for s := range stats {
		add(&stats[s], stats[s].forms)
	}
	for _, e := range slices.Concat(Statuses, Terms) {
		add(e, e.forms)
	}
	for _, forms := range all {
		slices.SortStableFunc(forms, func(a, b form) int { return len(b.words) - len(a.words) })
	}
	return all
})

func lower(b byte) byte { return b | ('a' - 'A') }

func letterAt(text string, i int) bool {
	return i >= 0 && i < len(text) && 'a' <= lower(text[i]) && lower(text[i]) <= 'z'
}

func (f form) starts(text string) bool {
	if len(text) < len(f.words) || letterAt(text, len(f.words)) {
		return false
	}
	head := text[:len(f.words)]
	return head == f.words || strings.EqualFold(head, f.words) && f.words == strings.ToLower(f.words)
}

// Find returns the keywords in a text, as whole words. Of two that start together, the longer counts.
func Find(text string) (found []Mention) {
	for i := 0; i < len(text); i++ {
		if !letterAt(text, i) || letterAt(text, i-1) {
			continue
		}
		forms := formsByLetter()[lower(text[i])-'a']
		if n := slices.IndexFunc(forms, func(f form) bool { return f.starts(text[i:]) }); n >= 0 {
			end := i + len(forms[n].words)
			if forms[n].entry != nil {
				found = append(found, Mention{forms[n].entry, i, end})
			}
			i = end
		}
	}
	return found
}

// In returns the entries that a text mentions, each once.
func In(text string) (entries []*Entry) {
	for _, m := range Find(text) {
		entries = with(entries, m.Entry)
	}
	return entries
}

func with(entries []*Entry, more ...*Entry) []*Entry {
	for _, e := range more {
		if e != nil && !slices.Contains(entries, e) {
			entries = append(entries, e)
		}
	}
	return entries
}

// Of returns all that a card needs explained: the words of its text, the stats that it changes, and
// what sort of card it is.
func Of(c *card.Card) []*Entry {
	entries := In(c.Text)
	for _, m := range c.Mods {
		if !m.Highest {
			entries = with(entries, Stat(m.Stat))
		}
	}
	if w := c.Weapon; w != nil {
		if entries = with(entries, grade); w.Drain > 0 {
			entries = with(entries, manaDrain)
		}
	}
	if dealsAShare(c) {
		entries = with(entries, share)
	}
	return with(entries, sortOf(c)...)
}

func dealsAShare(c *card.Card) bool {
	return slices.ContainsFunc(c.Figures, func(f card.Figure) bool { return f.Key == "damage" })
}

var sorts = map[string][]*Entry{
	"ability": {ability}, "passive": {passive}, "empower": {empower}, "boon": {boon}, "power": {power}, "trait": {trait, rank},
	"food": {rank}, "booze": {tipsiness}, "enchantment": {enchantment}, "cinder": {cinder}, "perk": {mastery},
}

func sortOf(c *card.Card) []*Entry {
	branch := [...]*Entry{2: upgrade, 3: signature}[c.Tier]
	if branch == nil {
		return sorts[c.Kind()]
	}
	return []*Entry{branch}
}
