package screen

import (
	"cindercrown/core/canvas"
	"cindercrown/core/ui"
)

// section starts a part of a reader under a caption, and returns the inside of its plate.
func section(c *canvas.Canvas, box *canvas.Rect, caption string, height float32) canvas.Rect {
	drawCaption(c, box, caption)
	plate := box.CutTop(height + 32)
	box.CutTop(18)
	ui.Plate(c, plate)
	return plate.Inset(20, 16)
}

// drawCaption cuts a caption, if there is one, from the top of a box.
func drawCaption(c *canvas.Canvas, box *canvas.Rect, caption string) {
	if caption != "" {
		style := articleName.Sized(28).In(canvas.Gold)
		box.CutTop(c.Lines(style.Wrap(caption, box.W-16), box.Moved(8, 7), style) + 14)
	}
}

// factList is a section of facts, one under another.
func factList(c *canvas.Canvas, box *canvas.Rect, caption string, lineHeight float32, facts ...ui.Fact) {
	var height float32
	for _, f := range facts {
		height += f.LineHeight(box.W-40, lineHeight)
	}
	list := section(c, box, caption, height)
	for _, f := range facts {
		f.DrawLine(c, list.CutTop(f.LineHeight(list.W, lineHeight)))
	}
}

// figures is a section of labels and values in columns.
func figures(c *canvas.Canvas, box *canvas.Rect, caption string, facts []ui.Fact) {
	const lineHeight = 42
	columns := min(max(int(box.W/330), 1), (len(facts)+1)/2)
	rows := rowsOf(len(facts), columns)
	inside := section(c, box, caption, float32(rows)*lineHeight)
	for i, f := range facts {
		cell := inside.Column(i/rows, columns, 32).Row(i%rows, rows, 0)
		c.Text(f.Label, canvas.Pt(cell.X, cell.Centre().Y), ui.Small)
		style := canvas.Style{Size: 26, Bold: true, Color: canvas.Cream, Align: canvas.Right}
		if f.Now != "" && f.Now != f.Then {
			style.Color = canvas.Better
			f.DrawTrend(c, canvas.Pt(cell.Right()-style.Width(f.Then)-16, cell.Centre().Y))
		}
		c.Text(f.Then, canvas.Pt(cell.Right(), cell.Centre().Y), style)
	}
}

// drawCentred wraps text, midway between the top and the bottom of a box.
func drawCentred(c *canvas.Canvas, text string, box canvas.Rect, style canvas.Style) {
	lines := style.Wrap(text, box.W)
	c.Lines(lines, box.AtMost(box.W, float32(len(lines))*style.Leading()), style)
}
