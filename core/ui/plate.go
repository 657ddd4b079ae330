package ui

import (
	"cindercrown/core/canvas"
)

// Plate draws the dark panel that groups things.
func Plate(c *canvas.Canvas, r canvas.Rect) {
	c.Box(r.Inset(-4, -4), 24, canvas.Ink)
	c.Box(r, 20, canvas.Panel)
}

// Frame draws a dark panel with a coloured rim.
func Frame(c *canvas.Canvas, box canvas.Rect, color canvas.Color) {
	c.Box(box.Inset(-4, -4), 22, canvas.Ink)
	c.Box(box, 18, color.Shade(0.8))
	c.Box(box.Inset(4, 4), 14, canvas.Panel.Mix(color, 0.06))
	c.Gradient(canvas.Rect{X: box.X + 10, Y: box.Y + 4, W: box.W - 20, H: min(box.H*0.6, 130)}, color.Fade(0.16), canvas.Color{})
}

// Pill draws a line of text on a rounded plate, and returns the plate.
func Pill(c *canvas.Canvas, text string, centre canvas.Point, style canvas.Style, plate canvas.Color) canvas.Rect {
	box := canvas.Centred(centre, style.Width(text)+style.Size*1.4, style.Size*1.55)
	c.Box(box, box.H, plate)
	c.Text(text, centre, style.Aligned(canvas.Centre))
	return box
}

var tagStyle = canvas.Style{Size: SmallText, Bold: true, Color: canvas.Ink, Align: canvas.Centre}

// tagWidth returns the width of a [Tag].
func tagWidth(text string) float32 { return tagStyle.Width(text) + 40 }

// Tag draws a label in ink on a bright tab, as on the top edge of a card.
func Tag(c *canvas.Canvas, text string, centre canvas.Point, fill canvas.Color) {
	box := canvas.Centred(centre, tagWidth(text), 38)
	c.Box(box.Inset(-4, -4), 16, canvas.Ink)
	c.Box(box, 12, fill)
	c.Box(canvas.Rect{X: box.X + 8, Y: box.Y + 3, W: box.W - 16, H: 7}, 4, canvas.White.Fade(0.35))
	c.Text(text, centre, tagStyle)
}
