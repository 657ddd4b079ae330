package ui

import (
	"cindercrown/core/canvas"
)

// Trough draws an empty bar.
func Trough(c *canvas.Canvas, r canvas.Rect) {
	c.Box(r.Inset(-4, -4), r.H/3+4, canvas.Ink)
	c.Box(r, r.H/3, canvas.Trough)
}

// Fill fills a share of a bar, with a highlight along its top.
func Fill(c *canvas.Canvas, r canvas.Rect, share float32, fill canvas.Color) {
	if share <= 0 {
		return
	}
	r.W = max(r.W*canvas.Unit(share), r.H/2)
	c.Box(r, r.H/3, fill.Shade(0.78))
	c.Box(canvas.Rect{X: r.X, Y: r.Y, W: r.W, H: r.H * 0.74}, r.H/3, fill)
	c.Box(canvas.Rect{X: r.X + r.H/4, Y: r.Y + r.H*0.13, W: r.W - r.H/2, H: r.H * 0.18}, r.H, canvas.White.Fade(0.4))
}

// Bar draws a bar filled to a share.
func Bar(c *canvas.Canvas, r canvas.Rect, share float32, fill canvas.Color) {
	Trough(c, r)
	Fill(c, r, share, fill)
}
