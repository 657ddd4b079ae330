package trial_test

import (
	"strings"
	"testing"

	"cindercrown/core/lab/trial"
)

func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		`{}`, "\ufeff{\"ticks\": 3.0}", `{"stats": {"hp": null}}`, strings.Repeat(`{"give": [`, 50),
		`{"seed": 2, "class": "class/wanderer", "level": 9, "wave": 30, "give": ["power/triple-shot", "boon/damage"],
		"stats": {"agility": 500, "hp": 1, "speed": 1e9}, "ranged": "none", "offhand": "weapon/dagger", "autocast": false,
		"enemies": [{"kind": "enemy/archer", "x": 40, "y": -1.5, "count": 3, "hp": 9, "armor": 1, "dodge": 2, "damage": 3}],
		"moves": [{"tick": 1, "x": 1, "y": 0}], "rolls": [2]}`,
		`{"casts": [{"tick": 0, "slot": 0, "x": 5}], "enemies": [{"x": 50000}]}`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, err := trial.Parse(strings.NewReader(text))
		if err == nil {
			s.Ticks = min(s.Ticks, 5)
			_, err = trial.Run(s)
		}
		if err != nil && len(err.Error()) > 1000 {
			t.Errorf("an error of %d bytes", len(err.Error()))
		}
	})
}
