package screen

import (
	"cindercrown/core/canvas"
	"cindercrown/core/content/card"
	"cindercrown/core/ui"
)

// contents lists the chapters of the codex. It opens over the abilities, which are its first tile.
type contents struct {
	page
	icons         []card.Icon
	tiles, footer []*ui.Button
}

func newContents(s *Stage) *contents {
	x := &contents{page: page{Stage: s}, icons: []card.Icon{{Glyph: "fireball", Element: card.Fire}}}
	x.tiles = append(x.tiles, x.buttons.Add("Abilities", canvas.Color{}, s.pop))
	for _, ch := range chapters {
		x.icons = append(x.icons, ch.icon)
		x.tiles = append(x.tiles, x.buttons.Add(ch.name, canvas.Color{}, func() { s.push(ch.open(s)) }))
	}
	x.footer = []*ui.Button{
		x.buttons.Add("Search", ui.Secondary, func() { s.push(newSearch(s)) }),
		x.buttons.Add("Back", ui.Secondary, s.pop),
	}
	return x
}

func (x *contents) name() string { return "contents" }

func (x *contents) room(window ui.View) ui.View {
	columns := tileColumns(window.Page(760, 0).W, x.tiles)
	return window.Scrolling(150 + float32(rowsOf(len(x.tiles), columns))*130)
}

func (x *contents) layout(v ui.View) {
	box, columns := v.Page(760, 1400), 4
	if v.Wide() {
		box, columns = v.Page(1400, 900), 6
	} else if v.Zoom > 1 {
		columns = tileColumns(box.W, x.tiles)
	}
	row(box.CutBottom(ui.Target).AtMost(760, ui.Target), x.footer...)
	box.CutBottom(buttonGap / 2)
	buttonGrid(box, columns, 2, x.tiles)
}

func (x *contents) draw(c *canvas.Canvas) {
	x.dim(c, 1)
	for i, b := range x.tiles {
		drawEmblem(c, iconArt(x.icons[i]), b.Label, b.Face(), articleText, 1)
	}
	x.buttons.Draw(c)
}
