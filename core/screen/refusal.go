package screen

import (
	"cindercrown/core/canvas"
	"cindercrown/core/ui"
)

// Refusal fills a canvas with why the game cannot start, where there is no terminal to say it in.
func Refusal(c *canvas.Canvas, v ui.View, text string) {
	c.Reset()
	v.Look(c)
	c.Box(v.Full, 0, canvas.Ink)
	box := v.Page(680, 300)
	c.Text("Cindercrown", box.CutTop(100).Centre(), ui.Heading)
	c.Lines(ui.Body.Wrap(text, box.W), box, ui.Body.Aligned(canvas.Centre))
}
