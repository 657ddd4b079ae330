package screen

import (
	"fmt"

	"cindercrown/core/canvas"
	"cindercrown/core/content/glossary"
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
		g.cells = append(g.cells, menu.Add(label(n), canvas.Color{}, func() { g.sheet.push(newStatPage(g.sheet.Stage, n, &g.now)) }))
	}
	columns := statColumns(box.W)
	if box.W > box.H {
		columns = 3
	}
	rows := (len(g.cells) + columns - 1) / columns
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

// capped tells a cap that a hero can meet from a bound that only keeps the arithmetic in range.
func capped(s stat.Stat) bool { return s.Cap().Whole() <= 500 }

// statPage says what one stat does, how near its cap it is, and where it comes from.
type statPage struct {
	reader
	stat         stat.Stat
	value, limit string
	share        float32
	sources      []ui.Fact
}

func newStatPage(s *Stage, n stat.Stat, now *stat.Sheet) *statPage {
	p := &statPage{reader: reader{page: page{Stage: s}}, stat: n, value: value(n, now), limit: "No cap within reach"}
	p.buttons.Add("Back", ui.Secondary, s.pop)
	if most := n.Cap(); capped(n) {
		p.share, p.limit = shareOf(now[n], most), fmt.Sprintf("%v below the cap of %s", most-now[n], n.Format(most))
		if now[n] == most {
			p.limit = "At the cap"
		}
	}
	p.sources = sourcesOf(&s.game.Run.Build, n, now[n])
	p.buttons.Guard()
	return p
}

func (p *statPage) name() string { return "stat" }

func (p *statPage) draw(c *canvas.Canvas) {
	p.drawPage(c, label(p.stat), canvas.Gold, func(c *canvas.Canvas, box *canvas.Rect) {
		lines := ui.Body.Wrap(glossary.Stat(p.stat).Text, box.W-40)
		about := section(c, box, "", 150+float32(len(lines))*ui.Body.Leading())
		c.Text(p.value, about.CutTop(76).Centre(), ui.Heading.In(canvas.White).Fit(p.value, about.W))
		if bar := about.CutTop(26); capped(p.stat) {
			ui.Bar(c, bar.Inset(0, 4), p.share, canvas.Gold)
		}
		c.Text(p.limit, about.CutTop(48).Centre().Up(4), ui.Small.Aligned(canvas.Centre))
		c.Lines(lines, about, ui.Body.Aligned(canvas.Centre))

		factList(c, box, "Where it comes from", 44, p.sources...)
	})
}
