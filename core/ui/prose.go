package ui

import (
	"cindercrown/core/canvas"
	"cindercrown/core/content/glossary"
)

// Prose draws lines with the glossary's keywords marked, and returns their height.
func Prose(c *canvas.Canvas, lines []string, box canvas.Rect, style canvas.Style) float32 {
	return c.Passage(lines, box, style, keywordsIn)
}

func keywordsIn(text string) (spans []canvas.Span) {
	for _, m := range glossary.Find(text) {
		spans = append(spans, canvas.Span{From: m.From, To: m.To})
	}
	return spans
}
