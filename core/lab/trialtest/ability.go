package trialtest

import (
	"encoding/json"
	"strings"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/lab/trial"
	"cindercrown/core/stat"
)

// Cast runs a scenario for one ability: the hero has it, no weapons, and no crit, dodge or armor, and
// casts it, unless it is passive, by a tap at tick 0 and never again. The rest is JSON fields, which may replace any of that.
func Cast(t testing.TB, id, rest string) *trial.Result {
	t.Helper()
	r, err := trial.Run(Scenario(t, id, rest))
	if err != nil {
		t.Fatalf("running %s: %v", id, err)
	}
	return r
}

// Scenario returns the scenario that [Cast] runs.
func Scenario(t testing.TB, id, rest string) trial.Scenario {
	t.Helper()
	s := trial.Default()
	s.Ranged, s.Melee, s.Ticks, s.Autocast = "none", "none", 240, false
	s.Stats = map[string]float64{stat.Crit.Key(): 0, stat.Dodge.Key(): 0, stat.Armor.Key(): 0}
	decoder := json.NewDecoder(strings.NewReader("{" + rest + "}"))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&s); err != nil {
		t.Fatalf("reading the scenario: %v", err)
	}
	if s.Give = append([]string{id}, s.Give...); s.Casts == nil && !s.Autocast && strings.HasPrefix(id, "ability/") {
		s.Casts = []trial.Cast{{}}
	}
	return s
}

// Watch plays the scenario of [Cast], and shows the fight to a function after each tick, for what a
// result does not tell: where bodies are on the way, and which statuses they bear.
func Watch(t testing.TB, id, rest string, after func(f *combat.Fight)) {
	t.Helper()
	s := Scenario(t, id, rest)
	f, err := s.Fight()
	if err != nil {
		t.Fatalf("running %s: %v", id, err)
	}
	script := s.Script()
	for tick := range s.Ticks {
		f.Step(script.Input(tick))
		after(f)
	}
}

// Sets checks what sets a node apart: the claim must be true of it and false of its parent, so that no
// such test can pass on an inherited mechanic. The claim runs its own scenario for the id that it is given.
func Sets(t *testing.T, id string, claim func(id string) bool) {
	t.Helper()
	node := content.Card(id)
	if node == nil {
		t.Fatalf("there is no %s", id)
	}
	if !claim(id) {
		t.Errorf("%s does not do what sets it apart", id)
	}
	if node.Parent != nil && claim(node.Parent.ID) {
		t.Errorf("the claim for %s holds for its parent too", id)
	}
}

// Statuses returns the applications of a status, by its name.
func Statuses(r *trial.Result, name string) Events {
	return Of(r, trial.Status).Where(func(e trial.Event) bool { return e.Status == name })
}
