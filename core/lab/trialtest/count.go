package trialtest

import (
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/lab/trial"
)

// TicksWhile plays the scenario of [Cast], and counts the ticks after which something holds.
func TicksWhile(t testing.TB, id, rest string, holds func(f *combat.Fight) bool) (ticks int) {
	t.Helper()
	Watch(t, id, rest, func(f *combat.Fight) {
		if holds(f) {
			ticks++
		}
	})
	return ticks
}

// Sized keeps the events of one amount.
func (es Events) Sized(amount int64) Events {
	return es.Where(func(e trial.Event) bool { return e.Amount == amount })
}
