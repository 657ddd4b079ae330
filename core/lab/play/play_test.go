package play

import (
	"testing"

	"cindercrown/core/bot"
	ct "cindercrown/core/combat/combattest"
	"cindercrown/core/content/class"
	"cindercrown/core/run"
)

func TestTheBotPlaysEveryClassThroughItsFirstDoorAndTrait(t *testing.T) {
	for _, c := range class.All {
		b, err := bot.New("smart")
		if err != nil {
			t.Fatal(err)
		}
		r := run.New(1, c)
		if _, err := (Player{Bot: b, StopAt: int64(run.WaveTime) * 5 / 4, OnTick: func() {}}).Play(r, r); err != nil {
			t.Fatal(err)
		}
		s := Summarize(r)
		ct.Equal(t, c.ID+": wave, killer and traits", []any{s.Wave, s.KilledBy, len(r.Build.OfKind("trait"))}, []any{2, "", s.Rank})
	}
}
