package screen

import (
	"fmt"

	"cindercrown/core/canvas"
	"cindercrown/core/content/mastery"
	"cindercrown/core/ui"
)

const masteryBarHeight = 62

// drawMasteryBar draws how far so much mastery is towards the next point.
func drawMasteryBar(c *canvas.Canvas, box canvas.Rect, total int64) {
	points, towards := mastery.Points(total)
	cost := mastery.Cost(points + 1)
	tally, share := fmt.Sprintf("%d / %d", towards, cost), float32(towards)/float32(cost)
	if points == mastery.MostPoints {
		tally, share = "Full", 1
	}
	words := box.CutTop(36)
	c.Text(fmt.Sprintf("%d of %d points", points, mastery.MostPoints), canvas.Pt(words.X, words.Centre().Y), articleName.Sized(26))
	c.Text(tally, canvas.Pt(words.Right(), words.Centre().Y), ui.Small.Aligned(canvas.Right))
	ui.Bar(c, box.Inset(0, 2), share, canvas.Gold)
}
