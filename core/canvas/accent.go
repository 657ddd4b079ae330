package canvas

import "strings"

// Accent is a word in capitals that keeps its own colour wherever it is written.
type Accent struct {
	Word  string
	Color Color
}

// Accents are the words that a style colours.
type Accents []Accent

// at returns the accent that stands as a whole word at a byte of a text, or nil.
func (all *Accents) at(text string, i int) *Accent {
	if all == nil || !capitalAt(text, i) || capitalAt(text, i-1) {
		return nil
	}
	for n := range *all {
		if a := &(*all)[n]; strings.HasPrefix(text[i:], a.Word) && !capitalAt(text, i+len(a.Word)) {
			return a
		}
	}
	return nil
}

func capitalAt(text string, i int) bool {
	return i >= 0 && i < len(text) && 'A' <= text[i] && text[i] <= 'Z'
}
