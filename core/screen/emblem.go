package screen

import (
	"strings"

	"cindercrown/core/canvas"
	"cindercrown/core/content/card"
	"cindercrown/core/ui"
)

// tileColumns is how many tiles stand in a row of a width with no word of their names broken.
func tileColumns(width float32, tiles []*ui.Button) int {
	var widest float32
	for _, b := range tiles {
		for word := range strings.FieldsSeq(b.Label) {
			widest = max(widest, ui.Small.Width(word))
		}
	}
	return min(max(int(width/(widest+4)), 1), 4)
}

// drawIconTile draws an icon over a name, as large as the box allows, and returns the icon's box.
func drawIconTile(c *canvas.Canvas, icon card.Icon, name string, box canvas.Rect, color canvas.Color) canvas.Rect {
	style := ui.Small.Aligned(canvas.Centre).In(color)
	lines := style.Wrap(name, box.W-4)
	words := float32(max(len(lines), 2)) * style.Leading()
	side := min(box.W-24, box.H-words-4, 132)
	box = box.AtMost(box.W, side+words+4)
	picture := box.CutTop(side+4).AtMost(side, side)
	ui.Icon(c, icon, picture.Centre(), side, canvas.White)
	c.Lines(lines, box, style)
	return picture
}

// drawEmblem draws a picture over one line of text, and returns the picture's box.
func drawEmblem(c *canvas.Canvas, art illustration, name string, box canvas.Rect, style canvas.Style) canvas.Rect {
	const words = 32
	side := min(box.W-16, box.H-words-2, 124)
	box = box.AtMost(box.W, side+words)
	picture := box.CutTop(side).AtMost(side, side)
	art(c, picture)
	c.Text(name, box.Centre(), style.Aligned(canvas.Centre))
	return picture
}

// drawChosen draws a plate, with a gold rim and a tick if it is the chosen one of its kind.
func drawChosen(c *canvas.Canvas, box canvas.Rect, chosen bool) {
	if chosen {
		ui.Frame(c, box, canvas.Gold.Shade(1.25))
		ui.Tick(c, canvas.Pt(box.X+8, box.Y+8), 13)
	} else {
		ui.Frame(c, box, canvas.Trough)
	}
}
