package screen

import (
	"slices"

	"cindercrown/core/canvas"
	"cindercrown/core/content/glossary"
)

// newKeywords explains a topic.
func newKeywords(s *Stage, t topic) *leaflet {
	articles := articlesOf(glossary.In(t.text), entryArticle)
	if t.card != nil {
		head := bareArticle(t.card)
		articles = slices.Insert(captioned("What it means", articlesOf(glossary.Of(t.card), entryArticle)), 0, head)
	}
	for _, a := range articles {
		a.final = true
	}
	return newLeaflet(s, "keywords", "KEYWORDS", articles)
}

func entryArticle(e *glossary.Entry) *article {
	return &article{name: e.Name, text: e.Text, color: canvas.Gold}
}
