package glossary_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/glossary"
	"cindercrown/core/effect"
	"cindercrown/core/stat"
)

func names(entries []*glossary.Entry) string {
	var all []string
	for _, e := range entries {
		all = append(all, e.Name)
	}
	return strings.Join(all, ", ")
}

func explained(t *testing.T, word string) *glossary.Entry {
	t.Helper()
	entries := glossary.In(word)
	if len(entries) != 1 {
		t.Fatalf("%q finds %q", word, names(entries))
	}
	return entries[0]
}

func TestEveryStatAndSharedStatusHasAnEntry(t *testing.T) {
	for s := range stat.Count {
		if e := glossary.Stat(s); e.Name != s.String() || e.Text == "" {
			t.Errorf("%v has the entry %+v", s, e)
		}
	}
	for _, s := range effect.Shared {
		if e := explained(t, s.Name); !strings.EqualFold(e.Name, s.Name) {
			t.Errorf("%s is explained as %s", s.Name, e.Name)
		}
	}
}

func TestTheFiguresOfAStatusAreItsOwn(t *testing.T) {
	for _, s := range effect.Shared {
		var wants []string
		for _, m := range s.Mods {
			amount := m.Amount.Whole()
			if m.Scales {
				amount = 100 - amount
			}
			wants = append(wants, fmt.Sprintf(" %d%%", amount))
		}
		if s.MaxStacks > 1 {
			wants = append(wants, fmt.Sprintf("stacks %d times", s.MaxStacks))
		}
		for _, want := range wants {
			if text := explained(t, s.Name).Text; !strings.Contains(text, want) {
				t.Errorf("%s: %q does not say %q", s.Name, text, want)
			}
		}
	}
	for word, want := range map[string]string{"soul heart": fmt.Sprint(combat.HeartHP, " HP"), "Empower": fmt.Sprint(combat.BoostPercent, "%")} {
		if text := explained(t, word).Text; !strings.Contains(text, want) {
			t.Errorf("%q does not say %q", text, want)
		}
	}
}

// jargon is how the words start that a newcomer cannot be expected to know, whatever their endings.
var jargon = regexp.MustCompile(`\b(STR|DEX|INT|E?XP)\b|(?i)\b(stun|airborne|root|taunt|confus|convert|disarm|freez|frozen|chill|blind|mark(s|ed|ing)?\b|` +
	`suppress|bleed|burn|poison|crit|luck|plating|armor\b|dodg|block|shield|pierc|accuracy|lifesteal|stamina|mana\b|agility|recovery|` +
	`cooldown|trigger|companion|soul heart|execut(e|ed|es)\b|immun|elite|tips[iy]|enchantment|banish|lawful|chaotic|void|holy|physical)`)

func TestEveryKeywordOfEveryCardIsExplained(t *testing.T) {
	for _, c := range content.Cards {
		mentions, entries := glossary.Find(c.Text), glossary.Of(c)
		for _, at := range jargon.FindAllStringIndex(c.Text, -1) {
			i := slices.IndexFunc(mentions, func(m glossary.Mention) bool { return m.From <= at[0] && at[1] <= m.To })
			if i < 0 || !slices.Contains(entries, mentions[i].Entry) {
				t.Errorf("%s: nothing explains the start of %q", c.ID, c.Text[at[0]:])
			}
		}
		for _, m := range c.Mods {
			if !m.Highest && !slices.Contains(entries, glossary.Stat(m.Stat)) {
				t.Errorf("%s: nothing explains %v", c.ID, m.Stat)
			}
		}
	}
}

func TestKeywordsAreWholeWordsAndTheLongestWins(t *testing.T) {
	for text, want := range map[string]string{
		"Crits deal 20% more crit damage, and crit again.": "Critical, Crit damage",
		"A stunt in the market, by a good rootstock.":      "",
		"+1 Good. +3 STR and +10 Strength; a str, an int.": "Good, STR, Strength",
		"+5 piercing, and 20 piercing rounds.":             "Piercing, Pierce",
		"3 ranks of spears, at rank 2.":                    "Rank",
		"Rare body armor from the Burning Hells.":          "",
		"A Shield-Bearer of the Cinder Forge.":             "",
		"“Burning”…":                                       "Burn",
	} {
		if got := names(glossary.In(text)); got != want {
			t.Errorf("%q has %q, want %q", text, got, want)
		}
	}
}

func TestACardExplainsWhatSortItIs(t *testing.T) {
	for id, want := range map[string]string{
		"ability/bash": "Stun, Cooldown, Damage in %, Ability", "ability/bash/shockwave-bash": "Stun, Damage in %, Upgrade",
		"ability/power-shot/rail-gun": "Pierce, Damage in %, Signature", "empower/spin": "Control, Empower",
		"power/nimble": "Dodge, Power", "food/meat-shank": "STR, Rank", "weapon/frost-staff": "Chill, Weight, Grade, Mana drain",
	} {
		if got := names(glossary.Of(content.Card(id))); got != want {
			t.Errorf("%s explains %q, want %q", id, got, want)
		}
	}
}
