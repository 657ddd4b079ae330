package screen

import (
	"slices"

	"cindercrown/core/canvas"
	"cindercrown/core/content"
	"cindercrown/core/content/card"
	"cindercrown/core/ui"
)

// codex lays out the trees of one group.
type codex struct {
	page
	trees               []*card.Card
	tiles, tabs, footer []*ui.Button
}

// groups returns the groups that have trees, in the content's order.
func groups() (all []card.Group) {
	for _, c := range content.Abilities {
		if c.Tier == 1 && (len(all) == 0 || all[len(all)-1] != c.Group) {
			all = append(all, c.Group)
		}
	}
	return all
}

func newCodex(s *Stage, group card.Group) *codex {
	x := &codex{page: page{Stage: s}}
	for _, c := range content.Abilities {
		if c.Tier == 1 && c.Group == group {
			x.trees = append(x.trees, c)
			x.tiles = append(x.tiles, x.buttons.Add(c.Name, canvas.Color{}, func() { s.push(newTreePage(s, c)) }))
		}
	}
	for i, g := range groups() {
		x.tabs = append(x.tabs, x.buttons.Add(groupName(g), ui.Secondary, func() {
			next := newCodex(s, g)
			next.buttons.Focus(next.tabs[i])
			s.pop()
			s.push(next)
		}))
	}
	lightTab(x.tabs, slices.Index(groups(), group))
	x.footer = []*ui.Button{
		x.buttons.Add("Contents", ui.Primary, func() { s.push(newContents(s)) }),
		x.buttons.Add("Search", ui.Secondary, func() { s.push(newSearch(s)) }),
		x.buttons.Add("Back", ui.Secondary, s.pop),
	}
	return x
}

func (x *codex) name() string { return "codex" }

const tileRow = 164 // under large text

func (x *codex) room(window ui.View) ui.View {
	width := window.Page(760, 0).W
	columns := tileColumns(width, x.tiles)
	return window.Scrolling(70 + flowHeight(width, ui.Target, x.tabs) + flowHeight(width, ui.Target, x.footer) + float32(rowsOf(len(x.tiles), columns))*tileRow)
}

func (x *codex) layout(v ui.View) {
	box, columns, rows := v.Page(760, 1500), 4, 5
	switch {
	case v.Wide():
		box, columns, rows = v.Page(1560, 900), 7, 3
		row(box.CutBottom(ui.Target), slices.Concat(x.tabs, x.footer)...)
	case v.Zoom > 1:
		columns = tileColumns(box.W, x.tiles)
		rows = rowsOf(len(x.tiles), columns)
		flow(box.CutTop(flowHeight(box.W, ui.Target, x.tabs)), x.tabs)
		box.CutTop(buttonGap)
		footer(&box, ui.Target, x.footer...)
	default:
		row(box.CutBottom(ui.Target), x.footer...)
		box.CutBottom(buttonGap / 2)
		tabs := box.CutBottom(ui.Target)
		for i, b := range x.tabs {
			b.Rect = tabs.Column(i, len(x.tabs), 6)
		}
	}
	box.CutBottom(buttonGap / 2)
	for i, b := range x.tiles {
		b.Rect = box.Column(i%columns, columns, 0).Row(i/columns, rows, 0).Inset(1, 1)
	}
}

func (x *codex) draw(c *canvas.Canvas) {
	x.dim(c, 1)
	for i, b := range x.tiles {
		icon := drawEmblem(c, iconArt(x.trees[i].Icon), x.trees[i].Name, b.Face(), ui.Small.In(ui.RarityColor(x.trees[i].Rarity)), 2)
		ui.IconPips(c, x.trees[i].Rarity, icon.Centre(), icon.W)
	}
	x.buttons.Draw(c)
}
