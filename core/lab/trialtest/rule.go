package trialtest

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"cindercrown/core/lab/trial"
)

// Rule states all that a card or a class does in a scenario. With no weapon, damage is a percentage of 100.
type Rule struct {
	ID       string
	Scenario string // fields, as for [Cast]
	// Story is every hit, heal and summons from the source, and every status that it lays on a foe.
	Story string
	// End is stats after the last tick, and the hero's "hp", "shield left", "mana left" and "stamina left".
	End map[string]float64
}

// Play runs the rule's scenario, with no DEX or INT unless it sets them.
func (rule Rule) Play(t testing.TB) *trial.Result {
	t.Helper()
	s := Scenario(t, rule.ID, rule.Scenario)
	if strings.HasPrefix(rule.ID, "class/") {
		s.Class, s.Give = rule.ID, s.Give[1:]
	}
	given := s.Stats
	s.Stats = map[string]float64{"dex": 0, "int": 0}
	maps.Copy(s.Stats, given)
	r, err := trial.Run(s)
	if err != nil {
		t.Fatalf("running %s: %v", rule.ID, err)
	}
	return r
}

// Check fails the test unless the rule's story and end are exactly what happens.
func (rule Rule) Check(t *testing.T) {
	t.Helper()
	r := rule.Play(t)
	if got := Story(r, rule.ID); got != rule.Story {
		t.Errorf("%s with %s:\n got %q\nwant %q", rule.ID, rule.Scenario, got, rule.Story)
	}
	end := map[string]float64{
		"hp": float64(r.Hero.HP), "shield left": float64(r.Hero.Shield), "mana left": r.Hero.Mana, "stamina left": float64(r.Hero.Stamina),
	}
	maps.Copy(end, r.Stats)
	for _, key := range slices.Sorted(maps.Keys(rule.End)) {
		if got, known := end[key]; !known || got != rule.End[key] {
			t.Errorf("%s with %s: %s is %v, want %v", rule.ID, rule.Scenario, key, got, rule.End[key])
		}
	}
}

// Story tells what a source did, tick by tick: "@60 #0 120 #0 stun +5" is a hit and a status on the
// first enemy, and a heal, in tick 60.
func Story(r *trial.Result, source string) string {
	var words []string
	last := -1
	for _, e := range Events(r.Events).From(source) {
		var word string
		switch {
		case e.Type == trial.Hit:
			word = fmt.Sprintf("#%d %d", e.Target, e.Amount)
		case e.Type == trial.Status && e.Target >= 0:
			word = fmt.Sprintf("#%d %s", e.Target, e.Status)
		case e.Type == trial.Heal:
			word = fmt.Sprint("+", e.Amount)
		case e.Type == trial.Summon:
			word = "summon"
		default:
			continue
		}
		if e.Tick != last {
			words, last = append(words, fmt.Sprint("@", e.Tick)), e.Tick
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}
