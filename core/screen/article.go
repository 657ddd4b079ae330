package screen

import (
	"cmp"
	"slices"

	"cindercrown/core/canvas"
	"cindercrown/core/content/card"
	"cindercrown/core/ui"
)

// article is one entry of a list that scrolls. It keeps its lines, so that a long list costs little.
type article struct {
	caption     string // of the part that it starts
	art         illustration
	name, aside string
	text        string
	notes       []string
	facts       []ui.Fact
	color       canvas.Color // of its name and rim
	tally       string       // beside a bar, if it has one
	share       float32
	final       bool // its keywords lead no further

	width                 float32
	heads, lines, remarks []string
	columns               int // of facts
	asideFits             bool
}

const articleArt, articlePadding, articleBar, articleFact = 92, 16, 36, 34

var articleName, articleText = ui.Strong.Aligned(canvas.Left), ui.Small.In(canvas.Cream)

func cardArticle(c *card.Card, aside string, notes ...string) *article {
	return &article{art: iconArt(c.Icon), name: c.Name, aside: aside, text: c.Text, notes: notes, color: ui.RarityColor(c.Rarity)}
}

func (a *article) wrap(width float32) {
	a.width = width
	width, a.columns = a.inner(), a.factColumns()
	a.heads, a.lines, a.remarks = articleName.Wrap(a.name, width), articleText.Wrap(a.text, width), nil
	if a.asideFits = articleName.Width(a.name)+ui.Small.Width(a.aside)+16 <= width; !a.asideFits {
		a.remarks = ui.Small.Wrap(a.aside, width)
	}
	for _, note := range a.notes {
		a.remarks = append(a.remarks, ui.Small.Wrap(note, width)...)
	}
}

// inner is the width of its words.
func (a *article) inner() float32 {
	if a.art == nil {
		return a.width - 2*articlePadding
	}
	return a.width - 3*articlePadding - a.artSide()
}

func (a *article) artSide() float32 { return min(articleArt, a.width*0.17) }

// factColumns is two where every fact fits in half the width.
func (a *article) factColumns() int {
	if slices.ContainsFunc(a.facts, func(f ui.Fact) bool { return f.LineHeight(a.inner()/2-14, 0) > 0 }) {
		return 1
	}
	return 2
}

func (a *article) factRows() int { return rowsOf(len(a.facts), a.columns) }

func (a *article) height() float32 {
	h := float32(len(a.heads))*articleName.Leading() + 4 + float32(len(a.lines)+len(a.remarks))*ui.Small.Leading()
	if h += float32(a.factRows()) * articleFact; a.tally != "" {
		h += articleBar
	}
	if a.art != nil {
		h = max(h, a.artSide())
	}
	return h + 2*articlePadding - 4
}

// drawArticles cuts articles from the top of a box, and draws those that a window shows.
func drawArticles(c *canvas.Canvas, box *canvas.Rect, window canvas.Rect, articles ...*article) {
	for _, a := range articles {
		if a.width != box.W {
			a.wrap(box.W)
		}
		drawCaption(c, box, a.caption)
		if plate := box.CutTop(a.height()); plate.Overlaps(window) {
			a.draw(c, plate)
		}
		box.CutTop(16)
	}
}

func (a *article) draw(c *canvas.Canvas, plate canvas.Rect) {
	ui.Frame(c, plate, cmp.Or(a.color, canvas.Muted).Mix(canvas.Trough, 0.55))
	box := plate.Inset(articlePadding, articlePadding-2)
	if a.art != nil {
		side := box.CutLeft(a.artSide())
		a.art(c, side.CutTop(side.W))
		box.CutLeft(articlePadding)
	}
	head := box.CutTop(c.Lines(a.heads, box, articleName.In(cmp.Or(a.color, canvas.White).Mix(canvas.White, 0.2))) + 4)
	if a.asideFits && a.aside != "" {
		c.Text(a.aside, canvas.Pt(box.Right(), head.Y+articleName.Leading()/2), ui.Small.Aligned(canvas.Right))
	}
	write := ui.Prose
	if a.final {
		write = (*canvas.Canvas).Lines
	}
	box.CutTop(write(c, a.lines, box, articleText))
	box.CutTop(write(c, a.remarks, box, ui.Small))
	table := box.CutTop(float32(a.factRows()) * articleFact)
	for i, f := range a.facts {
		f.DrawLine(c, table.Column(i%a.columns, a.columns, 28).Row(i/a.columns, a.factRows(), 0))
	}
	if a.tally != "" {
		line := box.CutTop(articleBar).Moved(0, 2)
		line.CutRight(c.Text(a.tally, canvas.Pt(line.Right(), line.Centre().Y), ui.Strong.Sized(ui.SmallText).Aligned(canvas.Right)) + 18)
		ui.Bar(c, line.Inset(4, 10), a.share, canvas.Gold)
	}
}

// articleList is articles in a window of their own.
type articleList struct {
	ui.Scroll
	articles []*article
}

// show replaces the articles, and goes back to the top.
func (l *articleList) show(articles ...*article) {
	l.Scroll, l.articles = ui.Scroll{Rect: l.Rect}, articles
}

func (l *articleList) draw(c *canvas.Canvas) {
	l.Draw(c, func(box *canvas.Rect) {
		drawArticles(c, box, l.Rect, l.articles...)
		box.Y -= 12 // the last needs no gap under it
	})
}

func articlesOf[T any](things []T, write func(T) *article) (all []*article) {
	for _, thing := range things {
		all = append(all, write(thing))
	}
	return all
}

// captioned puts a caption over the first of some articles.
func captioned(caption string, articles []*article) []*article {
	if len(articles) > 0 {
		articles[0].caption = caption
	}
	return articles
}

func bareArticle(c *card.Card) *article {
	a := cardArticle(c, "")
	a.color = canvas.Cream
	return a
}

func rarityArticle(c *card.Card) *article { return cardArticle(c, c.Rarity.String()) }
