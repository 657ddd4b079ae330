package ui

import (
	"cindercrown/core/canvas"
	"cindercrown/core/content/card"
)

// Tile is a card in brief, as one row of a list: a ware, or an answer to an event.
type Tile struct {
	Icon       card.Icon // may be none
	Name, Text string
	Brief      string // stands in for a text that does not fit
	Warning    string // why it cannot be had; it greys the tile
	Color      canvas.Color
	Tag        string
	TagColor   canvas.Color
}

// Frame draws a dark panel with a coloured rim.
func Frame(c *canvas.Canvas, box canvas.Rect, color canvas.Color) {
	c.Box(box.Inset(-4, -4), 22, canvas.Ink)
	c.Box(box, 18, color.Shade(0.8))
	c.Box(box.Inset(4, 4), 14, canvas.Panel.Mix(color, 0.06))
	c.Gradient(canvas.Rect{X: box.X + 10, Y: box.Y + 4, W: box.W - 20, H: min(box.H*0.6, 130)}, color.Fade(0.16), canvas.Color{})
}

// Draw draws the tile to fill a box.
func (t *Tile) Draw(c *canvas.Canvas, box canvas.Rect) {
	color, tint, name := t.Color, canvas.White, Strong.In(canvas.White).Aligned(canvas.Left)
	if t.Warning != "" {
		color, tint, name.Color = disabled, tint.Shade(0.55), canvas.Muted
	}
	Frame(c, box, color)
	inner := box.Inset(20, 8)
	if t.Icon != (card.Icon{}) {
		side := min(box.H-20, box.W*0.21, 120)
		Icon(c, t.Icon, inner.CutLeft(side).Centre().Add(canvas.Pt(-8, 0)), side, tint)
		inner.CutLeft(2)
	}
	if t.Tag != "" {
		inner.CutTop(8)
		Tag(c, t.Tag, canvas.Pt(box.Right()-14-TagWidth(t.Tag)/2, box.Y+4), t.TagColor)
	}

	const nameHeight = 36
	body, warning := Small.In(canvas.Cream), Small.In(canvas.Worse)
	reasons := warning.Wrap(t.Warning, inner.W)
	room := int((inner.H-nameHeight)/body.Leading()) - len(reasons)
	lines := body.Wrap(t.Text, inner.W)
	if len(lines) > room {
		if body, lines = Small, Small.Wrap(t.Brief, inner.W); len(lines) > room {
			lines = nil
		}
	}
	inner = inner.AtMost(inner.W, nameHeight+float32(len(lines)+len(reasons))*body.Leading())
	c.Text(t.Name, canvas.Pt(inner.X, inner.CutTop(nameHeight).Centre().Y), name.Fit(t.Name, inner.W))
	inner.CutTop(c.Lines(lines, inner, body))
	c.Lines(reasons, inner, warning)
}
