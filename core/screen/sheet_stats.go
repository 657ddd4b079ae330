package screen

import (
	"fmt"

	"cindercrown/core/canvas"
	"cindercrown/core/stat"
	"cindercrown/core/ui"
)

// statGrid is the sheet's tab of stats: a page of buttons for each group.
type statGrid struct {
	sheet      *sheet
	start, now stat.Sheet // now counts what the fight has added
	group      int
	caption    canvas.Rect
	cells      []*ui.Button
}

// statColumns is how many cells stand in a row of a width, in portrait.
func statColumns(width float32) int { return min(max(int(width/270), 1), 2) }

// height is what the grid needs under large text.
func (g *statGrid) height(width float32) float32 {
	return 2*ui.Target + 16 + float32(12/statColumns(width))*114
}

func (g *statGrid) layout(box canvas.Rect) {
	menu := &g.sheet.buttons
	box = box.Inset(4, 4)
	g.caption = box.CutTop(ui.Target)
	turners := &g.caption
	if g.sheet.view.Narrow() {
		turners = new(box.CutTop(ui.Target))
	}
	box.CutTop(16)
	for i, label := range []string{"Previous", "Next"} {
		at := len(menu.Buttons)
		menu.Add(label, ui.Secondary, func() {
			g.group = (g.group + len(statGroups) + 2*i - 1) % len(statGroups)
			g.sheet.layout(g.sheet.view)
			menu.Focus(menu.Buttons[at])
		})
	}
	menu.Buttons[len(menu.Buttons)-2].Rect, menu.Buttons[len(menu.Buttons)-1].Rect = turners.CutLeft(150), turners.CutRight(150)

	g.cells = nil
	for _, n := range statGroups[g.group].stats {
		g.cells = append(g.cells, menu.Add(statLabel(n), canvas.Color{}, func() { g.sheet.push(newStatPage(g.sheet.Stage, n, &g.now)) }))
	}
	columns := statColumns(box.W)
	if box.W > box.H {
		columns = 3
	}
	rows := rowsOf(len(g.cells), columns)
	buttonGrid(box.CutTop(min(box.H, float32(rows)*190)), columns, 14, g.cells)
}

func (g *statGrid) draw(c *canvas.Canvas, _ *canvas.Rect) {
	group := statGroups[g.group]
	c.Text(group.caption, g.caption.Centre().Up(18), ui.Strong.Sized(34).In(canvas.Gold).Fit(group.caption, g.caption.W-16))
	c.Text(fmt.Sprintf("%d of %d · tap a stat", g.group+1, len(statGroups)), g.caption.Centre().Up(-22), ui.Small.Aligned(canvas.Centre))
	for i, b := range g.cells {
		s, box := group.stats[i], b.Face()
		fact := changeOf(s, &g.start, &g.now)
		rim := canvas.Trough.Shade(1.6)
		if !fact.Same {
			rim = fact.Color().Shade(0.7)
		}
		ui.Frame(c, box, rim)
		fact.DrawTrend(c, canvas.Pt(box.Right()-20, box.Centre().Y+12))
		c.Text(fact.Label, box.Centre().Up(24), ui.Small.Aligned(canvas.Centre))
		c.Text(fact.Then, box.Centre().Up(-12), ui.Strong.Sized(36).In(fact.Color()).Fit(fact.Then, box.W-24))
		if capped(s) {
			ui.Fill(c, canvas.Centred(box.Centre().Up(-36), box.W-56, 6), 1, canvas.Ink)
			ui.Fill(c, canvas.Centred(box.Centre().Up(-36), box.W-56, 6), shareOf(g.now[s], s.Cap()), canvas.Gold)
		}
	}
}
