// Package trialtest lets a test state a rule as a scenario and read what came of it:
//
//	r := trialtest.Run(t, `{"give": ["power/double-shot"], "enemies": [{"x": 100}]}`)
//	amounts := trialtest.Hits(r).From("weapon/training-bow").On(0).Amounts()
package trialtest

import (
	"slices"
	"strings"
	"testing"

	"cindercrown/core/lab/trial"
	"cindercrown/core/run"
)

// Parse returns the scenario that some JSON describes, or fails the test.
func Parse(t testing.TB, jsonText string) trial.Scenario {
	t.Helper()
	s, err := trial.Parse(strings.NewReader(jsonText))
	if err != nil {
		t.Fatalf("reading the scenario: %v", err)
	}
	return s
}

// Run plays a scenario, or fails the test.
func Run(t testing.TB, jsonText string) *trial.Result {
	t.Helper()
	r, err := trial.Run(Parse(t, jsonText))
	if err != nil {
		t.Fatalf("running the scenario: %v", err)
	}
	return r
}

// Build returns a scenario's hero, or fails the test.
func Build(t testing.TB, jsonText string) *run.Build {
	t.Helper()
	s := Parse(t, jsonText)
	b, err := s.Build()
	if err != nil {
		t.Fatalf("building the scenario's hero: %v", err)
	}
	return &b
}

// Events are some of a result's events, in order, to be narrowed further.
type Events []trial.Event

// Of returns a result's events of one type.
func Of(r *trial.Result, t trial.Type) Events {
	return Events(r.Events).Where(func(e trial.Event) bool { return e.Type == t })
}

// Hits returns a result's hits, on both sides, damage over time included.
func Hits(r *trial.Result) Events { return Of(r, trial.Hit) }

// Where keeps the events that pass a test.
func (es Events) Where(keep func(trial.Event) bool) Events {
	return slices.DeleteFunc(slices.Clone(es), func(e trial.Event) bool { return !keep(e) })
}

// From keeps the events with one source.
func (es Events) From(source string) Events {
	return es.Where(func(e trial.Event) bool { return e.Source == source })
}

// On keeps the events with one target: an enemy's index, or [trial.Hero].
func (es Events) On(target trial.Target) Events {
	return es.Where(func(e trial.Event) bool { return e.Target == target })
}

// Crits keeps the critical hits.
func (es Events) Crits() Events { return es.Where(func(e trial.Event) bool { return e.Crit }) }

// Amounts returns each event's amount.
func (es Events) Amounts() []int64 { return each(es, func(e trial.Event) int64 { return e.Amount }) }

// Ticks returns each event's tick.
func (es Events) Ticks() []int { return each(es, func(e trial.Event) int { return e.Tick }) }

// Targets returns each event's target.
func (es Events) Targets() []trial.Target {
	return each(es, func(e trial.Event) trial.Target { return e.Target })
}

// Total returns the sum of the amounts.
func (es Events) Total() (sum int64) {
	for _, e := range es {
		sum += e.Amount
	}
	return sum
}

func each[T any](es Events, part func(trial.Event) T) (parts []T) {
	for _, e := range es {
		parts = append(parts, part(e))
	}
	return parts
}
