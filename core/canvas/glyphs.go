package canvas

import "strings"

// CanSet reports whether the style's font has every character of a text.
func (s Style) CanSet(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !s.font().Has(r) })
}
