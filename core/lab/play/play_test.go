package play

import (
	"testing"

	"cindercrown/core/bot"
	"cindercrown/core/content/class"
	"cindercrown/core/run"
)

func TestBotPlaysTheLastFloorAndNoDeeper(t *testing.T) {
	const lastRound, stopAt = LastFloor*(run.WavesPerFloor+1) - 1, 10
	for round, want := range map[int]int64{lastRound: stopAt, lastRound + 1: 0} {
		b, err := bot.New("smart")
		if err != nil {
			t.Fatal(err)
		}
		r := run.New(1, class.Wanderer)
		r.Round = round
		if _, err := (Player{Bot: b, StopAt: stopAt, OnTick: func() {}}).Play(r, r); err != nil || r.Tick != want {
			t.Errorf("floor %d: played %d ticks, want %d (%v)", r.Floor(), r.Tick, want, err)
		}
	}
}
