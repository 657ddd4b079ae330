package replay_test

import (
	"bytes"
	"errors"
	"testing"

	"cindercrown/core/combat"
	"cindercrown/core/content"
	"cindercrown/core/content/class"
	"cindercrown/core/fixed"
	"cindercrown/core/lab/replay"
	"cindercrown/core/run"
)

// record plays a hero with Bash, who casts by tap and by drag and switches auto-cast in mid-fight.
func record(t *testing.T) *replay.Recording {
	t.Helper()
	r := run.New(1, class.Wanderer)
	r.Step(combat.Input{})
	r.Picks, r.Offer = 1, &run.Offer{Deck: run.Cards, Cards: []string{"ability/bash"}}
	rec := replay.Start(r)
	choose := func(c run.Choice) {
		if err := r.Choose(c); err != nil {
			t.Fatal(err)
		}
		rec.Choose(c)
	}
	casts := 0
	for tick := range 600 {
		for r.Offer != nil {
			choose(run.Choice{})
		}
		if tick == 100 || tick == 450 {
			choose(run.Choice{Verb: run.SwitchAuto})
		}
		var in combat.Input
		in.Orders[0] = combat.Order{Cast: tick == 5 || tick == 200, Aimed: tick == 200, At: fixed.V(fixed.Tile, 0)}
		r.Step(in)
		rec.Step(in)
		for _, e := range r.Fight.Events {
			if e.Type == combat.Casted && e.Source == content.Book().Source("ability/bash") {
				casts++
			}
		}
	}
	if casts < 2 {
		t.Fatalf("%d casts", casts)
	}
	choose(run.Choice{Verb: run.SwitchAuto})
	rec.Hash = r.Hash()
	return rec
}

func TestCastsAndSwitchesAreReplayedAtTheirTicks(t *testing.T) {
	rec, err := replay.Read(bytes.NewReader(record(t).Encode()))
	if err == nil {
		_, err = rec.Play(func() {})
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestAChoiceAtAnotherTickDiverges(t *testing.T) {
	rec := record(t)
	rec.Choices[0].After++
	if _, err := rec.Play(func() {}); !errors.Is(err, replay.ErrDiverged) {
		t.Errorf("got %v", err)
	}
}
