package canvas

import "testing"

func TestAnAccentIsAWholeWord(t *testing.T) {
	accents := &Accents{{Word: "DEX"}, {Word: "INT"}}
	for text, want := range map[string]int{"+1 DEX.": 3, "INT": 0, "CODEX": -1, "INTO": -1, "index": -1} {
		got := -1
		for i := range text {
			if accents.at(text, i) != nil {
				got = i
			}
		}
		if got != want {
			t.Errorf("%q has an accent at %d, want %d", text, got, want)
		}
	}
}
