package screen

import (
	"strings"

	"cindercrown/core/canvas"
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

// drawEmblem draws a picture over a name, as large as the box allows, and returns the picture's box. It
// leaves room for some lines at least, so that the pictures of a row are of one size.
func drawEmblem(c *canvas.Canvas, art illustration, name string, box canvas.Rect, style canvas.Style, leastLines int) canvas.Rect {
	lines := style.Wrap(name, box.W-4)
	words := float32(max(len(lines), leastLines))*style.Leading() + 4
	side := min(box.W-20, box.H-words, 128)
	box = box.AtMost(box.W, side+words)
	picture := box.CutTop(side+4).AtMost(side, side)
	art(c, picture)
	c.Lines(lines, box, style.Aligned(canvas.Centre))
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
