package screen

import (
	"cindercrown/core/canvas"
	"cindercrown/core/ui"
)

// leaflet is a page of articles.
type leaflet struct {
	reader
	id, title string
	articles  []*article
}

// newLeaflet returns a leaflet with some buttons before its Back.
func newLeaflet(s *Stage, id, title string, articles []*article, options ...option) *leaflet {
	l := &leaflet{reader: reader{page: page{Stage: s}}, id: id, title: title, articles: articles}
	for _, o := range options {
		l.buttons.Add(o.label, o.color, o.do)
	}
	l.buttons.Add("Back", ui.Secondary, s.pop)
	return l
}

func (l *leaflet) name() string { return l.id }

func (l *leaflet) draw(c *canvas.Canvas) {
	l.dim(c, 1)
	l.drawPage(c, l.title, canvas.Gold, func(c *canvas.Canvas, box *canvas.Rect) {
		drawArticles(c, box, l.scroll.Rect, l.articles...)
	})
}
